//! Whether the store can be written. Anyone may ask, so one trial write answers for many.

use std::sync::Arc;

use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::{Store, StoreError};
use crate::limits;

/// When the last trial ended, and whether it succeeded.
#[derive(Default)]
pub struct Readiness(Arc<Mutex<Option<(Instant, bool)>>>);

impl Readiness {
    pub async fn check(&self, store: Arc<dyn Store>) -> bool {
        let mut last = self.0.clone().lock_owned().await;
        if let Some((_, is_ready)) = last.filter(|(at, _)| at.elapsed() < limits::READY_FOR) {
            return is_ready;
        }
        // The trial has a task of its own. Otherwise a caller who hung up would discard the result,
        // and allow another write.
        let trial = tokio::spawn(async move {
            let slow = |_| Err(StoreError::Failed("a write is taking too long".into()));
            let written = timeout(limits::READY_WITHIN, store.probe()).await.unwrap_or_else(slow);
            let is_ready =
                written.inspect_err(|error| tracing::error!(%error, "not ready")).is_ok();
            *last = Some((Instant::now(), is_ready));
            is_ready
        });
        trial.await.unwrap_or(false)
    }
}
