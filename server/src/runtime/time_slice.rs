//! Long work done in short stints, so that a move which wakes meanwhile gets the core.

use std::time::Instant;

use crate::limits;

/// Even a thread of low priority keeps its core for a millisecond or more, unless it yields.
pub struct Stint(Instant);

impl Stint {
    pub fn begin() -> Self {
        Self(Instant::now())
    }

    /// Yields only if the stint is over, since on a busy machine each yield is a long wait.
    pub fn give_way(&mut self) {
        if self.0.elapsed() >= limits::STINT {
            std::thread::yield_now();
            *self = Self::begin();
        }
    }
}
