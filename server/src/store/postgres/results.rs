//! Filing matches' results, taking them back after a correction, and pruning them.

use serde_json::{Value, json};
use turnhall_engine::{Id, MatchResult, Record, Time};

use super::careers;
use super::columns::{bigint, match_at, texts};
use super::connection::Connection;
use crate::store::career::{self, appearances};
use crate::store::{FinishedMatch, Leaderboard, Result, text};

/// Puts each room's record in place of whatever its match had, so that a result counts exactly once.
pub async fn set(db: &mut Connection, records: &[(Id, &Record)]) -> Result<()> {
    let earlier = remove(db, texts(records.iter().map(|(_, record)| record.id))).await?;
    let rows = records.iter().filter_map(|&(room, Record { id, result, .. })| {
        Some(match_row(room, *id, result.clone()?, earlier.iter().find(|it| it.id == *id)))
    });
    // One guest can be seated twice.
    let sql = "
        WITH new AS (
            SELECT coalesce(kept, nextval('match_numbers')) AS number, *
            FROM json_to_recordset($1::text::json) AS m (kept bigint, id text, room text, game text,
                mode text, private boolean, ended_at bigint, result text, people json)),
        filed AS (INSERT INTO matches SELECT number, id, room, game, private, ended_at, result FROM new)
        INSERT INTO appearances SELECT number, person, game, private, mode, max(score)
        FROM new, json_to_recordset(people) AS p (person text, score bigint) GROUP BY 1, 2, 3, 4, 5";
    db.query(sql, &[&Value::from_iter(rows).to_string()]).await?;

    let withdrawn: Vec<_> = earlier.iter().map(|it| &it.result).collect();
    let added: Vec<_> = records.iter().filter_map(|(_, record)| record.result.as_ref()).collect();
    let mut careers = careers::lock(db, [&withdrawn[..], &added].concat()).await?;
    for key in career::replace(&mut careers, &withdrawn, &added) {
        let sql =
            "SELECT max(score) FROM appearances WHERE game = $1 AND mode = $2 AND person = $3";
        let rows = db.query(sql, &[&key.0.game, &key.0.mode, &key.1.to_string()]).await?;
        let highest = rows[0].try_get::<_, Option<i64>>(0)?.map(|score| score as u32);
        careers.entry(key).or_default().reset_high(highest);
    }
    careers::save(db, careers).await
}

/// A corrected match keeps its place in history.
fn match_row(room: Id, id: Id, mut result: MatchResult, earlier: Option<&FinishedMatch>) -> Value {
    result.at = earlier.map_or(result.at, |it| it.result.at);
    let people = appearances(&result).map(|it| json!({"person": it.person, "score": it.score}));
    let Leaderboard { game, mode } = Leaderboard::of(&result);
    json!({
        "kept": earlier.map(|it| it.number), "id": id, "room": room, "game": game, "mode": mode,
        "private": result.private, "ended_at": result.at, "result": text::json(&result),
        "people": Value::from_iter(people),
    })
}

pub async fn prune(db: &mut Connection, before: Time, most: usize) -> Result<usize> {
    let sql = "
        SELECT number, id, result FROM matches
        WHERE ended_at < $1
          AND NOT EXISTS (SELECT FROM rooms WHERE id = room AND chapter = matches.id)
        ORDER BY ended_at LIMIT $2 FOR UPDATE SKIP LOCKED";
    db.begin().await?;
    let rows = db.query(sql, &[&bigint(before), &bigint(most)]).await?;
    // A row that will not read must not stop the pruning for ever.
    let ids = texts(rows.iter().flat_map(match_at).map(|finished| finished.id));
    db.query("DELETE FROM events WHERE chapter = ANY($1)", &[&ids]).await?;
    let old = remove(db, ids).await?;
    let mut careers = careers::lock(db, old.iter().map(|it| &it.result).collect()).await?;
    old.iter().for_each(|finished| career::note_pruned(&mut careers, &finished.result));
    careers::save(db, careers).await?;
    db.commit().await.map(|()| old.len())
}

/// Takes out of history those of these matches that are in it.
async fn remove(db: &mut Connection, ids: Vec<String>) -> Result<Vec<FinishedMatch>> {
    let sql = "
        WITH gone AS (DELETE FROM matches WHERE id = ANY($1) RETURNING number, id, result),
        forgotten AS (DELETE FROM appearances a USING gone WHERE a.number = gone.number)
        SELECT * FROM gone";
    db.query(sql, &[&ids]).await?.iter().map(match_at).collect()
}
