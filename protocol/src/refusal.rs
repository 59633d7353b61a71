//! Why a request was refused.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The fields of `error`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of refusal, for programs.
    pub code: ErrorCode,
    /// A sentence for a person, which names the cause.
    pub message: String,
    /// With `rate_limited`: how long to wait.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_after_ms: Option<u64>,
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The request is malformed, or has a value out of range.
    BadRequest,
    /// The connection has not said `hello`.
    HelloFirst,
    /// The server does not speak that protocol version.
    UnsupportedProtocol,
    /// The server does not know that token.
    BadToken,
    /// The password is missing or wrong.
    BadPassword,
    /// No room or tournament has that code or id.
    NoSuchRoom,
    /// There is no seat to be had.
    RoomFull,
    /// The HTTP API has no such match, game or player.
    NotFound,
    /// The request needs the connection to be in a room.
    NotInRoom,
    /// The request needs the player to have a seat.
    NotSeated,
    /// The player, the room or the game does not allow it.
    NotAllowed,
    /// The request does not fit the room's phase.
    WrongPhase,
    /// That turn has been used.
    StaleTurn,
    /// That turn has not been given out, or is someone else's.
    NotYourTurn,
    /// The action or change is malformed, or against the rules.
    IllegalAction,
    /// Too many requests: wait for `retry_after_ms`.
    RateLimited,
    /// The server is at one of its limits.
    ServerFull,
    /// The server cannot store anything just now. Repeat the request.
    Unavailable,
    /// A code from a later version.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

impl ErrorCode {
    /// A refusal of this kind, with a sentence that names the cause.
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { code: self, message: message.into(), retry_after_ms: None }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
