//! What line mode and the full screen share about a room: reading a typed command, such as
//! `/rematch`, and the sentences on who came and went and on how a match ended.

pub mod changes;
pub mod command;
mod context;
#[cfg(test)]
pub mod fixtures;
mod outcome;
pub mod people;
pub mod series;
pub mod session;

pub use self::context::RoomContext;
pub use self::outcome::{outcome_line, tally};
