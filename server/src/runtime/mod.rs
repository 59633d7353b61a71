//! What the process itself provides: the clock, entropy, low-priority work, logging, metrics,
//! signals and wake-ups.

mod clock;
pub mod console;
mod logging;
mod low_priority;
mod metrics;
mod rng;
mod signals;
mod wake_filter;

pub use self::clock::Clock;
pub use self::logging::Logging;
pub use self::low_priority::{LowPriority, TimeSlice};
pub use self::metrics::{Metrics, wire_name};
pub use self::rng::{entropy, fresh_rng, new_id};
pub use self::signals::stop_signal;
pub use self::wake_filter::WakeFilter;
