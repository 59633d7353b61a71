//! Seats, owners and rematches.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::Phase;
use turnhall_sandbox::*;

fn finished() -> Sandbox {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.mark(&[0, 3, 1, 4, 2]);
    sandbox
}

#[test]
fn bad_settings_are_refused_with_the_cause() {
    for (create, cause) in [
        (json!({"game": "chess"}), "The games are tic-tac-toe, bowling"),
        (json!({"game": "tic-tac-toe", "seats": 3}), "exactly 2 seats, not 3"),
        (json!({"game": "tic-tac-toe", "turn_seconds": 0}), "1 to 86400 seconds"),
        (json!({"game": "tic-tac-toe", "options": 3}), "expected a JSON object"),
        (json!({"game": "bowling", "options": {"mode": "boules"}}), "in `mode`"),
        (json!({"game": "bowling", "options": {"mode": "scorekeeper"}, "seats": 13}), "1 to 12"),
        (
            json!({"game": "bowling", "options": {"mode": "scorekeeper"}, "turn_seconds": 9}),
            "no clock",
        ),
    ] {
        let refusal = Sandbox::open(Default::default(), &read(create), 0).err().unwrap();
        assert!(refusal.code == BadRequest && refusal.message.contains(cause), "{refusal}");
    }
}

#[test]
fn only_the_owner_starts_early_and_only_with_enough_seats() {
    assert_eq!(code(Sandbox::with(1, json!({"game": "tic-tac-toe"})).start(ADA)), NotAllowed);
    let mut sandbox = Sandbox::scorekeeper(2, 4);
    assert_eq!(code(sandbox.start(BOB)), NotAllowed);
    sandbox.start(ADA).unwrap();
    let started = sandbox.state();
    sandbox.start(ADA).unwrap();
    assert_eq!((started.phase, &started), (Phase::Playing, &sandbox.state()));
}

#[test]
fn a_seat_given_up_while_waiting_is_free_at_once() {
    let mut sandbox = Sandbox::scorekeeper(2, 3);
    sandbox.ask(ADA, Command::Leave).unwrap();
    assert_eq!(sandbox.names(), ["Bob"]);
    assert_eq!(sandbox.state().owner, Some(sandbox.people[BOB].to_string()));
}

#[test]
fn leaving_resigns_and_a_newcomer_can_play_the_rematch() {
    let mut sandbox = Sandbox::tic_tac_toe();
    assert_eq!(code(sandbox.join(CY)), RoomFull);
    sandbox.ask(ADA, Command::Leave).unwrap();
    assert_eq!(sandbox.outcome(), json!({"places": [2, 1], "reason": "resigned"}));
    sandbox.rematch(BOB).unwrap();
    sandbox.join(CY).unwrap();
    assert_eq!(sandbox.names(), ["Ada", "Bob", "Cy"], "the result still shows who played");
    assert_eq!(code(sandbox.join(ADA)), RoomFull);
    sandbox.rematch(CY).unwrap();
    assert_eq!(sandbox.state().phase, Phase::Playing);
    assert_eq!(sandbox.names(), ["Bob", "Cy"]);
}

#[test]
fn someone_who_left_after_the_match_can_sit_down_again() {
    let mut sandbox = finished();
    sandbox.ask(ADA, Command::Leave).unwrap();
    assert_eq!(code(sandbox.rematch(ADA)), NotSeated);
    sandbox.join(ADA).unwrap();
    assert_eq!(sandbox.names(), ["Ada", "Bob"]);
    assert!(!sandbox.state().seats[0].left);
}

#[test]
fn a_rematch_waits_a_minute_for_someone_offline_and_then_goes_on_without_them() {
    let mut sandbox = Sandbox::with(3, json!({"game": "bowling", "seats": 3}));
    sandbox.resign(ADA).unwrap();
    sandbox.resign(BOB).unwrap();
    sandbox.disconnect(BOB);
    sandbox.rematch(ADA).unwrap();
    sandbox.rematch(CY).unwrap();
    sandbox.wait(59_999);
    assert_eq!(sandbox.state().phase, Phase::Finished);
    sandbox.wait(1);
    assert_eq!(sandbox.state().phase, Phase::Playing);
    assert_eq!(sandbox.names(), ["Ada", "Cy"]);
}

