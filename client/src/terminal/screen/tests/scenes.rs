//! A game of someone's own, played from its scene.

use super::*;

pub fn every_part() -> Update {
    let moves = json!([{"to": 0, "action": "up"}, {"to": 5, "action": "across"}]);
    let cells = json!([{}, {"text": "K", "seat": 1, "marked": true}, {}, {"seat": 0, "moves": moves}, {}, {}]);
    fixtures::room(json!({"game": "own", "view": {"custom": 1}, "scene": [
        {"type": "text", "text": "Move \u{1b}[2J a piece."},
        {"type": "grid", "columns": 3, "cells": cells},
        {"type": "video", "from": "a later version"},
        {"type": "row", "title": "Cards", "cells": [{"text": "5"}, {"text": "7", "action": 1}, {"text": "7", "action": 2}, {"text": "Pass", "action": 3}]},
        {"type": "table", "rows": [["Who", "Points"], [{"seat": 1}, "4"], [{"seat": 9}, {"later": true}]]},
        {"type": "input", "label": "Your guess", "field": "guess"}]}))
}

#[test]
fn cells_are_chosen_by_arrows_clicks_and_typing() {
    let keys = |keys| Screen::seated(every_part()).keys(keys);
    assert_eq!(
        [keys("\n\n"), keys("\n→\n"), keys("↓\n"), keys("↓→→\n")].map(|mut it| it.played()),
        [json!("up"), json!("across"), json!(1), json!(3)]
    );
    assert_eq!(keys("").click("[7#2]").played(), 2);
    assert_eq!(keys("tpass\n").played(), json!({"guess": "pass"}));
    assert!(keys("\n⎋").sent().is_empty() && !keys("\n⎋").picture().contains("where to"));
}

#[test]
fn a_typed_line_is_a_move_a_choice_or_else_the_text_for_the_box() {
    let Update::Room(state) = every_part() else { unreachable!() };
    for (typed, action) in [
        ("A2 c2", json!("across")),
        ("a2-a1", json!("up")),
        ("7", json!(1)),
        ("7#2", json!(2)),
        ("[pass]", json!(3)),
        ("pa", json!({"guess": "pa"})),
        ("guess: Pass", json!({"guess": "Pass"})),
    ] {
        let parsed = crate::terminal::games::Game::parse(state.scene.as_ref().unwrap(), 0, typed);
        assert_eq!(parsed, Ok(action), "{typed}");
    }
}
