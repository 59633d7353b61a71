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
mod roster;
mod url;

use std::collections::HashMap;

use async_trait::async_trait;
use tokio_postgres::Row;
use turnhall_engine::{Id, Time};

use self::batches::Batches;
use self::connection::{Params, Pool};
pub use self::import::import;
use self::nodes::NodeId;
pub use self::open::Identity;
pub use self::url::Database;
use super::{
    Append, Archive, Claim, FencingToken, Filter, NewRoom, Player, Result, RoomRow, Roster, Store,
};
use crate::secret::TokenHash;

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

    fn roster(&self) -> &dyn Roster {
        self
    }

    async fn probe(&self) -> Result<()> {
        self.execute("UPDATE server SET id = id", &[]).await
    }

    async fn add_player(&self, player: Player, token: TokenHash) -> Result<()> {
        players::add(&self.pool, &player, &token).await
    }

    async fn player_by_token(&self, token: TokenHash) -> Result<Option<Player>> {
        players::by_token(&self.pool, &token).await
    }

    async fn rename_player(&self, player: Player) -> Result<()> {
        players::rename(&self.pool, &player).await
    }

    async fn offer_transfer(&self, player: Id, code: TokenHash, expires_at: Time) -> Result<()> {
        players::offer_transfer(&self.pool, player, &code, expires_at).await
    }

    async fn spend_transfer(
        &self,
        code: TokenHash,
        now: Time,
        token: TokenHash,
    ) -> Result<Option<Player>> {
        players::spend_transfer(&self.pool, &code, now, &token).await
    }

    async fn guest(&self, host: Id, guest: Player) -> Result<Id> {
        players::guest(&self.pool, host, &guest).await
    }

    async fn names(&self, people: Vec<Id>) -> Result<HashMap<Id, String>> {
        self.names.ask(people).await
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

    async fn append(&self, append: Append) -> Result<()> {
        self.appends.ask(append).await
    }

    async fn set_aside(&self, code: String) -> Result<Option<Id>> {
        rooms::set_aside(&self.pool, &code).await
    }

    async fn release(&self, fence: FencingToken) -> Result<()> {
        claims::release(&self.pool, fence).await
    }
}
