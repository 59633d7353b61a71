//! The one thread that writes. It makes group commits: all the jobs that are waiting share a
//! transaction and a sync.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{JoinHandle, Thread};
use std::time::Instant;

use rusqlite::{Connection, TransactionBehavior};
use tokio::runtime::Handle;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::error::is_row_fault;
use super::fences::Fences;
use crate::limits;
use crate::store::{Result, StoreError, Writing};

pub struct Writer {
    running: Option<(Queue, JoinHandle<()>)>,
    /// How many jobs have come since the thread was last woken.
    queued: Arc<AtomicUsize>,
}

/// This is held through each commit, and through the end of a checkpoint. It is fair, which
/// SQLite's own lock is not. While it holds an error, every write fails with that.
pub type WriteLock = Arc<Mutex<Option<StoreError>>>;

type Queue = mpsc::Sender<Box<dyn Job>>;

trait Job: Send {
    fn run(&mut self, db: &Connection, fences: &mut Fences) -> rusqlite::Result<()>;
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct Write<F, T> {
    /// It is kept until the answer, so that its data is freed on the thread that made it.
    work: F,
    result: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

impl Writer {
    /// It must be called in a Tokio runtime.
    pub fn start(db: Connection, lock: WriteLock) -> Self {
        let (jobs, waiting) = mpsc::channel(limits::STORE_JOBS);
        let runtime = Handle::current();
        let thread = std::thread::spawn(move || keep_writing(db, &lock, waiting, &runtime));
        Self { running: Some((jobs, thread)), queued: Arc::default() }
    }

    /// Queues `work` for a transaction. The future is ready once that is on disk. The work runs again
    /// if another job's error rolls the transaction back.
    pub fn write<T: Send + 'static>(
        &self,
        mut work: impl FnMut(&Connection, &mut Fences) -> rusqlite::Result<T> + Send + 'static,
    ) -> Writing<'_, T> {
        self.try_write(move |db, fences| work(db, fences).map(Ok))
    }

