//! Players, their guests, tokens and transfer codes, and what the host does to them.

use std::collections::HashMap;

use async_trait::async_trait;
use tokio_postgres::Row;
use turnhall_engine::{Id, Time};

use super::Postgres;
use super::batches::Answers;
use super::columns::{bigint, id_at, player_at, texts, without_nul};
use super::connection::Pool;
use crate::secret::TokenHash;
use crate::store::text::below;
use crate::store::{Account, Player, PlayerStore, Result};

#[async_trait]
impl PlayerStore for Postgres {
    async fn add_player(&self, Player { id, name }: Player, token: TokenHash) -> Result<()> {
        let sql = "WITH player AS (INSERT INTO players VALUES ($1::text, $2, $3))
                   INSERT INTO tokens VALUES ($4, $1)";
        self.execute(sql, &[&id.to_string(), &name, &name.to_lowercase(), &&token[..]]).await
    }

    async fn player_by_token(&self, token: TokenHash) -> Result<Option<Player>> {
        let sql = "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = $1";
        self.pool.query(sql, &[&&token[..]]).await?.first().map(player_at).transpose()
    }

    async fn rename_player(&self, Player { id, name }: Player) -> Result<()> {
        let sql = "UPDATE players SET name = $2, folded = $3 WHERE id = $1 AND NOT name_fixed";
        self.execute(sql, &[&id.to_string(), &name, &name.to_lowercase()]).await
    }

    async fn offer_transfer(&self, player: Id, code: TokenHash, expires_at: Time) -> Result<()> {
        let sql = "INSERT INTO transfers VALUES ($1::text, $2, $3)
                   ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = $3";
        self.execute(sql, &[&player.to_string(), &&code[..], &bigint(expires_at)]).await
    }

    async fn spend_transfer(
        &self,
        code: TokenHash,
        now: Time,
        token: TokenHash,
    ) -> Result<Option<Player>> {
        let sql = "
            WITH spent AS (DELETE FROM transfers WHERE hash = $1 AND expires_at > $2 RETURNING player),
            added AS (INSERT INTO tokens SELECT $3, player FROM spent)
            SELECT id, name FROM spent JOIN players ON id = player";
        let rows = self.pool.query(sql, &[&&code[..], &bigint(now), &&token[..]]).await?;
        rows.first().map(player_at).transpose()
    }

    async fn guest(&self, guest_of: Id, Player { id, name }: Player) -> Result<Player> {
        let sql = "
            WITH known AS (SELECT id, name FROM players WHERE host = $4::text AND folded = $3
                           ORDER BY name = $2 DESC, id LIMIT 1),
            added AS (INSERT INTO players SELECT $1::text, $2, $3, $4
                      WHERE NOT EXISTS (SELECT FROM known) RETURNING id, name)
            TABLE known UNION ALL TABLE added";
        let (id, folded, guest_of) = (id.to_string(), name.to_lowercase(), guest_of.to_string());
        player_at(&self.pool.query(sql, &[&id, &name, &folded, &guest_of]).await?[0])
    }

    async fn names(&self, people: Vec<Id>) -> Result<HashMap<Id, String>> {
        self.names.ask(people).await
    }

    async fn account(&self, id: Id) -> Result<Option<Account>> {
        let sql = "SELECT id, name, host, banned, name_fixed FROM players WHERE id = $1";
        self.pool.query(sql, &[&id.to_string()]).await?.first().map(account_at).transpose()
    }

    async fn accounts(
        &self,
        search: String,
        before: Option<Id>,
        most: usize,
    ) -> Result<Vec<Account>> {
        let sql = "SELECT id, name, host, banned, name_fixed FROM players
                   WHERE id < $1 AND (strpos(folded, $2) > 0 OR right(id, length($3)) = $3)
                   ORDER BY id DESC LIMIT $4";
        let (name, tag) =
            (without_nul(&search).to_lowercase(), without_nul(&search).to_uppercase());
        let rows =
            self.history_pool.query(sql, &[&below(before), &name, &tag, &bigint(most)]).await?;
        rows.iter().map(account_at).collect()
    }

    async fn set_banned(&self, id: Id, is_banned: bool) -> Result<()> {
        let sql = "UPDATE players SET banned = $1 WHERE id = $2 OR host = $2";
        self.execute(sql, &[&is_banned, &id.to_string()]).await
    }

    async fn fix_name(&self, Player { id, name }: Player) -> Result<()> {
        let sql = "UPDATE players SET name = $2, folded = $3, name_fixed = true WHERE id = $1";
        self.execute(sql, &[&id.to_string(), &name, &name.to_lowercase()]).await
    }

    async fn erase(&self, Player { id, name }: Player) -> Result<Vec<Id>> {
        let sql = "
            WITH ended AS (DELETE FROM tokens WHERE player = $1),
            withdrawn AS (DELETE FROM transfers WHERE player = $1)
            UPDATE players SET name = $2, folded = $3, name_fixed = false
            WHERE id = $1 OR host = $1 RETURNING id";
        let rows = self.pool.query(sql, &[&id.to_string(), &name, &name.to_lowercase()]).await?;
        rows.iter().map(|row| id_at(row, 0)).collect()
    }
}

/// Answers a batch of calls to [`PlayerStore::names`] with one query.
pub async fn names(db: Pool, groups: Vec<Vec<Id>>) -> Answers<HashMap<Id, String>> {
    let sql = "SELECT id, name FROM players WHERE id = ANY($1)";
    let rows = db.query(sql, &[&texts(groups.iter().flatten().copied())]).await?;
    let names = rows.iter().map(|row| player_at(row).map(|Player { id, name }| (id, name)));
    let names = names.collect::<Result<HashMap<_, _>>>()?;
    let named = |id| Some((id, names.get(&id)?.clone()));
    let answer = |people: Vec<Id>| Ok(people.into_iter().filter_map(named).collect());
    Ok(groups.into_iter().map(answer).collect())
}

fn account_at(row: &Row) -> Result<Account> {
    Ok(Account {
        player: player_at(row)?,
        guest_of: row.try_get::<_, Option<&str>>(2)?.and_then(Id::parse),
        is_banned: row.try_get(3)?,
        is_name_fixed: row.try_get(4)?,
    })
}
