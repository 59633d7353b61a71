//! The thread that looks after the files. It copies the write-ahead log into the database, so that
//! the database alone soon holds everything, and it stops all writes if the files are taken away.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Instant;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::directory::{Fault, Files};
use super::writer::WriteLock;
use crate::limits;
use crate::store::StoreError;

/// Dropping it makes a last checkpoint, so it must be dropped after every other connection.
pub struct Checkpointer {
    running: Option<(mpsc::SyncSender<()>, JoinHandle<()>)>,
    is_urgent: Arc<AtomicBool>,
}

/// Its fields are dropped in this order, which [`Files`] needs.
struct Worker {
    db: Connection,
    files: Files,
    write_lock: WriteLock,
    is_urgent: Arc<AtomicBool>,
    schedule: Schedule,
    fault: Option<Fault>,
    is_failing: bool,
}

/// What the log has been doing, from which follows when a checkpoint is due.
struct Schedule {
    pages: i64,
    written_at: Instant,
    empty_at: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    /// Has the writer start again from the top of the log, which is cheaper than growing it again.
    Restart,
    /// Leaves the log with no bytes.
    Truncate,
}

impl Checkpointer {
    pub fn start(db: Connection, files: Files, write_lock: WriteLock) -> rusqlite::Result<Self> {
        db.busy_timeout(limits::CHECKPOINT_READER_WAIT)?;
        // Whatever a crash has left in the log goes at once.
        let is_urgent = Arc::new(AtomicBool::new(true));
        let worker = Worker {
            db,
            files,
            write_lock,
            is_urgent: is_urgent.clone(),
            schedule: Schedule::new(Instant::now()),
            fault: None,
            is_failing: false,
        };
        let (stop, stopped) = mpsc::sync_channel(0);
        let thread = std::thread::spawn(move || worker.run(&stopped));
        Ok(Self { running: Some((stop, thread)), is_urgent })
    }

    /// Has the log emptied as soon as possible, however busy the server is.
    pub fn hurry(&self) {
        self.is_urgent.store(true, Ordering::SeqCst);
    }
}

impl Drop for Checkpointer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

impl Worker {
    fn run(mut self, stopped: &mpsc::Receiver<()>) {
        while stopped.recv_timeout(limits::FILES_CHECKED) == Err(RecvTimeoutError::Timeout) {
            let fault = self.files.check().err();
            let has_changed = fault != self.fault;
            self.fault = fault;
            if has_changed {
                let error = self.fault.as_ref().map(|it| StoreError::Failed(it.cause.clone()));
                *self.write_lock.blocking_lock() = error;
                // A log that was deleted is still open, so a checkpoint saves its moves.
                self.is_urgent.store(true, Ordering::SeqCst);
            }
            if self.has_database() {
                let outcome = self.checkpoint_if_due();
                self.report(outcome);
            }
            if has_changed {
                self.report_fault();
            }
        }
        self.fault = self.files.check().err();
        if self.has_database() {
            let _ = checkpoint(&self.db, "TRUNCATE");
            // Closing then deletes the log, unless the file at its path is no longer ours.
            let keeps_log = self.fault.is_some();
            let _ = self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keeps_log);
        }
    }

    /// Without it, a checkpoint would empty the log into a file that nobody will find.
    fn has_database(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.has_database)
    }

    fn report_fault(&self) {
        match &self.fault {
            Some(Fault { cause, .. }) => tracing::error!(
                cause,
                "no move is accepted until the files are put back or the server is restarted"
            ),
            None => tracing::warn!("the data directory's files are back"),
        }
    }

    fn checkpoint_if_due(&mut self) -> rusqlite::Result<()> {
        let is_urgent = self.is_urgent.swap(false, Ordering::SeqCst);
        let outcome = self.try_checkpoint(is_urgent);
        self.is_urgent.fetch_or(is_urgent && outcome != Ok(true), Ordering::SeqCst);
        outcome.map(drop)
    }

    /// Returns false if a reader was in the way, which leaves the checkpoint due.
    fn try_checkpoint(&mut self, is_urgent: bool) -> rusqlite::Result<bool> {
        let earlier = self.schedule.pages;
        let Progress { pages, copied, .. } = checkpoint(&self.db, "NOOP")?;
        let due = self.schedule.due(pages, Instant::now());
        let Some(mode) = is_urgent.then_some(Mode::Truncate).or(due) else {
            if pages - copied >= limits::LOG_PAGES_UNCOPIED {
                checkpoint(&self.db, "PASSIVE")?;
            }
            return Ok(true);
        };
        let outcome = self.copy_log(mode, earlier.min(self.schedule.pages));
        if outcome == Ok(true) {
            self.schedule.note_done(mode, Instant::now());
        }
        outcome
    }

    /// Nearly all is copied while moves go on. They wait only for what came in the meantime.
    fn copy_log(&self, mode: Mode, earlier_pages: i64) -> rusqlite::Result<bool> {
        // A long read, such as a backup, holds older pages back. Moves must not wait for it.
        if checkpoint(&self.db, "PASSIVE")?.copied < earlier_pages {
            return Ok(false);
        }
        checkpoint(&self.db, "PASSIVE")?;
        let _writer_waits = self.write_lock.blocking_lock();
        let mode = if mode == Mode::Restart { "RESTART" } else { "TRUNCATE" };
        Ok(!checkpoint(&self.db, mode)?.was_busy)
    }

    /// A full disk would fail every try, so only the first of a run is logged.
    fn report(&mut self, outcome: rusqlite::Result<()>) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if let (Err(error), false) = (outcome, was_failing) {
            tracing::warn!(%error, "cannot checkpoint, so the latest moves are only in the log");
        }
    }
}

