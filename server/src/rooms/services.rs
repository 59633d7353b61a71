//! What rooms need from the rest of the server.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use turnhall_engine::{BotMove, BotTurn, Catalogue};

use super::held_names::HeldNames;
use crate::runtime::{Clock, LowPriority, Metrics, fresh_rng};
use crate::store::{Lease, Store};

pub struct RoomServices {
    pub store: Arc<dyn Store>,
    pub catalogue: Catalogue,
    pub clock: Clock,
    pub metrics: Metrics,
    pub held_names: Arc<HeldNames>,
    /// Whether rate limits, and the caps for each address and player, apply.
    pub limited: bool,
    pub low_priority: LowPriority,
    /// Bots share these, so that together they leave a core for people. Slow ones have their own, so
    /// that no other bot waits for them.
    bot_threads: Semaphore,
    slow_bot_threads: Semaphore,
    lease: Mutex<Lease>,
    pub shutdown: CancellationToken,
    /// The tasks that shutting down waits for.
    pub tasks: TaskTracker,
}

impl RoomServices {
    pub fn new(
        store: Arc<dyn Store>,
        catalogue: Catalogue,
        limited: bool,
    ) -> io::Result<Arc<Self>> {
        let (shutdown, tasks) = (CancellationToken::new(), TaskTracker::new());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let spare_cores = cores.saturating_sub(1).max(1);
        Ok(Arc::new(Self {
            store,
            catalogue,
            clock: Clock::new(),
            metrics: Metrics::default(),
            held_names: Arc::default(),
            limited,
            low_priority: LowPriority::start(shutdown.clone())?,
            bot_threads: Semaphore::new(spare_cores),
            slow_bot_threads: Semaphore::new(spare_cores),
            lease: Lease::unlimited(&shutdown).into(),
            shutdown,
            tasks,
        }))
    }

    /// Gives the latest lease, which may have lapsed.
    pub fn lease(&self) -> Lease {
        self.lease.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn set_lease(&self, lease: Lease) {
        *self.lease.lock().unwrap_or_else(PoisonError::into_inner) = lease;
    }

    /// Lets a bot think on a thread of its own, where it holds up no other room. A panic there
    /// goes on in the caller.
    pub async fn think(&self, turn: BotTurn) -> Option<BotMove> {
        let is_slow = turn.is_slow();
        let thinking = async { tokio::task::spawn_blocking(|| turn.think(&mut fresh_rng())).await };
        let threads = if is_slow { &self.slow_bot_threads } else { &self.bot_threads };
        let _place = threads.acquire().await.ok()?;
        let thought = if is_slow { self.low_priority.run(thinking).await? } else { thinking.await };
        thought.map_err(|error| error.try_into_panic().map(std::panic::resume_unwind)).ok()
    }

    /// Starts a task that is dropped when the server stops.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.shutdown.clone().run_until_cancelled_owned(task));
    }
}
