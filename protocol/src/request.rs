//! What a client may ask.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::tournament::{CreateTournament, Direct, Which};
use crate::{Level, Phase, is_false, null_as_false};

/// A request. Each gets exactly one reply, and all but `chat` are safe to repeat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Say who you are. It must come first.
    Hello(Hello),
    /// Get a code that makes another device this player, in place of your last.
    Transfer,
    /// List the rooms that are not private, newest first.
    List(List),
    /// Step out of your room, keeping any seat, and follow the list of rooms until you enter one.
    Lobby,
    /// Open a room and enter it.
    Create(Create),
    /// Enter a room, returning to your seat or taking a free one.
    Join(Enter),
    /// Enter a room as a spectator.
    Watch(Enter),
    /// Enter a two-seat room with whoever is waiting for the same game.
    Quick(Quick),
    /// Add a seat to the room.
    AddSeat(AddSeat),
    /// Hand the seat of someone who has been offline for a minute to a bot. For the room's owner.
    HandOver(HandOver),
    /// Free a seat between matches. Whoever sat there may stay and watch. For the room's owner.
    FreeSeat(FreeSeat),
    /// Put a player out of the room, with their guests, and keep them out. For the room's owner.
    Remove(Remove),
    /// Stop a player's chat in the room, or allow it again. For the room's owner.
    Mute(Mute),
    /// Start a match with the seats as they are. For the room's owner.
    Start(Start),
    /// Make a move.
    Play(Play),
    /// Correct the match out of turn, where the game allows it.
    Amend(Amend),
    /// Give up the match.
    Resign(Resign),
    /// Ask for another match.
    Rematch(Rematch),
    /// Give up your seats, resigning a match in progress, and leave the room.
    Leave,
    /// Say something to the room.
    Chat(Say),
    /// Check that the connection works.
    Ping,
    /// Let a player who was removed come back. For the room's owner.
    Readmit(Readmit),
    /// Keep out everyone who is not in the room now, or stop doing so. For the room's owner.
    Lock(Lock),
    /// Turn the room's chat off or on. For the room's owner, who can speak all the same.
    SetChat(SetChat),
    /// Be sent `people`, ahead of the reply. For the room's owner.
    People,
    /// Give a guest's seat another name. For the guest's host, and the room's owner.
    RenameGuest(RenameGuest),
    /// Take a guest out of the room, and off a scorekeeper's sheet. For the same two.
    RemoveGuest(RemoveGuest),
    /// Make a tournament, and follow it.
    CreateTournament(Box<CreateTournament>),
    /// Enter a tournament, or return to it after withdrawing, and follow it.
    JoinTournament(Which),
    /// Follow a tournament without entering, or again after reconnecting.
    WatchTournament(Which),
    /// Withdraw from a tournament, forfeiting an open pairing. You go on following it.
    LeaveTournament(Which),
    /// Give a tournament an order. For its owner.
    Direct(Direct),
}

/// The fields of `hello`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Hello {
    /// The protocol version: 1.
    pub protocol: u32,
    /// Your name. With a token or a code it is optional, and renames you.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The token from an earlier `welcome`, to come back as the same player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// A code from `transfer`, in place of a token. It is good once, even if the reply is lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The server's password, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
    /// Lets the server send a `patch` in place of a `room`, for as long as this connection lasts.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    #[schemars(with = "Option<bool>")]
    pub patches: bool,
}

impl std::fmt::Debug for Hello {
    /// Leaves out the secrets, so that they cannot reach a log.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hello").field("name", &self.name).finish_non_exhaustive()
    }
}

/// The fields of `list`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct List {
    /// The `next` of the page before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// Lists only the rooms in this phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
}

