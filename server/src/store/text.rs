//! What every back end keeps as the same text.

use serde::Serialize;
use turnhall_engine::Id;
use turnhall_protocol::Phase;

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

/// The bound for a page of ids. With none, it is a tilde, which sorts after every id.
pub fn below(before: Option<Id>) -> String {
    before.map_or_else(|| "~".to_owned(), |id| id.to_string())
}
