//! Sessions fed with states and lines, with no server or terminal.

use std::time::Duration;

use serde_json::{Value, json};
use turnhall_protocol::bowling::{Lane, Sheet, SheetView, Throw};
use turnhall_protocol::{
    Amend, Enter, ErrorCode, HandOver, Level, Message, Play, Request, Welcome, build,
};

use super::InputSource::{self, Person, Script};
use super::app::{LineApp, Next};
use crate::terminal::room::RoomContext;
use crate::terminal::room::fixtures::{room, seat};
use crate::{LinkError, Update};

fn context(player: &str) -> RoomContext {
    RoomContext::new(
        &"hall".parse().unwrap(),
        &build!(Welcome { player: player.into() }),
        Default::default(),
    )
}

/// In this scorekeeper's match both bowlers are on move, and Ada is up.
fn alley() -> Update {
    let sheet = SheetView::from(&Sheet::default());
    room(json!({"to_move": [{"seat": 0, "turn": 1}, {"seat": 1, "turn": 2}],
        "view": {"mode": "scorekeeper", "sheets": [sheet, sheet], "up": 0, "pins_left": 10}}))
}

fn ended(seats: Value, places: Value, reason: &str) -> Update {
    let outcome = json!({"places": places, "reason": reason});
    room(json!({"phase": "finished", "to_move": [], "seats": seats, "outcome": outcome}))
}

fn seated(player: &str, source: InputSource, state: Update) -> LineApp {
    let mut app = LineApp::new(true, context(player), source);
    app.update(state).unwrap();
    app.take_output();
    app
}

fn told(app: &mut LineApp, update: Update) -> Vec<String> {
    app.update(update).unwrap();
    app.take_output()
}

fn type_in(app: &mut LineApp, line: &str) -> Next {
    app.typed(Some(line.into())).unwrap()
}

#[test]
fn a_script_is_read_once_for_a_turn_unless_its_move_is_refused() {
    let mut ada = seated("Ada", Script, room(json!({})));
    type_in(&mut ada, "7 7");
    assert!(!ada.wants_line());
    ada.replied(Err(ErrorCode::IllegalAction.because("Off the board.").into())).unwrap();
    assert_eq!(ada.take_output()[..3], ["> 7 7", "Off the board.", "Your turn, Ada (X)."]);
    assert!(ada.wants_line());

    type_in(&mut ada, "1 1");
    ada.replied(Ok(Message::Ok)).unwrap();
    ada.update(room(json!({"spectators": 1}))).unwrap();
    assert!(!ada.wants_line());
}

#[test]
fn a_person_may_enter_the_ball_of_whoever_is_up_but_a_script_waits_for_its_own() {
    let strike = Next::Send(Request::Play(Play::new(1, &json!({"pins": 10}))));
    assert_eq!(type_in(&mut seated("Bob", Person, alley()), "X"), strike);
    assert_eq!(type_in(&mut seated("Cy", Person, alley()), "X"), Next::Wait);
    assert!(!seated("Bob", Script, alley()).wants_line());
    assert!(seated("Ada", Script, alley()).wants_line());
}

#[test]
fn a_person_enters_a_named_bowlers_ball_on_that_bowlers_turn() {
    let seven = Next::Send(Request::Play(Play::new(2, &json!({"pins": 7}))));
    assert_eq!(type_in(&mut seated("Ada", Person, alley()), "b: 7"), seven);
    assert_eq!(type_in(&mut seated("Cy", Person, alley()), "b: 7"), Next::Wait);
}

#[test]
fn enter_throws_a_persons_line_on_their_turn_and_is_otherwise_passed_over() {
    let lane = || {
        let (sheet, lane) = (SheetView::from(&Sheet::default()), Lane::default());
        room(json!({"view":
            {"mode": "lane", "sheets": [sheet, sheet], "up": 0, "pins_left": 10, "lane": lane}}))
    };
    let throw = Request::Play(Play::new(1, &json!({"throw": Throw::default()})));
    assert_eq!(type_in(&mut seated("Ada", Person, lane()), ""), Next::Send(throw));
    for (name, source, state) in
        [("Bob", Person, lane()), ("Ada", Script, lane()), ("Ada", Person, alley())]
    {
        let mut app = seated(name, source, state);
        assert_eq!((type_in(&mut app, ""), app.take_output()), (Next::Wait, vec![]));
    }
}

