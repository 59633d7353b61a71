//! What a word game stores. With it, a match replays the same under any word list.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    pub rounds: usize,
    pub hand_size: usize,
    /// The hands to deal first, when the match before is replayed.
    pub again: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pause_seconds: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Dealt { hand: String, best: Vec<Scored> },
    Spelled { seat: usize, word: Scored },
    Ended { seat: usize, timed_out: bool },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scored {
    pub word: String,
    pub score: u32,
}
