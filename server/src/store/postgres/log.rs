//! Claiming a room's log, and appending to it.

use serde_json::{Value, json};
use turnhall_engine::Id;

use super::columns::{entry_at, event_rows, number_at, texts};
use super::session::{Pool, Session};
use super::{results, rooms};
use crate::store::{Append, Claim, Fate, Fence, Result, StoreError};

pub async fn claim(db: &Pool, room: Id, node: &str) -> Result<Option<Claim>> {
    // The epoch is compared because an update that has waited for a row looks at that row again,
    // but not at `nodes`.
    let sql = "
        WITH free AS (
            SELECT epoch, node FROM fences
            WHERE room = $1 AND (node = $2 OR NOT EXISTS (SELECT FROM nodes WHERE id = node))),
        claimed AS (
            UPDATE fences SET node = $2, epoch = fences.epoch + 1 FROM free
            WHERE room = $1 AND fences.epoch = free.epoch
            RETURNING fences.epoch, seq, coalesce(free.node <> $2, false) AS is_inherited)
        SELECT claimed.* FROM fences LEFT JOIN claimed ON true WHERE room = $1";
    let (mut db, id) = (db.session().await?, room.to_string());
    let Some(head) = db.query(sql, &[&id, &node]).await?.pop() else { return Ok(None) };
    let epoch = head.try_get::<_, Option<i64>>(0)?.ok_or(StoreError::Fenced)?.cast_unsigned();

    // A statement of its own, so that it sees all that the last writer committed.
    let sql = "SELECT chapter, seq, at, event, expires_at FROM rooms JOIN events USING (chapter)
               WHERE id = $1 ORDER BY seq";
    let rows = db.query(sql, &[&id]).await?;
    let chapter = rows.iter().map(entry_at).collect::<Result<Vec<_>>>()?;
    if chapter.last().map(|entry| entry.seq) != Some(number_at(&head, 1)?) {
        return Err(StoreError::Damaged(format!("the log of room {room} lacks its end")));
    }
    let (expires_at, is_inherited) = (number_at(&rows[0], 4)?, head.try_get(2)?);
    Ok(Some(Claim { fence: Fence { room, epoch }, expires_at, chapter, is_inherited }))
}

pub async fn release(db: &Pool, Fence { room, epoch }: Fence) -> Result<()> {
    let sql = "UPDATE fences SET node = NULL, epoch = epoch + 1 WHERE room = $1 AND epoch = $2";
    db.query(sql, &[&room.to_string(), &epoch.cast_signed()]).await.map(drop)
}

/// Stores, in one commit, the appends whose fences hold, and gives their places in the batch.
pub async fn append(db: &mut Session, batch: &[&Append]) -> Result<Vec<usize>> {
    let has_more = |it: &&Append| it.change.record.is_some() || matches!(it.fate, Fate::Closed);
    if !batch.iter().any(has_more) {
        return add_events(db, batch).await;
    }
    db.begin().await?;
    let held = add_events(db, batch).await?;
    let stored: Vec<_> = held.iter().map(|&index| batch[index]).collect();
    let records: Vec<_> =
        stored.iter().filter_map(|it| Some((it.fence.room, it.change.record.as_ref()?))).collect();
    if !records.is_empty() {
        results::set(db, &records).await?;
    }
    let closed = stored.iter().filter(|it| matches!(it.fate, Fate::Closed));
    let closed = texts(closed.map(|it| it.fence.room));
    if !closed.is_empty() {
        let sql = "WITH room AS (DELETE FROM rooms WHERE id = ANY($1)),
                   fence AS (DELETE FROM fences WHERE room = ANY($1))
                   DELETE FROM events WHERE chapter = ANY($1)";
        db.query(sql, &[&closed]).await?;
    }
    db.commit().await.map(|()| held)
}

/// The fence is an update, so a claim either waits for this or shuts it out. With a mere read, the
/// old owner could commit after the new one had loaded the log.
async fn add_events(db: &mut Session, batch: &[&Append]) -> Result<Vec<usize>> {
    let sql = "
        WITH held AS (
            UPDATE fences SET seq = seq + json_array_length(events)
            FROM json_to_recordset($1::text::json)
                AS a (place bigint, room text, epoch bigint, first bigint, events json, standing json)
            WHERE fences.room = a.room AND fences.epoch = a.epoch AND seq + 1 = coalesce(first, seq + 1)
            RETURNING a.*),
        logged AS (
            INSERT INTO events SELECT e.* FROM held, json_populate_recordset(NULL::events, events) e),
        changed AS (
            UPDATE rooms SET (expires_at, chapter, phase, free, unattended, listed, seats, members) = (
                SELECT expires_at, chapter, phase, free, unattended, listed, seats, members
                FROM json_populate_record(rooms, standing))
            FROM held WHERE id = room AND standing IS NOT NULL)
        SELECT place FROM held";
    let row = |(place, Append { fence, change, fate }): (usize, &Append)| {
        let standing =
            if let Fate::Changed(it) = fate { Some(rooms::standing_row(it)) } else { None };
        let (first, events) =
            (change.entries.first().map(|it| it.seq), event_rows(&change.entries));
        json!({
            "place": place, "room": fence.room, "epoch": fence.epoch,
            "first": first, "events": events, "standing": standing,
        })
    };
    let follows_on =
        |(_, it): &(_, &Append)| it.change.entries.is_sorted_by(|a, b| a.seq + 1 == b.seq);
    let rows: Value = batch.iter().copied().enumerate().filter(follows_on).map(row).collect();
    let held = db.query(sql, &[&rows.to_string()]).await?;
    held.iter().map(|row| Ok(number_at(row, 0)? as usize)).collect()
}
