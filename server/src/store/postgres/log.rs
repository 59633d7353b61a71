//! Appending to rooms' logs.

use serde_json::{Value, json};

use super::batches::Answers;
use super::columns::{event_rows, number_at, texts};
use super::connection::{Connection, Pool};
use super::{results, rooms, tournaments};
use crate::store::{Append, Result, RowChange, StoreError};

/// A batch that meets a damaged row is tried again in halves, until that fails one room alone.
pub async fn append(db: Pool, batch: Vec<Append>) -> Answers<()> {
    let mut answers = vec![Err(StoreError::Fenced); batch.len()];
    let mut parts = vec![(&batch[..], &mut answers[..])];
    while let Some((part, answers)) = parts.pop() {
        match async { commit(&mut db.connection().await?, part).await }.await {
            Ok(held) => held.into_iter().for_each(|place| answers[place] = Ok(())),
            Err(StoreError::Damaged(_)) if part.len() > 1 => {
                let half = part.len() / 2;
                let (part, answers) = (part.split_at(half), answers.split_at_mut(half));
                parts.extend([(part.1, answers.1), (part.0, answers.0)]);
            }
            Err(error) => answers.fill(Err(error)),
        }
    }
    Ok(answers)
}

/// Stores, in one commit, the appends whose fencing tokens are current, and gives their indexes in
/// the batch.
async fn commit(db: &mut Connection, batch: &[Append]) -> Result<Vec<usize>> {
    let has_more =
        |it: &Append| it.change.record.is_some() || matches!(it.row_change, RowChange::Closed);
    if !batch.iter().any(has_more) {
        return add_events(db, batch).await;
    }
    db.begin().await?;
    let held = add_events(db, batch).await?;
    let stored: Vec<_> = held.iter().map(|&index| &batch[index]).collect();
    let records: Vec<_> =
        stored.iter().filter_map(|it| Some((it.fence.room, it.change.record.as_ref()?))).collect();
    if !records.is_empty() {
        results::set(db, &records).await?;
    }
    let closed = stored.iter().filter(|it| matches!(it.row_change, RowChange::Closed));
    let closed = texts(closed.map(|it| it.fence.room));
    if !closed.is_empty() {
        let sql = "WITH room AS (DELETE FROM rooms WHERE id = ANY($1)),
                   fence AS (DELETE FROM fences WHERE room = ANY($1))
                   DELETE FROM events WHERE chapter = ANY($1)";
        db.query(sql, &[&closed]).await?;
    }
    db.commit().await.map(|()| held)
}

/// The fencing token is checked by an update, so a claim either comes after this or shuts it out.
/// With a mere read, the old owner could commit after the new one had loaded the log.
async fn add_events(db: &mut Connection, batch: &[Append]) -> Result<Vec<usize>> {
    let sql = "
        WITH held AS (
            UPDATE fences SET seq = seq + json_array_length(events)
            FROM json_to_recordset($1::text::json)
                AS a (place bigint, room text, epoch bigint, first bigint, events json, status json, report json)
            WHERE fences.room = a.room AND fences.epoch = a.epoch AND seq + 1 = coalesce(first, seq + 1)
            RETURNING a.*),
        logged AS (
            INSERT INTO events SELECT e.* FROM held, json_populate_recordset(NULL::events, events) e),
        reported AS (
            INSERT INTO reports SELECT r.* FROM held, json_populate_record(NULL::reports, held.report) r
            WHERE held.report IS NOT NULL),
        changed AS (
            UPDATE rooms SET (expires_at, chapter, phase, free, unattended, listed, seats, members) = (
                SELECT expires_at, chapter, phase, free, unattended, listed, seats, members
                FROM json_populate_record(rooms, status))
            FROM held WHERE id = room AND status IS NOT NULL)
        SELECT place FROM held";
    let row = |(place, append): (usize, &Append)| {
        let Append { fence, change, row_change } = append;
        let report = append.report_row().map(|it| tournaments::report_row(fence.room, it));
        let status = if let RowChange::Progressed(it) | RowChange::Changed(it) = row_change {
            Some(rooms::status_row(it))
        } else {
            None
        };
        let (first, events) =
            (change.entries.first().map(|it| it.seq), event_rows(&change.entries));
        json!({
            "place": place, "room": fence.room, "epoch": fence.epoch,
            "first": first, "events": events, "status": status, "report": report,
        })
    };
    let follows_on =
        |(_, it): &(_, &Append)| it.change.entries.is_sorted_by(|a, b| a.seq + 1 == b.seq);
    let rows: Value = batch.iter().enumerate().filter(follows_on).map(row).collect();
    let held = db.query(sql, &[&rows.to_string()]).await?;
    held.iter().map(|row| Ok(number_at(row, 0)? as usize)).collect()
}
