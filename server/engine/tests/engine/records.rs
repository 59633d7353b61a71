//! What counts in a result, and who owns a room that was opened without a seat.

use serde_json::{Value, json};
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
    sandbox.mark(&[0, 1]);
    sandbox.ask(ADA, Command::Remove(sandbox.people[CY])).unwrap();
    sandbox.resign(BOB).unwrap();
    assert!(sandbox.records[0].result.as_ref().unwrap().rated);
}

fn forfeits(sandbox: &Sandbox) -> Value {
    sandbox.state().seats.iter().map(|seat| json!(seat.forfeit)).collect()
}

fn is_rated(sandbox: &Sandbox) -> bool {
    let stored = sandbox.records[0].result.as_ref().unwrap().rated;
    assert_eq!(sandbox.state().rated, stored);
    stored
}

#[test]
fn removing_ones_only_opponent_is_resigning() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.mark(&[0, 4]);
    sandbox.ask(ADA, Command::Remove(sandbox.people[BOB])).unwrap();
    assert_eq!(sandbox.outcome(), json!({"places": [2, 1], "reason": "resigned"}));
    assert_eq!((forfeits(&sandbox), is_rated(&sandbox)), (json!(["resigned", null]), true));
    assert_eq!((sandbox.state().seats[0].wins, sandbox.records.len()), (0, 1));
    assert!(sandbox.room.check_welcome(sandbox.people[BOB]).is_err());
    sandbox.check_log();
}

#[test]
fn removing_someone_who_is_out_already_does_not_spare_the_owner_a_loss() {
    let mut sandbox = Sandbox::with(3, json!({"game": "words", "seats": 3}));
    (0..3).for_each(|person| sandbox.play(person, json!({"done": true})).unwrap());
    sandbox.resign(CY).unwrap();
    for person in [CY, BOB] {
        sandbox.ask(ADA, Command::Remove(sandbox.people[person])).unwrap();
    }
    assert_eq!((&sandbox.outcome()["places"], is_rated(&sandbox)), (&json!([2, 1, 3]), true));
}

#[test]
fn a_result_says_what_happened_to_each_seat_and_stays_so_when_the_winner_leaves() {
    let mut sandbox = Sandbox::with(4, json!({"game": "bowling", "seats": 4, "turn_seconds": 10}));
    sandbox.ask(ADA, Command::Remove(sandbox.people[BOB])).unwrap();
    sandbox.ask(CY, Command::Leave).unwrap();
    sandbox.wait(10 * MINUTE);
    let expected = json!(["timeout", "removed", "left", null]);
    assert_eq!(forfeits(&sandbox), expected);
    sandbox.ask(DEE, Command::Leave).unwrap();
    sandbox.reload();
    assert_eq!(
        (forfeits(&sandbox), &sandbox.outcome()["reason"]),
        (expected.clone(), &json!("timeout"))
    );
    let [record] = &sandbox.records[..] else { panic!("{:?}", sandbox.records) };
    let past = record.result.as_ref().unwrap().past(record.id, |_| String::new());
    assert_eq!(past.seats.iter().map(|seat| json!(seat.forfeit)).collect::<Value>(), expected);
}

#[test]
fn a_match_is_rated_while_in_play_and_at_its_end_only_if_each_side_has_moved() {
    for (squares, expected) in [(&[][..], false), (&[0], false), (&[0, 1], true)] {
        let mut sandbox = Sandbox::tic_tac_toe();
        sandbox.mark(squares);
        assert!(sandbox.state().rated);
        sandbox.resign(BOB).unwrap();
        assert_eq!(is_rated(&sandbox), expected, "{squares:?}");
    }
}

#[test]
fn one_idle_pupil_leaves_a_class_rated_but_one_idle_opponent_does_not() {
    for (seats, expected) in [(3, true), (2, false)] {
        let create =
            json!({"game": "words", "seats": seats, "turn_seconds": 10, "options": {"rounds": 1}});
        let mut sandbox = Sandbox::with(seats, create);
        (1..seats).for_each(|person| sandbox.play(person, json!({"done": true})).unwrap());
        sandbox.wait(MINUTE);
        assert_eq!(is_rated(&sandbox), expected, "{seats}");
    }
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
