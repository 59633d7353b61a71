//! What keys, clicks and time do.

use std::time::Duration;

use serde_json::json;
use turnhall_protocol::{ErrorCode, Message};

use super::records::{history, replay, standings};
use super::{Press, Screen, Start};
use crate::terminal::room::fixtures::*;
use crate::{LinkError, Update};

fn playing() -> Screen {
    Screen::seated(room(json!({})))
}

#[test]
fn the_lobby_leads_to_a_match_in_a_key_or_two() {
    let sent = |keys| Screen::lobby().keys(keys).sent();
    assert_eq!(sent("\n"), [json!({"type": "join", "room": "BCDF", "resume": true})]);
    assert_eq!(sent("↑\n"), [json!({"type": "watch", "room": "GHJK"})]);
    assert_eq!(sent("↑↑\n"), [json!({"type": "join", "room": "MNPQ", "resume": true})]);
    assert_eq!(sent("chall:1/r/KXQT#password=x\n")[0]["room"], "KXQT");
    assert_eq!(sent("rAdele\n"), [json!({"type": "hello", "protocol": 1, "name": "Adele"})]);
    assert!(Screen::lobby().keys("?").picture().contains("Press an action's letter"));
    assert_eq!(sent("m→\n"), [json!({"type": "quick", "game": "bowling"})]);
    assert_eq!(sent("cKXQT\t"), [json!({"type": "watch", "room": "KXQT"})]);
    assert_eq!(sent("b↓→\n")[1], json!({"type": "add_seat", "bot": "hard"}));
    assert_eq!(
        sent("n←↓←↓→↓→↓→↓→↓→\n"),
        [
            json!({"type": "create", "game": "words", "options": {"rounds": 2, "hand_size": 8, "pause_seconds": 10},
            "seats": 3, "turn_seconds": 10, "private": true, "seated": false})
        ]
    );
}

#[test]
fn words_alone_is_one_round_unless_more_are_chosen() {
    let rounds = |keys| Screen::lobby().keys(keys).sent()[0]["options"]["rounds"].clone();
    assert_eq!(rounds("n←\n"), 3);
    assert_eq!(rounds("n←↓↓↓←\n"), 1);
    assert_eq!(rounds("n←↓→↓↓←\n"), 4);
    assert_eq!(rounds("n←↓↓↓←⎋b\n"), 3);
}

#[test]
fn a_letter_that_is_missing_is_told_from_one_that_is_in_use() {
    let typed = |keys| Screen::seated(words(0, json!({}))).keys(keys).picture();
    assert!(typed("eq").contains("You have no Q."));
    assert!(typed("ee").contains("You have no other E."));
}

#[test]
fn a_square_is_marked_by_digit_arrows_or_mouse() {
    for mut screen in [playing().keys("8"), playing().keys("↓\n"), playing().click("8")] {
        assert_eq!(screen.played(), json!({"row": 2, "col": 1}));
    }
    let mut watcher = Screen::new(Start::Watching).told(room(json!({}))).keys("8");
    assert!(watcher.sent().is_empty());
}

#[test]
fn resigning_asks_first_and_a_rematch_takes_one_key() {
    assert!(playing().keys("⎋r\n").sent().is_empty());
    assert!(playing().keys("q⎋q\n").sent().is_empty());
    assert_eq!(playing().keys("⎋ry").sent(), [json!({"type": "resign", "match": "m", "seat": 0})]);
    assert_eq!(Screen::seated(won()).keys("r").sent(), [json!({"type": "rematch", "match": "m"})]);
}

#[test]
fn the_sheet_waits_for_the_pins_and_any_key_skips_without_throwing() {
    let rolling = || Screen::seated(before_ball()).told(after_ball()).after(3000);
    assert!(!rolling().picture().contains("ball 2"));
    assert!(rolling().after(700).picture().contains("ball 2"));
    let mut skipped = rolling().keys("\n");
    assert!(skipped.picture().contains("ball 2") && skipped.sent().is_empty());
}

#[test]
fn only_aim_moves_where_the_ball_should_arrive() {
    let aimed = |keys| Screen::seated(before_ball()).keys(keys);
    assert_eq!(
        aimed("\n").played()["throw"],
        json!({"board": 20.0, "target": 17.0, "speed": 8.0, "spin": 0.3})
    );
    assert!(aimed("←←").picture().contains("board 18.0"));
    let mut reshaped = aimed("↓→→→↓←↓←←←←");
    assert!(reshaped.picture().contains("In the pocket, board 17.0"), "{}", reshaped.picture());
    reshaped = reshaped.keys("\n");
    let throw = &reshaped.played()["throw"];
    assert_eq!(["board", "speed", "spin"].map(|it| &throw[it]), [17.0, 7.5, 0.5]);
}

