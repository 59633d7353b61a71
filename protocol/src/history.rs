//! What a server remembers, as its read-only HTTP API gives it: matches, replays and standings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Forfeit, Level, Operation, Reason, RoomState, is_false};

/// The header in which a player's token adds their private matches to their own history.
pub const TOKEN_HEADER: &str = "turnhall-token";

/// `/api/matches`: finished matches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct History {
    /// One page, newest first.
    pub matches: Vec<PastMatch>,
    /// Present if there are more: pass it as `after`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

/// A finished match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastMatch {
    /// Its permanent id.
    pub id: String,
    /// The game's name.
    pub game: String,
    /// Set for a way of playing that has standings of its own, such as `scorekeeper`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// When it ended, in milliseconds since 1970.
    pub ended_at: u64,
    /// What ended it.
    pub reason: Reason,
    /// Whether it counted for ratings.
    #[serde(default, skip_serializing_if = "is_false")]
    pub rated: bool,
    /// Whether its room was private.
    #[serde(default, skip_serializing_if = "is_false")]
    pub private: bool,
    /// Who played, by seat.
    pub seats: Vec<PastSeat>,
}

/// How one seat did in a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PastSeat {
    /// Their name as it is now.
    pub name: String,
    /// The public id of the player or guest; absent for a bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// A few characters of that id, which tell two of the same name apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// Whether it was a guest.
    #[serde(default, skip_serializing_if = "is_false")]
    pub guest: bool,
    /// How well it played, if it was a bot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Its place, from 1, with ties as 1, 1, 3.
    pub place: usize,
    /// The points that it ended with, in a game that has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// In a game with handicaps, those points without the handicap. Release 0.1.0 stored this only
    /// for a whole game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scratch: Option<u32>,
    /// Whether it stopped short of a whole game, so that its score is in no average.
    #[serde(default, skip_serializing_if = "is_false")]
    pub unfinished: bool,
    /// Why it did not play the match out. Release 0.1.0 did not store this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

/// `/api/matches/ID`: a match, and a stretch of the states that it went through.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Replay {
    /// The match, whose fields stand beside the others.
    #[serde(flatten)]
    pub past: PastMatch,
    /// The steps in order, from the one that `from` asked for. They count from 0.
    pub steps: Vec<Step>,
    /// With `?patches=true`: the steps after those in `steps`, each as a change to the one before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patches: Vec<StepPatch>,
    /// How many steps the whole match has.
    pub length: usize,
    /// Present if there are more: pass it as `from`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<usize>,
}

/// One state of a past match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// When it came about, in milliseconds since 1970.
    pub at: u64,
    /// What a spectator saw then, less the room's code, its clocks and who was online.
    pub room: RoomState,
}

/// One state of a past match, as a change to the state before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct StepPatch {
    /// When it came about, in milliseconds since 1970.
    pub at: u64,
    /// What to do to the `room` of the step before.
    pub ops: Vec<Operation>,
}

/// `/api/standings/GAME`: everyone who has a record in a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Standings {
    /// The game's name.
    pub game: String,
    /// The `mode` that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// One page: the rated by rating, and then the rest by average or best word. With
    /// `?order=average`, everyone is by average.
    pub players: Vec<Standing>,
    /// Present if there are more: pass it as `after`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

/// One person's record in a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Standing {
    /// Their place, from 1, with ties as 1, 1, 3.
    pub rank: usize,
    /// The public id of the player or guest.
    pub player: String,
    /// Their name as it is now.
    pub name: String,
    /// A few characters of their id, which tell two of the same name apart.
    pub tag: String,
    /// Whether they are a guest.
    #[serde(default, skip_serializing_if = "is_false")]
    pub guest: bool,
    /// A cautious estimate of their skill, near 1000 at first; absent until a rated match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<i32>,
    /// Rated matches in which they came first, ahead of someone.
    pub wins: u32,
    /// Rated matches in which all came first.
    pub draws: u32,
    /// Rated matches of two in which they came second.
    pub losses: u32,
    /// How they placed in rated matches of three or more, if they have played any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places: Option<Places>,
    /// How many whole games the average is of, rated or not.
    pub games: u32,
    /// Their mean score without handicap, in a game where scores compare.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<f64>,
    /// Their highest such score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<u32>,
    /// Their best single play, such as a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Best>,
}

/// Someone's places in matches of three or more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Places {
    /// How many such matches they have played.
    pub matches: u32,
    /// How often they came first, second and third.
    pub podium: [u32; 3],
    /// Their mean place.
    pub average: f64,
}

/// Someone's best single play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Best {
    /// What it was.
    pub text: String,
    /// What it scored.
    pub score: u32,
}
