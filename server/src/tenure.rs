//! The time for which this server may run rooms: until it stops or, as a node, until its lease ends.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub struct Tenure {
    pub ended: CancellationToken,
    lease_until: Option<Arc<Mutex<Instant>>>,
}

impl Tenure {
    pub fn unlimited(shutdown: &CancellationToken) -> Self {
        Self { ended: shutdown.clone(), lease_until: None }
    }

    pub fn leased(shutdown: &CancellationToken, until: Instant) -> Self {
        Self { ended: shutdown.child_token(), lease_until: Some(Arc::new(until.into())) }
    }

    /// It reads the clock, since a process that was frozen has not been told yet.
    pub fn has_lapsed(&self) -> bool {
        self.lease().is_some_and(|until| *until <= Instant::now() || self.ended.is_cancelled())
    }

    pub fn until(&self) -> Option<Instant> {
        self.lease().map(|until| *until)
    }

    /// A lease that has lapsed stays so.
    pub fn extend(&self, to: Instant) {
        if let Some(mut until) = self.lease().filter(|until| **until > Instant::now()) {
            *until = to;
        }
    }

    fn lease(&self) -> Option<MutexGuard<'_, Instant>> {
        Some(self.lease_until.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