#[test]
fn the_scorekeeper_takes_one_key_for_a_ball() {
    let entered = |keys| Screen::seated(alley(2)).keys(keys);
    assert_eq!(entered("7").played(), json!({"pins": 7}));
    assert_eq!(entered("X").played(), json!({"pins": 10}));
    assert_eq!(entered("p70\n").played(), json!({"standing": [7, 10]}));
    assert_eq!(entered("").click("[ F ]").played(), json!({"foul": true}));
    assert_eq!(entered("↓-").sent()[0]["turn"], 2);
    assert_eq!(entered("u").sent()[0]["change"], json!({"frame": 9, "balls": "9"}));
    let corrected = json!({"frame": 3, "balls": "7/", "was": "X"});
    assert_eq!(entered("↓c3 7/\n").sent()[0]["change"], corrected);
}

#[test]
fn a_word_survives_a_shuffle_and_others_moves_and_is_sent_as_typed() {
    let hand = || words(0, json!({}));
    assert_eq!(
        Screen::seated(hand()).keys("je ").told(hand()).keys("Uxq\n").played(),
        json!({"word": "jeuxq"})
    );
    assert_eq!(
        Screen::seated(hand()).click("Z").click("E │").keys("\n").played(),
        json!({"word": "ze"})
    );
}

#[test]
fn a_refused_word_can_be_mended_or_typed_over() {
    for (next, word) in [(Press::Backspace, "zex"), (Press::Char('e'), "ex")] {
        let mut screen = Screen::seated(words(0, json!({}))).keys("zez\n");
        screen.0.take_request().unwrap();
        screen.0.replied(Err(ErrorCode::IllegalAction.because("No.").into()));
        screen.0.press(next);
        assert_eq!(screen.keys("x\n").played(), json!({ "word": word }));
    }
}

#[test]
fn keys_typed_ahead_wait_for_the_next_state_but_never_for_a_lost_server() {
    let next = || room(json!({"seq": 2, "to_move": [{"seat": 0, "turn": 2}]}));
    let in_flight = || {
        let mut screen = playing().keys("2");
        screen.0.take_request().unwrap();
        screen.keys("3")
    };
    let mut screen = in_flight().told(next());
    screen.0.replied(Ok(Message::Ok));
    assert_eq!(screen.sent()[0]["turn"], 2);

    let mut screen = in_flight().told(Update::LinkLost(LinkError::Closed)).keys("4");
    assert!(screen.picture().contains("Not sent"));
    screen = screen.told(next()).told(Update::LinkRestored);
    screen.0.replied(Ok(Message::Ok));
    assert!(screen.sent().is_empty() && !screen.picture().contains("Reconnecting"));
}

#[test]
fn refused_chat_comes_back_to_be_sent_again() {
    let mut screen = playing().keys("\thello\n");
    screen.0.take_request().unwrap();
    screen.0.replied(Err(ErrorCode::RateLimited.because("Too fast.").into()));
    assert!(screen.picture().contains("Too fast."));
    assert_eq!(screen.keys("\n").sent(), [json!({"type": "chat", "text": "hello"})]);
}

#[test]
fn comings_and_goings_do_not_push_the_chat_out_of_sight() {
    let mut screen = playing().told(chat("Bob", "Ha.")).told(chat("Bob", "Ha."));
    for online in [false, true].repeat(20) {
        let bob = json!({"name": "Bob", "player": "Bob", "online": online});
        screen = screen.told(room(json!({"seats": [seat("Ada"), bob]})));
    }
    let count = |text| screen.picture().matches(text).count();
    assert_eq!(["Bob: Ha.", "went offline", "is back"].map(count), [2, 1, 1]);
}

#[test]
fn pasted_text_is_never_taken_for_keys() {
    let mut screen = playing();
    screen.0.paste("2\n");
    assert!(screen.sent().is_empty());
    screen = screen.keys("\t");
    screen.0.paste("a\nb");
    assert_eq!(screen.keys("\n").sent(), [json!({"type": "chat", "text": "a b"})]);
}

#[test]
fn the_bell_rings_once_when_the_turn_comes_unless_it_is_muted() {
    for (keys, rings) in [("", true), ("⎋m", false)] {
        let theirs = room(json!({"to_move": [{"seat": 1, "turn": 1}]}));
        let mut screen = Screen::seated(theirs).keys(keys).told(room(json!({})));
        assert_eq!(screen.0.take_bell(), rings);
        assert!(!screen.told(room(json!({"spectators": 1}))).0.take_bell());
    }
}

