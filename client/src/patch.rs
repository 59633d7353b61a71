//! Applying a server's patches to a room's or a tournament's state.

use serde::Deserialize;
use serde_json::{Value, json};
use turnhall_protocol::Operation;

/// Changes the state, or gives `None` if the operations do not fit it. The state is kept as JSON,
/// since a patch may touch fields that only a later version knows.
pub(crate) fn apply(state: &mut Value, ops: &[Operation]) -> Option<()> {
    json_patch::patch(state, &json_patch::Patch::deserialize(json!(ops)).ok()?).ok()
}
