//! The table of rooms, by which they are found without reading their logs.

use rusqlite::{Connection, OptionalExtension, Params, Result, Row};
use turnhall_engine::Id;

use super::columns::{id_at, json_at, number_at, parsed};
use super::events;
use crate::store::text::{IS_OPEN, SET_ASIDE, below, json, phase_name, phase_named};
use crate::store::{Filter, NewRoom, RoomRow, RoomStatus};

pub fn add(db: &Connection, room: &NewRoom) -> Result<Option<Id>> {
    let (settings, creator) = (&room.settings, room.creator.to_string());
    let earlier = (db.prepare_cached("SELECT id FROM rooms WHERE creator = ? AND key = ?")?)
        .query_row((&creator, &room.key), |row| id_at(row, 0))
        .optional()?;
    if earlier.is_some() {
        return Ok(earlier);
    }
    let (id, code, game) = (settings.id.to_string(), &settings.code, &settings.game);
    let added = db
        .prepare_cached(
            "INSERT INTO rooms (id, code, game, private, quick, creator, key) SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
             WHERE NOT EXISTS (SELECT 1 FROM tournaments WHERE code = ?2) ON CONFLICT (code) DO NOTHING",
        )?
        .execute((id, code, game, settings.private, settings.quick, creator, &room.key))?;
    if added == 0 {
        return Ok(None);
    }
    update(db, settings.id, &room.status)?;
    events::add(db, &room.entries)?;
    Ok(Some(settings.id))
}

/// Most changes leave the people as they were, and need not touch their indexes.
pub fn update_progress(db: &Connection, room: Id, status: &RoomStatus) -> Result<()> {
    let summary = &status.summary;
    db.prepare_cached(
        "UPDATE rooms SET expires_at = ?, chapter = ?, phase = ?, free = ?, unattended = ?
         WHERE id = ?",
    )?
    .execute((
        status.expires_at.cast_signed(),
        summary.chapter.to_string(),
        phase_name(summary.phase),
        summary.free as i64,
        summary.unattended,
        room.to_string(),
    ))
    .map(drop)
}

pub fn update(db: &Connection, room: Id, status: &RoomStatus) -> Result<()> {
    update_progress(db, room, status)?;
    let (id, summary) = (room.to_string(), &status.summary);
    let owner = summary.owner.map(|owner| owner.to_string());
    db.prepare_cached("UPDATE rooms SET listed = ?, owner = ?, seats = ? WHERE id = ?")?
        .execute((summary.listed, owner, json(&summary.seats), &id))?;
    db.prepare_cached("DELETE FROM members WHERE room = ?")?.execute([&id])?;
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO members VALUES (?, ?, ?)")?;
    for player in summary.members() {
        insert.execute((player.to_string(), &id, status.is_dormant))?;
    }
    Ok(())
}

/// Removes a room, and the chapter before its first match.
pub fn remove(db: &Connection, room: Id) -> Result<()> {
    let id = room.to_string();
    db.prepare_cached("DELETE FROM rooms WHERE id = ?")?.execute([&id])?;
    db.prepare_cached("DELETE FROM members WHERE room = ?")?.execute([&id])?;
    events::delete(db, &id)
}

pub fn set_aside(db: &Connection, code: &str) -> Result<Option<Id>> {
    let sql = format!("UPDATE rooms SET {SET_ASIDE} WHERE code = ? RETURNING id");
    let room = db.query_row(&sql, [code], |row| id_at(row, 0)).optional()?;
    db.execute("DELETE FROM members WHERE room = ?", [room.map(|id| id.to_string())])?;
    Ok(room)
}

pub fn find(db: &Connection, filter: &Filter) -> Result<Vec<RoomRow>> {
    match filter {
        Filter::Code(code) => select(db, "code = ?", 1, [code]),
        Filter::Involving(player) => {
            let condition = "id IN (SELECT room FROM members WHERE player = ?)";
            select(db, condition, usize::MAX, [player.to_string()])
        }
        Filter::Unfinished(player) => {
            let condition = "phase <> 'finished' AND id IN
                (SELECT room FROM members INDEXED BY members_active WHERE player = ? AND NOT dormant)";
            select(db, condition, usize::MAX, [player.to_string()])
        }
        Filter::Key(creator, key) => {
            select(db, "creator = ? AND key = ?", 1, (creator.to_string(), key))
        }
        Filter::All { before, most } => {
            select(db, &format!("id < ? AND {IS_OPEN}"), *most, [below(*before)])
        }
        Filter::Listed { before, phase, most } => {
            let condition = "listed AND id < ? AND phase = coalesce(?, phase)";
            select(db, condition, *most, (below(*before), phase.map(phase_name)))
        }
        Filter::AwaitingQuick { game, most } => {
            select(db, "quick AND phase = 'waiting' AND game = ?", *most, [game])
        }
        Filter::Due { by, most } => {
            select(db, "unattended OR expires_at <= ?", *most, [by.cast_signed()])
        }
    }
}

fn select(db: &Connection, filter: &str, most: usize, with: impl Params) -> Result<Vec<RoomRow>> {
    let mut query = db.prepare_cached(&format!(
        "SELECT id, code, game, quick, phase, free, seats FROM rooms
         WHERE {filter} ORDER BY id DESC"
    ))?;
    let row = |row: &Row| Ok(RoomRow::if_readable(room_row(row)));
    query.query_map(with, row)?.filter_map(Result::transpose).take(most).collect()
}

fn room_row(row: &Row) -> Result<RoomRow> {
    Ok(RoomRow {
        id: id_at(row, 0)?,
        code: row.get(1)?,
        game: row.get(2)?,
        quick: row.get(3)?,
        phase: parsed(row, 4, phase_named)?,
        free: number_at(row, 5)? as usize,
        seats: json_at(row, 6)?,
    })
}
