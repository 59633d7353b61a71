//! What a server's host may ask: a [`Request`] posted as JSON to [`PATH`], with the host token as
//! `Authorization: Bearer TOKEN`. The answer is a [`Reply`], or a [`Refusal`](crate::Refusal)
//! with a status of 400 or more.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::tournament::TournamentListing;
use crate::{Listing, TransferCode, is_false};

/// Where requests go.
pub const PATH: &str = "/api/admin";

/// A post here, with the host token, is answered with a backup of the server's database.
pub const BACKUP_PATH: &str = "/api/admin/backup";

/// The file in a server's data directory that holds the host token.
pub const TOKEN_FILE: &str = "host-token";

/// A host's request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// List the rooms, private ones too, newest first.
    Rooms(ListRooms),
    /// List players and guests, newest first.
    Players(ListPlayers),
    /// Send a line to everyone who is connected.
    Announce(Announce),
    /// Abandon a room's match, put everyone out and close it.
    Close(Close),
    /// Put a player out of every room and off the standings, and refuse their tokens.
    Ban(Who),
    /// Lift a ban.
    Unban(Who),
    /// Give a player a name that they cannot change.
    Rename(Rename),
    /// Get a one-time code that makes a device this player.
    Code(Who),
    /// Take the names of a player and their guests out of the records, and end their tokens.
    Erase(Who),
    /// Say how the server is reached, and whether anyone has reached it.
    Overview,
    /// Get a one-time key to the host's desk, for the link `/host#key=KEY`.
    DeskKey,
}

/// Which rooms to list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListRooms {
    /// The `next` of the page before.
    pub after: Option<String>,
}

/// Which people to list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListPlayers {
    /// Only those whose name holds this, or whose id ends with it.
    pub search: Option<String>,
    /// Only those who are connected to this node. It cannot go with `search`.
    #[serde(default, skip_serializing_if = "is_false")]
    pub online: bool,
    /// The `next` of the page before.
    pub after: Option<String>,
}

/// A line for everyone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Announce {
    /// What to say.
    pub text: String,
}

/// A room to close.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Close {
    /// Its code.
    pub room: String,
}

/// Whom a request is about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Who {
    /// A public id, of a guest too.
    pub player: String,
}

/// A name to give.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rename {
    /// A public id, of a guest too.
    pub player: String,
    /// The new name.
    pub name: String,
}

/// What a request gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reply {
    /// It took effect.
    Ok,
    /// The reply to `rooms`.
    Rooms(Rooms),
    /// The reply to `players`.
    Players(Players),
    /// The reply to `code`.
    Code(TransferCode),
    /// The reply to `overview`.
    Overview(Overview),
    /// The reply to `desk_key`.
    DeskKey(DeskKey),
}

/// A page of rooms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rooms {
    /// The rooms, newest first.
    pub rooms: Vec<Listing>,
    /// On the first page, the newest tournaments that have not finished, private ones too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tournaments: Vec<TournamentListing>,
    /// Where the next page begins, if there are more.
    pub next: Option<String>,
}

/// A page of people.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Players {
    /// The people, newest first.
    pub players: Vec<Person>,
    /// Where the next page begins, if there are more.
    pub next: Option<String>,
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
    /// Whether they are connected to this node.
    #[serde(default, skip_serializing_if = "is_false")]
    pub online: bool,
}

/// How a server is reached. In a cluster, this is of the node that answers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// The server's name.
    pub name: String,
    /// The address and port that it listens on.
    pub listening: String,
    /// The password that players need, if they need one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
    /// The links that other devices can use, the likeliest first.
    pub links: Vec<JoinLink>,
    /// How many addresses of other devices have connected since it started.
    pub devices: usize,
    /// How many players are connected.
    pub online: usize,
    /// Whether [`BACKUP_PATH`] serves a backup. In a cluster it does not.
    pub backups: bool,
}

/// A link that lets a player in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct JoinLink {
    /// The link, with any password in its fragment.
    pub link: String,
    /// Its QR code, as SVG.
    pub qr: String,
    /// The system's name for the network, unless the link is the server's public address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub network: Option<String>,
}

/// A key that opens the host's desk once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DeskKey {
    /// The key.
    pub key: String,
    /// How long it stays good.
    pub ms_left: u64,
}
