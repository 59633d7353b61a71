//! Opening a database: migrations, and what makes its nodes one server.

use std::time::Duration;

use turnhall_engine::Id;

use super::batches::Batches;
use super::columns::{id_at, number_at};
use super::connection::{Connection, Pool};
use super::nodes::NodeId;
use super::{Database, Postgres, claims, log, players};
use crate::limits;
use crate::runtime::fresh_rng;
use crate::store::{Result, StoreError};

/// The schema's version is how many of these it has had. Add to the end, and change none. Nodes of
/// the release before keep running on the result, so a migration may only add.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql"), include_str!("schema-2.sql")];

/// What every node says of the server.
#[derive(Clone)]
pub struct Identity {
    pub id: Id,
    pub name: String,
    pub host_token: String,
}

impl Postgres {
    /// Opens the store. If there is none yet, it is made with this identity. Also gives where it
    /// is, in words. The error is a sentence for the host.
    pub async fn open(
        database: &Database,
        new: &Identity,
    ) -> std::result::Result<(Self, String), String> {
        let target = database.target()?;
        let pool = Pool::new(&target, limits::DATABASE_CONNECTIONS);
        let writing = Pool::new(&target, 1);
        let opened = async {
            tokio::try_join!(pool.fill(), writing.fill())?;
            let mut db = migrate(&pool).await?;
            let identity = identify(&mut db, new).await?;
            let last = db.query("SELECT coalesce(max(number), 0) FROM bulletins", &[]).await?;
            db.commit().await.and(number_at(&last[0], 0)).map(|last| (identity, last))
        };
        let (identity, broadcasts_before) =
            opened.await.map_err(|error| format!("Cannot use {}: {error}.", target.name))?;
        let process = Id::new(0, &mut fresh_rng());
        let node = NodeId::new(process);
        let store = Self {
            identity,
            broadcasts_before,
            sender: process.to_string(),
            history_pool: Pool::new(&target, limits::DATABASE_HISTORY_CONNECTIONS),
            lease_pool: Pool::new(&target, 1),
            appends: Batches::start(writing, log::append),
            holders: Batches::start((pool.clone(), node.clone()), claims::holders),
            claims: Batches::start((pool.clone(), node.clone()), claims::claim),
            names: Batches::start(pool.clone(), players::names),
            node,
            pool,
        };
        Ok((store, target.name))
    }
}

/// Brings the schema up to date, in a transaction that is left open. Any other node that is
/// starting waits for its end.
pub async fn migrate(pool: &Pool) -> Result<Connection> {
    let mut db = pool.connection().await?;
    db.begin_with(&format!(
        "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = {}",
        limits::STARTING_IDLE.as_millis()
    ))
    .await?;
    db.timeout_after = Duration::MAX;
    db.lock("schema").await?;
    // `IF NOT EXISTS` would need the right to create a schema even where an operator has made it.
    if db.query("SELECT FROM pg_namespace WHERE nspname = 'turnhall'", &[]).await?.is_empty() {
        db.script("CREATE SCHEMA turnhall").await?;
    }
    db.script("CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY)").await?;
    let sql = "SELECT count(*), current_setting('server_encoding') FROM migrations";
    let row = db.query(sql, &[]).await?.remove(0);
    let version = row.try_get::<_, i64>(0)? as usize;
    if version > MIGRATIONS.len() {
        return Err(StoreError::Failed(
            "it was written by a newer Turnhall, so upgrade this node".into(),
        ));
    } else if !matches!(row.try_get(1)?, "UTF8" | "SQL_ASCII") {
        return Err(StoreError::Failed("its encoding must be UTF8".into()));
    }
    for (number, sql) in (1..).zip(MIGRATIONS).skip(version) {
        db.script(&format!("{sql}; INSERT INTO migrations VALUES ({number})")).await?;
    }
    Ok(db)
}

/// The stored identity, which becomes `new` if there is none.
pub async fn identify(db: &mut Connection, new: &Identity) -> Result<Identity> {
    let sql = "INSERT INTO server SELECT $1::text, $2, $3 WHERE NOT EXISTS (SELECT FROM server)";
    db.query(sql, &[&new.id.to_string(), &new.name, &new.host_token]).await?;
    let row = db.query("SELECT id, name, host_token FROM server", &[]).await?.remove(0);
    Ok(Identity { id: id_at(&row, 0)?, name: row.try_get(1)?, host_token: row.try_get(2)? })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_starting_node_outlasts_a_pause_that_would_end_any_other_transaction() {
        let Some(database) = turnhall_tests::Postgres::start().await else { return };
        let pool = Pool::new(&Database::from(database.url()).target().unwrap(), 3);
        let (mut starting, mut paused) =
            (migrate(&pool).await.unwrap(), pool.connection().await.unwrap());
        paused.begin().await.unwrap();
        paused.lock("pause").await.unwrap();

        // The lock is free only once the database has ended the paused transaction.
        let mut waiting = pool.connection().await.unwrap();
        waiting.timeout_after = Duration::MAX;
        waiting.script("SET lock_timeout = 0").await.unwrap();
        waiting.lock("pause").await.unwrap();
        assert!(paused.commit().await.is_err());
        starting.commit().await.unwrap();
    }
}
