//! Reading history and standings.

use std::cmp::Reverse;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Row, params_from_iter};
use turnhall_engine::{Entry, Id, MatchResult, Time};

use super::columns::{id_at, json_at, match_at, number_at};
use super::{Sqlite, events, results};
use crate::store::archive::games_query;
use crate::store::{Archive, FinishedMatch, Leaderboard, Order, RankedPlayer, Result, Search};

#[async_trait]
impl Archive for Sqlite {
    async fn matches(&self, search: Search) -> Result<Vec<FinishedMatch>> {
        self.read_history(move |db| matches(db, &search)).await
    }

    async fn games(&self, person: Option<Id>) -> Result<Vec<String>> {
        self.read_history(move |db| {
            let mut query = db.prepare_cached(&games_query(person.is_some()))?;
            query
                .query_map(params_from_iter(person.map(|id| id.to_string())), |row| row.get(0))?
                .collect()
        })
        .await
    }

    async fn past(&self, id: Id) -> Result<Option<(MatchResult, Vec<Entry>)>> {
        self.read_history(move |db| {
            // Both are read in one snapshot, so that a correction cannot come between the result
            // and the log.
            let db = db.unchecked_transaction()?;
            let result = (db.prepare_cached("SELECT result FROM matches WHERE id = ?")?)
                .query_row([id.to_string()], |row| json_at(row, 0))
                .optional()?;
            result.map(|result| Ok((result, events::read(&db, &id.to_string())?))).transpose()
        })
        .await
    }

    async fn count_from(&self, table: Leaderboard, order: Order, figure: f64) -> Result<usize> {
        let sql = format!("SELECT count(*) FROM ({}) WHERE figure >= ?3", figures(order));
        self.read_history(move |db| {
            let mut query = db.prepare_cached(&sql)?;
            query.query_row((table.game, table.mode, figure), |row| Ok(number_at(row, 0)? as usize))
        })
        .await
    }

    async fn standings(
        &self,
        table: Leaderboard,
        order: Order,
        skip: usize,
        most: usize,
    ) -> Result<Vec<RankedPlayer>> {
        let ranked = |row: &Row| {
            let (name, is_guest) = (row.get(1)?, row.get(2)?);
            Ok(RankedPlayer { person: id_at(row, 0)?, name, is_guest, career: json_at(row, 3)? })
        };
        self.read_history(move |db| {
            // In order of merit, the rows that are skipped are only counted off in the index.
            let mut query = db.prepare_cached(&format!(
                "SELECT id, name, host IS NOT NULL, figures
                 FROM ({} ORDER BY figure DESC, person LIMIT ?3 OFFSET ?4) AS page
                 CROSS JOIN players ON id = page.person
                 CROSS JOIN careers ON (game, mode, careers.person) = (?1, ?2, id)
                 ORDER BY page.figure DESC, id",
                figures(order)
            ))?;
            query.query_map((table.game, table.mode, most as i64, skip as i64), ranked)?.collect()
        })
        .await
    }

    async fn prune(&self, before: Time, most: usize) -> Result<usize> {
        self.writer.write(move |db, _| results::prune(db, before, most)).await
    }
}

/// The query for each person in the standings of game `?1` and mode `?2`, and their figure.
fn figures(order: Order) -> String {
    let source = match order {
        Order::Merit => "merit AS figure FROM careers INDEXED BY standings",
        Order::Average => {
            "coalesce(1.0 * (figures ->> 'total') / (figures ->> 'games'), -1) AS figure FROM careers"
        }
    };
    format!(
        "SELECT person, {source}
         WHERE game = ?1 AND mode = ?2 AND person NOT IN (SELECT id FROM players WHERE banned)"
    )
}

/// Merges a page from each range of an index, so that no filter ever means a scan.
fn matches(db: &Connection, search: &Search) -> rusqlite::Result<Vec<FinishedMatch>> {
    let (before, most) = (search.before.min(i64::MAX as u64) as i64, search.most as i64);
    let mut listed = db.prepare_cached(
        "SELECT number, id, result FROM matches
         WHERE NOT private AND game = ? AND number < ? ORDER BY number DESC LIMIT ?",
    )?;
    let mut played = db.prepare_cached(
        "SELECT number, id, result FROM appearances AS a CROSS JOIN matches USING (number)
         WHERE person = ? AND a.game = ? AND a.private = ? AND number < ?
         ORDER BY a.number DESC LIMIT ?",
    )?;
    let mut found = Vec::new();
    for game in &search.games {
        let Some(person) = search.person else {
            found.extend(listed.query_map((game, before, most), match_at)?);
            continue;
        };
        for private in 0..=u8::from(search.with_private) {
            found.extend(
                played.query_map((person.to_string(), game, private, before, most), match_at)?,
            );
        }
    }
    let mut found = found.into_iter().collect::<rusqlite::Result<Vec<_>>>()?;
    found.sort_by_key(|finished| Reverse(finished.number));
    found.truncate(search.most);
    Ok(found)
}
