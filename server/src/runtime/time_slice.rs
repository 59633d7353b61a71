//! Long work done in short stints, so that a move which wakes meanwhile gets the core.

use std::time::Instant;

use crate::limits;

/// Even a thread of low priority keeps its core for a millisecond or more, unless it yields.
pub struct TimeSlice(Instant);

impl TimeSlice {
    pub fn begin() -> Self {
        Self(Instant::now())
    }

    /// Yields only if the stint is over, since on a busy machine each yield is a long wait.
    pub fn yield_if_over(&mut self) {
        if self.0.elapsed() >= limits::TIME_SLICE {
            std::thread::yield_now();
            *self = Self::begin();
        }
    }
}
