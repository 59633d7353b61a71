//! A real store whose next append can be made to stall, fail or panic.

use std::sync::Mutex;

use async_trait::async_trait;
use tokio::sync::oneshot;
use turnhall_engine::Id;

use crate::store::sqlite::Sqlite;
use crate::store::*;

pub struct FaultyStore {
    inner: Sqlite,
    next: Mutex<Fault>,
}

pub enum Fault {
    None,
    /// Unlike the other faults, this lasts until it is replaced.
    FailAll,
    /// Says that it has been reached, and waits to be let go.
    Stall(oneshot::Sender<()>, oneshot::Receiver<()>),
    FailUnwritten,
    FailWritten,
    Panic,
}

impl FaultyStore {
    pub fn new(inner: Sqlite) -> Self {
        Self { inner, next: Mutex::new(Fault::None) }
    }

    pub fn inject(&self, fault: Fault) {
        *self.next.lock().unwrap() = fault;
    }

    /// Stalls the next append. Gives what says that it has been reached, and what lets it go.
    pub fn stall(&self) -> (oneshot::Receiver<()>, oneshot::Sender<()>) {
        let ((reached, stalled), (release, released)) = (oneshot::channel(), oneshot::channel());
        self.inject(Fault::Stall(reached, released));
        (stalled, release)
    }

    async fn append_with_fault(&self, append: Append) -> Result<()> {
        let failed = Err(StoreError::Failed("injected".into()));
        let fault = match &mut *self.next.lock().unwrap() {
            Fault::FailAll => Fault::FailAll,
            fault => std::mem::replace(fault, Fault::None),
        };
        match fault {
            Fault::None => self.inner.append(append).await,
            Fault::Stall(reached, released) => {
                reached.send(()).unwrap();
                released.await.unwrap();
                self.inner.append(append).await
            }
            Fault::FailUnwritten | Fault::FailAll => failed,
            Fault::FailWritten => self.inner.append(append).await.and(failed),
            Fault::Panic => panic!("injected"),
        }
    }
}

#[async_trait]
impl Store for FaultyStore {
    fn append(&self, append: Append) -> Writing<'_, ()> {
        Writing::Boxed(Box::pin(self.append_with_fault(append)))
    }

    fn id(&self) -> Id {
        self.inner.id()
    }
    fn archive(&self) -> &dyn Archive {
        &self.inner
    }

    fn players(&self) -> &dyn PlayerStore {
        &self.inner
    }

    fn tournaments(&self) -> &dyn TournamentStore {
        &self.inner
    }

    async fn probe(&self) -> Result<()> {
        self.inner.probe().await
    }
    async fn add_room(&self, room: NewRoom) -> Result<Option<Id>> {
        self.inner.add_room(room).await
    }
    async fn find_rooms(&self, filter: Filter) -> Result<Vec<RoomRow>> {
        self.inner.find_rooms(filter).await
    }
    async fn claim(&self, room: Id) -> Result<Option<Claim>> {
        self.inner.claim(room).await
    }
    async fn set_aside(&self, code: String) -> Result<Option<Id>> {
        self.inner.set_aside(code).await
    }
    async fn release(&self, fence: FencingToken) -> Result<()> {
        self.inner.release(fence).await
    }
}
