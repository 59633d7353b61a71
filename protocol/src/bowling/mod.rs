//! Ten-pin bowling on the wire, and the scoresheet that both ends share.

mod lane;
mod notation;
mod pins;
mod sheet;
mod view;

pub use lane::*;
pub use pins::Pins;
pub use sheet::{Ball, Rack, Sheet, SheetError};
pub use view::*;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::catalogue::{GameInfo, GameOption};
use crate::{is_false, null_as_false};

/// The game's name.
pub const NAME: &str = "bowling";

/// The game as a lobby offers it.
pub fn info() -> GameInfo {
    let modes = [("lane", "On this lane"), ("scorekeeper", "At a real alley")];
    GameInfo {
        name: NAME.into(),
        title: "Bowling".into(),
        about: "Hook it into the pocket, or keep score at a real alley.".into(),
        seats: [1, 12],
        bots: true,
        secrets: false,
        heats: true,
        options: vec![GameOption::choice("mode", "Where", &modes)],
    }
}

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
#[schemars(transform = crate::forms::one_of("throw | pins | standing | foul"))]
#[non_exhaustive]
pub struct Action {
    /// On the lane: how to throw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub throw: Option<Throw>,
    /// For the scorekeeper: how many pins fell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pins: Option<i64>,
    /// For the scorekeeper: which pins still stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<Pins>,
    /// For the scorekeeper: the ball was a foul.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    pub foul: bool,
}

/// A correction to one bowler's sheet, for the scorekeeper's `amend`. It is one of: `frame` with
/// `balls`, and perhaps `was`; `handicap`; `average`, perhaps with `basis` and `percent`; `away`;
/// `gone`; and `end`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BowlingChange")]
#[schemars(transform = crate::forms::one_of(
    "frame balls was? | handicap | average basis? percent? | away | gone | end"
))]
#[non_exhaustive]
pub struct Change {
    /// The frame to write again, 1 to 10.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<usize>,
    /// What that frame should read, such as `7/`. The last frame begun may be unfinished or empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balls: Option<String>,
    /// What the sender saw in that frame. If it reads otherwise by now, the change is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    /// Pins to add to the bowler's total, 0 to 300. It carries over to rematches.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u16>,
    /// Sets the handicap from the bowler's average: `percent` of what it falls short of `basis`.
    /// A fraction is dropped, as leagues drop it.
    #[serde(
        default,
        deserialize_with = "without_fraction",
        skip_serializing_if = "Option::is_none"
    )]
    #[schemars(with = "Option<f64>")]
    pub average: Option<u16>,
    /// The basis for `average`; 230 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub basis: Option<u16>,
    /// The percentage for `average`; 90 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percent: Option<u16>,
    /// Passes over the bowler until this is unset or their next ball is entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub away: Option<bool>,
    /// The bowler has gone home, and keeps the pins that they have. The rest bowl on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gone: Option<bool>,
    /// Ends the game for everyone, with places by score so far, or opens it again. Any seat will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<bool>,
}

fn without_fraction<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u16>, D::Error> {
    let whole = |number: f64| match (0.0..=f64::from(u16::MAX)).contains(&number) {
        true => Ok(number as u16),
        false => Err(serde::de::Error::custom(format!("{number} cannot be an average"))),
    };
    Option::deserialize(deserializer)?.map(whole).transpose()
}
