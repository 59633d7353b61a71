//! Turnhall's games, rooms and tournaments. Nothing here reads a clock, a file or the system's entropy: time
//! and randomness are arguments, and a [`Room`] hands back the entries that its driver must store.
//!
//! This crate serves `turnhall-server`, which needs its very version. Clients need only
//! `turnhall-protocol`.

mod cache;
mod code;
pub mod director;
mod games;
mod id;
mod json;
mod patch;
mod room;
pub mod tournament;
mod trial;

pub use code::room_code;
pub use games::outside::{Cell, Chance, Illegal, Outcome, Rules, Scene, Setup};
pub use games::{Catalogue, Feats};
pub use id::Id;
pub use json::read_json;
pub use room::{
    Bot, BotMove, BotTurn, Change, Command, Context, Ending, Entry, MatchResult, Occupant,
    Presence, Record, Report, Role, Room, Settings, Snapshot, Summary,
};
pub use trial::{check, wins};

/// The games' internals, for this crate's examples and tests. They may change in any version.
#[doc(hidden)]
pub mod lab {
    pub use crate::games::bowling::lane;
    pub use crate::games::words::{letters, lexicon, solver};
}

/// Milliseconds since 1970.
pub type Time = u64;

/// The source of all randomness. It is unpredictable when its seed is.
pub type Rng = rand_chacha::ChaCha12Rng;

/// A stored log that cannot be replayed, and why.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Damaged {
    cause: String,
    lacks_game: bool,
}

impl Damaged {
    fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), lacks_game: false }
    }

    fn for_want_of_game(sentence: String) -> Self {
        Self { cause: sentence, lacks_game: true }
    }

    /// If the log is sound, and this server only lacks the game that reads it: a sentence that says so.
    pub fn missing_game(&self) -> Option<&str> {
        self.lacks_game.then_some(&self.cause)
    }
}
