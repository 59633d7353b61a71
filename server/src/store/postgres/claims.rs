//! Which node has a room: asking, taking it, and letting it go.

use std::collections::{HashMap, HashSet};

use tokio_postgres::Row;
use turnhall_engine::Id;

use super::batches::Answers;
use super::columns::{entry_at, id_at, number_at, texts};
use super::connection::Pool;
use super::nodes::NodeId;
use crate::store::{Claim, FencingToken, Result, StoreError};

/// For each room, the `id, contact` of the other node that has it.
pub async fn holders((db, node): (Pool, NodeId), rooms: Vec<Id>) -> Answers<Option<Row>> {
    let sql = "SELECT id, contact, room FROM fences JOIN nodes ON id = node
               WHERE room = ANY($1) AND id <> $2";
    let rows = db.query(sql, &[&texts(rooms.iter().copied()), &node.text()]).await?;
    let held = by_room(rows, 2)?;
    Ok(rooms.iter().map(|room| Ok(held.get(room).and_then(|it| it.first().cloned()))).collect())
}

/// Claims, in one commit, the rooms that no other node has.
pub async fn claim((db, node): (Pool, NodeId), rooms: Vec<Id>) -> Answers<Option<Claim>> {
    // A locked row is being claimed or written, and waiting for it could deadlock two batches. The
    // epoch is compared because a row that has just changed is looked at again, but `nodes` is not.
    let sql = "
        WITH free AS MATERIALIZED (
            SELECT room, epoch, coalesce(node <> $2, false) AS is_inherited FROM fences
            WHERE room = ANY($1) AND (node = $2 OR NOT EXISTS (SELECT FROM nodes WHERE id = node))),
        locked AS MATERIALIZED (
            SELECT room, is_inherited FROM fences JOIN free USING (room, epoch)
            FOR UPDATE OF fences SKIP LOCKED),
        claimed AS (
            UPDATE fences SET node = $2, epoch = epoch + 1 FROM locked WHERE fences.room = locked.room
            RETURNING fences.room, epoch, seq, is_inherited)
        TABLE claimed UNION ALL
        SELECT room, NULL, NULL, NULL FROM fences
        WHERE room = ANY($1) AND room NOT IN (SELECT room FROM claimed)";
    let mut db = db.connection().await?;
    let heads = db.query(sql, &[&texts(rooms.iter().copied()), &node.text()]).await?;
    let claimed = heads.iter().filter(|head| matches!(head.try_get(1), Ok(Some::<i64>(_))));
    let claimed = claimed.map(|head| id_at(head, 0)).collect::<Result<Vec<_>>>()?;

    // This is a statement of its own, so that it sees all that the last writer committed.
    let sql =
        "SELECT chapter, seq, at, event, expires_at, id FROM rooms JOIN events USING (chapter)
               WHERE id = ANY($1) ORDER BY id, seq";
    let logs = db.query(sql, &[&texts(claimed.iter().copied())]).await?;
    let (heads, mut logs) = (by_room(heads, 0)?, by_room(logs, 5)?);
    let mut unanswered = HashSet::<Id>::from_iter(claimed);
    let answer = |room| match heads.get(&room).and_then(|rows| rows.first()) {
        None => Ok(None),
        // A room that is asked for twice still has one writer.
        Some(_) if !unanswered.remove(&room) => Err(StoreError::Fenced),
        Some(head) => read(room, head, &logs.remove(&room).unwrap_or_default()).map(Some),
    };
    let answers: Vec<_> = rooms.iter().copied().map(answer).collect();

    // A room that cannot be read is released here, since nobody is given its fencing token.
    let is_unread = |(_, answer): &(_, &Result<_>)| matches!(answer, Err(StoreError::Damaged(_)));
    let unread = texts(rooms.into_iter().zip(&answers).filter(is_unread).map(|(room, _)| room));
    if !unread.is_empty() {
        let sql = "UPDATE fences SET node = NULL WHERE room = ANY($1) AND node = $2";
        let _ = db.query(sql, &[&unread, &node.text()]).await;
    }
    Ok(answers)
}

fn read(room: Id, head: &Row, log: &[Row]) -> Result<Claim> {
    let chapter = log.iter().map(entry_at).collect::<Result<Vec<_>>>()?;
    if chapter.last().map(|entry| entry.seq) != Some(number_at(head, 2)?) {
        return Err(StoreError::Damaged(format!("the log of room {room} lacks its end")));
    }
    let fence = FencingToken { room, epoch: number_at(head, 1)? };
    Ok(Claim { fence, expires_at: number_at(&log[0], 4)?, chapter, is_inherited: head.try_get(3)? })
}

pub async fn release(db: &Pool, FencingToken { room, epoch }: FencingToken) -> Result<()> {
    let sql = "UPDATE fences SET node = NULL, epoch = epoch + 1 WHERE room = $1 AND epoch = $2";
    db.query(sql, &[&room.to_string(), &epoch.cast_signed()]).await.map(drop)
}

fn by_room(rows: Vec<Row>, column: usize) -> Result<HashMap<Id, Vec<Row>>> {
    let mut rooms = HashMap::<_, Vec<_>>::new();
    for row in rows {
        rooms.entry(id_at(&row, column)?).or_default().push(row);
    }
    Ok(rooms)
}
