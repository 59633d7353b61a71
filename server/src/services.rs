//! What every part of a running server shares.

use std::sync::Arc;

use rand::SeedableRng;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use turnhall_engine::{Catalogue, Id, Rng};

use crate::clock::Clock;
use crate::store::Store;

pub struct Services {
    pub store: Arc<dyn Store>,
    pub catalogue: Catalogue,
    pub clock: Clock,
    /// Whether rate limits, and the caps for each address and player, apply.
    pub limited: bool,
    pub shutdown: CancellationToken,
    /// The tasks that shutting down waits for.
    pub tasks: TaskTracker,
}

impl Services {
    pub fn new(store: Arc<dyn Store>, catalogue: Catalogue, limited: bool) -> Arc<Self> {
        let (shutdown, tasks) = (CancellationToken::new(), TaskTracker::new());
        Arc::new(Self { store, catalogue, clock: Clock::new(), limited, shutdown, tasks })
    }

    pub fn new_id(&self) -> Id {
        Id::new(self.clock.now(), &mut fresh_rng())
    }
}

/// Bytes that nobody can predict.
pub fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system supplies entropy");
    bytes
}

pub fn fresh_rng() -> Rng {
    Rng::from_seed(entropy())
}
