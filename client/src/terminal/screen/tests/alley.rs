//! The scorekeeper, while others enter balls on the same sheet.

use serde_json::{Value, json};
use turnhall_protocol::bowling::{Sheet, SheetView};

use super::Screen;
use crate::Update;
use crate::terminal::room::fixtures::{changed, room, seat};

/// Ada, Bob and Cy have these marks, and Bob made the latest change.
fn alley(marks: [&str; 3], up: usize, changes: Value) -> Update {
    let sheets = marks.map(|marks| SheetView::from(&marks.parse::<Sheet>().unwrap()));
    let turns: Value = (0..3).map(|seat| json!({"seat": seat, "turn": seat + 1})).collect();
    let view = json!({"mode": "scorekeeper", "sheets": sheets, "up": up, "pins_left": 10, "changed_by": 1});
    let state = json!({"game": "bowling", "options": {"mode": "scorekeeper"}, "to_move": turns,
        "seats": (["Ada", "Bob", "Cy"].map(seat)), "capacity": 3, "view": view});
    room(changed(state, changes))
}

fn sheet(marks: [&str; 3], up: usize) -> Update {
    alley(marks, up, json!({}))
}

#[test]
fn a_key_just_after_anothers_entry_is_not_the_next_bowlers_ball() {
    let screen = Screen::seated(sheet(["", "", ""], 0)).told(sheet(["X", "", ""], 1));
    let mut screen = screen.after(250).keys("x");
    assert!(screen.sent().is_empty());
    assert!(screen.picture().contains("Bob was first"), "{}", screen.picture());
    assert_eq!(screen.after(750).keys("x").played(), json!({"pins": 10}));
}

#[test]
fn an_entry_in_progress_outlasts_news_of_other_bowlers() {
    let screen = Screen::seated(sheet(["", "", ""], 0)).keys("↓↓p7").told(sheet(["X", "", ""], 1));
    let sent = screen.after(1000).keys("0\n").sent();
    assert_eq!(sent, [json!({"type": "play", "turn": 3, "action": {"standing": [7, 10]}})]);
}

#[test]
fn a_correction_names_the_frame_as_it_was_when_it_was_begun() {
    let screen = Screen::seated(sheet(["9", "", ""], 0)).keys("c").told(sheet(["9-", "", ""], 1));
    let sent = screen.after(5000).keys("1 8\n").sent();
    assert_eq!(sent[0]["change"], json!({"frame": 1, "balls": "8", "was": "9"}));
}

#[test]
fn ending_a_game_and_starting_the_next_each_ask_first() {
    let mut screen = Screen::seated(sheet(["X", "", ""], 1)).keys("⎋e");
    assert!(screen.sent().is_empty());
    assert_eq!(screen.keys("y").sent()[0]["change"], json!({"end": true}));

    let row = json!({"name": "Ada", "games": [{"scratch": 10, "handicap": 20, "unfinished": true}],
        "scratch": 10, "total": 30});
    let over = json!({"phase": "finished", "to_move": [], "series": {"matches": ["m"], "rows": [row]},
        "outcome": {"places": [1, 2, 2], "reason": "unfinished"}});
    let screen = Screen::seated(alley(["X", "", ""], 1, over));
    assert!(screen.picture().contains("Ended early: Ada ahead"));
    let screen = screen.keys("t");
    assert!(screen.picture().contains("Ada           10*      10     30"), "{}", screen.picture());
    assert_eq!(screen.keys("⎋ry").sent(), [json!({"type": "start", "match": "m"})]);
}

#[test]
fn a_scorekeeper_is_offered_no_clock_and_no_bot() {
    assert!(!Screen::lobby().keys("n→↓→").picture().contains("Clock"));
    let waiting = json!({"phase": "waiting", "view": null, "to_move": [], "capacity": 4});
    assert!(!Screen::seated(alley(["", "", ""], 0, waiting)).picture().contains("bot"));
}