impl Schedule {
    fn new(now: Instant) -> Self {
        Self { pages: 0, written_at: now, empty_at: now }
    }

    fn note_done(&mut self, mode: Mode, now: Instant) {
        if mode == Mode::Truncate {
            *self = Self::new(now);
        }
    }

    /// Notes how many pages the log has now.
    fn due(&mut self, pages: i64, now: Instant) -> Option<Mode> {
        if std::mem::replace(&mut self.pages, pages) != pages {
            self.written_at = now;
        }
        if pages == 0 {
            self.empty_at = now;
            None
        } else if now - self.written_at >= *limits::CHECKPOINT_WHEN_QUIET
            || now - self.empty_at >= *limits::CHECKPOINT_WHEN_BUSY
        {
            Some(Mode::Truncate)
        } else {
            (pages >= limits::LOG_PAGES).then_some(Mode::Restart)
        }
    }
}

struct Progress {
    was_busy: bool,
    /// How many pages the log has.
    pages: i64,
    /// How many of those are in the database too.
    copied: i64,
}

fn checkpoint(db: &Connection, mode: &str) -> rusqlite::Result<Progress> {
    db.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
        Ok(Progress { was_busy: row.get(0)?, pages: row.get(1)?, copied: row.get(2)? })
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// The seconds at which each kind of checkpoint comes, if the log grows by this many pages.
    fn checkpoints(growth: impl Fn(u64) -> i64, wanted: Mode) -> Vec<u64> {
        let start = Instant::now();
        let (mut schedule, mut pages) = (Schedule::new(start), 0);
        let is_checkpointed = |&second: &u64| {
            let now = start + Duration::from_secs(second);
            pages += growth(second);
            let mode = schedule.due(pages, now);
            if let Some(mode) = mode {
                schedule.note_done(mode, now);
                pages = 0;
            }
            mode == Some(wanted)
        };
        (1..=100).filter(is_checkpointed).collect()
    }

    #[test]
    fn the_log_is_emptied_soon_after_the_last_write_and_twice_a_minute_under_load() {
        assert_eq!(checkpoints(|second| i64::from(second <= 5), Mode::Truncate), [7]);
        assert_eq!(checkpoints(|_| 1, Mode::Truncate), [30, 60, 90]);
        assert_eq!(checkpoints(|_| 2000, Mode::Truncate), [30, 60, 90]);
        assert_eq!(checkpoints(|_| 2000, Mode::Restart)[..3], [4, 8, 12]);
    }
}
