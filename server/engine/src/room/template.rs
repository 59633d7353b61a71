//! The text of a `room` message, less the three fields that every move changes. A move leaves the
//! seats and all else as they were, so they are not encoded again.

use serde::Serialize;
use turnhall_protocol::{Message, RoomState, Turn, View};

/// Only the code comes before this, and only the outcome after the next, so neither is ever found in
/// someone's name.
const NO_SEQ: &str = r#""seq":0"#;
const NO_MOVE: &str = r#""to_move":[],"view":null"#;
/// The open turns and the view of a small game fit in this.
const MOVE_BYTES: usize = 192;

pub struct Template {
    text: String,
    /// Where the two blanks begin.
    seq_at: usize,
    move_at: usize,
}

impl Template {
    pub fn of(mut state: RoomState) -> Self {
        (state.seq, state.to_move, state.view) = Default::default();
        let mut json = Vec::with_capacity(512);
        write(&mut json, &Message::Room(Box::new(state)));
        let text = String::from_utf8(json).expect("JSON is UTF-8");
        let blanks = text.find(NO_SEQ).zip(text.rfind(NO_MOVE));
        let (seq_at, move_at) = blanks.expect("a state has these fields");
        Self { text, seq_at, move_at }
    }

    pub fn fill(&self, seq: u64, to_move: &[Turn], view: Option<&View>) -> String {
        let (text, mut json) =
            (self.text.as_bytes(), Vec::with_capacity(self.text.len() + MOVE_BYTES));
        json.extend_from_slice(&text[..self.seq_at]);
        json.extend_from_slice(br#""seq":"#);
        write(&mut json, &seq);
        json.extend_from_slice(&text[self.seq_at + NO_SEQ.len()..self.move_at]);
        json.extend_from_slice(br#""to_move":"#);
        write(&mut json, &to_move);
        json.extend_from_slice(br#","view":"#);
        write(&mut json, &view);
        json.extend_from_slice(&text[self.move_at + NO_MOVE.len()..]);
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}

fn write(json: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(json, value).expect("a state is plain data");
}
