//! The table of rooms, by which they are found without reading their logs.

use serde_json::{Value, json};
use tokio_postgres::Row;
use turnhall_engine::Id;

use super::columns::{bigint, event_rows, id_at, json_at, number_at, parsed, texts, without_nul};
use super::connection::{Params, Pool};
use crate::store::text::{self, IS_OPEN, SET_ASIDE, below, phase_name, phase_named};
use crate::store::{Filter, NewRoom, Result, RoomRow, RoomStatus};

/// The columns of `rooms` that follow from the log, for `json_populate_record`.
pub fn status_row(RoomStatus { summary, expires_at, .. }: &RoomStatus) -> Value {
    json!({
        "expires_at": expires_at,
        "chapter": summary.chapter,
        "phase": phase_name(summary.phase),
        "free": summary.free,
        "unattended": summary.unattended,
        "listed": summary.listed,
        "seats": text::json(&summary.seats),
        "members": texts(summary.members()),
    })
}

pub async fn add(db: &Pool, room: &NewRoom) -> Result<Option<Id>> {
    let sql = "
        WITH added AS (
            INSERT INTO rooms
            SELECT $1::text, $2, $3, $4, $5::text, $6,
                   expires_at, chapter, phase, free, unattended, listed, seats, members
            FROM json_populate_record(NULL::rooms, $7::text::json)
            ON CONFLICT DO NOTHING RETURNING id),
        logged AS (
            INSERT INTO events SELECT e.*
            FROM added, json_populate_recordset(NULL::events, $8::text::json) e RETURNING seq)
        INSERT INTO fences (room, seq) SELECT id, (SELECT max(seq) FROM logged) FROM added
        RETURNING room";
    let (it, creator) = (&room.settings, room.creator.to_string());
    let (id, key) = (it.id.to_string(), room.key.as_ref().map(String::as_bytes));
    let [status, events] =
        [status_row(&room.status), event_rows(&room.entries)].map(|rows| rows.to_string());
    let with: Params = &[&id, &it.code, &it.game, &it.quick, &creator, &key, &status, &events];
    let mut rows = db.query(sql, with).await?;
    if rows.is_empty() {
        rows = db
            .query("SELECT id FROM rooms WHERE creator = $1 AND key = $2", &[&creator, &key])
            .await?;
    }
    rows.first().map(|row| id_at(row, 0)).transpose()
}

pub async fn set_aside(db: &Pool, code: &str) -> Result<Option<Id>> {
    let sql = format!(
        "WITH room AS (UPDATE rooms SET {SET_ASIDE}, members = '{{}}' WHERE code = $1 RETURNING id),
         fence AS (DELETE FROM fences USING room WHERE fences.room = room.id)
         TABLE room"
    );
    db.query(&sql, &[&without_nul(code)]).await?.first().map(|row| id_at(row, 0)).transpose()
}

pub async fn find(db: &Pool, filter: &Filter, node: &str) -> Result<Vec<RoomRow>> {
    match filter {
        Filter::Code(code) => select(db, "code = $2", &[&1_i64, &without_nul(code)]).await,
        Filter::Involving(player) => {
            // `ARRAY` makes the planner use the index of members, and not scan in order of id.
            let condition = "id = ANY(ARRAY(SELECT id FROM rooms WHERE members @> ARRAY[$2]))";
            select(db, condition, &[&i64::MAX, &player.to_string()]).await
        }
        Filter::Unfinished(player) => {
            let condition = "id = ANY(ARRAY(
                SELECT id FROM rooms WHERE members @> ARRAY[$2] AND phase <> 'finished'))";
            select(db, condition, &[&i64::MAX, &player.to_string()]).await
        }
        Filter::Key(creator, key) => {
            let with: Params = &[&1_i64, &creator.to_string(), &key.as_bytes()];
            select(db, "creator = $2 AND key = $3", with).await
        }
        Filter::All { before, most } => {
            select(db, &format!("id < $2 AND {IS_OPEN}"), &[&bigint(*most), &below(*before)]).await
        }
        Filter::Listed { before, phase, most } => {
            let with: Params = &[&bigint(*most), &below(*before), &phase.map(phase_name)];
            select(db, "listed AND id < $2 AND ($3::text IS NULL OR phase = $3)", with).await
        }
        Filter::AwaitingQuick { game, most } => {
            let condition = "quick AND phase = 'waiting' AND game = $2
                AND (SELECT node FROM fences WHERE room = id) IS NOT NULL";
            select(db, condition, &[&bigint(*most), &without_nul(game)]).await
        }
        Filter::Due { by, most } => {
            let condition = "id = ANY(ARRAY(SELECT id FROM rooms WHERE unattended OR expires_at <= $2))
                AND NOT EXISTS (
                SELECT FROM fences JOIN nodes ON nodes.id = node WHERE room = rooms.id AND node <> $3)";
            select(db, condition, &[&bigint(*most), &bigint(*by), &node]).await
        }
    }
}

async fn select(db: &Pool, condition: &str, with: Params<'_>) -> Result<Vec<RoomRow>> {
    let sql = format!(
        "SELECT id, code, game, quick, phase, free, seats FROM rooms
         WHERE {condition} ORDER BY id DESC LIMIT $1"
    );
    Ok(db.query(&sql, with).await?.iter().map(room_row).filter_map(RoomRow::if_readable).collect())
}

fn room_row(row: &Row) -> Result<RoomRow> {
    Ok(RoomRow {
        id: id_at(row, 0)?,
        code: row.try_get(1)?,
        game: row.try_get(2)?,
        quick: row.try_get(3)?,
        phase: parsed(row, 4, phase_named)?,
        free: number_at(row, 5)? as usize,
        seats: json_at(row, 6)?,
    })
}
