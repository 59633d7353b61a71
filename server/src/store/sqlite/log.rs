//! Claiming a room's log, and appending to it.

use rusqlite::{Connection, OptionalExtension, Result, Row};
use turnhall_engine::{Id, Time};

use super::columns::number_at;
use super::fences::Fences;
use super::{events, results, rooms, tournaments};
use crate::store::text::IS_OPEN;
use crate::store::{Append, FencingToken, RowChange};

/// Where a claimed log stands.
pub struct LogHead {
    pub fence: FencingToken,
    /// This stays text, since a damaged id must fail this room's read and not the writer's
    /// transaction.
    pub chapter: String,
    pub expires_at: Time,
}

pub fn claim(db: &Connection, fences: &mut Fences, room: Id) -> Result<Option<LogHead>> {
    let head = |row: &Row| {
        let chapter: String = row.get(0)?;
        let fence = fences.claim(room, events::last_seq(db, &chapter)?);
        Ok(LogHead { fence, chapter, expires_at: number_at(row, 1)? })
    };
    let mut query = db.prepare_cached(&format!(
        "SELECT chapter, expires_at FROM rooms WHERE id = ? AND {IS_OPEN}"
    ))?;
    query.query_row([room.to_string()], head).optional()
}

/// Returns whether the fencing token was accepted. If not, nothing is written.
pub fn append(db: &Connection, fences: &mut Fences, append: &Append) -> Result<bool> {
    let Append { fence, change, row_change } = append;
    if !fences.accept(*fence, change.entries.iter().map(|entry| entry.seq)) {
        return Ok(false);
    }
    events::add(db, &change.entries)?;
    if let Some(record) = &change.record {
        results::set(db, fence.room, record)?;
    }
    if let Some(report) = append.report_row() {
        tournaments::add_report(db, fence.room, report)?;
    }
    match row_change {
        RowChange::Unchanged => {}
        RowChange::Progressed(status) => rooms::update_progress(db, fence.room, status)?,
        RowChange::Changed(status) => rooms::update(db, fence.room, status)?,
        RowChange::Closed => rooms::remove(db, fence.room)?,
    }
    Ok(true)
}
