//! The right to run rooms. It lasts until the server stops or, in a cluster, until it is not
//! renewed in time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use tokio_util::sync::CancellationToken;

use crate::limits;

#[derive(Clone)]
pub struct Lease {
    pub ended: CancellationToken,
    /// When the lease was last asked for. A single server never has to ask.
    asked: Option<Arc<Mutex<Timestamp>>>,
}

/// It reads both clocks, since one stands still while the machine sleeps and the other can be set
/// back.
#[derive(Clone, Copy)]
pub struct Timestamp(Instant, SystemTime);

impl Timestamp {
    pub fn now() -> Self {
        Self(Instant::now(), SystemTime::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed().max(self.1.elapsed().unwrap_or_default())
    }
}

impl Lease {
    pub fn unlimited(shutdown: &CancellationToken) -> Self {
        Self { ended: shutdown.clone(), asked: None }
    }

    /// The lease counts from before the database was asked, so that it ends here first.
    pub fn leased(shutdown: &CancellationToken, asked: Timestamp) -> Self {
        Self { ended: shutdown.child_token(), asked: Some(Arc::new(asked.into())) }
    }

    /// Whether it is a node's, whose rooms may next run on another.
    pub fn is_limited(&self) -> bool {
        self.asked.is_some()
    }

    /// It checks the clock too, since after a freeze `ended` may not be cancelled yet.
    pub fn has_lapsed(&self) -> bool {
        self.asked().is_some_and(|it| it.elapsed() >= limits::LEASE || self.ended.is_cancelled())
    }

    pub async fn lapse(&self) {
        while !self.has_lapsed() {
            let used = self.asked().map(|it| it.elapsed()).unwrap_or_default();
            tokio::time::sleep(limits::LEASE.saturating_sub(used)).await;
        }
    }

    /// A lease that has lapsed stays so.
    pub fn renew(&self, asked: Timestamp) {
        if let Some(mut last) = self.asked().filter(|last| last.elapsed() < limits::LEASE) {
            *last = asked;
        }
    }

    fn asked(&self) -> Option<MutexGuard<'_, Timestamp>> {
        Some(self.asked.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lease_lapses_by_either_clock_and_cannot_be_revived() {
        let Timestamp(steady, wall) = Timestamp::now();
        let (frozen, slept) =
            (Timestamp(steady - limits::LEASE, wall), Timestamp(steady, wall - limits::LEASE));
        for asked in [frozen, slept] {
            let lease = Lease::leased(&CancellationToken::new(), asked);
            lease.renew(Timestamp::now());
            assert!(lease.has_lapsed());
        }
    }
}
