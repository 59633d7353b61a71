//! What the process itself provides: the clock, entropy, tasks, low-priority work, logging, metrics
//! and signals.

mod clock;
pub mod low_priority;
mod metrics;
mod rng;
mod time_slice;

pub use self::clock::Clock;
pub use self::low_priority::LowPriority;
pub use self::metrics::{Metrics, wire_name};
pub use self::rng::{entropy, fresh_rng};
pub use self::time_slice::TimeSlice;
