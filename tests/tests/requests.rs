//! The requests that many tests make.

use serde_json::{Value, json};

/// The headers that ask for a WebSocket.
pub const UPGRADE: [(&str, &str); 4] = [
    ("Connection", "Upgrade"),
    ("Upgrade", "websocket"),
    ("Sec-WebSocket-Version", "13"),
    ("Sec-WebSocket-Key", "dGhlIHNhbXBsZSBub25jZQ=="),
];

/// A request with further fields.
pub fn with(mut request: Value, fields: Value) -> Value {
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    request
}

pub fn hello(fields: Value) -> Value {
    with(json!({"type": "hello", "protocol": 1}), fields)
}

pub fn create(game: &str) -> Value {
    json!({"type": "create", "game": game})
}

pub fn tic_tac_toe() -> Value {
    create("tic-tac-toe")
}

pub fn scorekeeper(seats: usize) -> Value {
    with(create("bowling"), json!({"seats": seats, "options": {"mode": "scorekeeper"}}))
}

pub fn words(rounds: usize) -> Value {
    with(create("words"), json!({"options": {"rounds": rounds, "hand_size": 5}}))
}

pub fn quick() -> Value {
    json!({"type": "quick", "game": "tic-tac-toe"})
}

pub fn amend(room: &Value, seat: u64, change: Value) -> Value {
    json!({"type": "amend", "match": room["match"], "seat": seat, "change": change})
}

pub fn square(row: u8, col: u8) -> Value {
    json!({"row": row, "col": col})
}

/// A tournament that its creator does not enter, with no break between rounds.
pub fn tournament(game: &str, format: &str) -> Value {
    json!({"type": "create_tournament", "game": game, "format": format, "entered": false,
        "break_seconds": 0, "show_up_seconds": 3600})
}

/// A request such as `join_tournament`, for the one that is in this state.
pub fn about(verb: &str, state: &Value) -> Value {
    json!({"type": format!("{verb}_tournament"), "tournament": state["code"]})
}

pub fn direct(state: &Value, order: Value) -> Value {
    json!({"type": "direct", "tournament": state["code"], "order": order})
}
