//! The store in PostgreSQL, which several nodes share.

mod archive;
mod careers;
mod columns;
mod import;
mod log;
mod nodes;
mod open;
mod players;
mod results;
mod rooms;
mod roster;
mod session;
mod url;
mod writer;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use async_trait::async_trait;
use turnhall_engine::{Id, Time};

pub use self::import::import;
pub use self::open::Identity;
use self::session::{Params, Pool};
pub use self::url::Database;
use self::writer::Writer;
use super::{
    Append, Archive, Claim, Fence, Filter, NewRoom, Player, Result, RoomRow, Roster, Store,
    TokenHash,
};

pub struct Postgres {
    pub identity: Identity,
    /// The number of the last bulletin from before this process, which is not for it.
    pub bulletins_before: u64,
    /// This process, as the sender of bulletins.
    sender: String,
    /// The node in whose name rooms are claimed.
    node: Mutex<Id>,
    pool: Pool,
    /// For history and other long reads, which then hold up nobody who is entering a room.
    browsers: Pool,
    /// For the lease, which must not wait behind anything.
    reserved: Pool,
    writer: Writer,
}

impl Postgres {
    fn node(&self) -> String {
        self.node.lock().unwrap_or_else(PoisonError::into_inner).to_string()
    }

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
        players::names(&self.pool, &people).await
    }

    async fn add_room(&self, room: NewRoom) -> Result<Option<Id>> {
        rooms::add(&self.pool, &room).await
    }

    async fn find_rooms(&self, filter: Filter) -> Result<Vec<RoomRow>> {
        rooms::find(&self.pool, &filter, &self.node()).await
    }

    async fn claim(&self, room: Id) -> Result<Option<Claim>> {
        log::claim(&self.pool, room, &self.node()).await
    }

    async fn append(&self, append: Append) -> Result<()> {
        self.writer.append(append).await
    }

    async fn release(&self, fence: Fence) -> Result<()> {
        log::release(&self.pool, fence).await
    }
}
