//! Claiming a room's log, reading it and appending to it.

use rusqlite::{Connection, OptionalExtension, Result, Row};
use turnhall_engine::{Entry, Id, Time};

use super::columns::{id_at, number_at};
use super::writer::Fences;
use super::{results, rooms};
use crate::store::{Append, Fate, Fence};

/// Where a claimed log stands.
pub struct Head {
    pub fence: Fence,
    /// As stored: text that is no id must fail this room's read, not the writer's transaction.
    pub chapter: String,
    pub expires_at: Time,
}

pub fn claim(db: &Connection, fences: &mut Fences, room: Id) -> Result<Option<Head>> {
    let mut query = db.prepare_cached(
        "SELECT chapter, expires_at,
                (SELECT coalesce(max(seq), 0) FROM events WHERE events.chapter = rooms.chapter)
         FROM rooms WHERE id = ?",
    )?;
    let head = |row: &Row| {
        let fence = fences.raise(room, number_at(row, 2)?);
        Ok(Head { fence, chapter: row.get(0)?, expires_at: number_at(row, 1)? })
    };
    query.query_row([room.to_string()], head).optional()
}

pub fn chapter(db: &Connection, chapter: String) -> Result<Vec<Entry>> {
    let entry = |row: &Row| {
        let (chapter, event) = (id_at(row, 0)?, row.get(3)?);
        Ok(Entry { chapter, seq: number_at(row, 1)?, at: number_at(row, 2)?, event })
    };
    db.prepare_cached("SELECT chapter, seq, at, event FROM events WHERE chapter = ? ORDER BY seq")?
        .query_map([chapter], entry)?
        .collect()
}

/// Returns whether the fence held. If not, nothing is written.
pub fn append(db: &Connection, fences: &mut Fences, append: &Append) -> Result<bool> {
    let Append { fence, change, fate } = append;
    if !fences.pass(*fence, change.entries.iter().map(|entry| entry.seq)) {
        return Ok(false);
    }
    rooms::add_entries(db, &change.entries)?;
    if let Some(record) = &change.record {
        results::set(db, fence.room, record)?;
    }
    match fate {
        Fate::Unchanged => {}
        Fate::Changed(standing) => rooms::update(db, fence.room, standing)?,
        Fate::Closed => rooms::remove(db, fence.room)?,
    }
    Ok(true)
}
