//! Seats, owners and rematches.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::Phase;
use turnhall_sandbox::*;

fn finished() -> Table {
    let mut table = Table::tic_tac_toe();
    table.mark(&[0, 3, 1, 4, 2]);
    table
}

fn alley(players: usize, seats: usize) -> Table {
    Table::of(
        players,
        json!({"game": "bowling", "seats": seats, "options": {"mode": "scorekeeper"}}),
    )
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
        let refusal = Table::try_open(Default::default(), create, 0).err().unwrap();
        assert!(refusal.code == BadRequest && refusal.message.contains(cause), "{refusal}");
    }
}

#[test]
fn only_the_owner_starts_early_and_only_with_enough_seats() {
    assert_eq!(
        code(
            Table::of(1, json!({"game": "tic-tac-toe"}))
                .ask(ADA, Command::Start(Default::default()))
        ),
        NotAllowed
    );
    let mut table = alley(2, 4);
    assert_eq!(code(table.ask(BOB, Command::Start(Default::default()))), NotAllowed);
    table.ask(ADA, Command::Start(Default::default())).unwrap();
    let started = table.state();
    table.ask(ADA, Command::Start(Default::default())).unwrap();
    assert_eq!((started.phase, &started), (Phase::Playing, &table.state()));
}

#[test]
fn a_seat_given_up_while_waiting_is_free_at_once() {
    let mut table = alley(2, 3);
    table.ask(ADA, Command::Leave).unwrap();
    assert_eq!(table.names(), ["Bob"]);
    assert_eq!(table.state().owner, Some(table.people[BOB].to_string()));
}

#[test]
fn leaving_resigns_and_a_newcomer_can_play_the_rematch() {
    let mut table = Table::tic_tac_toe();
    assert_eq!(code(table.join(CY)), RoomFull);
    table.ask(ADA, Command::Leave).unwrap();
    assert_eq!(table.outcome(), json!({"places": [2, 1], "reason": "resigned"}));
    table.rematch(BOB).unwrap();
    table.join(CY).unwrap();
    assert_eq!(table.names(), ["Ada", "Bob", "Cy"], "the result still shows who played");
    assert_eq!(code(table.join(ADA)), RoomFull);
    table.rematch(CY).unwrap();
    assert_eq!(table.state().phase, Phase::Playing);
    assert_eq!(table.names(), ["Bob", "Cy"]);
}

#[test]
fn someone_who_left_after_the_match_can_sit_down_again() {
    let mut table = finished();
    table.ask(ADA, Command::Leave).unwrap();
    assert_eq!(code(table.rematch(ADA)), NotSeated);
    table.join(ADA).unwrap();
    assert_eq!(table.names(), ["Ada", "Bob"]);
    assert!(!table.state().seats[0].left);
}

#[test]
fn a_rematch_waits_a_minute_for_someone_offline_and_then_goes_on_without_them() {
    let mut table = alley(3, 3);
    table.resign(ADA).unwrap();
    table.resign(BOB).unwrap();
    table.drop_out(BOB);
    table.rematch(ADA).unwrap();
    table.rematch(CY).unwrap();
    table.wait(59_999);
    assert_eq!(table.state().phase, Phase::Finished);
    table.wait(1);
    assert_eq!(table.state().phase, Phase::Playing);
    assert_eq!(table.names(), ["Ada", "Cy"]);
}

#[test]
fn a_rematch_with_too_few_left_waits_for_as_long_as_it_takes() {
    let mut table = finished();
    table.drop_out(BOB);
    table.rematch(ADA).unwrap();
    table.wait(3_600_000);
    assert_eq!((table.state().phase, table.deadline()), (Phase::Finished, None));
    table.join(BOB).unwrap();
    table.rematch(BOB).unwrap();
    assert_eq!(table.state().phase, Phase::Playing);
}

#[test]
fn ownership_passes_after_a_minute_offline() {
    let mut table = alley(3, 4);
    table.drop_out(ADA);
    table.drop_out(BOB);
    table.wait(59_999);
    assert_eq!(code(table.ask(CY, Command::Start(Default::default()))), NotAllowed);
    table.wait(1);
    table.ask(CY, Command::Start(Default::default())).unwrap();
}

#[test]
fn a_host_plays_resigns_and_asks_for_their_guest() {
    let mut table = Table::of(1, json!({"game": "tic-tac-toe"}));
    assert_eq!(code(table.add_guest(CY, DEE)), NotSeated);
    let add = Command::AddGuest { guest: table.people[BOB], key: Some("k".into()) };
    table.ask(ADA, add.clone()).unwrap();
    table.ask(ADA, add).unwrap();
    assert_eq!(code(table.add_guest(ADA, CY)), RoomFull);
    table.mark(&[0]);
    table.play_turn(ADA, 2, json!({"row": 1, "col": 1})).unwrap();
    table.ask(ADA, Command::Resign(read(json!({"seat": 1})))).unwrap();
    assert_eq!(table.outcome()["places"], json!([1, 2]));
    table.rematch(ADA).unwrap();
    assert_eq!(
        (table.state().phase, table.names()),
        (Phase::Playing, vec!["Ada".into(), "Bob".into()])
    );
}

#[test]
fn nobody_resigns_for_someone_else() {
    let mut table = Table::tic_tac_toe();
    assert_eq!(code(table.ask(ADA, Command::Resign(read(json!({"seat": 1}))))), NotAllowed);
    assert_eq!(code(table.resign(CY)), NotSeated);
}

#[test]
fn an_expired_match_is_abandoned_and_its_room_closes_later() {
    let mut table = Table::tic_tac_toe();
    table.change(|room, context| Ok(room.expire(context))).unwrap();
    assert_eq!(table.outcome(), json!({"places": [1, 1], "reason": "abandoned"}));
    assert_eq!((table.records.len(), table.room.is_closed()), (1, false));
    table.change(|room, context| Ok(room.expire(context))).unwrap();
    assert!(table.room.is_closed());
}

#[test]
fn an_agreed_rematch_starts_when_the_one_who_was_away_comes_back() {
    let mut table = finished();
    table.rematch(ADA).unwrap();
    table.drop_out(ADA);
    table.wait(62_000);
    table.rematch(BOB).unwrap();
    table.join(ADA).unwrap();
    assert_eq!(table.state().phase, Phase::Playing);
}

#[test]
fn starting_anew_needs_the_finished_match_named_and_everyone_there() {
    let mut table = finished();
    let anew = Command::Start(read(json!({"match": table.state().match_id})));
    assert_eq!(code(table.ask(ADA, Command::Start(Default::default()))), WrongPhase);
    table.drop_out(BOB);
    assert_eq!(code(table.ask(ADA, anew.clone())), NotAllowed);
    table.join(BOB).unwrap();
    table.ask(ADA, anew.clone()).unwrap();
    table.resign(BOB).unwrap();
    table.ask(ADA, anew).unwrap();
    assert_eq!((table.state().phase, table.records.len()), (Phase::Finished, 2));
}

#[test]
fn coming_and_going_does_not_use_up_the_seats_at_an_alley() {
    let mut table = alley(3, 3);
    for _ in 0..20 {
        table.ask(CY, Command::Leave).unwrap();
        table.join(CY).unwrap();
    }
    assert_eq!(table.names(), ["Ada", "Bob", "Cy"]);
}

#[test]
fn a_quick_entry_can_be_repeated_after_it_has_started_the_match() {
    let mut table = Table::of(1, json!({"game": "tic-tac-toe"}));
    for _ in 0..2 {
        table.ask(BOB, Command::Quick).unwrap();
    }
    assert!(table.ask(CY, Command::Quick).is_err());
}
