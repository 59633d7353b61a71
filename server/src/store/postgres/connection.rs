//! Connections to the database, and the time-outs on them.

use std::pin::Pin;
use std::time::Duration;

use deadpool_postgres::{Connect, Manager, ManagerConfig, Object, PoolError};
use futures_util::future::{select_ok, try_join_all};
use tokio::runtime::Handle;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Config, Error, Row};
use tokio_util::context::TokioContext;

use super::url::Target;
use crate::limits;
use crate::store::{Result, StoreError};

pub type Params<'a> = &'a [&'a (dyn ToSql + Sync)];

/// Every query is meant to follow an index, and a plan that was cached while a table was still
/// small would go on scanning it. A wait for a lock ends before the node gives up on it, or it
/// would hold on to a connection that nobody reads.
const SETTINGS: &str = "
    SET search_path = turnhall;
    SET lock_timeout = '4s';
    SET default_transaction_isolation = 'read committed';
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

#[derive(Clone)]
pub struct Pool(deadpool_postgres::Pool);

/// One connection. If it is dropped in a statement or a transaction, it is closed and not reused.
/// No statement is ever cancelled, since a cancelled commit can report success unreplicated.
pub struct Connection {
    client: Option<Object>,
    pub timeout_after: Duration,
    is_busy: bool,
    is_in_transaction: bool,
}

/// Connects on the server's own runtime, whichever thread asks.
struct Connector(Target, Handle);

type Connected = std::result::Result<(Client, JoinHandle<()>), Error>;

impl Connect for Connector {
    fn connect(&self, _: &Config) -> Pin<Box<dyn Future<Output = Connected> + Send + '_>> {
        Box::pin(TokioContext::new(connect(&self.0), self.1.clone()))
    }
}

/// Connects to the first host that accepts. tokio-postgres would try them in turn, and wait for ever
/// on one that has frozen, since its `connect_timeout` covers only the TCP connection.
async fn connect(Target { hosts, tls, .. }: &Target) -> Connected {
    let tries = (0..).zip(hosts).map(|(earlier, host)| {
        Box::pin(async move {
            sleep(limits::DATABASE_HEAD_START * earlier).await;
            host.connect(tls.clone()).await
        })
    });
    let ((client, connection), _) = select_ok(tries).await?;
    let task = tokio::spawn(async { drop(connection.await) });
    // Otherwise a frozen node would keep its locks, and no other could take its rooms over.
    let idle = limits::TRANSACTION_IDLE.as_millis();
    let settings = format!("SET idle_in_transaction_session_timeout = {idle}; {SETTINGS}");
    client.batch_execute(&settings).await.map(|()| (client, task))
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        // The detail of the database's own errors is left out, since it quotes users' text.
        match (error.as_db_error(), std::error::Error::source(&error)) {
            // These classes are bad data and broken constraints.
            (Some(error), _) if matches!(error.code().code().get(..2), Some("22" | "23")) => {
                Self::Damaged(error.message().to_owned())
            }
            (Some(error), _) => Self::Failed(error.message().to_owned()),
            (None, Some(cause)) => Self::Failed(format!("{error}: {cause}")),
            (None, None) => Self::Failed(error.to_string()),
        }
    }
}

fn timed_out() -> StoreError {
    StoreError::Failed("the database did not answer in time".into())
}

impl Pool {
    /// It must be called in a Tokio runtime.
    pub fn new(target: &Target, size: usize) -> Self {
        let connector = Connector(target.clone(), Handle::current());
        let manager = Manager::from_connect(Config::new(), connector, ManagerConfig::default());
        let pool = deadpool_postgres::Pool::builder(manager).max_size(size).build();
        Self(pool.expect("a pool with no time-outs of its own needs no runtime"))
    }

    /// Opens all its connections, so that a takeover does not have to wait for that.
    pub async fn fill(&self) -> Result<()> {
        try_join_all((0..self.0.status().max_size).map(|_| self.connection())).await.map(drop)
    }

    pub async fn connection(&self) -> Result<Connection> {
        let timeout_after = *limits::DATABASE_TIMEOUT;
        match timeout(timeout_after, self.0.get()).await.map_err(|_| timed_out())? {
            Ok(client) => Ok(Connection {
                client: Some(client),
                timeout_after,
                is_busy: false,
                is_in_transaction: false,
            }),
            Err(PoolError::Backend(error)) => Err(error.into()),
            Err(error) => Err(StoreError::Failed(error.to_string())),
        }
    }

    pub async fn query(&self, sql: &str, with: Params<'_>) -> Result<Vec<Row>> {
        self.connection().await?.query(sql, with).await
    }
}

impl Connection {
    pub async fn query(&mut self, sql: &str, with: Params<'_>) -> Result<Vec<Row>> {
        let client = self.client.as_ref().ok_or_else(timed_out)?;
        let rows = async { client.query(&client.prepare_cached(sql).await?, with).await };
        with_timeout(client, &mut self.is_busy, self.timeout_after, rows).await
    }

    /// Runs statements that have no parameters.
    pub async fn script(&mut self, sql: &str) -> Result<()> {
        let client = self.client.as_ref().ok_or_else(timed_out)?;
        with_timeout(client, &mut self.is_busy, self.timeout_after, client.batch_execute(sql)).await
    }

    pub async fn begin(&mut self) -> Result<()> {
        self.begin_with("").await
    }

    /// Begins a transaction whose settings hold from its first moment.
    pub async fn begin_with(&mut self, settings: &str) -> Result<()> {
        self.is_in_transaction = true;
        self.script(&format!("BEGIN; {settings}")).await
    }

    /// Waits for a lock of the whole cluster's, which lasts as long as the transaction.
    pub async fn lock(&mut self, name: &str) -> Result<()> {
        self.query("SELECT pg_advisory_xact_lock(hashtext('turnhall'), hashtext($1))", &[&name])
            .await
            .map(drop)
    }

    pub async fn roll_back(&mut self) -> Result<()> {
        self.script("ROLLBACK").await.map(|()| self.is_in_transaction = false)
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.script("COMMIT").await.map(|()| self.is_in_transaction = false)
    }
}

async fn with_timeout<T>(
    client: &Object,
    is_busy: &mut bool,
    timeout_after: Duration,
    answer: impl Future<Output = std::result::Result<T, Error>>,
) -> Result<T> {
    *is_busy = true;
    let Ok(answer) = timeout(timeout_after, answer).await else {
        // The pool's idle connections lead to the same host, and each would cost another wait.
        Object::pool(client).inspect(|pool| drop(pool.retain(|_, _| false)));
        return Err(timed_out());
    };
    // A connection is also closed after an error, since its host may have become a standby.
    *is_busy = answer.is_err();
    Ok(answer?)
}

impl Drop for Connection {
    fn drop(&mut self) {
        drop(self.client.take_if(|_| self.is_busy || self.is_in_transaction).map(Object::take));
    }
}
