//! The table of rooms, by which they are found without reading their logs.

use serde_json::{Value, json};
use tokio_postgres::Row;
use turnhall_engine::Id;

use super::columns::{bigint, event_rows, id_at, json_at, number_at, parsed, texts, without_nul};
use super::connection::{Connection, Params, Pool};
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
    let mut db = db.connection().await?;
    if add_all(&mut db, std::slice::from_ref(room)).await? == 1 {
        return Ok(Some(room.settings.id));
    }
    let (creator, key) = (room.creator.to_string(), room.key.as_ref().map(String::as_bytes));
    let rows =
        db.query("SELECT id FROM rooms WHERE creator = $1 AND key = $2", &[&creator, &key]).await?;
    rows.first().map(|row| id_at(row, 0)).transpose()
}

/// Adds those of the rooms whose codes and keys are free, and counts them.
pub async fn add_all(db: &mut Connection, rooms: &[NewRoom]) -> Result<usize> {
    let sql = "
        WITH new AS (SELECT * FROM json_to_recordset($1::text::json) AS n (fields json, events json, last bigint)),
        added AS (
            INSERT INTO rooms SELECT r.* FROM new, json_populate_record(NULL::rooms, fields) r
            WHERE NOT EXISTS (SELECT FROM tournaments WHERE code = r.code)
            ON CONFLICT DO NOTHING RETURNING id),
        kept AS (SELECT fields ->> 'id' AS id, events, last FROM new WHERE fields ->> 'id' = ANY(ARRAY(SELECT id::text FROM added))),
        logged AS (INSERT INTO events SELECT e.* FROM kept, json_populate_recordset(NULL::events, events) e)
        INSERT INTO fences (room, seq) SELECT id, last FROM kept RETURNING room";
    let row = |NewRoom { settings, creator, key, status, entries }: &NewRoom| {
        let mut fields = status_row(status);
        (fields["id"], fields["code"]) = (json!(settings.id), json!(settings.code));
        (fields["game"], fields["quick"]) = (json!(settings.game), json!(settings.quick));
        fields["creator"] = json!(creator);
        fields["key"] = json!(key.as_ref().map(|key| format!(r"\x{}", hex::encode(key))));
        json!({"fields": fields, "events": event_rows(entries), "last": entries.last().map(|it| it.seq)})
    };
    Ok(db.query(sql, &[&Value::from_iter(rooms.iter().map(row)).to_string()]).await?.len())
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
