//! The `patch` message: a change to the last state, for a client that has asked for patches.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The fields of `patch` and `tournament_patch`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Patch {
    /// What to do, in order, to the last state that this connection was sent.
    pub ops: Vec<Operation>,
}

/// An operation of JSON Patch (RFC 6902). A server uses only these three.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "op", rename_all = "snake_case")]
#[schemars(rename = "PatchOperation")]
pub enum Operation {
    /// Sets a field, or inserts an item into a list.
    Add {
        /// Where, as a JSON Pointer.
        path: String,
        /// The new value.
        value: Value,
    },
    /// Removes a field or an item.
    Remove {
        /// Which, as a JSON Pointer.
        path: String,
    },
    /// Replaces a field or an item.
    Replace {
        /// Which, as a JSON Pointer.
        path: String,
        /// The new value.
        value: Value,
    },
}
