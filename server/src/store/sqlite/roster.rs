//! Listing, banning, renaming and erasing people.

use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, Row};
use turnhall_engine::Id;

use super::Sqlite;
use super::columns::id_at;
use crate::store::text::below;
use crate::store::{Account, Player, Result, Roster};

const SELECT: &str = "SELECT id, name, host, banned, name_fixed FROM players";

#[async_trait]
impl Roster for Sqlite {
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

fn account_at(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        player: Player { id: id_at(row, 0)?, name: row.get(1)? },
        host: row.get::<_, Option<String>>(2)?.and_then(|host| Id::parse(&host)),
        is_banned: row.get(3)?,
        is_name_fixed: row.get(4)?,
    })
}
