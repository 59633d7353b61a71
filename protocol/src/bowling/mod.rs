//! Ten-pin bowling on the wire, and the scoresheet that both ends share.

mod notation;
mod pins;
mod sheet;
mod view;

pub use pins::Pins;
pub use sheet::{Ball, Rack, Sheet, SheetError};
pub use view::*;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::is_false;

/// The game's name.
pub const NAME: &str = "bowling";

/// A bowling room's options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BowlingOptions")]
#[non_exhaustive]
pub struct Options {
    /// Where the balls are bowled.
    #[serde(default)]
    pub mode: Mode,
}

/// Where the balls are bowled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BowlingMode")]
#[non_exhaustive]
pub enum Mode {
    /// On a lane that the server simulates.
    #[default]
    Lane,
    /// At a real alley, while the server keeps score.
    Scorekeeper,
}

/// One ball. Exactly one field is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BowlingAction")]
#[non_exhaustive]
pub struct Action {
    /// For the scorekeeper: how many pins fell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pins: Option<i64>,
    /// For the scorekeeper: which pins still stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<Pins>,
    /// For the scorekeeper: the ball was a foul.
    #[serde(default, skip_serializing_if = "is_false")]
    pub foul: bool,
}
