//! The store in one SQLite file, for one server.

mod archive;
mod backup;
mod checkpoint;
mod columns;
mod directory;
mod error;
mod events;
mod export;
mod fences;
mod log;
mod open;
mod players;
mod results;
mod rooms;
mod tournaments;
mod writer;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use async_trait::async_trait;
use rusqlite::Connection;
use tokio::sync::Mutex;
use turnhall_engine::Id;

pub use self::backup::Source;
use self::checkpoint::Checkpointer;
pub use self::directory::DATABASE;
pub use self::export::{Export, TABLES};
use self::writer::Writer;
use super::{
    Append, Archive, Claim, FencingToken, Filter, NewRoom, PlayerStore, Result, RoomRow, Store,
    StoreError, TournamentStore, Writing,
};

/// The fields are dropped in this order, so that the last checkpoint follows the last write, and
/// the lock outlasts every connection.
pub struct Sqlite {
    id: Id,
    readers: Vec<Arc<Mutex<Connection>>>,
    next_reader: AtomicUsize,
    /// History and other long reads use this, so that they hold up nobody who is entering a room.
    history_reader: Arc<Mutex<Connection>>,
    writer: Writer,
    checkpointer: Checkpointer,
    _lock: directory::Lock,
}

impl Sqlite {
    /// Runs a query off the async threads, and without waiting for the writer.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.next_reader.fetch_add(1, Ordering::Relaxed) % self.readers.len();
        run(self.readers[turn].clone(), query).await
    }

    async fn read_history<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        run(self.history_reader.clone(), query).await
    }
}

async fn run<T: Send + 'static>(
    reader: Arc<Mutex<Connection>>,
    query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
) -> Result<T> {
    let reader = reader.lock_owned().await;
    let found = tokio::task::spawn_blocking(move || query(&reader)).await;
    Ok(found.map_err(|error| StoreError::Failed(error.to_string()))??)
}

#[async_trait]
impl Store for Sqlite {
    fn id(&self) -> Id {
        self.id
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
        self.writer.write(|db, _| open::set_application_id(db)).await
    }

    async fn add_room(&self, room: NewRoom) -> Result<Option<Id>> {
        self.writer.write(move |db, _| rooms::add(db, &room)).await
    }

    async fn find_rooms(&self, filter: Filter) -> Result<Vec<RoomRow>> {
        self.read(move |db| rooms::find(db, &filter)).await
    }

    async fn claim(&self, room: Id) -> Result<Option<Claim>> {
        let head = self.writer.write(move |db, fences| log::claim(db, fences, room)).await?;
        let Some(log::LogHead { fence, chapter, expires_at }) = head else { return Ok(None) };
        let chapter = self.read(move |db| events::read(db, &chapter)).await?;
        Ok(Some(Claim { fence, expires_at, chapter, is_inherited: false }))
    }

    fn append(&self, append: Append) -> Writing<'_, ()> {
        self.writer.try_write(move |db, fences| {
            Ok(log::append(db, fences, &append)?.then_some(()).ok_or(StoreError::Fenced))
        })
    }

    async fn set_aside(&self, code: String) -> Result<Option<Id>> {
        self.writer.write(move |db, _| rooms::set_aside(db, &code)).await
    }

    async fn release(&self, fence: FencingToken) -> Result<()> {
        let release = move |_: &Connection, fences: &mut fences::Fences| {
            fences.release(fence);
            Ok(())
        };
        self.writer.write(release).await
    }
}
