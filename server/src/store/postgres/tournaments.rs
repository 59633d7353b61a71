//! Tournaments, their logs, and their rooms' reports.

use async_trait::async_trait;
use serde_json::{Value, json};
use tokio_postgres::Row;
use turnhall_engine::{Id, Time};

use super::columns::{bigint, id_at, json_at, number_at, player_at, texts, without_nul};
use super::connection::{Connection, Params};
use super::{Postgres, rooms};
use crate::store::text::{self, below};
use crate::store::tournaments::{PRUNABLE, rows_query};
use crate::store::{
    EntrantRow, Leaderboard, NewTournament, Result, StoredReport, TournamentAppend,
    TournamentEntry, TournamentFilter, TournamentRow, TournamentStore,
};

#[async_trait]
impl TournamentStore for Postgres {
    async fn add_tournament(&self, new: NewTournament) -> Result<Option<Id>> {
        let sql = "
            INSERT INTO tournaments (id, code, creator, key, previous) SELECT $1::text, $2, $3::text, $4, $5::text
            WHERE NOT EXISTS (SELECT FROM rooms WHERE code = $2) ON CONFLICT DO NOTHING";
        let (id, creator, after) =
            (new.entry.id.to_string(), new.creator.to_string(), new.after.map(|it| it.to_string()));
        let mut db = self.pool.connection().await?;
        db.begin().await?;
        db.query(sql, &[&id, &new.code, &creator, &new.key.as_ref().map(String::as_bytes), &after])
            .await?;
        let is_added = add_entry(&mut db, &new.entry).await?;
        db.commit().await?;
        drop(db);
        match new.key.filter(|_| !is_added) {
            Some(key) => {
                let earlier =
                    self.find_tournaments(TournamentFilter::Key(new.creator, key)).await?;
                Ok(earlier.first().map(|row| row.id))
            }
            None => Ok(is_added.then_some(new.entry.id)),
        }
    }

    async fn find_tournaments(&self, filter: TournamentFilter) -> Result<Vec<TournamentRow>> {
        let (one, all) = (&1_i64, &i64::MAX);
        match filter {
            TournamentFilter::Named(name) => {
                self.select("code = $2 OR id = $2", &[one, &without_nul(&name)]).await
            }
            TournamentFilter::Key(creator, key) => {
                self.select(
                    "creator = $2 AND key = $3",
                    &[one, &creator.to_string(), &key.as_bytes()],
                )
                .await
            }
            TournamentFilter::After(id) => {
                self.select("previous = $2", &[one, &id.to_string()]).await
            }
            TournamentFilter::UnfinishedOf(creator) => {
                self.select("NOT finished AND creator = $2", &[all, &creator.to_string()]).await
            }
            TournamentFilter::Unfinished(most) => {
                self.select("NOT finished", &[&bigint(most)]).await
            }
            TournamentFilter::Listed { before, with_finished, most } => {
                let which = if with_finished { "" } else { "NOT finished AND" };
                let condition = format!("{which} listing IS NOT NULL AND id < $2");
                self.select(&condition, &[&bigint(most), &below(before)]).await
            }
            TournamentFilter::Due(by) => {
                let condition = "id = ANY(ARRAY(SELECT id FROM tournaments WHERE due_at <= $2))";
                self.select(condition, &[all, &bigint(by)]).await
            }
        }
    }

    async fn tournament_entries(&self, id: Id, seq: u64) -> Result<Vec<String>> {
        let sql =
            "SELECT entry FROM tournament_entries WHERE tournament = $1 AND seq > $2 ORDER BY seq";
        first_column(self.pool.query(sql, &[&id.to_string(), &bigint(seq)]).await?)
    }

    async fn reports(&self, id: Id) -> Result<Vec<StoredReport>> {
        let sql = "SELECT room, seq, report FROM reports WHERE tournament = $1 ORDER BY room, seq";
        let report = |row: &Row| {
            Ok(StoredReport {
                room: id_at(row, 0)?,
                seq: number_at(row, 1)?,
                report: json_at(row, 2)?,
            })
        };
        self.pool.query(sql, &[&id.to_string()]).await?.iter().map(report).collect()
    }

