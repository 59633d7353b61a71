//! What line mode and the full screen share about a room: reading a typed command, such as
//! `/rematch`, and the sentences on who came and went and on how a match ended.

pub mod changes;
pub mod command;
mod context;
#[cfg(test)]
pub mod fixtures;
pub mod people;
mod verdict;

pub use self::context::Venue;
pub use self::verdict::{tally, verdict};
