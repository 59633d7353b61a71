//! What the benchmarks share: a long history for a server, players and timings.

mod play;
mod sample;
mod seed;

mod timings;

pub use play::Pair;
pub use seed::{Seeded, seed};

pub use timings::Timings;

/// A benchmark can only give up, so any error will do.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
