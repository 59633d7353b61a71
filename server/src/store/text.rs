//! What every back end keeps as the same text.

use serde::Serialize;
use turnhall_engine::Id;
use turnhall_protocol::Phase;

/// The changes to a row of `rooms` after which no search finds it, and its code is free. A search by
/// code is in upper case.
pub const SET_ASIDE: &str = "code = 'damaged-' || id, key = NULL, quick = false, listed = false,
    unattended = false, expires_at = 9223372036854775807";
/// The condition that a room has not been set aside.
pub const IS_OPEN: &str = "code <> 'damaged-' || id";

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Waiting => "waiting",
        Phase::Playing => "playing",
        Phase::Finished => "finished",
    }
}

pub fn phase_named(name: &str) -> Option<Phase> {
    [Phase::Waiting, Phase::Playing, Phase::Finished].into_iter().find(|&p| phase_name(p) == name)
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// Gives the upper bound for a page of ids. A tilde sorts after every id.
pub fn below(before: Option<Id>) -> String {
    before.map_or_else(|| "~".to_owned(), |id| id.to_string())
}