/// The fields of `create`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Create {
    /// The game's name.
    pub game: String,
    /// How many seats the room has. If absent it is 2, or the nearest that the game allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<usize>,
    /// The game's own options.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<crate::any_game::GameOptions>")]
    pub options: Option<Value>,
    /// Keeps the room out of lists, and gives it a code too long to guess.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    #[schemars(with = "Option<bool>")]
    pub private: bool,
    /// The time allowed for each turn; no clock if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_seconds: Option<u32>,
    /// Makes the server's bots move without the pause that lets a person follow them.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    #[schemars(with = "Option<bool>")]
    pub fast_bots: bool,
    /// Whether the creator takes seat 0; true if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seated: Option<bool>,
    /// Any string. Repeating the request with it enters the same room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// The fields of `join` and `watch`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Enter {
    /// The room's code, in any letter case.
    pub room: String,
    /// For coming back: enter exactly this room or none, and take no new seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room_id: Option<String>,
    /// For following a link: if you are in the room without a seat of your own, as its owner or for
    /// your guests, stay so.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    #[schemars(with = "Option<bool>")]
    pub resume: bool,
}

/// The fields of `quick`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Quick {
    /// The game's name.
    pub game: String,
}

/// The fields of `add_seat`. Exactly one of `bot`, `guest` and `open` is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(transform = crate::forms::one_of("bot | guest | open"))]
#[non_exhaustive]
pub struct AddSeat {
    /// Seats a bot. For the room's owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Seats someone of this name who shares your device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    /// Adds an empty seat, for someone to `join` from their own device.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    pub open: bool,
    /// Any string. Repeating the request with it adds nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// The fields of `hand_over`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct HandOver {
    /// The match in progress.
    #[serde(rename = "match")]
    pub match_id: String,
    /// The seat to hand over.
    pub seat: usize,
    /// The bot that takes it.
    pub bot: Level,
}

/// The fields of `free_seat`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FreeSeat {
    /// The seat's index.
    pub seat: usize,
    /// Any string. Repeating the request with it frees no other seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// The fields of `remove`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Remove {
    /// The public id of a player, seated or not.
    pub player: String,
}

/// The fields of `mute`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mute {
    /// The public id of a player, seated or not.
    pub player: String,
    /// False to let them speak again; true if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub muted: Option<bool>,
}

/// The fields of `readmit`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Readmit {
    /// The public id of a player.
    pub player: String,
}

/// The fields of `lock`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lock {
    /// False to let newcomers in again.
    pub locked: bool,
}

/// The fields of `set_chat`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SetChat {
    /// Whether everyone may speak.
    pub on: bool,
}

/// The fields of `start`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Start {
    /// Needed once a match has finished: that match, so that a late request cannot start another.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_id: Option<String>,
}

/// The fields of `play`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Play {
    /// The number from the room's `to_move`. It makes the move count once.
    pub turn: u64,
    /// The game's own action.
    #[schemars(with = "crate::any_game::GameAction")]
    pub action: Value,
}

impl Play {
    /// Plays one of the games' `Action` types.
    pub fn new(turn: u64, action: &impl Serialize) -> Self {
        // What cannot be written as JSON goes as null, which the server refuses with a reason.
        Self { turn, action: serde_json::to_value(action).unwrap_or_default() }
    }
}

/// The fields of `amend`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Amend {
    /// The room's current match.
    #[serde(rename = "match")]
    pub match_id: String,
    /// The seat to correct.
    pub seat: usize,
    /// The game's own change.
    #[schemars(with = "crate::any_game::GameChange")]
    pub change: Value,
    /// Any string. Repeating the request with it cannot undo what came since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

/// The fields of `rename_guest`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RenameGuest {
    /// The seat's `guest_id`.
    pub guest: String,
    /// The right name. The seat and its score become those of the host's guest of this name.
    pub name: String,
}

/// The fields of `remove_guest`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RemoveGuest {
    /// The seat's `guest_id`.
    pub guest: String,
}

/// The fields of `resign`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Resign {
    /// The match meant, so that a late request cannot resign the next one.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_id: Option<String>,
    /// Your seat or a guest's; your own if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
}

/// The fields of `rematch`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rematch {
    /// The match that has finished, so that a late request cannot ask twice.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub match_id: Option<String>,
    /// Plays the same deal again, in a game that has one.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    #[schemars(with = "Option<bool>")]
    pub same_hand: bool,
}

/// The fields of the `chat` request.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Say {
    /// What to say.
    pub text: String,
}
