//! What a server sends.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::tournament::{Following, TournamentListing, TournamentState};
use crate::{Patch, Phase, Refusal, RoomState, is_false};

/// A reply to a request, or news from the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Message {
    /// The request took effect, now or earlier.
    Ok,
    /// The request was refused.
    Error(Refusal),
    /// The reply to `hello`.
    Welcome(Welcome),
    /// The reply to `transfer`.
    TransferCode(TransferCode),
    /// The reply to `list` and `lobby`.
    Rooms(Rooms),
    /// The first page of rooms, or one of your own, has changed. Only a connection in the lobby is told.
    Lobby(Rooms),
    /// The reply to `create`, `join`, `watch` and `quick`.
    Entered(Entered),
    /// The whole state of the room, as this viewer may see it.
    Room(Box<RoomState>),
    /// Someone in the room spoke.
    Chat(Chat),
    /// The server has put this connection out of its room.
    Left(Left),
    /// The server's host has something to tell everyone.
    Announcement(Announcement),
    /// A change to the room's state, in place of a `room`, for a client that has asked for `patches`.
    Patch(Patch),
    /// Who is in the room without a seat, and who is muted or removed. It is sent when asked for.
    People(People),
    /// You have been given a new name, on another connection or by the server's host.
    Renamed(Renamed),
    /// The reply to `create_tournament`, `join_tournament` and `watch_tournament`.
    Following(Following),
    /// The whole state of the tournament that this connection follows.
    Tournament(Box<TournamentState>),
    /// A change to the last `tournament`, for a client that has asked for `patches`.
    TournamentPatch(Patch),
    /// A message from a later version, to be ignored.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The fields of `welcome`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Welcome {
    /// Your public id.
    pub player: String,
    /// Your name, as the server keeps it.
    pub name: String,
    /// Whether the server's host chose that name, so that `hello` does not change it.
    #[serde(default, skip_serializing_if = "is_false")]
    pub name_fixed: bool,
    /// The secret that proves who you are. Keep it for the next `hello`.
    pub token: String,
    /// Which server this is.
    pub server: ServerInfo,
    /// The codes of the rooms where you have a seat, newest first.
    pub rooms: Vec<String>,
}

impl std::fmt::Debug for Welcome {
    /// Leaves out the token, so that it cannot reach a log.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Welcome").field("player", &self.player).finish_non_exhaustive()
    }
}

/// The fields of `transfer_code`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TransferCode {
    /// A secret, like `BCDF-GHJK`, for the `hello` of another device.
    pub code: String,
    /// How long it is good for.
    pub ms_left: u64,
}

impl std::fmt::Debug for TransferCode {
    /// Leaves out the code, so that it cannot reach a log.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TransferCode").field("ms_left", &self.ms_left).finish_non_exhaustive()
    }
}

/// A server's identity, also served at `/api/server`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ServerInfo {
    /// Stays the same for as long as the server keeps its data.
    pub id: String,
    /// What the host calls it.
    pub name: String,
    /// The software's version.
    pub version: String,
    /// Whether `hello` and most of the HTTP API need a password.
    #[serde(default, skip_serializing_if = "is_false")]
    pub password: bool,
    /// Whether chat is turned off.
    #[serde(default, skip_serializing_if = "is_false")]
    pub no_chat: bool,
}

/// The fields of `rooms` and of the `lobby` message.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rooms {
    /// One page of rooms, newest first.
    pub rooms: Vec<Listing>,
    /// Present if there are more: pass it as `after`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
    /// The rooms where you have a seat or are the owner, private ones too. It is in the reply to
    /// `lobby`, and in a `lobby` message, even if empty, only when one of them has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<Vec<Listing>>,
    /// For the lobby: the newest tournaments that are neither private nor finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tournaments: Vec<TournamentListing>,
}

/// One room in a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RoomListing")]
#[non_exhaustive]
pub struct Listing {
    /// The code to join or watch with.
    pub code: String,
    /// The game's name.
    pub game: String,
    /// The room's phase.
    pub phase: Phase,
    /// The names of those seated.
    pub names: Vec<String>,
    /// How many more could `join` now.
    pub free: usize,
}

/// The fields of `entered`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Entered {
    /// The room's code.
    pub room: String,
    /// The room's permanent id. Pass it when you reconnect.
    pub room_id: String,
    /// Whether this connection is in a seat, and not only watching.
    pub seated: bool,
    /// What was said lately, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chat: Vec<Chat>,
}

/// The fields of the `chat` message.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChatLine", description = "One line of chat.")]
#[non_exhaustive]
pub struct Chat {
    /// The speaker's name.
    pub name: String,
    /// The speaker's public id.
    pub player: String,
    /// What they said.
    pub text: String,
    /// Milliseconds since 1970. It rises with each line in a room, so it tells new from seen.
    pub at: u64,
}

/// The fields of `left`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Left {
    /// The room's code.
    pub room: String,
    /// A sentence for a person.
    pub reason: String,
}

/// The fields of `announcement`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Announcement {
    /// What the host said.
    pub text: String,
}

/// The fields of the `people` message.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct People {
    /// The others who are connected and have no seat: the 200 who came last, newest first.
    pub watchers: Vec<Person>,
    /// Those whose chat is stopped.
    pub muted: Vec<Person>,
    /// Those who are kept out.
    pub removed: Vec<Person>,
}

/// Someone in a list of people.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Person {
    /// Their public id.
    pub player: String,
    /// Their name, as the room shows it.
    pub name: String,
    /// A few characters of their id, which tell two of the same name apart.
    pub tag: String,
}

/// The fields of `renamed`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Renamed {
    /// Your name from now on.
    pub name: String,
}
