//! Choosing between a whole state and a patch, for one connection.

use std::borrow::Cow;

use turnhall_engine::Snapshot;

use crate::limits;

#[derive(Default)]
pub struct StateEncoder {
    pub wants_patches: bool,
    /// The last state that was sent, if the next may be a patch to it.
    last: Option<Snapshot>,
}

impl StateEncoder {
    /// Gives the message that brings the client to this state. It must then be sent.
    pub fn encode<'a>(&mut self, state: &'a Snapshot) -> Cow<'a, str> {
        let earlier = self.last.take();
        if !self.wants_patches || state.size() <= limits::SMALL_STATE_BYTES {
            return state.json();
        }
        self.last = Some(state.clone());
        match earlier.and_then(|earlier| state.ops_since(&earlier)) {
            Some(ops) if ops.len() < state.size() => {
                format!(r#"{{"type":"patch","ops":{ops}}}"#).into()
            }
            _ => state.json(),
        }
    }

    /// Makes the next state a whole one.
    pub fn start_over(&mut self) {
        self.last = None;
    }
}