    /// The same, for work that may refuse to write, which leaves the transaction as it was.
    pub fn try_write<T: Send + 'static>(
        &self,
        work: impl FnMut(&Connection, &mut Fences) -> rusqlite::Result<Result<T>> + Send + 'static,
    ) -> Writing<'_, T> {
        let (reply, answer) = oneshot::channel();
        // A job that cannot be sent is dropped, which answers it.
        let Some((jobs, thread)) = &self.running else { return Writing::Queued(answer) };
        match jobs.try_send(Box::new(Write { work, result: None, reply })) {
            Err(TrySendError::Full(job)) => Writing::Boxed(Box::pin(async move {
                let _ = jobs.send(job).await;
                self.note_job(thread);
                Writing::Queued(answer).await
            })),
            Ok(()) | Err(TrySendError::Closed(_)) => {
                self.note_job(thread);
                Writing::Queued(answer)
            }
        }
    }

    fn note_job(&self, thread: &JoinHandle<()>) {
        if self.queued.fetch_add(1, Ordering::SeqCst) == 0 {
            tokio::spawn(wake(self.queued.clone(), thread.thread().clone()));
        }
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

/// A commit costs as much as dozens of moves, so the thread is woken only once jobs stop coming.
/// A lone job waits only for the tasks that were ready to run, and for no timer.
async fn wake(queued: Arc<AtomicUsize>, writer: Thread) {
    let (began, mut seen) = (Instant::now(), 0);
    loop {
        let jobs = queued.load(Ordering::SeqCst);
        if std::mem::replace(&mut seen, jobs) == jobs
            || began.elapsed() > *limits::GROUP_COMMIT_WAIT
        {
            break;
        }
        tokio::task::yield_now().await;
    }
    queued.store(0, Ordering::SeqCst);
    writer.unpark();
}

fn keep_writing(
    mut db: Connection,
    lock: &WriteLock,
    mut waiting: mpsc::Receiver<Box<dyn Job>>,
    runtime: &Handle,
) {
    let mut fences = Fences::default();
    while !(waiting.is_closed() && waiting.is_empty()) {
        let jobs = std::iter::from_fn(|| waiting.try_recv().ok());
        let mut batch: Vec<_> = jobs.take(limits::STORE_JOBS).collect();
        if !batch.is_empty() {
            let committed = match &*lock.blocking_lock() {
                Some(fault) => Err(fault.clone()),
                None => commit(&mut db, &mut fences, &mut batch)
                    .map_err(|error| StoreError::Failed(error.to_string())),
            };
            fences.finish_transaction(committed.is_ok());
            // From this thread, each answer would cost a system call to wake the runtime.
            runtime.spawn(async move {
                batch.into_iter().for_each(|job| job.answer(committed.clone()));
            });
        }
        if !waiting.is_closed() {
            std::thread::park();
        }
    }
}

/// A job that meets a damaged row is answered and left out, so that it fails no other room's.
fn commit(
    db: &mut Connection,
    fences: &mut Fences,
    batch: &mut Vec<Box<dyn Job>>,
) -> rusqlite::Result<()> {
    loop {
        // Once a transaction has read, SQLite no longer waits for the write lock, but fails.
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut jobs = batch.iter_mut().enumerate();
        match jobs.find_map(|(index, job)| Some((index, job.run(&transaction, fences).err()?))) {
            None => return transaction.commit(),
            Some((_, error)) if !is_row_fault(&error) => return Err(error),
            Some((index, error)) => {
                fences.roll_back();
                batch.remove(index).answer(Err(error.into()));
            }
        }
    }
}

impl<F, T> Job for Write<F, T>
where
    F: FnMut(&Connection, &mut Fences) -> rusqlite::Result<Result<T>> + Send,
    T: Send,
{
    fn run(&mut self, db: &Connection, fences: &mut Fences) -> rusqlite::Result<()> {
        self.result = Some((self.work)(db, fences)?);
        Ok(())
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        let Self { result, reply, .. } = *self;
        if let Some(result) = committed.map(|()| result).transpose() {
            let _ = reply.send(result.flatten());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn writes_wait_for_room_in_a_full_queue_and_none_is_lost() {
        let (db, lock) = (Connection::open_in_memory().unwrap(), WriteLock::default());
        db.execute_batch("CREATE TABLE counts (n)").unwrap();
        let (writer, held) = (Writer::start(db, lock.clone()), lock.lock().await);
        let add = |db: &Connection, _: &mut Fences| {
            db.query_row("INSERT INTO counts VALUES (0) RETURNING rowid", [], |row| row.get(0))
        };
        // The thread can take one batch before it waits for the lock.
        let writes: Vec<_> = (0..=2 * limits::STORE_JOBS).map(|_| writer.write(add)).collect();
        assert!(writes.iter().any(|write| matches!(write, Writing::Boxed(_))));
        let count = writes.len() as i64;

        drop(held);
        let mut rows: Vec<i64> = futures_util::future::try_join_all(writes).await.unwrap();
        rows.sort_unstable();
        assert_eq!(rows, Vec::from_iter(1..=count));
    }

    /// A reader that meets a commit half made takes the write lock for an instant.
    #[tokio::test]
    async fn a_job_that_reads_before_it_writes_waits_for_a_busy_lock() {
        let directory = tempfile::TempDir::new().unwrap();
        let open = || Connection::open(directory.path().join("busy.db")).unwrap();
        let (holder, mut db) = (open(), open());
        let hold = "PRAGMA journal_mode = WAL; CREATE TABLE counts (n); BEGIN IMMEDIATE";
        holder.execute_batch(hold).unwrap();
        // The lock is let go only when the writer waits for it.
        db.busy_handler(Some(move |_| holder.execute_batch("COMMIT").is_ok())).unwrap();

        let job = |db: &Connection, _: &mut Fences| {
            let n: i64 = db.query_row("SELECT count(*) FROM counts", [], |row| row.get(0))?;
            db.execute("INSERT INTO counts VALUES (?)", [n])
        };
        assert_eq!(Writer::start(db, WriteLock::default()).write(job).await.unwrap(), 1);
    }
}
