//! Players, their guests, tokens and transfer codes, and what the host does to them.

use std::collections::HashMap;

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Row};
use turnhall_engine::{Id, Time};

use super::Sqlite;
use super::columns::id_at;
use crate::secret::TokenHash;
use crate::store::text::below;
use crate::store::{Account, Player, PlayerStore, Result};

const SELECT: &str = "SELECT id, name, host, banned, name_fixed FROM players";

#[async_trait]
impl PlayerStore for Sqlite {
    async fn add_player(&self, player: Player, token: TokenHash) -> Result<()> {
        let add = move |db: &Connection| {
            insert(db, &player, None).and_then(|id| add_token(db, id, &token))
        };
        self.writer.write(move |db, _| add(db)).await
    }

    async fn player_by_token(&self, token: TokenHash) -> Result<Option<Player>> {
        self.read(move |db| by_token(db, &token)).await
    }

    async fn rename_player(&self, Player { id, name }: Player) -> Result<()> {
        let sql = "UPDATE players SET name = ? WHERE id = ? AND NOT name_fixed";
        self.writer.write(move |db, _| db.execute(sql, (&name, id.to_string())).map(drop)).await
    }

    async fn offer_transfer(&self, player: Id, code: TokenHash, expires_at: Time) -> Result<()> {
        let sql = "REPLACE INTO transfers (hash, player, expires_at) VALUES (?, ?, ?)";
        let row = move || (code, player.to_string(), expires_at as i64);
        self.writer.write(move |db, _| db.execute(sql, row()).map(drop)).await
    }

    async fn spend_transfer(
        &self,
        code: TokenHash,
        now: Time,
        token: TokenHash,
    ) -> Result<Option<Player>> {
        let sql = "DELETE FROM transfers WHERE hash = ? AND expires_at > ? RETURNING player";
        let spend = move |db: &Connection| {
            let spent = db.query_row(sql, (code, now as i64), |row| id_at(row, 0)).optional()?;
            let Some(player) = spent else { return Ok(None) };
            add_token(db, player, &token)?;
            by_token(db, &token)
        };
        self.writer.write(move |db, _| spend(db)).await
    }

    async fn guest(&self, guest_of: Id, guest: Player) -> Result<Player> {
        let sql = "SELECT id, name FROM players WHERE host = ? ORDER BY name = ? DESC, id";
        let folded = guest.name.to_lowercase();
        let find_or_add = move |db: &Connection| {
            let mut query = db.prepare_cached(sql)?;
            let mut guests = query.query_map((guest_of.to_string(), &guest.name), player_at)?;
            let known =
                guests.find(|it| it.as_ref().map_or(true, |it| it.name.to_lowercase() == folded));
            known.unwrap_or_else(|| insert(db, &guest, Some(guest_of)).map(|_| guest.clone()))
        };
        self.writer.write(move |db, _| find_or_add(db)).await
    }

    async fn names(&self, people: Vec<Id>) -> Result<HashMap<Id, String>> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT name FROM players WHERE id = ?")?;
            let name = |&id: &Id| {
                query
                    .query_row([id.to_string()], |row| Ok((id, row.get(0)?)))
                    .optional()
                    .transpose()
            };
            people.iter().filter_map(name).collect()
        })
        .await
    }

    async fn account(&self, id: Id) -> Result<Option<Account>> {
        self.read(move |db| {
            let mut query = db.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
            query.query_row([id.to_string()], account_at).optional()
        })
        .await
    }

    async fn accounts(
        &self,
        search: String,
        before: Option<Id>,
        most: usize,
    ) -> Result<Vec<Account>> {
        // SQLite's own folding of letter case stops at ASCII.
        let (name, tag) = (search.to_lowercase(), search.to_uppercase());
        let fits = move |Player { id, name: own }: &Player| {
            own.to_lowercase().contains(&name) || id.to_string().ends_with(&tag)
        };
        self.read_history(move |db| {
            let mut query =
                db.prepare_cached(&format!("{SELECT} WHERE id < ? ORDER BY id DESC"))?;
            let accounts = query.query_map([below(before)], account_at)?;
            accounts
                .filter(|it| it.as_ref().map_or(true, |it| fits(&it.player)))
                .take(most)
                .collect()
        })
        .await
    }

    async fn set_banned(&self, id: Id, is_banned: bool) -> Result<()> {
        let sql = "UPDATE players SET banned = ?1 WHERE id = ?2 OR host = ?2";
        self.writer.write(move |db, _| db.execute(sql, (is_banned, id.to_string())).map(drop)).await
    }

    async fn fix_name(&self, Player { id, name }: Player) -> Result<()> {
        let sql = "UPDATE players SET name = ?, name_fixed = 1 WHERE id = ?";
        self.writer.write(move |db, _| db.execute(sql, (&name, id.to_string())).map(drop)).await
    }

    async fn erase(&self, player: Player) -> Result<Vec<Id>> {
        let erased = self.writer.write(move |db, _| erase(db, &player)).await;
        // The name stays in both the log and the database until the next checkpoint.
        self.checkpointer.hurry();
        erased
    }
}

fn insert(db: &Connection, player: &Player, guest_of: Option<Id>) -> rusqlite::Result<Id> {
    let row = (player.id.to_string(), &player.name, guest_of.map(|guest_of| guest_of.to_string()));
    db.prepare_cached("INSERT INTO players (id, name, host) VALUES (?, ?, ?)")?.execute(row)?;
    Ok(player.id)
}

fn add_token(db: &Connection, player: Id, token: &TokenHash) -> rusqlite::Result<()> {
    let mut insert = db.prepare_cached("INSERT INTO tokens (hash, player) VALUES (?, ?)")?;
    insert.execute((token, player.to_string())).map(drop)
}

fn by_token(db: &Connection, token: &TokenHash) -> rusqlite::Result<Option<Player>> {
    db.prepare_cached("SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?")?
        .query_row([token], player_at)
        .optional()
}

fn erase(db: &Connection, Player { id, name }: &Player) -> rusqlite::Result<Vec<Id>> {
    let id = id.to_string();
    db.execute("DELETE FROM tokens WHERE player = ?", [&id])?;
    db.execute("DELETE FROM transfers WHERE player = ?", [&id])?;
    let sql =
        "UPDATE players SET name = ?1, name_fixed = 0 WHERE id = ?2 OR host = ?2 RETURNING id";
    let erased = db.prepare(sql)?.query_map((name, id), |row| id_at(row, 0))?.collect();
    // `secure_delete` wipes a row where it lies, but not a copy that was left behind when its page
    // was split. Freeing every page of the table wipes those too.
    db.execute_batch(
        "CREATE TABLE kept AS SELECT * FROM players;
         DELETE FROM players;
         INSERT INTO players SELECT * FROM kept;
         DROP TABLE kept",
    )?;
    erased
}

fn player_at(row: &Row) -> rusqlite::Result<Player> {
    Ok(Player { id: id_at(row, 0)?, name: row.get(1)? })
}

fn account_at(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        player: player_at(row)?,
        guest_of: row.get::<_, Option<String>>(2)?.and_then(|guest_of| Id::parse(&guest_of)),
        is_banned: row.get(3)?,
        is_name_fixed: row.get(4)?,
    })
}
