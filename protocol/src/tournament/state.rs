//! What a server says of tournaments.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Format;
use crate::{Level, Phase, is_false};

/// The fields of `following`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Following {
    /// The tournament's code. If its evening has gone on, this is the one that it has got to.
    pub tournament: String,
    /// Its permanent id.
    pub tournament_id: String,
}

/// The fields of `tournament`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TournamentState {
    /// The code of the room that this player should `join` now.
    pub your_room: Option<String>,
    /// Its code.
    pub code: String,
    /// Its permanent id.
    pub tournament_id: String,
    /// Rises with each stored change; a change of name repeats it.
    pub seq: u64,
    /// What people call it.
    pub title: String,
    /// The game's name.
    pub game: String,
    /// The game's own options, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<crate::any_game::GameOptions>")]
    pub options: Option<Value>,
    /// How entrants are paired and ranked.
    pub format: Format,
    /// Whether it is before its start, under way or over.
    pub phase: Phase,
    /// The public id of the player who directs it.
    pub owner: String,
    /// The present round, from 1. It is 0 before the start.
    pub round: usize,
    /// How many rounds it has, or would have if it started now.
    pub rounds: usize,
    /// How many matches a pairing plays.
    pub matches: u32,
    /// The most in one room.
    pub seats: usize,
    /// Whether it is kept out of lists.
    #[serde(default, skip_serializing_if = "is_false")]
    pub private: bool,
    /// Whether a newcomer could enter now.
    #[serde(default, skip_serializing_if = "is_false")]
    pub open: bool,
    /// Whether the owner is holding back the next round.
    #[serde(default, skip_serializing_if = "is_false")]
    pub paused: bool,
    /// Between rounds: how long until the next, when this message was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub break_ms_left: Option<u64>,
    /// The code of the tournament before it in its evening.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// Whether that one has yet to finish, so that this one cannot start.
    #[serde(default, skip_serializing_if = "is_false")]
    pub queued: bool,
    /// The code of the tournament after it. Followers are moved there once this one has finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
    /// The table, in order of rank. With over 128 entrants, it counts a round once that is over.
    pub entrants: Vec<Entrant>,
    /// The pairings of the present round. Over HTTP, those of every round.
    pub pairings: Vec<Pairing>,
    /// Between rounds: who will meet in the next, unless an entry or a result changes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub upcoming: Vec<Vec<String>>,
    /// In an evening of several, the table of all that have finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overall: Vec<Entrant>,
}

impl TournamentState {
    /// The row of the table that has this id.
    pub fn entrant(&self, id: &str) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.id == id)
    }
}

/// A row of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Entrant {
    /// A player's public id, or an id that a bot has for the evening.
    pub id: String,
    /// Their name.
    pub name: String,
    /// A few characters of their id, if someone else here has a name like theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// How well it plays, if it is one of the server's bots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Those who are level on everything share a rank, as in 1, 1, 1, 4.
    pub rank: usize,
    /// In heats this is the total score, and in a knockout the rounds that they got through.
    pub points: f64,
    /// Buchholz and Sonneborn-Berger in a Swiss, the latter in a round robin, and the best score in heats.
    pub tiebreaks: Vec<f64>,
    /// Whether they have left, were removed, or missed two pairings in a row.
    #[serde(default, skip_serializing_if = "is_false")]
    pub withdrawn: bool,
    /// Whether they were removed, and so cannot return.
    #[serde(default, skip_serializing_if = "is_false")]
    pub removed: bool,
    /// Whether they have lost in a knockout.
    #[serde(default, skip_serializing_if = "is_false")]
    pub knocked_out: bool,
    /// A few words for a person, if their last pairing was decided by seeding.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// Some entrants meeting in one room, or one entrant with nobody to meet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pairing {
    /// Its number in the tournament, from 1.
    pub id: usize,
    /// Its round.
    pub round: usize,
    /// In a knockout, its place in the bracket. Slots 0 and 1 lead to the next round's slot 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<usize>,
    /// The ids of its entrants, in the order of their seats.
    pub entrants: Vec<String>,
    /// The code of its room. A bye has none.
    pub room: Option<String>,
    /// A place for each entrant, once it is settled.
    pub places: Option<Vec<usize>>,
    /// A score for each entrant of a heat, once it is settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<Vec<u32>>,
    /// In a knockout, the id of the entrant who goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<String>,
    /// The seats that have not come: so far, or in time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<usize>,
    /// Whether its first match has begun, and it is not settled yet.
    #[serde(default, skip_serializing_if = "is_false")]
    pub playing: bool,
    /// Whether its room shows outsiders no view, until the round is over.
    #[serde(default, skip_serializing_if = "is_false")]
    pub hidden: bool,
    /// The ids of its matches, once it is settled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub matches: Vec<String>,
    /// Whether its result is the owner's doing.
    #[serde(default, skip_serializing_if = "is_false")]
    pub by_owner: bool,
    /// A few words for a person on what is unusual about it, such as a walkover or a repeat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// The answer of `/api/tournaments`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tournaments {
    /// One page of the tournaments that are not private, newest first.
    pub tournaments: Vec<TournamentListing>,
    /// Present if there are more: pass it as `after`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
}

/// One tournament in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TournamentListing {
    /// Its code.
    pub code: String,
    /// Its permanent id.
    pub tournament_id: String,
    /// What people call it.
    pub title: String,
    /// The game's name.
    pub game: String,
    /// How entrants are paired and ranked.
    pub format: Format,
    /// Whether it is before its start, under way or over.
    pub phase: Phase,
    /// How many are in its table.
    pub entrants: usize,
    /// Whether a newcomer could enter now.
    #[serde(default, skip_serializing_if = "is_false")]
    pub open: bool,
    /// When it was made, in milliseconds since 1970.
    pub created_at: u64,
}
