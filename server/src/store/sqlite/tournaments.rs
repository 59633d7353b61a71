//! Tournaments, their logs, and their rooms' reports.

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Params, Row};
use turnhall_engine::{Id, Time};

use super::columns::{id_at, json_at, number_at};
use super::{Sqlite, rooms};
use crate::store::text::{below, json};
use crate::store::tournaments::{PRUNABLE, rows_query};
use crate::store::{
    EntrantRow, Leaderboard, NewTournament, Player, Result, StoredReport, TournamentAppend,
    TournamentEntry, TournamentFilter, TournamentRow, TournamentStore,
};

#[async_trait]
impl TournamentStore for Sqlite {
    async fn add_tournament(&self, new: NewTournament) -> Result<Option<Id>> {
        self.writer.write(move |db, _| add(db, &new)).await
    }

    async fn find_tournaments(&self, filter: TournamentFilter) -> Result<Vec<TournamentRow>> {
        self.read(move |db| find(db, &filter)).await
    }

    async fn tournament_entries(&self, id: Id, seq: u64) -> Result<Vec<String>> {
        let sql =
            "SELECT entry FROM tournament_entries WHERE tournament = ? AND seq > ? ORDER BY seq";
        let with = (id.to_string(), seq.cast_signed());
        self.read(move |db| db.prepare_cached(sql)?.query_map(with, |row| row.get(0))?.collect())
            .await
    }

    async fn reports(&self, id: Id) -> Result<Vec<StoredReport>> {
        let sql = "SELECT room, seq, report FROM reports WHERE tournament = ? ORDER BY room, seq";
        let report = |row: &Row| {
            Ok(StoredReport {
                room: id_at(row, 0)?,
                seq: number_at(row, 1)?,
                report: json_at(row, 2)?,
            })
        };
        self.read(move |db| db.prepare_cached(sql)?.query_map([id.to_string()], report)?.collect())
            .await
    }

    async fn append_to_tournament(&self, change: TournamentAppend) -> Result<bool> {
        self.writer.write(move |db, _| append(db, &change)).await
    }

    async fn codes_in_use(&self, codes: Vec<String>) -> Result<Vec<String>> {
        self.read(move |db| codes_in_use(db, &codes)).await
    }

    async fn entrants(&self, players: Vec<Id>, table: Leaderboard) -> Result<Vec<EntrantRow>> {
        let sql = "
            SELECT players.id, name, banned OR NOT EXISTS (SELECT 1 FROM tokens WHERE player = players.id),
                   coalesce((SELECT figures FROM careers WHERE (game, mode, person) = (?2, ?3, players.id)), '{}')
            FROM json_each(?1) CROSS JOIN players ON players.id = value";
        let entrant = |row: &Row| {
            let player = Player { id: id_at(row, 0)?, name: row.get(1)? };
            Ok(EntrantRow { player, is_barred: row.get(2)?, career: json_at(row, 3)? })
        };
        let with = (json(&players), table.game, table.mode);
        self.read(move |db| db.prepare_cached(sql)?.query_map(with, entrant)?.collect()).await
    }

    async fn prune_tournament(&self, before: Time) -> Result<bool> {
        self.writer.write(move |db, _| prune(db, before)).await
    }
}

fn add(db: &Connection, new: &NewTournament) -> rusqlite::Result<Option<Id>> {
    let filter = new.key.clone().map(|key| TournamentFilter::Key(new.creator, key));
    if let Some(earlier) = filter.map(|it| find(db, &it)).transpose()?.and_then(|mut it| it.pop()) {
        return Ok(Some(earlier.id));
    }
    let sql = "INSERT INTO tournaments (id, code, creator, key, previous) SELECT ?1, ?2, ?3, ?4, ?5
               WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE code = ?2) ON CONFLICT DO NOTHING";
    let (id, after) = (new.entry.id, new.after.map(|id| id.to_string()));
    db.execute(sql, (id.to_string(), &new.code, new.creator.to_string(), &new.key, after))?;
    Ok(add_entry(db, &new.entry)?.then_some(id))
}

