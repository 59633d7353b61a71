//! Reading history and standings.

use async_trait::async_trait;
use tokio_postgres::Row;
use turnhall_engine::{Entry, Id, MatchResult, Time};

use super::columns::{bigint, entry_at, id_at, json_at, match_at, number_at, without_nul};
use super::{Postgres, results};
use crate::store::archive::games_query;
use crate::store::{Archive, FinishedMatch, Leaderboard, Order, RankedPlayer, Result, Search};

// Each of these merges a page from every range of an index, so that no filter ever means a scan.
const LISTED: &str = "
    SELECT page.* FROM unnest($1::text[]) AS name, LATERAL (
        SELECT number, id, result FROM matches WHERE NOT private AND game = name AND number < $2
        ORDER BY number DESC LIMIT $3) page
    ORDER BY number DESC LIMIT $3";
const PLAYED: &str = "
    SELECT number, id, result FROM unnest($1::text[]) AS name, unnest($5::bool[]) AS hidden, LATERAL (
        SELECT number FROM appearances
        WHERE person = $4 AND game = name AND private = hidden AND number < $2
        ORDER BY number DESC LIMIT $3) page
    JOIN matches USING (number) ORDER BY number DESC LIMIT $3";

const RANKED: &str = "
    careers JOIN players ON id = person
    WHERE game = $1 AND mode = $2 AND merit IS NOT NULL AND NOT banned";

fn figure(order: Order) -> &'static str {
    match order {
        Order::Merit => "merit",
        Order::Average => {
            "coalesce((figures::json ->> 'total')::float8 / nullif(figures::json ->> 'games', '0')::float8, -1)"
        }
    }
}

#[async_trait]
impl Archive for Postgres {
    async fn matches(&self, search: Search) -> Result<Vec<FinishedMatch>> {
        let (games, before, most) = (search.games, bigint(search.before), bigint(search.most));
        let privacy = &[false, true][..=usize::from(search.with_private)];
        let rows = match search.person.map(|person| person.to_string()) {
            None => self.history_pool.query(LISTED, &[&games, &before, &most]).await,
            Some(id) => {
                self.history_pool.query(PLAYED, &[&games, &before, &most, &id, &privacy]).await
            }
        };
        rows?.iter().map(match_at).collect()
    }

    async fn games(&self, person: Option<Id>) -> Result<Vec<String>> {
        let sql = games_query(person.is_some());
        let rows = match person {
            Some(id) => self.history_pool.query(&sql, &[&id.to_string()]).await,
            None => self.history_pool.query(&sql, &[]).await,
        };
        rows?.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    async fn past(&self, id: Id) -> Result<Option<(MatchResult, Vec<Entry>)>> {
        // Both are read in one statement, so that a correction cannot come between the result and
        // the log.
        let sql = "
            SELECT chapter, seq, at, event, CASE row_number() OVER (ORDER BY seq) WHEN 1 THEN result END
            FROM matches JOIN events ON chapter = id WHERE id = $1 ORDER BY seq";
        let rows = self.history_pool.query(sql, &[&id.to_string()]).await?;
        let chapter = rows.iter().map(entry_at).collect::<Result<_>>()?;
        rows.first().map(|first| Ok((json_at(first, 4)?, chapter))).transpose()
    }

    async fn count_from(&self, table: Leaderboard, order: Order, least: f64) -> Result<usize> {
        let sql = format!("SELECT count(*) FROM {RANKED} AND {} >= $3", figure(order));
        let rows = self
            .history_pool
            .query(&sql, &[&table.game, &without_nul(&table.mode), &least])
            .await?;
        Ok(number_at(&rows[0], 0)? as usize)
    }

    async fn standings(
        &self,
        table: Leaderboard,
        order: Order,
        skip: usize,
        most: usize,
    ) -> Result<Vec<RankedPlayer>> {
        let sql = &format!(
            "SELECT id, name, host IS NOT NULL, figures FROM {RANKED}
             ORDER BY {} DESC, person LIMIT $3 OFFSET $4",
            figure(order)
        );
        let (mode, most, skip) = (without_nul(&table.mode), bigint(most), bigint(skip));
        let ranked = |row: &Row| {
            let (name, is_guest) = (row.try_get(1)?, row.try_get(2)?);
            Ok(RankedPlayer { person: id_at(row, 0)?, name, is_guest, career: json_at(row, 3)? })
        };
        self.history_pool
            .query(sql, &[&table.game, &mode, &most, &skip])
            .await?
            .iter()
            .map(ranked)
            .collect()
    }

    async fn prune(&self, before: Time, most: usize) -> Result<usize> {
        results::prune(&mut self.history_pool.connection().await?, before, most).await
    }
}
