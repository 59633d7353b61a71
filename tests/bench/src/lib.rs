//! What the benchmarks share: a server on loopback, a long history for it, and timings.

mod http;
mod play;
mod sample;
mod seed;
mod server;
mod timings;

pub use http::Http;
pub use play::Pair;
pub use seed::{Seeded, seed};
pub use server::Server;
pub use timings::Timings;

/// A benchmark can only give up, so any error will do.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