#[test]
fn there_is_no_timer_unless_a_clock_runs_or_a_ball_rolls() {
    assert_eq!([Screen::lobby(), playing()].map(|screen| screen.0.next_tick()), [None; 2]);
    let timed = Screen::seated(words(0, json!({}))).after(1400);
    assert_eq!(timed.0.next_tick(), Some(Duration::from_millis(600)));
    assert!(timed.picture().contains("0:59"));
    assert_eq!(timed.after(60_000).0.next_tick(), None);
}

#[test]
fn an_owner_removes_after_a_question_and_mutes_and_frees_at_once() {
    let sent = |state, keys| Screen::seated(state).told(chat("Dee", "Boo")).keys(keys).sent();
    assert!(sent(hosted(), "⎋k3\n").is_empty() && sent(hosted(), "\t/remove dee\n\n").is_empty());
    assert_eq!(sent(hosted(), "⎋k3y"), [json!({"type": "remove", "player": "Dee"})]);
    assert_eq!(sent(hosted(), "⎋t1"), [json!({"type": "mute", "player": "Bob", "muted": true})]);
    let muted = room(json!({"muted": ["Gone"]}));
    assert_eq!(sent(muted, "⎋u1"), [json!({"type": "mute", "player": "Gone", "muted": false})]);
    assert_eq!(sent(won(), "⎋f2"), [json!({"type": "free_seat", "seat": 1})]);
    assert!(!Screen::seated(room(json!({"owner": "Bob"}))).keys("⎋").picture().contains("Remove"));
}

#[test]
fn an_announcement_stands_over_every_page_until_esc_and_takes_no_other_key() {
    for screen in [Screen::lobby(), playing(), history(), standings(), replay([won()])] {
        let before = screen.picture();
        let told = screen.told(announcement("Pizza\x1b[2J"));
        assert!(told.picture().starts_with(" Announcement: Pizza[2J"));
        assert_eq!(told.keys("⎋").picture(), before);
    }
    assert_eq!(playing().told(announcement("Hi")).keys("8").played(), json!({"row": 2, "col": 1}));
}

#[test]
fn the_chat_scrolls_back_to_its_first_line() {
    let speak = |screen: Screen, line: usize| screen.told(chat("Bob", &format!("line {line}.")));
    let screen = (1..=40).fold(Screen::seated(room(json!({}))), speak).keys("\t↑");
    assert!(screen.picture().contains("line 40.") && !screen.picture().contains("line 1."));
    assert!(screen.keys(&"↑".repeat(40)).picture().contains("Bob: line 1."));
}

#[test]
fn a_long_menu_scrolls_to_the_last_of_forty() {
    let seats =
        Vec::from_iter((0..40).map(|n| seat(&if n == 0 { "Ada".into() } else { format!("P{n}") })));
    let class = room(
        json!({"phase": "waiting", "view": null, "to_move": [], "seats": seats, "capacity": 40}),
    );
    let mut screen = Screen::seated(class).keys("⎋t↑");
    assert!(screen.picture_at(60, 20).contains("P39"));
    screen = screen.keys("\n");
    assert_eq!(screen.sent(), [json!({"type": "mute", "player": "P39", "muted": true})]);
}

#[test]
fn every_frame_of_a_sheet_shows_at_60_by_20() {
    let picture = Screen::seated(alley(2)).picture_at(60, 20);
    assert!(picture.contains("9   10  Total"), "{picture}");
}

#[test]
fn a_narrow_window_cuts_names_and_dates_before_what_happened() {
    let long = |name| changed(seat(name), json!({"name": format!("{name} {}", "W".repeat(36))}));
    let over =
        room(json!({"phase": "finished", "to_move": [], "seats": [long("Ada"), long("Bob")],
        "outcome": {"places": [1, 2], "reason": "timeout"}}));
    let picture = Screen::seated(over).picture_at(60, 20);
    assert!(picture.contains("Ada WWWWWWWW.. wins: Bob WWWWWWWW.. ran out of time."), "{picture}");

    let picture = super::records::history().picture_at(60, 20);
    assert!(picture.contains("Ada (K2PD) and Ada (W8RT) drew"), "{picture}");
}

#[test]
fn a_slash_begins_a_command_whose_enter_is_no_move() {
    assert_eq!(playing().keys("/say hi\n").sent(), [json!({"type": "chat", "text": "hi"})]);
}
