//! Frames that the schema must reject, each one field away from a frame that it accepts.

use super::*;

/// Checks that a frame is valid, but not with any one of these values or without a required field.
fn check_variants(direction: &str, valid: &Value, values: &[(&str, Value)], required: &[&str]) {
    let validator = validator(direction);
    assert!(validator.is_valid(valid), "rejected: {valid}");
    for (field, value) in values {
        let mut invalid = valid.clone();
        invalid[field] = value.clone();
        assert!(!validator.is_valid(&invalid), "accepted: {invalid}");
    }
    for &field in required {
        let mut invalid = valid.clone();
        invalid.as_object_mut().unwrap().remove(field).unwrap();
        assert!(!validator.is_valid(&invalid), "accepted: {invalid}");
    }
}

#[test]
fn a_request_needs_a_known_type_a_whole_id_and_its_fields() {
    let join = json!({"type": "join", "id": 1, "room": "KXQT", "unknown": true});
    let values = [("type", json!("dance")), ("type", json!("ok")), ("id", json!("1"))];
    check_variants("Request", &join, &values, &["type", "room"]);
}

#[test]
fn an_action_must_be_exactly_one_form_of_some_game() {
    let play = json!({"type": "play", "turn": 1, "action": {"standing": [7, 10], "foul": false}});
    let actions = [
        json!(null),
        json!({}),
        json!({"row": 1}),
        json!({"row": "1", "col": 1}),
        json!({"throw": {"board": 20}}),
        json!({"pins": 7, "foul": true}),
        json!({"standing": 576}),
        json!({"standing": [11]}),
        json!({"standing": [7, 7]}),
        json!({"word": 5}),
        json!({"done": false}),
    ];
    check_variants(
        "Request",
        &play,
        &actions.map(|action| ("action", action)),
        &["turn", "action"],
    );
}

#[test]
fn a_change_and_a_new_seat_must_be_exactly_one_of_their_forms() {
    let amend = json!({"type": "amend", "match": "m", "seat": 0, "change": {"away": false}});
    let changes = [json!({}), json!({"frame": 3}), json!({"handicap": 5, "average": 150})];
    check_variants("Request", &amend, &changes.map(|change| ("change", change)), &["change"]);

    let add_seat = json!({"type": "add_seat", "bot": "easy"});
    check_variants(
        "Request",
        &add_seat,
        &[("bot", json!("godlike")), ("guest", json!("Gran"))],
        &["bot"],
    );
}

#[test]
fn options_must_fit_the_game_named() {
    let bowling = json!({"type": "create", "game": "bowling", "options": {}});
    check_variants("Request", &bowling, &[("options", json!({"mode": "lawn"}))], &["game"]);
    let words = json!({"type": "create", "game": "words", "options": {"rounds": 2}});
    check_variants(
        "Request",
        &words,
        &[("options", json!({"rounds": "2"})), ("options", json!(2))],
        &[],
    );
}

#[test]
fn a_room_has_its_null_fields_but_not_its_absent_ones_and_a_view_of_its_game() {
    let view =
        json!({"board": ["...", "...", "..."], "marks": ["X", "O"], "last": null, "line": null});
    let room = json!({
        "type": "room", "code": "KXQT", "seq": 1, "game": "tic-tac-toe", "phase": "playing",
        "match": "m", "seats": [], "capacity": 2, "owner": null, "spectators": 0, "to_move": [],
        "view": view, "outcome": null,
    });
    let values = [
        ("game", json!("words")),
        ("phase", json!("paused")),
        ("view", json!({})),
        ("turn_seconds", json!(null)),
        ("seats", json!([{"name": "Ada", "online": true}])),
    ];
    check_variants("Message", &room, &values, &["owner", "view", "outcome"]);
}

#[test]
fn other_messages_need_their_fields_and_an_error_a_known_code() {
    let error = json!({"type": "error", "id": 1, "code": "room_full", "message": "It is full."});
    check_variants(
        "Message",
        &error,
        &[("code", json!("unknown")), ("id", json!(null))],
        &["message"],
    );
    let left = json!({"type": "left", "room": "KXQT", "reason": "The room has closed."});
    check_variants("Message", &left, &[], &["room", "reason"]);
}
