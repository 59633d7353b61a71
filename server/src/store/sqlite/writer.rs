//! The one thread that writes. All the jobs that are waiting share a transaction and a sync.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{JoinHandle, Thread};
use std::time::Instant;

use rusqlite::Connection;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use turnhall_engine::Id;

use crate::limits;
use crate::store::{Fence, Result, StoreError};

pub struct Writer {
    running: Option<(Queue, JoinHandle<()>)>,
    gathering: Arc<Gathering>,
}

type Queue = mpsc::Sender<Box<dyn Job>>;

/// A commit costs as much as dozens of moves, so the thread is woken only once jobs stop coming.
#[derive(Default)]
struct Gathering {
    /// Since the thread was last woken.
    jobs: AtomicUsize,
}

/// Each claimed room's epoch and last sequence number. The directory's lock makes this thread the
/// only writer, so they need not be on disk, and a move writes no row but its event.
#[derive(Default)]
pub struct Fences {
    held: HashMap<Id, (u64, u64)>,
    epoch: u64,
    /// The rooms whose sequence numbers count on the open transaction.
    pending: Vec<Id>,
}

trait Job: Send {
    fn run(&mut self, db: &Connection, fences: &mut Fences) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Write<F, T> {
    /// Kept until the answer, so that its data is freed on the thread that made it.
    work: F,
    result: Option<T>,
    reply: oneshot::Sender<Result<T>>,
}

impl Writer {
    /// It must be called in a Tokio runtime.
    pub fn start(db: Connection) -> Self {
        let (jobs, waiting) = mpsc::channel(limits::STORE_JOBS);
        let runtime = Handle::current();
        let thread = std::thread::spawn(move || keep_writing(db, waiting, &runtime));
        Self { running: Some((jobs, thread)), gathering: Arc::default() }
    }

    /// Runs `work` in a transaction, and returns once that is on disk. An error from `work` fails
    /// every job in the transaction, so a job must check what it may refuse before it writes.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnMut(&Connection, &mut Fences) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        if let Some((jobs, thread)) = &self.running {
            // A job that cannot be sent is dropped, which answers it below.
            let _ = jobs.send(Box::new(Write { work, result: None, reply })).await;
            if self.gathering.jobs.fetch_add(1, Ordering::SeqCst) == 0 {
                tokio::spawn(self.gathering.clone().wake(thread.thread().clone()));
            }
        }
        answer.await.map_err(|_| StoreError::Failed("the writer has stopped".into()))?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.running.take() {
            drop(jobs);
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

impl Gathering {
    /// A lone job waits only for the tasks that were ready to run, and for no timer.
    async fn wake(self: Arc<Self>, writer: Thread) {
        let (began, mut seen) = (Instant::now(), 0);
        loop {
            let jobs = self.jobs.load(Ordering::SeqCst);
            if std::mem::replace(&mut seen, jobs) == jobs || began.elapsed() > limits::GATHERING {
                break;
            }
            tokio::task::yield_now().await;
        }
        self.jobs.store(0, Ordering::SeqCst);
        writer.unpark();
    }
}

fn keep_writing(mut db: Connection, mut waiting: mpsc::Receiver<Box<dyn Job>>, runtime: &Handle) {
    let mut fences = Fences::default();
    while !(waiting.is_closed() && waiting.is_empty()) {
        let jobs = std::iter::from_fn(|| waiting.try_recv().ok());
        let mut batch: Vec<_> = jobs.take(limits::STORE_JOBS).collect();
        if !batch.is_empty() {
            let committed = commit(&mut db, &mut fences, &mut batch).map_err(StoreError::from);
            fences.settle(committed.is_ok());
            // From this thread, each answer would cost a system call to wake the runtime.
            runtime.spawn(async move {
                batch.into_iter().for_each(|job| job.answer(committed.clone()));
            });
        }
        if !waiting.is_closed() {
            std::thread::park();
        }
    }
    // Leaves everything in the one file, even if a reader outlives this connection.
    let _ = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
}

fn commit(
    db: &mut Connection,
    fences: &mut Fences,
    batch: &mut [Box<dyn Job>],
) -> rusqlite::Result<()> {
    let transaction = db.transaction()?;
    batch.iter_mut().try_for_each(|job| job.run(&transaction, fences))?;
    transaction.commit()
}

impl<F, T> Job for Write<F, T>
where
    F: FnMut(&Connection, &mut Fences) -> rusqlite::Result<T> + Send,
    T: Send,
{
    fn run(&mut self, db: &Connection, fences: &mut Fences) -> rusqlite::Result<()> {
        self.result = Some((self.work)(db, fences)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        let Self { result, reply, .. } = *self;
        if let Some(result) = committed.map(|()| result).transpose() {
            let _ = reply.send(result);
        }
    }
}

impl Fences {
    /// Shuts out the room's earlier writer.
    pub fn raise(&mut self, room: Id, seq: u64) -> Fence {
        self.epoch += 1;
        self.held.insert(room, (self.epoch, seq));
        self.pending.push(room);
        Fence { room, epoch: self.epoch }
    }

    /// Whether the fence is current and the numbers follow on. If so, they count as written.
    pub fn pass(&mut self, fence: Fence, mut numbers: impl Iterator<Item = u64>) -> bool {
        let held = self.held.get_mut(&fence.room).filter(|(epoch, _)| *epoch == fence.epoch);
        let Some((_, last)) = held else { return false };
        let follows = |last: u64, seq: u64| (seq == last + 1).then_some(seq);
        let Some(new_last) = numbers.try_fold(*last, follows) else { return false };
        *last = new_last;
        self.pending.push(fence.room);
        true
    }

    pub fn release(&mut self, fence: Fence) {
        if self.held.get(&fence.room).is_some_and(|(epoch, _)| *epoch == fence.epoch) {
            self.held.remove(&fence.room);
        }
    }

    fn settle(&mut self, committed: bool) {
        for room in self.pending.drain(..).filter(|_| !committed) {
            self.held.remove(&room);
        }
    }
}
