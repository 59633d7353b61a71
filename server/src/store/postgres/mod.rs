//! The store in PostgreSQL, which several nodes share.

mod archive;
mod batches;
mod careers;
mod claims;
mod columns;
mod connection;
mod import;
mod log;
mod nodes;
mod open;
mod players;
mod results;
mod rooms;
mod tournaments;
mod url;

use std::collections::HashMap;

use async_trait::async_trait;
use tokio_postgres::Row;
use turnhall_engine::Id;

use self::batches::Batches;
use self::connection::{Params, Pool};
pub use self::import::import;
use self::nodes::NodeId;
pub use self::open::Identity;
pub use self::url::Database;
use super::{
    Append, Archive, Claim, FencingToken, Filter, NewRoom, PlayerStore, Result, RoomRow, Store,
    TournamentStore, Writing,
};

pub struct Postgres {
    pub identity: Identity,
    /// The number of the last broadcast from before this process started.
    pub broadcasts_before: u64,
    /// Names this process as the sender of broadcasts.
    sender: String,
    node: NodeId,
    pool: Pool,
    /// History and other long reads use this, so that they hold up nobody who is entering a room.
    history_pool: Pool,
    /// The lease has a connection of its own, since it must not wait behind anything.
    lease_pool: Pool,
    appends: Batches<Append, ()>,
    /// These three are batched, since they are asked at once for every room of a node that has
    /// gone.
    holders: Batches<Id, Option<Row>>,
    claims: Batches<Id, Option<Claim>>,
    names: Batches<Vec<Id>, HashMap<Id, String>>,
}

impl Postgres {
    async fn execute(&self, sql: &str, with: Params<'_>) -> Result<()> {
        self.pool.query(sql, with).await.map(drop)
    }
}

#[async_trait]
impl Store for Postgres {
    fn id(&self) -> Id {
        self.identity.id
    }

    fn archive(&self) -> &dyn Archive {
        self
    }

    fn players(&self) -> &dyn PlayerStore {
        self
    }

    fn tournaments(&self) -> &dyn TournamentStore {
        self
    }

    async fn probe(&self) -> Result<()> {
        self.execute("UPDATE server SET id = id", &[]).await
    }

    async fn add_room(&self, room: NewRoom) -> Result<Option<Id>> {
        rooms::add(&self.pool, &room).await
    }

    async fn find_rooms(&self, filter: Filter) -> Result<Vec<RoomRow>> {
        rooms::find(&self.pool, &filter, &self.node.text()).await
    }

    async fn claim(&self, room: Id) -> Result<Option<Claim>> {
        self.claims.ask(room).await
    }

    fn append(&self, append: Append) -> Writing<'_, ()> {
        Writing::Boxed(Box::pin(self.appends.ask(append)))
    }

    async fn set_aside(&self, code: String) -> Result<Option<Id>> {
        rooms::set_aside(&self.pool, &code).await
    }

    async fn release(&self, fence: FencingToken) -> Result<()> {
        claims::release(&self.pool, fence).await
    }
}
