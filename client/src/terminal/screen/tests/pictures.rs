//! Every screen as it looks, and at every size. `INSTA_UPDATE=always` takes the pictures again.

use insta::assert_snapshot;
use serde_json::json;

use super::records::{history, replay, standings};
use super::{Screen, Start};
use crate::terminal::room::fixtures::*;
use crate::terminal::ui::text::width;
use crate::{LinkError, Update};

fn screens() -> Vec<(&'static str, Screen)> {
    let away = json!({"name": "Bob", "player": "Bob", "online": false});
    let busy = json!({"seats": [seat("Ada"), away], "spectators": 3,
        "to_move": [{"seat": 0, "turn": 1, "ms_left": 95_000}]});
    let over = json!({"phase": "finished", "to_move": [], "outcome": {"places": [1, 2], "reason": "played"}});
    let rolling = || Screen::seated(before_ball()).told(after_ball());
    vec![
        ("lobby", Screen::lobby()),
        ("new_room", Screen::lobby().keys("n←")),
        ("play_a_bot", Screen::lobby().keys("b")),
        ("quick_match", Screen::lobby().keys("m")),
        ("enter_a_code", Screen::lobby().keys("ckxq")),
        ("waiting", Screen::seated(waiting())),
        (
            "tic_tac_toe",
            Screen::seated(room(busy)).told(chat("小明", "Go 👩‍👩‍👧")).keys("↓\tgood luck"),
        ),
        ("scene", Screen::seated(super::scenes::every_part()).keys("\n")),
        ("won", Screen::seated(won())),
        ("watching", Screen::new(Start::Watching).told(room(json!({})))),
        ("menu", Screen::seated(room(json!({}))).keys("⎋")),
        ("resign", Screen::seated(room(json!({}))).keys("⎋r")),
        ("help", Screen::seated(before_ball()).keys("?")),
        (
            "reconnecting",
            Screen::seated(room(json!({}))).told(Update::LinkLost(LinkError::Restarting)),
        ),
        ("lane", Screen::seated(before_ball())),
        ("lane_rolling", rolling().after(2400)),
        ("lane_settled", rolling().after(3100)),
        ("lane_spare", rolling().after(4000).keys("s")),
        ("scorekeeper", Screen::seated(alley(4))),
        ("scorekeeper_pins", Screen::seated(alley(12)).keys("p70")),
        ("words", Screen::seated(words(0, json!({}))).keys("jeq")),
        ("words_reveal", Screen::seated(words(0, json!({}))).told(words(1, json!({})))),
        (
            "words_reveal_on_the_clock",
            Screen::seated(words(0, json!({}))).told(words(1, json!({"turn_seconds": 60}))),
        ),
        ("words_pause", Screen::seated(class_in_a_pause()).after(3000)),
        ("words_full_table", Screen::seated(class_in_a_pause()).keys("↓↓")),
        ("words_over", Screen::seated(words(2, over))),
        ("history", history()),
        ("history_awaited", Screen::lobby().keys("h\t")),
        ("standings", standings()),
        ("replay", replay([room(json!({})), won()]).keys("→")),
        (
            "replay_rolling",
            replay([before_ball(), after_ball(), after_ball()]).keys(" ").after(2400),
        ),
        ("replay_words", replay([words(0, json!({})), words(1, json!({}))]).keys("e")),
        ("hosting", Screen::new(Start::Watching).told(hosted())),
        ("remove", Screen::seated(hosted()).told(chat("Dee", "Boo")).keys("⎋k")),
        ("remove_question", Screen::seated(hosted()).keys("⎋k2")),
        ("announcement", Screen::seated(before_ball()).told(announcement("Pizza is here."))),
        ("no_chat", Screen::on_server(Start::Seated, true).told(room(json!({})))),
        ("unknown_game", Screen::seated(room(json!({"game": "go", "view": {"stones": 3}})))),
    ]
}

#[test]
fn each_screen_looks_as_it_should_at_80_by_24() {
    for (name, screen) in screens() {
        assert_snapshot!(name, screen.picture(), name);
    }
}

#[test]
fn a_large_terminal_has_the_players_and_the_chat_beside_the_lane() {
    let screen = Screen::seated(before_ball()).told(chat("Bob", "Watch this."));
    assert_snapshot!("lane_large", screen.picture_at(120, 32));
}

#[test]
fn no_size_is_too_small_or_too_large_and_no_line_overflows() {
    for (name, screen) in screens() {
        screen.draw(0, 0);
        for columns in [1, 2, 5, 23, 41, 79, 300] {
            for rows in [1, 2, 4, 7, 12, 23, 60].into_iter().filter(|rows| columns * rows < 9000) {
                let picture = screen.picture_at(columns, rows);
                assert!(picture.lines().all(|line| width(line) <= columns.into()), "{name}");
            }
        }
    }
}

#[test]
fn text_from_others_reaches_no_cell_as_a_control_character() {
    let evil = "a\x1b[2J\x07\u{9b}\r\n\u{202e}b";
    let Update::Room(mut state) = alley(2) else { unreachable!() };
    (state.code, state.game, state.seats[1].name) = (evil.into(), evil.into(), evil.into());
    let picture = Screen::seated(Update::Room(state)).told(chat(evil, evil)).picture_at(120, 30);
    assert_eq!(picture.matches("a[2J").count(), 6, "{picture}");
    assert!(!picture.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'));
}

#[test]
fn the_winning_line_is_marked_without_colour() {
    let (buffer, _) = Screen::seated(won()).draw(80, 24);
    let is_reversed = |x, y| buffer[(x, y)].modifier.contains(ratatui::style::Modifier::REVERSED);
    assert_eq!(
        [4, 10, 16].map(|y| [14, 26, 38].map(|x| is_reversed(x, y))),
        [[false, true, false]; 3]
    );
}