#[test]
fn an_undo_after_the_last_ball_opens_the_match_again() {
    let change = json!({"frame": 10, "balls": "XX"});
    let over = room(json!({"phase": "finished", "to_move": [], "view": {"mode": "scorekeeper",
        "sheets": [], "pins_left": 0, "undo": {"seat": 1, "change": change}}}));
    let mut ada = seated("Ada", Person, over);
    let undo = build!(Amend { match_id: "m".into(), seat: 1, change });
    assert_eq!(type_in(&mut ada, "U"), Next::Send(Request::Amend(undo)));
    assert_eq!(told(&mut ada, alley())[0], "The match is open again.");
}

#[test]
fn a_change_of_presence_is_one_line_and_no_board() {
    let mut ada = seated("Ada", Person, room(json!({})));
    let away = json!({"seats": [seat("Ada"), {"name": "Bob", "player": "Bob", "online": false}]});
    assert_eq!(told(&mut ada, room(away)), ["Bob went offline; the seat is kept."]);
    assert_eq!(told(&mut ada, room(json!({}))), ["Bob is back."]);
    assert_eq!(told(&mut ada, room(json!({}))), [""; 0]);
}

#[test]
fn a_turn_is_announced_with_its_clock() {
    let mut ada = seated("Ada", Person, room(json!({})));
    let next = json!({"to_move": [{"seat": 1, "turn": 2, "ms_left": 29_950}]});
    assert_eq!(told(&mut ada, room(next)), ["Bob's turn (O; 30 s left)."]);
}

#[test]
fn the_end_says_who_won_and_why() {
    let both = || json!([seat("Ada"), seat("Bob")]);
    for (places, reason, outcome_line) in [
        (json!([1, 1]), "played", "The match is a draw."),
        (json!([2, 1]), "resigned", "Bob wins: Ada resigned."),
        (json!([1, 2]), "timeout", "Ada wins: Bob ran out of time."),
        (json!([1, 1]), "abandoned", "The match was abandoned."),
        (json!([1, 2]), "eclipse", "Ada wins."),
        (json!([]), "played", "The match is over."),
    ] {
        let mut ada = seated("Ada", Person, room(json!({})));
        let lines = told(&mut ada, ended(both(), places, reason));
        assert!(lines.contains(&outcome_line.to_owned()), "{lines:?}");
    }
}

#[test]
fn a_script_exits_when_its_match_is_over_even_if_the_next_has_begun() {
    let mut ada = seated("Ada", Script, room(json!({})));
    assert_eq!(ada.update(room(json!({"match": "next"}))).unwrap(), Next::Exit);
}

#[test]
fn a_script_seated_after_a_match_asks_for_the_next() {
    let over = ended(json!([seat("Ada"), seat("Bob"), seat("Cy")]), json!([1, 2]), "played");
    let next = LineApp::new(true, context("Cy"), Script).update(over).unwrap();
    assert!(matches!(next, Next::Send(Request::Rematch(_))));
}

#[test]
fn a_person_can_quit_while_a_move_waits_for_a_lost_server() {
    let mut ada = seated("Ada", Person, room(json!({})));
    type_in(&mut ada, "1 1");
    ada.update(Update::LinkLost(LinkError::Closed)).unwrap();
    assert!(ada.wants_line());
    assert_eq!(type_in(&mut ada, "2 2"), Next::Wait);
    assert_eq!(type_in(&mut ada, "/quit"), Next::Exit);
}

#[test]
fn after_a_lost_link_the_prompt_comes_once_and_last() {
    let mut ada = seated("Ada", Person, room(json!({})));
    type_in(&mut ada, "1 1");
    told(&mut ada, Update::LinkLost(LinkError::Closed));
    ada.update(room(json!({"to_move": [{"seat": 1, "turn": 2}]}))).unwrap();
    assert_eq!(told(&mut ada, Update::LinkRestored), ["Reconnected.", "Bob's turn (O)."]);
}

