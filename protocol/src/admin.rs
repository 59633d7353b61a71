//! What a server's host may ask: a [`Request`] posted as JSON to [`PATH`], with the host token as
//! `Authorization: Bearer TOKEN`. The answer is a [`Reply`], or a [`Refusal`](crate::Refusal)
//! with a status of 400 or more.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Listing, TransferCode, is_false};

/// Where requests go.
pub const PATH: &str = "/api/admin";

/// The file in a server's data directory that holds the host token.
pub const TOKEN_FILE: &str = "host-token";

/// A host's request. A `player` is a public id, of a guest too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Request {
    /// List the rooms, private ones too, newest first. `after` is the `next` of the page before.
    Rooms { after: Option<String> },
    /// List players and guests, newest first: all, or those whose name holds `search` or whose id
    /// ends with it.
    Players { search: Option<String>, after: Option<String> },
    /// Send a line to everyone who is connected.
    Announce { text: String },
    /// Abandon the match in the room of this code, put everyone out and close it.
    Close { room: String },
    /// Put a player out of every room and off the standings, and refuse their tokens.
    Ban { player: String },
    /// Lift a ban.
    Unban { player: String },
    /// Give a player a name that they cannot change.
    Rename { player: String, name: String },
    /// Get a one-time code that makes a device this player.
    Code { player: String },
    /// Take the names of a player and their guests out of the records, and end their tokens.
    Erase { player: String },
}

/// What a request gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Reply {
    /// It took effect.
    Ok,
    /// A page of rooms, and a `next` if there are more.
    Rooms { rooms: Vec<Listing>, next: Option<String> },
    /// A page of people, and a `next` if there are more.
    Players { players: Vec<Person>, next: Option<String> },
    /// The reply to `code`.
    Code(TransferCode),
}

/// A player or a guest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Person {
    /// Their public id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// The end of their id, as standings show it.
    pub tag: String,
    /// When they first came, in milliseconds since 1970.
    pub since: u64,
    /// For a guest: their host's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest_of: Option<String>,
    /// Whether they are banned.
    #[serde(default, skip_serializing_if = "is_false")]
    pub banned: bool,
}
