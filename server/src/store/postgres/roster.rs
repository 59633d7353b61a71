//! Listing, banning, renaming and erasing people.

use async_trait::async_trait;
use tokio_postgres::Row;
use turnhall_engine::Id;

use super::Postgres;
use super::columns::{bigint, id_at, player_at, without_nul};
use crate::store::text::below;
use crate::store::{Account, Player, Result, Roster};

#[async_trait]
impl Roster for Postgres {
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

fn account_at(row: &Row) -> Result<Account> {
    Ok(Account {
        player: player_at(row)?,
        host: row.try_get::<_, Option<&str>>(2)?.and_then(Id::parse),
        is_banned: row.try_get(3)?,
        is_name_fixed: row.try_get(4)?,
    })
}
