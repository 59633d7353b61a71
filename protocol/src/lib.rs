//! The messages that Turnhall servers and clients exchange: all that a client may see. The scoring of
//! a bowling sheet is here too, in [`bowling`].
//!
//! A client sends a [`Request`] and receives [`Message`]s, each as one JSON object in a WebSocket
//! text frame, wrapped in an [`Envelope`] that pairs a reply with its request.
//!
//! ```
//! use turnhall_protocol::{Envelope, Play, Request, tic_tac_toe};
//!
//! let play = Request::Play(Play::new(4, &tic_tac_toe::Action::new(1, 2)));
//! let json = serde_json::to_string(&Envelope { id: Some(7), body: play })?;
//! assert_eq!(json, r#"{"id":7,"type":"play","turn":4,"action":{"col":2,"row":1}}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```

pub mod admin;
mod any_game;
pub mod bowling;
pub mod catalogue;
mod forms;
pub mod history;
mod message;
mod patch;
mod refusal;
mod request;
mod room;
pub mod scene;
#[cfg(test)]
mod schema;
mod series;
#[cfg(feature = "text-file")]
pub mod text_file;
pub mod tic_tac_toe;
pub mod tournament;
pub mod words;

pub use message::*;
pub use patch::*;
pub use refusal::*;
pub use request::*;
pub use room::*;
pub use series::*;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The protocol version that `hello` names.
pub const VERSION: u32 = 1;

/// The port that a server uses unless told otherwise.
pub const DEFAULT_PORT: u16 = 7878;

/// A JSON Schema of every request and message, as a server gives it at `/schema.json`.
pub const SCHEMA: &str = include_str!("../schema.json");

/// A request or a message, with the number that pairs a reply with its request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Envelope<T> {
    /// Chosen by the client and repeated in the reply. Other messages have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<i64>,
    /// The request or message itself.
    #[serde(flatten)]
    pub body: T,
}

/// Writes one of this crate's structs as a literal, with defaults for the fields left out.
///
/// The structs are `#[non_exhaustive]` so that later versions can add fields, which rules out
/// plain literals in other crates.
///
/// ```
/// use turnhall_protocol::{Create, build};
///
/// let game = "bowling".to_owned();
/// let create = build!(Create { game, seats: Some(4) });
/// assert!(!create.private);
/// ```
#[macro_export]
macro_rules! build {
    ($type:path { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut built = <$type>::default();
        $(built.$field = $crate::build!(@value $field $($value)?);)*
        built
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}

fn is_false(null_as_false: &bool) -> bool {
    !null_as_false
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// Reads a flag in a request, where null means the same as leaving it out.
fn null_as_false<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
