//! The games that a room has kept score of, one after another.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::is_false;

/// A room's finished games, and everyone who was in any of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Series {
    /// The id of each game's match, oldest first.
    pub matches: Vec<String>,
    /// The people, by their totals with handicap, highest first.
    pub rows: Vec<SeriesRow>,
}

/// One person's series.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SeriesRow {
    /// Their name.
    pub name: String,
    /// A few characters of their id, if someone else in the series has a name like theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Their score in each game; null where they were not in it.
    pub games: Vec<Option<SeriesScore>>,
    /// Their total without handicap.
    pub scratch: u32,
    /// Their total with it.
    pub total: u32,
}

/// One person's score in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SeriesScore {
    /// The score without handicap.
    pub scratch: u32,
    /// What was added to it.
    pub handicap: u32,
    /// Whether they stopped before their last ball.
    #[serde(default, skip_serializing_if = "is_false")]
    pub unfinished: bool,
}
