//! Filing a match's result, taking it back after a correction, and pruning it.

use rusqlite::{Connection, OptionalExtension, Result};
use turnhall_engine::{Id, MatchResult, Record, Time};

use super::columns::{json_at, match_at};
use super::events;
use crate::store::career::{self, CareerKey, Careers, appearances};
use crate::store::text::json;
use crate::store::{FinishedMatch, Leaderboard};

/// Puts a record in place of whatever the match had, so that a result counts exactly once.
pub fn set(db: &Connection, room: Id, record: &Record) -> Result<()> {
    let earlier = (db.prepare_cached("SELECT number, id, result FROM matches WHERE id = ?")?)
        .query_row([record.id.to_string()], match_at)
        .optional()?;
    earlier.iter().try_for_each(|earlier| remove(db, earlier))?;
    if let Some(result) = &record.result {
        insert(db, room, record.id, result.clone(), earlier.as_ref())?;
    }

    let withdrawn = earlier.as_ref().map(|it| &it.result);
    let added = record.result.as_ref();
    let mut careers = load(db, withdrawn.into_iter().chain(added))?;
    for key in career::replace(&mut careers, withdrawn.as_slice(), added.as_slice()) {
        let sql = "SELECT max(score) FROM appearances WHERE game = ? AND mode = ? AND person = ?";
        let highest = db.prepare_cached(sql)?.query_row(columns(&key), |row| row.get(0))?;
        careers.entry(key).or_default().reset_high(highest);
    }
    save(db, &careers)
}

pub fn prune(db: &Connection, before: Time, most: usize) -> Result<usize> {
    let mut oldest = db.prepare_cached(
        "SELECT number, id, result FROM matches
         WHERE ended_at < ?
           AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = room AND chapter = matches.id)
         ORDER BY ended_at",
    )?;
    // A row that will not read must not stop the pruning for ever.
    let rows = oldest.query_map([before.cast_signed()], match_at)?.flatten();
    let old: Vec<FinishedMatch> = rows.take(most).collect();
    let mut careers =
        load(db, old.iter().map(|it| &it.result).filter(|it| career::scores(it).next().is_some()))?;
    for finished in &old {
        remove(db, finished)?;
        events::delete(db, &finished.id.to_string())?;
        career::note_pruned(&mut careers, &finished.result);
    }
    save(db, &careers).map(|()| old.len())
}

/// A corrected match keeps the number and the date of its earlier result.
fn insert(
    db: &Connection,
    room: Id,
    id: Id,
    mut result: MatchResult,
    earlier: Option<&FinishedMatch>,
) -> Result<()> {
    result.at = earlier.map_or(result.at, |it| it.result.at);
    let (number, Leaderboard { game, mode }) =
        (earlier.map(|it| it.number.cast_signed()), Leaderboard::of(&result));
    let (id, room, at) = (id.to_string(), room.to_string(), result.at.cast_signed());
    let number = (db.prepare_cached("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)")?)
        .insert((number, id, room, &game, result.private, at, json(&result)))?;

    // One guest can be seated twice.
    let mut insert = db.prepare_cached(
        "INSERT INTO appearances VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET score = max(coalesce(score, 0), excluded.score)
         WHERE excluded.score IS NOT NULL",
    )?;
    for it in appearances(&result) {
        insert.execute((it.person.to_string(), &game, result.private, number, &mode, it.score))?;
    }
    Ok(())
}

fn remove(db: &Connection, FinishedMatch { number, result, .. }: &FinishedMatch) -> Result<()> {
    let number = number.cast_signed();
    db.prepare_cached("DELETE FROM matches WHERE number = ?")?.execute([number])?;
    let mut delete = db.prepare_cached(
        "DELETE FROM appearances WHERE person = ? AND game = ? AND private = ? AND number = ?",
    )?;
    for it in appearances(result) {
        delete.execute((it.person.to_string(), &result.game, result.private, number))?;
    }
    Ok(())
}

fn columns((Leaderboard { game, mode }, person): &CareerKey) -> (&str, &str, String) {
    (game, mode, person.to_string())
}

fn load<'a>(db: &Connection, results: impl Iterator<Item = &'a MatchResult>) -> Result<Careers> {
    let mut query = db
        .prepare_cached("SELECT figures FROM careers WHERE game = ? AND mode = ? AND person = ?")?;
    let load = |key| {
        let career = query.query_row(columns(&key), |row| json_at(row, 0)).optional()?;
        Ok((key, career.unwrap_or_default()))
    };
    career::keys(results).into_iter().map(load).collect()
}

fn save(db: &Connection, careers: &Careers) -> Result<()> {
    let upsert = "INSERT INTO careers VALUES (?, ?, ?, ?, ?)
                  ON CONFLICT DO UPDATE SET merit = excluded.merit, figures = excluded.figures";
    let delete = "DELETE FROM careers WHERE game = ? AND mode = ? AND person = ?";
    for (key, career) in careers {
        let (game, mode, person) = columns(key);
        match career.merit() {
            Some(merit) => {
                db.prepare_cached(upsert)?.execute((game, mode, person, merit, json(career)))?
            }
            None => db.prepare_cached(delete)?.execute((game, mode, person))?,
        };
    }
    Ok(())
}
