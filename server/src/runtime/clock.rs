//! The time, and how long the server has run without an outage.

use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use turnhall_engine::Time;

use crate::limits;

/// Someone must read it every [`limits::CLOCK_CHECK`]. A longer gap between two readings then means that
/// the host slept, the process was frozen, or the system's clock was set.
pub struct Clock {
    last: Mutex<Reading>,
    /// How far tests have moved it ahead of the system's.
    #[cfg(test)]
    pub ahead: std::sync::atomic::AtomicU64,
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub now: Time,
    /// When the server started, or came back from its last outage.
    pub since: Time,
}

impl Clock {
    pub fn new() -> Self {
        let now = system_time();
        Self {
            last: Mutex::new(Reading { now, since: now }),
            #[cfg(test)]
            ahead: 0.into(),
        }
    }

    pub fn read(&self) -> Reading {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        let now = system_time();
        #[cfg(test)]
        let now = now + self.ahead.load(std::sync::atomic::Ordering::SeqCst);
        let since = if now.abs_diff(last.now) > limits::OUTAGE_MS { now } else { last.since };
        *last = Reading { now, since };
        *last
    }

    pub fn now(&self) -> Time {
        self.read().now
    }
}

fn system_time() -> Time {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Time)
}