fn append(db: &Connection, change: &TournamentAppend) -> rusqlite::Result<bool> {
    let codes = Vec::from_iter(change.rooms.iter().map(|room| room.settings.code.clone()));
    if !codes_in_use(db, &codes)?.is_empty() || !add_entry(db, &change.entry)? {
        return Ok(false);
    }
    let mut delete =
        db.prepare_cached("DELETE FROM reports WHERE (tournament, room, seq) = (?, ?, ?)")?;
    for (room, seq) in &change.heard {
        delete.execute((change.entry.id.to_string(), room.to_string(), seq.cast_signed()))?;
    }
    change.rooms.iter().try_for_each(|room| rooms::add(db, room).map(drop))?;
    Ok(true)
}

/// Says whether the entry was the next of its log. If not, nothing is written.
fn add_entry(db: &Connection, entry: &TournamentEntry) -> rusqlite::Result<bool> {
    let sql =
        "UPDATE tournaments SET (seq, changed_at, due_at, finished, listing) = (?2, ?3, ?4, ?5, ?6)
               WHERE id = ?1 AND seq + 1 = ?2";
    let (id, seq, listing) =
        (entry.id.to_string(), entry.seq.cast_signed(), entry.listing.as_ref().map(json));
    let (at, due_at) = (entry.at.cast_signed(), entry.due_at.map(u64::cast_signed));
    let is_next =
        db.prepare_cached(sql)?.execute((&id, seq, at, due_at, entry.is_finished, listing))? == 1;
    if is_next {
        db.prepare_cached("INSERT INTO tournament_entries VALUES (?, ?, ?)")?.execute((
            id,
            seq,
            &entry.text,
        ))?;
    }
    Ok(is_next)
}

pub fn add_report(
    db: &Connection,
    room: Id,
    (tournament, seq, report): (Id, u64, String),
) -> rusqlite::Result<()> {
    let row = (tournament.to_string(), room.to_string(), seq.cast_signed(), report);
    db.prepare_cached("INSERT INTO reports VALUES (?, ?, ?, ?)")?.execute(row).map(drop)
}

fn codes_in_use(db: &Connection, codes: &[String]) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM rooms WHERE code = value)
               OR EXISTS (SELECT 1 FROM tournaments WHERE code = value)";
    db.prepare_cached(sql)?.query_map([json(&codes)], |row| row.get(0))?.collect()
}

fn find(db: &Connection, filter: &TournamentFilter) -> rusqlite::Result<Vec<TournamentRow>> {
    let all = usize::MAX;
    match filter {
        TournamentFilter::Named(name) => select(db, "code = ?1 OR id = ?1", 1, [name]),
        TournamentFilter::Key(creator, key) => {
            select(db, "creator = ? AND key = ?", 1, (creator.to_string(), key))
        }
        TournamentFilter::After(id) => select(db, "previous = ?", 1, [id.to_string()]),
        TournamentFilter::UnfinishedOf(creator) => {
            select(db, "NOT finished AND creator = ?", all, [creator.to_string()])
        }
        TournamentFilter::Unfinished(most) => select(db, "NOT finished", *most, []),
        TournamentFilter::Listed { before, with_finished, most } => {
            let which = if *with_finished { "" } else { "NOT finished AND" };
            select(db, &format!("{which} listing IS NOT NULL AND id < ?"), *most, [below(*before)])
        }
        TournamentFilter::Due(by) => select(db, "due_at <= ?", all, [by.cast_signed()]),
    }
}

fn select(
    db: &Connection,
    condition: &str,
    most: usize,
    with: impl Params,
) -> rusqlite::Result<Vec<TournamentRow>> {
    let row = |row: &Row| {
        let (code, listing) = (row.get(1)?, json_at(row, 3).ok());
        Ok(TournamentRow { id: id_at(row, 0)?, code, creator: id_at(row, 2)?, listing })
    };
    db.prepare_cached(&rows_query(condition))?.query_map(with, row)?.take(most).collect()
}

fn prune(db: &Connection, before: Time) -> rusqlite::Result<bool> {
    let old =
        db.query_row(PRUNABLE, [before.cast_signed()], |row| row.get::<_, String>(0)).optional()?;
    for (table, column) in
        [("tournaments", "id"), ("tournament_entries", "tournament"), ("reports", "tournament")]
    {
        db.execute(&format!("DELETE FROM {table} WHERE {column} = ?"), [&old])?;
    }
    Ok(old.is_some())
}
