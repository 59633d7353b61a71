//! What counts in a result, and who owns a room that was opened without a seat.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode;
use turnhall_sandbox::*;

const MINUTE: u64 = 60_000;

#[test]
fn a_match_in_which_a_bot_stood_in_counts_for_nothing() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.disconnect(BOB);
    sandbox.wait(MINUTE);
    let hand_over = json!({"match": sandbox.state().match_id, "seat": 1, "bot": "easy"});
    sandbox.ask(ADA, Command::HandOver(read(hand_over))).unwrap();
    sandbox.join(BOB).unwrap();
    sandbox.resign(ADA).unwrap();
    let result = sandbox.records[0].result.as_ref().unwrap();
    assert_eq!((result.rated, result.sets_records), (false, false));
}

#[test]
fn an_abandoned_match_is_neither_rated_nor_in_the_tally() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.expire();
    assert!(!sandbox.records[0].result.as_ref().unwrap().rated);
    let state = sandbox.state();
    assert_eq!((state.draws, state.seats[0].wins, state.seats[1].wins), (0, 0, 0));
}

#[test]
fn removing_someone_who_only_watches_leaves_the_match_rated() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.ask(ADA, Command::Remove(sandbox.people[CY])).unwrap();
    sandbox.resign(BOB).unwrap();
    assert!(sandbox.records[0].result.as_ref().unwrap().rated);
}

#[test]
fn a_pupil_minds_the_room_while_the_teacher_is_away_and_cannot_shut_them_out() {
    let mut sandbox = Sandbox::with(3, json!({"game": "words", "seats": 4, "seated": false}));
    let [teacher, pupil, ..] = sandbox.people;
    sandbox.disconnect(ADA);
    sandbox.wait(MINUTE);
    assert_eq!(sandbox.state().owner, Some(pupil.to_string()));
    for command in [Command::Remove(teacher), Command::Mute { player: teacher, muted: true }] {
        assert_eq!(code(sandbox.ask(BOB, command)), ErrorCode::NotAllowed);
    }
    sandbox.start(BOB).unwrap();

    sandbox.reload();
    sandbox.connect(ADA);
    assert_eq!(sandbox.state().owner, Some(teacher.to_string()));
    assert_eq!(sandbox.names(), ["Bob", "Cy"]);
}