#[test]
fn a_turn_for_a_seat_that_is_not_there_is_survived() {
    let mut ada = seated("Ada", Person, room(json!({})));
    let odd = json!({"to_move": [{"seat": 9, "turn": 2}]});
    assert_eq!(told(&mut ada, room(odd)), ["Someone's turn."]);
}

/// Ada and Bob have a hand of words, which these seats are still playing.
fn hand(playing: &[usize], bobs_words: usize) -> Update {
    let turn =
        |&seat| json!({"seat": seat, "turn": 1 + seat * (1 + bobs_words), "ms_left": 60_000});
    let progress = |seat, words| json!({"words": words, "done": !playing.contains(&seat)});
    room(json!({"to_move": playing.iter().map(turn).collect::<Value>(), "view": {"round": 1,
        "rounds": 1, "hand": "help", "values": [4, 1, 1, 3], "bonus": 50, "letters": "help",
        "progress": [progress(0, 0), progress(1, bobs_words)], "totals": [0, 0], "finished": []}}))
}

#[test]
fn during_a_hand_every_plain_word_is_played() {
    for word in ["help", "yes", "No", "n", "e", "best", "quit"] {
        let play = Next::Send(Request::Play(Play::new(1, &json!({"word": word}))));
        assert_eq!(type_in(&mut seated("Ada", Person, hand(&[0, 1], 0)), word), play);
    }
}

#[test]
fn others_moves_in_a_hand_do_not_repeat_the_prompt() {
    let mut ada = seated("Ada", Person, hand(&[0, 1], 0));
    assert_eq!(told(&mut ada, hand(&[0, 1], 1)), [""; 0]);
    assert_eq!(told(&mut ada, hand(&[0], 1)), ["Bob has finished, with 1 word (1 of 2)."]);

    let mut ada = seated("Ada", Person, hand(&[0, 1], 0));
    assert_eq!(told(&mut ada, hand(&[1], 0)), ["Waiting for Bob."]);
    assert_eq!(told(&mut ada, hand(&[1], 1)), ["Bob has played 1 word."]);
}

#[test]
fn a_repeated_prompt_shows_the_time_that_is_left_by_then() {
    let mut ada = seated("Ada", Person, hand(&[0, 1], 0));
    type_in(ada.after(Duration::from_secs(45)), "/show");
    assert!(ada.take_output().contains(&"You have 15 s left.".into()));
}

fn stood_in() -> Update {
    let bot = json!({"name": "Bob", "online": true, "bot": "hard", "stands_in_for": "Bob"});
    room(json!({"seats": [seat("Ada"), bot], "to_move": [{"seat": 1, "turn": 2}]}))
}

#[test]
fn the_owner_is_told_how_to_replace_an_awaited_player_who_is_offline() {
    let awaiting = |online| {
        room(json!({"to_move": [{"seat": 1, "turn": 2}],
            "seats": [seat("Ada"), {"name": "Bob", "player": "Bob", "online": online}]}))
    };
    let mut ada = seated("Ada", Person, awaiting(true));
    assert_eq!(type_in(&mut ada, "/replace"), Next::Wait);
    assert!(told(&mut ada, awaiting(false)).last().unwrap().contains("/replace"));
    assert_eq!(told(&mut ada, stood_in()), ["A bot has taken over from Bob."]);
    assert_eq!(told(&mut ada, awaiting(true)), ["Bob has taken the seat back from the bot."]);

    for (line, bot) in [("", Level::Medium), ("Easy", Level::Easy), ("b hard", Level::Hard)] {
        let request = Request::HandOver(build!(HandOver { match_id: "m".into(), seat: 1, bot }));
        let mut ada = seated("Ada", Person, awaiting(false));
        assert_eq!(type_in(&mut ada, &format!("/replace {line}")), Next::Send(request));
    }
}

#[test]
fn a_person_is_offered_their_seat_back_from_a_bot_and_a_script_takes_it() {
    let join = Next::Send(Request::Join(build!(Enter { room: "KXQT".into() })));
    let mut bob = seated("Bob", Person, room(json!({})));
    assert!(told(&mut bob, stood_in()).last().unwrap().contains("only watching. Type /join"));
    assert_eq!(type_in(&mut bob, "/join"), join);
    assert_eq!(seated("Bob", Script, room(json!({}))).update(stood_in()).unwrap(), join);
}
