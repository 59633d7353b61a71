//! A turn number makes a move count once.

use serde_json::json;
use turnhall_engine::{Catalogue, Command, Room};
use turnhall_protocol::ErrorCode::*;
use turnhall_sandbox::*;

#[test]
fn a_repeat_is_ok_and_changes_nothing_even_after_a_reload() {
    let mut sandbox = Sandbox::tic_tac_toe();
    let turn = sandbox.turn(0);
    sandbox.mark(&[4, 0]);
    let logged = sandbox.log.len();
    sandbox.reload();
    sandbox.play_turn(ADA, turn, json!({"col": 1, "row": 1, "extra": true})).unwrap();
    assert_eq!(sandbox.log.len(), logged);
}

#[test]
fn each_seats_last_move_can_be_repeated_during_the_next_match() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.mark(&[0, 3, 1, 4, 2]);
    sandbox.play_turn(ADA, 1, json!({"row": 0, "col": 0})).unwrap();
    sandbox.rematch(ADA).unwrap();
    sandbox.rematch(BOB).unwrap();
    sandbox.reload();
    sandbox.play_turn(ADA, 5, json!({"row": 0, "col": 2})).unwrap();
    sandbox.play_turn(BOB, 4, json!({"row": 1, "col": 1})).unwrap();
    assert_eq!(code(sandbox.play_turn(ADA, 1, json!({"row": 0, "col": 0}))), StaleTurn);
    assert_eq!(sandbox.view()["board"], json!(["...", "...", "..."]));
    assert_eq!((sandbox.view()["marks"].clone(), sandbox.turn(1)), (json!(["O", "X"]), 6));
}

#[test]
fn refusals_come_in_the_order_that_the_protocol_gives() {
    let (corner, junk) = (json!({"row": 0, "col": 0}), json!("junk"));
    let mut sandbox = Sandbox::with(1, json!({"game": "tic-tac-toe"}));
    assert_eq!(code(sandbox.play_turn(ADA, 1, junk.clone())), WrongPhase);
    sandbox.join(BOB).unwrap();
    sandbox.mark(&[0]);
    assert_eq!(code(sandbox.play_turn(ADA, 1, junk.clone())), StaleTurn);
    assert_eq!(code(sandbox.play_turn(BOB, 1, corner.clone())), StaleTurn);
    for (person, turn) in [(ADA, 2), (CY, 2), (BOB, 3), (BOB, 0)] {
        assert_eq!(code(sandbox.play_turn(person, turn, junk.clone())), NotYourTurn);
    }
    assert_eq!(code(sandbox.play_turn(BOB, 2, junk)), IllegalAction);
    assert_eq!(
        sandbox.play_turn(BOB, 2, corner.clone()).unwrap_err().message,
        "That square is taken."
    );
    sandbox.resign(BOB).unwrap();
    assert_eq!(code(sandbox.play_turn(BOB, 2, corner)), WrongPhase);
}

#[test]
fn a_late_resignation_or_rematch_does_not_touch_the_next_match() {
    let mut sandbox = Sandbox::tic_tac_toe();
    let first = json!({"match": sandbox.state().match_id});
    let (resign, rematch) = (Command::Resign(read(first.clone())), Command::Rematch(read(first)));
    for (person, command) in [(ADA, &resign), (ADA, &resign), (ADA, &rematch), (BOB, &rematch)] {
        sandbox.ask(person, command.clone()).unwrap();
    }
    let logged = sandbox.log.len();
    sandbox.ask(ADA, resign).unwrap();
    sandbox.ask(ADA, rematch).unwrap();
    assert_eq!((sandbox.log.len(), sandbox.outcome()), (logged, json!(null)));
}

#[test]
fn a_damaged_log_is_reported_and_never_half_loaded() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.mark(&[0, 1]);
    let chapter = &sandbox.log[2..];
    let error = |chapter: &[_]| Room::load(&Catalogue::default(), chapter).unwrap_err().to_string();
    let edited = |index: usize, from: &str, to: &str| {
        let mut chapter = chapter.to_vec();
        chapter[index].event = chapter[index].event.replace(from, to);
        error(&chapter)
    };
    assert_eq!(error(&[]), "the log is empty");
    assert!(error(&chapter[1..]).contains("without a checkpoint"));
    assert_eq!(error(&[chapter[0].clone(), chapter[2].clone()]), "event 4 is missing");
    assert!(edited(0, r#""format":2"#, r#""format":3"#).contains("newer version"));
    assert_eq!(edited(2, r#""square":1"#, r#""square":0"#), "event 5: square 0 is not free");
    assert!(edited(1, "}", "").starts_with("event 4"));
}

#[test]
fn a_start_that_names_the_match_in_progress_is_refused() {
    let mut sandbox = Sandbox::tic_tac_toe();
    let start = Command::Start(read(json!({"match": sandbox.state().match_id})));
    assert_eq!(code(sandbox.ask(ADA, start)), WrongPhase);
}