    async fn append_to_tournament(&self, change: TournamentAppend) -> Result<bool> {
        let TournamentAppend { entry, heard, rooms } = change;
        let sql = "DELETE FROM reports USING unnest($2::text[], $3::bigint[]) AS heard (id, number)
                   WHERE tournament = $1 AND room = id AND seq = number";
        let (ids, numbers) = (
            texts(heard.iter().map(|it| it.0)),
            Vec::from_iter(heard.iter().map(|it| bigint(it.1))),
        );
        let mut db = self.pool.connection().await?;
        db.begin().await?;
        if !add_entry(&mut db, &entry).await?
            || rooms::add_all(&mut db, &rooms).await? < rooms.len()
        {
            return db.roll_back().await.map(|()| false);
        }
        db.query(sql, &[&entry.id.to_string(), &ids, &numbers]).await?;
        db.commit().await.map(|()| true)
    }

    async fn codes_in_use(&self, codes: Vec<String>) -> Result<Vec<String>> {
        let sql = "SELECT code FROM rooms WHERE code = ANY($1) UNION SELECT code FROM tournaments WHERE code = ANY($1)";
        first_column(self.pool.query(sql, &[&codes]).await?)
    }

    async fn entrants(&self, players: Vec<Id>, table: Leaderboard) -> Result<Vec<EntrantRow>> {
        let sql = "
            SELECT id, name, banned OR NOT EXISTS (SELECT FROM tokens WHERE player = id),
                   coalesce((SELECT figures FROM careers WHERE game = $2 AND mode = $3 AND person = id), '{}')
            FROM players WHERE id = ANY($1)";
        let entrant = |row: &Row| {
            Ok(EntrantRow {
                player: player_at(row)?,
                is_barred: row.try_get(2)?,
                career: json_at(row, 3)?,
            })
        };
        self.pool
            .query(sql, &[&texts(players), &table.game, &table.mode])
            .await?
            .iter()
            .map(entrant)
            .collect()
    }

    async fn prune_tournament(&self, before: Time) -> Result<bool> {
        let sql = format!(
            "WITH gone AS (DELETE FROM tournaments WHERE id IN ({PRUNABLE}) RETURNING id),
             entries AS (DELETE FROM tournament_entries USING gone WHERE tournament = id),
             unheard AS (DELETE FROM reports USING gone WHERE tournament = id)
             TABLE gone"
        );
        Ok(!self.history_pool.query(&sql, &[&bigint(before)]).await?.is_empty())
    }
}

impl Postgres {
    async fn select(&self, condition: &str, with: Params<'_>) -> Result<Vec<TournamentRow>> {
        let row = |row: &Row| {
            let (code, listing) = (row.try_get(1)?, json_at(row, 3).ok());
            Ok(TournamentRow { id: id_at(row, 0)?, code, creator: id_at(row, 2)?, listing })
        };
        self.pool
            .query(&(rows_query(condition) + " LIMIT $1"), with)
            .await?
            .iter()
            .map(row)
            .collect()
    }
}

fn first_column(rows: Vec<Row>) -> Result<Vec<String>> {
    rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
}

/// Says whether the entry was the next of its log. Of two that race, the second waits for the row and
/// then finds that it is not.
async fn add_entry(db: &mut Connection, entry: &TournamentEntry) -> Result<bool> {
    let sql = "
        WITH next AS (
            UPDATE tournaments SET (seq, changed_at, due_at, finished, listing) = ($2, $3, $4, $5, $6)
            WHERE id = $1 AND seq + 1 = $2 RETURNING id, seq)
        INSERT INTO tournament_entries SELECT id, seq, $7 FROM next RETURNING seq";
    let (id, listing) = (entry.id.to_string(), entry.listing.as_ref().map(text::json));
    let (seq, at, due_at) = (bigint(entry.seq), bigint(entry.at), entry.due_at.map(bigint));
    Ok(!db
        .query(sql, &[&id, &seq, &at, &due_at, &entry.is_finished, &listing, &entry.text])
        .await?
        .is_empty())
}

/// A row of `reports`, for `json_populate_record`.
pub fn report_row(room: Id, (tournament, seq, report): (Id, u64, String)) -> Value {
    json!({"tournament": tournament, "room": room, "seq": seq, "report": report})
}