#[test]
fn a_rematch_with_too_few_left_waits_for_as_long_as_it_takes() {
    let mut sandbox = finished();
    sandbox.disconnect(BOB);
    sandbox.rematch(ADA).unwrap();
    sandbox.wait(3_600_000);
    assert_eq!((sandbox.state().phase, sandbox.deadline()), (Phase::Finished, None));
    sandbox.join(BOB).unwrap();
    sandbox.rematch(BOB).unwrap();
    assert_eq!(sandbox.state().phase, Phase::Playing);
}

#[test]
fn ownership_passes_after_a_minute_offline() {
    let mut sandbox = Sandbox::scorekeeper(3, 4);
    sandbox.disconnect(ADA);
    sandbox.disconnect(BOB);
    sandbox.wait(59_999);
    assert_eq!(code(sandbox.start(CY)), NotAllowed);
    sandbox.wait(1);
    sandbox.start(CY).unwrap();
}

#[test]
fn a_host_plays_resigns_and_asks_for_their_guest() {
    let mut sandbox = Sandbox::with(1, json!({"game": "tic-tac-toe"}));
    assert_eq!(code(sandbox.add_guest(CY, DEE)), NotSeated);
    let add = Command::AddGuest { guest: sandbox.people[BOB], key: Some("k".into()) };
    sandbox.ask(ADA, add.clone()).unwrap();
    sandbox.ask(ADA, add).unwrap();
    assert_eq!(code(sandbox.add_guest(ADA, CY)), RoomFull);
    sandbox.mark(&[0]);
    sandbox.play_turn(ADA, 2, json!({"row": 1, "col": 1})).unwrap();
    sandbox.ask(ADA, Command::Resign(read(json!({"seat": 1})))).unwrap();
    assert_eq!(sandbox.outcome()["places"], json!([1, 2]));
    sandbox.rematch(ADA).unwrap();
    assert_eq!(
        (sandbox.state().phase, sandbox.names()),
        (Phase::Playing, vec!["Ada".into(), "Bob".into()])
    );
}

#[test]
fn nobody_resigns_for_someone_else() {
    let mut sandbox = Sandbox::tic_tac_toe();
    assert_eq!(code(sandbox.ask(ADA, Command::Resign(read(json!({"seat": 1}))))), NotAllowed);
    assert_eq!(code(sandbox.resign(CY)), NotSeated);
}

#[test]
fn an_expired_match_is_abandoned_and_its_room_closes_later() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.expire();
    assert_eq!(sandbox.outcome(), json!({"places": [1, 1], "reason": "abandoned"}));
    assert_eq!((sandbox.records.len(), sandbox.room.is_closed()), (1, false));
    sandbox.expire();
    assert!(sandbox.room.is_closed());
}

#[test]
fn an_agreed_rematch_starts_when_the_one_who_was_away_comes_back() {
    let mut sandbox = finished();
    sandbox.rematch(ADA).unwrap();
    sandbox.disconnect(ADA);
    sandbox.wait(62_000);
    sandbox.rematch(BOB).unwrap();
    sandbox.join(ADA).unwrap();
    assert_eq!(sandbox.state().phase, Phase::Playing);
}

#[test]
fn starting_anew_needs_the_finished_match_named_and_everyone_there() {
    let mut sandbox = finished();
    let anew = Command::Start(read(json!({"match": sandbox.state().match_id})));
    assert_eq!(code(sandbox.start(ADA)), WrongPhase);
    sandbox.disconnect(BOB);
    assert_eq!(code(sandbox.ask(ADA, anew.clone())), NotAllowed);
    sandbox.join(BOB).unwrap();
    sandbox.ask(ADA, anew.clone()).unwrap();
    sandbox.resign(BOB).unwrap();
    sandbox.ask(ADA, anew).unwrap();
    assert_eq!((sandbox.state().phase, sandbox.records.len()), (Phase::Finished, 2));
}

#[test]
fn coming_and_going_does_not_use_up_the_seats_at_an_alley() {
    let mut sandbox = Sandbox::scorekeeper(3, 3);
    for _ in 0..20 {
        sandbox.ask(CY, Command::Leave).unwrap();
        sandbox.join(CY).unwrap();
    }
    assert_eq!(sandbox.names(), ["Ada", "Bob", "Cy"]);
}

#[test]
fn a_quick_entry_can_be_repeated_after_it_has_started_the_match() {
    let mut sandbox = Sandbox::with(1, json!({"game": "tic-tac-toe"}));
    for _ in 0..2 {
        sandbox.ask(BOB, Command::Quick).unwrap();
    }
    assert!(sandbox.ask(CY, Command::Quick).is_err());
}
