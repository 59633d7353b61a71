//! The `room` message: the whole state of a room as one viewer may see it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Series, bowling, is_false, is_zero, scene, tic_tac_toe, words};

/// The fields of `room`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RoomState {
    /// The room's code.
    pub code: String,
    /// Rises with each stored change; a change of presence repeats it. Drop a lower one.
    pub seq: u64,
    /// The game's name.
    pub game: String,
    /// The room's phase.
    pub phase: Phase,
    /// The id of the match in progress or just finished.
    #[serde(rename = "match")]
    pub match_id: Option<String>,
    /// The seats. The arrays in `view` and `outcome` are in this order, and stop short of any
    /// seat that was taken after the match ended.
    pub seats: Vec<Seat>,
    /// How many seats the room has, taken or not.
    pub capacity: usize,
    /// The player who may start a match.
    pub owner: Option<String>,
    /// Whoever opened the room, if the owner only stands in until they are back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opener: Option<String>,
    /// The game's own options, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<crate::any_game::GameOptions>")]
    pub options: Option<Value>,
    /// The time allowed for each turn, if there is a clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    /// Whether the room is kept out of lists.
    #[serde(default, skip_serializing_if = "is_false")]
    pub private: bool,
    /// Whether a quick match made the room.
    #[serde(default, skip_serializing_if = "is_false")]
    pub quick: bool,
    /// Whether the match is between two or more people, each on their own, and judged by the
    /// server: so with no bot, guest, typed score, replayed hand or removal, and not in private.
    /// It turns false if the match ends before each side has moved.
    #[serde(default, skip_serializing_if = "is_false")]
    pub rated: bool,
    /// Whether the match replays the deal of the one before. It then sets no record.
    #[serde(default, skip_serializing_if = "is_false")]
    pub replayed: bool,
    /// How many of the room's matches were drawn. Each seat has its `wins`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub draws: u32,
    /// The public ids of the players whose chat the owner has stopped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub muted: Vec<String>,
    /// The public ids of the players who are kept out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<String>,
    /// Whether newcomers are kept out.
    #[serde(default, skip_serializing_if = "is_false")]
    pub locked: bool,
    /// Whether the owner has turned the chat off.
    #[serde(default, skip_serializing_if = "is_false")]
    pub no_chat: bool,
    /// In a room that keeps score of games played elsewhere, once one has ended: the latest of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// The code of the tournament that made the room. It has no owner and no rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<String>,
    /// While the match pauses, with nobody on move: how long until it goes on. In a tournament's
    /// room, also how long until the absent forfeit, or until the pairing's next match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pause_ms_left: Option<u64>,
    /// How many connections are only watching.
    pub spectators: usize,
    /// The seats that are on move.
    pub to_move: Vec<Turn>,
    /// The match as this viewer may see it. A heat with secrets shows outsiders none until its round
    /// is over.
    pub view: Option<View>,
    /// For a game whose view is `custom`: what to draw, for this viewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Vec<scene::Part>>,
    /// How the match ended.
    pub outcome: Option<Outcome>,
}

impl RoomState {
    /// Whether `player` holds this seat, for themselves or for a guest.
    pub fn is_held_by(&self, seat: usize, player: &str) -> bool {
        self.seats.get(seat).is_some_and(|s| !s.left && s.player.as_deref() == Some(player))
    }

    /// The open turn of a seat, if it is on move.
    pub fn turn_of(&self, seat: usize) -> Option<&Turn> {
        self.to_move.iter().find(|turn| turn.seat == seat)
    }
}

/// Whether a room is before, in or after a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// No match has started yet.
    #[default]
    Waiting,
    /// A match is in progress.
    Playing,
    /// The last match has ended.
    Finished,
}

/// A seat in a room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Seat {
    /// Who sits here.
    pub name: String,
    /// A few characters of their id, if someone else in the room has a name like theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// The public id of the player who holds the seat: for a guest, the one whose device it is.
    /// Null for a bot.
    pub player: Option<String>,
    /// Whether any of that player's connections has joined the room.
    pub online: bool,
    /// Whether a guest sits here.
    #[serde(default, skip_serializing_if = "is_false")]
    pub guest: bool,
    /// That guest's own public id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest_id: Option<String>,
    /// How well it plays, if a bot sits here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// The player whose seat a bot was handed. They can take it back with `join`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stands_in_for: Option<String>,
    /// Whether the seat is out of this match, for any reason.
    #[serde(default, skip_serializing_if = "is_false")]
    pub resigned: bool,
    /// Why it is out. Once the match has ended, this does not change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// Whether the seat was given up. It stays in the list until the next match starts.
    #[serde(default, skip_serializing_if = "is_false")]
    pub left: bool,
    /// Whether the seat has asked for a rematch.
    #[serde(default, skip_serializing_if = "is_false")]
    pub rematch: bool,
    /// How many of the room's matches it has won, the one just finished included.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub wins: u32,
}

/// Why a seat did not play its match out.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Forfeit {
    /// It resigned.
    Resigned,
    /// It ran out of time.
    Timeout,
    /// Its player left the room.
    Left,
    /// Its player was removed from the room.
    Removed,
    /// The server's host banned its player.
    Banned,
    /// A cause from a later version.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "BotLevel")]
pub enum Level {
    /// A beginner.
    Easy,
    /// A fair player.
    #[default]
    Medium,
    /// An expert.
    Hard,
}

/// A seat that is on move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Turn {
    /// The seat's index.
    pub seat: usize,
    /// The number to `play` with.
    pub turn: u64,
    /// What was left on the seat's clock when this message was written. It includes any time for
    /// showing the move before, and so may be more than a turn has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms_left: Option<u64>,
}

/// A match as one viewer may see it. The room's `game` says which kind to expect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "GameView")]
#[non_exhaustive]
pub enum View {
    /// A tic-tac-toe board.
    TicTacToe(tic_tac_toe::View),
    /// Bowling sheets.
    Bowling(Box<bowling::View>),
    /// A hand of letters.
    Words(Box<words::View>),
    /// The view of a game that is drawn by its scene.
    Custom(scene::CustomView),
    /// The view of a game from a later version.
    #[schemars(skip)]
    Unknown(Value),
}

/// How a match ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Outcome {
    /// A place for each seat, with ties as 1, 1, 3.
    pub places: Vec<usize>,
    /// What ended it.
    pub reason: Reason,
}

/// What ended a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "OutcomeReason")]
#[non_exhaustive]
pub enum Reason {
    /// It was played to its end.
    #[default]
    Played,
    /// A resignation, a departure or a removal left nobody to play against. Each seat has its
    /// `forfeit`.
    Resigned,
    /// A time-out left nobody to play against.
    Timeout,
    /// Nobody came back to it.
    Abandoned,
    /// Its players ended it early, with places by score so far.
    Unfinished = 5,
    /// A reason from a later version.
    // Serde needs this one last, and it keeps the number that it had in release 0.1.0.
    #[serde(other)]
    #[schemars(skip)]
    Unknown = 4,
}

impl From<tic_tac_toe::View> for View {
    fn from(view: tic_tac_toe::View) -> Self {
        Self::TicTacToe(view)
    }
}

impl From<bowling::View> for View {
    fn from(view: bowling::View) -> Self {
        Self::Bowling(Box::new(view))
    }
}

impl From<words::View> for View {
    fn from(view: words::View) -> Self {
        Self::Words(Box::new(view))
    }
}
