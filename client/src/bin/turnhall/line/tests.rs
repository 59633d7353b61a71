//! Sessions fed with states and lines, with no server or terminal.

use serde_json::{Value, json};
use turnhall::protocol::bowling::{Lane, Sheet, SheetView, Throw};
use turnhall::protocol::{Amend, ErrorCode, Message, Play, Request, build};
use turnhall::{LinkError, Update};

use super::Typist::{self, Person, Script};
use super::session::{Next, Session};

fn seat(name: &str) -> Value {
    json!({"name": name, "player": name, "online": true})
}

/// Ada and Bob at tic-tac-toe, with Ada on move, and then the given fields changed.
fn room(changes: Value) -> Update {
    let mut room = json!({"code": "KXQT", "seq": 1, "game": "tic-tac-toe", "phase": "playing",
        "match": "m", "seats": [seat("Ada"), seat("Bob")], "capacity": 2, "spectators": 0,
        "to_move": [{"seat": 0, "turn": 1}],
        "view": {"board": ["...", "...", "..."], "marks": ["X", "O"]}});
    room.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Update::Room(serde_json::from_value(room).unwrap())
}

/// A scorekeeper's match, with both bowlers on move and Ada up.
fn alley() -> Update {
    let sheet = SheetView::from(&Sheet::default());
    room(json!({"to_move": [{"seat": 0, "turn": 1}, {"seat": 1, "turn": 2}],
        "view": {"mode": "scorekeeper", "sheets": [sheet, sheet], "up": 0, "pins_left": 10}}))
}

fn ended(seats: Value, places: Value, reason: &str) -> Update {
    let outcome = json!({"places": places, "reason": reason});
    room(json!({"phase": "finished", "to_move": [], "seats": seats, "outcome": outcome}))
}

fn seated(player: &str, typist: Typist, state: Update) -> Session {
    let mut session = Session::new(Some(player.into()), typist);
    session.update(state).unwrap();
    session.take_output();
    session
}

fn told(session: &mut Session, update: Update) -> Vec<String> {
    session.update(update).unwrap();
    session.take_output()
}

fn type_in(session: &mut Session, line: &str) -> Next {
    session.typed(Some(line.into())).unwrap()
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
    for (name, typist, state) in
        [("Bob", Person, lane()), ("Ada", Script, lane()), ("Ada", Person, alley())]
    {
        let mut session = seated(name, typist, state);
        assert_eq!((type_in(&mut session, ""), session.take_output()), (Next::Wait, vec![]));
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
    for (places, reason, verdict) in [
        (json!([1, 1]), "played", "The match is a draw."),
        (json!([2, 1]), "resigned", "Bob wins: Ada resigned."),
        (json!([1, 2]), "timeout", "Ada wins: Bob ran out of time."),
        (json!([1, 1]), "abandoned", "The match was abandoned."),
        (json!([1, 2]), "eclipse", "Ada wins."),
        (json!([]), "played", "The match is over."),
    ] {
        let mut ada = seated("Ada", Person, room(json!({})));
        let lines = told(&mut ada, ended(both(), places, reason));
        assert!(lines.contains(&verdict.to_owned()), "{lines:?}");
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
    let next = Session::new(Some("Cy".into()), Script).update(over).unwrap();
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
