//! Filing a match's result, taking it back after a correction, and pruning it.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Result};
use turnhall_engine::{Id, Record, Time};

use super::columns::{json_at, match_at};
use super::events;
use crate::store::career::{self, Career, appearances};
use crate::store::text::json;
use crate::store::{FinishedMatch, Leaderboard};

/// Puts a record in place of whatever the match had, so that a result counts exactly once.
pub fn set(db: &Connection, room: Id, record: &Record) -> Result<()> {
    let earlier = (db.prepare_cached("SELECT number, id, result FROM matches WHERE id = ?")?)
        .query_row([record.id.to_string()], match_at)
        .optional()?;
    if let Some(earlier) = &earlier {
        withdraw(db, earlier)?;
    }
    let Some(mut result) = record.result.clone() else { return Ok(()) };
    // A corrected match keeps its place in history.
    result.at = earlier.as_ref().map_or(result.at, |it| it.result.at);
    let (number, result) = (earlier.map(|it| it.number.cast_signed()), &result);
    let (id, room, table) = (record.id.to_string(), room.to_string(), Leaderboard::of(result));
    let number = db.prepare_cached("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?)")?.insert(
        (number, id, room, &table.game, result.private, result.at.cast_signed(), json(result)),
    )?;

    // One guest can be seated twice.
    let mut insert = db.prepare_cached(
        "INSERT INTO appearances VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET score = max(coalesce(score, 0), excluded.score)
         WHERE excluded.score IS NOT NULL",
    )?;
    for it in appearances(result) {
        let person = it.person.to_string();
        insert.execute((person, &table.game, result.private, number, &table.mode, it.score))?;
    }
    if career::counts(result) {
        let load = |person| Ok((person, load(db, &table, person)?));
        let people = appearances(result).map(|it| it.person);
        let mut careers = people.map(load).collect::<Result<BTreeMap<_, _>>>()?;
        career::add(result, &mut careers);
        careers.iter().try_for_each(|(&person, career)| save(db, &table, person, career))?;
    }
    Ok(())
}

/// Only typed scores can be corrected, and they are never rated, so there is no rating to undo.
fn withdraw(db: &Connection, finished: &FinishedMatch) -> Result<()> {
    let table = Leaderboard::of(&finished.result);
    let mut highest = db.prepare_cached(
        "SELECT max(score) FROM appearances WHERE person = ? AND game = ? AND mode = ?",
    )?;
    remove(db, finished, |person, career, score| {
        let with = (person.to_string(), &table.game, &table.mode);
        // The search reads all of their matches while moves wait, so it is made only if it matters.
        let was_highest = career.high <= Some(score);
        let left =
            if was_highest { highest.query_row(with, |row| row.get(0))? } else { career.high };
        career.withdraw(score, left);
        Ok(())
    })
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
    for finished in &old {
        remove(db, finished, |_, career, score| {
            career.note_pruned(score);
            Ok(())
        })?;
        events::delete(db, &finished.id.to_string())?;
    }
    Ok(old.len())
}

/// Takes a match out of history, and then settles each career that has a score from it.
fn remove(
    db: &Connection,
    FinishedMatch { number, result, .. }: &FinishedMatch,
    mut settle: impl FnMut(Id, &mut Career, u32) -> Result<()>,
) -> Result<()> {
    let (number, table) = (number.cast_signed(), Leaderboard::of(result));
    db.prepare_cached("DELETE FROM matches WHERE number = ?")?.execute([number])?;
    let mut delete = db.prepare_cached(
        "DELETE FROM appearances WHERE person = ? AND game = ? AND private = ? AND number = ?",
    )?;
    for it in appearances(result) {
        delete.execute((it.person.to_string(), &table.game, result.private, number))?;
        if let Some(score) = it.score {
            let mut career = load(db, &table, it.person)?;
            settle(it.person, &mut career, score)?;
            save(db, &table, it.person, &career)?;
        }
    }
    Ok(())
}

fn load(db: &Connection, table: &Leaderboard, person: Id) -> Result<Career> {
    db.prepare_cached("SELECT figures FROM careers WHERE game = ? AND mode = ? AND person = ?")?
        .query_row((&table.game, &table.mode, person.to_string()), |row| json_at(row, 0))
        .optional()
        .map(Option::unwrap_or_default)
}

fn save(
    db: &Connection,
    Leaderboard { game, mode }: &Leaderboard,
    person: Id,
    career: &Career,
) -> Result<()> {
    let person = person.to_string();
    match career.merit() {
        Some(merit) => (db.prepare_cached(
            "INSERT INTO careers VALUES (?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET merit = excluded.merit, figures = excluded.figures",
        )?)
        .execute((game, mode, person, merit, json(career)))?,
        None => (db
            .prepare_cached("DELETE FROM careers WHERE game = ? AND mode = ? AND person = ?")?)
        .execute((game, mode, person))?,
    };
    Ok(())
}
