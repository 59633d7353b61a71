//! Tournaments: what a client may ask of one, and what a follower is sent.

mod request;
mod state;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::request::*;
pub use self::state::*;

/// How entrants are paired and ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "TournamentFormat")]
#[non_exhaustive]
pub enum Format {
    /// Like scores meet, and nobody meets twice.
    #[default]
    Swiss,
    /// Everyone meets once.
    RoundRobin,
    /// Winners go on.
    Knockout,
    /// All play at once, for their total scores.
    Heats,
    /// A format from a later version.
    #[serde(other)]
    #[schemars(skip)]
    Unknown = 99,
}
