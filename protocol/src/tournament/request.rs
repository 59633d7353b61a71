//! The requests that make, enter and direct a tournament.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Format;
use crate::{Level, is_false, null_as_false};

/// The fields of `create_tournament`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CreateTournament {
    /// The game's name.
    pub game: String,
    /// How entrants are paired and ranked.
    pub format: Format,
    /// What people call it; the game's title if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The game's own options.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<crate::any_game::GameOptions>")]
    pub options: Option<Value>,
    /// The time allowed for each turn; a quick match's if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    /// How many rounds a Swiss or heats have. If absent, heats have 3, and a Swiss enough to find a
    /// winner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    /// How many matches a pairing plays; 1 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches: Option<u32>,
    /// The most in one heat; 4 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
    /// How long a pairing waits before the absent forfeit; 120 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show_up_seconds: Option<u32>,
    /// How long after a round's last result the next begins; 15 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub break_seconds: Option<u32>,
    /// Keeps it and its matches out of lists, and gives it a code too long to guess.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    #[schemars(with = "Option<bool>")]
    pub private: bool,
    /// Whether the creator enters; true if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entered: Option<bool>,
    /// The code of a tournament of yours. This one goes at the end of that one's evening.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// Any string. Repeating the request with it follows the same tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// The fields of `join_tournament`, `watch_tournament` and `leave_tournament`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Which {
    /// The tournament's code, in any letter case, or its permanent id.
    pub tournament: String,
}

impl Which {
    /// The tournament that has this code or id.
    pub fn new(tournament: impl Into<String>) -> Self {
        Self { tournament: tournament.into() }
    }
}

/// The fields of `direct`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Direct {
    /// The tournament's code, or its permanent id.
    pub tournament: String,
    /// What to do.
    pub order: Order,
    /// Any string. Repeating the request with it does nothing more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// What a tournament's owner can do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
#[schemars(rename = "TournamentOrder")]
#[non_exhaustive]
pub enum Order {
    /// Make the first round. It needs two entrants.
    #[default]
    Start,
    /// Enter one of the server's bots.
    AddBot {
        /// How well it plays.
        bot: Level,
    },
    /// Withdraw an entrant, who cannot return.
    Remove {
        /// Their `id`.
        entrant: String,
    },
    /// Settle or correct a pairing. Give `scores` in heats, and otherwise `places`.
    SetResult {
        /// Its `id`.
        pairing: usize,
        /// In the order of the seats: 1 and 2, 2 and 1, a draw of 1 and 1, or 2 and 2 if neither came.
        #[serde(skip_serializing_if = "Option::is_none")]
        places: Option<Vec<usize>>,
        /// A score for each seat.
        #[serde(skip_serializing_if = "Option::is_none")]
        scores: Option<Vec<u32>>,
    },
    /// Hold back the next round, or stop doing so.
    Pause {
        /// False to go on.
        paused: bool,
    },
    /// End it with the table as it stands.
    End,
}
