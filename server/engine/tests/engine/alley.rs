//! A night at an alley: several phones on one sheet, people who come and go, and a series.

use serde_json::{Value, json};
use turnhall_engine::{Command, Feats};
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::{Phase, Refusal};
use turnhall_sandbox::*;

use crate::scorekeeper::{amend, bowl};

fn undo(sandbox: &mut Sandbox, seen: &Value) -> Result<(), Refusal> {
    amend(sandbox, read(seen["undo"]["seat"].clone()), seen["undo"]["change"].clone())
}

fn marks(sandbox: &Sandbox, seat: usize) -> String {
    let view = sandbox.view();
    let balls = view["sheets"][seat]["frames"].as_array().unwrap().iter();
    let balls = balls.flat_map(|frame| frame["balls"].as_array().unwrap());
    balls.map(|ball| ball["mark"].as_str().unwrap()).collect()
}

fn feats(sandbox: &Sandbox) -> &[Feats] {
    &sandbox.records.last().unwrap().result.as_ref().unwrap().feats
}

fn next_game(sandbox: &mut Sandbox, person: usize) -> Result<(), Refusal> {
    sandbox.ask(person, Command::Start(read(json!({"match": sandbox.state().match_id}))))
}

#[test]
fn a_ball_says_who_entered_it_and_two_undos_of_it_take_one_ball() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    bowl(&mut sandbox, ADA, &[10]);
    let turn = sandbox.turn(ADA);
    sandbox.play_turn(BOB, turn, json!({"pins": 10})).unwrap();
    let seen = sandbox.view();
    assert_eq!(
        (&seen["last"]["by"], sandbox.room.who_entered(turn)),
        (&json!(BOB), Some(sandbox.people[BOB]))
    );
    (0..2).for_each(|_| undo(&mut sandbox, &seen).unwrap());
    assert_eq!(marks(&sandbox, ADA), "X");

    bowl(&mut sandbox, ADA, &[7]);
    let refusal = undo(&mut sandbox, &seen).unwrap_err();
    assert_eq!(refusal.message, "Frame 2 has changed since you saw it, and now reads 7.");
}

#[test]
fn a_correction_of_a_frame_that_has_changed_is_refused() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    bowl(&mut sandbox, ADA, &[9, 0]);
    let stale = json!({"frame": 1, "balls": "8", "was": "9"});
    assert_eq!(
        (code(amend(&mut sandbox, 0, stale)), marks(&sandbox, 0)),
        (IllegalAction, "9-".into())
    );
}

#[test]
fn undo_takes_back_a_correction_and_only_then_a_ball() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    bowl(&mut sandbox, ADA, &[7, 2]);
    bowl(&mut sandbox, BOB, &[10]);
    amend(&mut sandbox, 0, json!({"frame": 1, "balls": "(8)/"})).unwrap();
    for expected in [["72", "X"], ["72", ""], ["7", ""]] {
        sandbox.reload();
        let seen = sandbox.view();
        undo(&mut sandbox, &seen).unwrap();
        assert_eq!([ADA, BOB].map(|seat| marks(&sandbox, seat)), expected);
    }
}

#[test]
fn a_game_that_is_ended_early_has_places_by_score_so_far_and_is_in_no_average() {
    let mut sandbox = Sandbox::scorekeeper(3, 3);
    bowl(&mut sandbox, ADA, &[10, 10]);
    bowl(&mut sandbox, BOB, &[4]);
    bowl(&mut sandbox, CY, &[1; 20]);
    amend(&mut sandbox, 0, json!({"end": true})).unwrap();
    assert_eq!(sandbox.outcome(), json!({"places": [1, 3, 2], "reason": "unfinished"}));
    let scores = feats(&sandbox).iter().map(|it| (it.points, it.game));
    assert!(scores.eq([(Some(30), None), (Some(4), None), (Some(20), Some(20))]));

    let seen = sandbox.view();
    undo(&mut sandbox, &seen).unwrap();
    assert_eq!((sandbox.state().phase, marks(&sandbox, CY).len()), (Phase::Playing, 20));
    sandbox.ask(ADA, Command::Mute { player: sandbox.people[BOB], muted: true }).unwrap();
    let end = json!({"match": sandbox.state().match_id, "seat": BOB, "change": {"end": true}});
    assert!(sandbox.ask(BOB, Command::Amend(read(end))).unwrap_err().message.contains("muted"));
}

#[test]
fn a_handicap_does_not_win_a_game_in_which_no_pin_fell() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    amend(&mut sandbox, ADA, json!({"handicap": 116})).unwrap();
    amend(&mut sandbox, ADA, json!({"end": true})).unwrap();
    assert_eq!(sandbox.outcome(), json!({"places": [1, 1], "reason": "unfinished"}));
    assert_eq!(sandbox.state().seats[ADA].wins, 0);
}

#[test]
fn the_other_bowls_on_when_one_of_two_goes_home_or_leaves_but_not_when_one_resigns() {
    let go_home = |it: &mut Sandbox| amend(it, BOB, json!({"gone": true}));
    for go in [go_home, |it: &mut Sandbox| it.ask(BOB, Command::Leave)] {
        let mut sandbox = Sandbox::scorekeeper(2, 2);
        bowl(&mut sandbox, BOB, &[10, 10]);
        let turn = sandbox.turn(BOB);
        go(&mut sandbox).unwrap();
        assert_eq!(code(sandbox.play_turn(ADA, turn, json!({"pins": 10}))), StaleTurn);
        bowl(&mut sandbox, ADA, &[1; 20]);
        assert_eq!(sandbox.outcome(), json!({"places": [2, 1], "reason": "played"}));
        assert_eq!((feats(&sandbox)[BOB].points, feats(&sandbox)[BOB].game), (Some(30), None));
        sandbox.check_log();
        next_game(&mut sandbox, ADA).unwrap();
        assert_eq!(sandbox.names(), ["Ada"]);
    }
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    sandbox.resign(BOB).unwrap();
    assert_eq!(sandbox.outcome(), json!({"places": [1, 2], "reason": "resigned"}));
}

#[test]
fn the_next_game_keeps_those_whose_phones_are_locked_and_the_series_adds_up() {
    let mut sandbox = Sandbox::scorekeeper(3, 3);
    sandbox.add_guest(ADA, DEE).unwrap();
    amend(&mut sandbox, DEE, json!({"average": 171.9})).unwrap();
    let starts: [fn(&mut Sandbox) -> _; 2] =
        [|it| next_game(it, CY), |it| it.rematch(BOB).and(it.rematch(CY))];
    sandbox.disconnect(ADA);
    for start in starts {
        for (seat, pins) in [(ADA, 1), (BOB, 2), (CY, 4), (DEE, 3)] {
            (0..20).for_each(|_| {
                sandbox.play_turn(BOB, sandbox.turn(seat), json!({"pins": pins})).unwrap()
            });
        }
        sandbox.wait(600_000);
        start(&mut sandbox).unwrap();
        assert_eq!((sandbox.state().phase, sandbox.names().len()), (Phase::Playing, 4));
    }
    sandbox.reload();
    let series = sandbox.state().series.unwrap();
    let rows = series.rows.iter().map(|row| (&*row.name, row.scratch, row.total));
    assert!(rows.eq([("Dee", 120, 226), ("Cy", 160, 160), ("Bob", 80, 80), ("Ada", 40, 40)]));
    assert!(series.matches.into_iter().eq(sandbox.records.iter().map(|it| it.id.to_string())));
}

#[test]
fn a_guest_who_came_after_the_end_stays_out_of_a_game_that_is_opened_again() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    bowl(&mut sandbox, ADA, &[10; 12]);
    sandbox.add_guest(ADA, BOB).unwrap();
    let seen = sandbox.view();
    undo(&mut sandbox, &seen).unwrap();
    sandbox.reload();
    bowl(&mut sandbox, ADA, &[9]);
    assert_eq!(sandbox.outcome(), json!({"places": [1], "reason": "played"}));
    next_game(&mut sandbox, ADA).unwrap();
    assert_eq!(sandbox.state().to_move.len(), 2);
}

#[test]
fn a_guest_is_seated_once_and_can_be_renamed_or_taken_off_the_sheet() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    let ([.., cy, dee], gran) = (sandbox.people, sandbox.guest);
    [CY, DEE].into_iter().for_each(|guest| sandbox.add_guest(ADA, guest).unwrap());
    assert!(sandbox.add_guest(ADA, CY).unwrap_err().message.contains("Give another name"));
    for (seat, pins) in [(DEE, 7), (CY, 10)] {
        sandbox.play_turn(BOB, sandbox.turn(seat), json!({"pins": pins})).unwrap();
    }
    assert_eq!(code(sandbox.ask(ADA, Command::RenameGuest { old: dee, new: cy })), NotAllowed);
    assert_eq!(code(sandbox.ask(BOB, Command::RemoveGuest(cy))), NotAllowed);
    let turn = sandbox.turn(DEE);
    for _repeat in 0..2 {
        sandbox.ask(ADA, Command::RenameGuest { old: dee, new: gran }).unwrap();
        sandbox.ask(ADA, Command::RemoveGuest(cy)).unwrap();
    }
    assert_eq!(sandbox.names(), ["Ada", "Bob", "Gran"]);
    assert_eq!(sandbox.view()["undo"]["seat"], 2);
    sandbox.play_turn(BOB, turn, json!({"pins": 3})).unwrap();
    assert_eq!(marks(&sandbox, 2), "7/");
    sandbox.check_log();
}

#[test]
fn a_ball_that_is_sent_again_after_its_bowler_was_taken_off_is_still_a_repeat() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    let guest = sandbox.guest;
    sandbox.ask(ADA, Command::AddGuest { guest, key: None }).unwrap();
    let turn = sandbox.turn(2);
    sandbox.play_turn(ADA, turn, json!({"pins": 3})).unwrap();
    sandbox.ask(ADA, Command::RemoveGuest(guest)).unwrap();
    let before = sandbox.state();
    sandbox.play_turn(ADA, turn, json!({"pins": 3})).unwrap();
    assert_eq!(sandbox.state(), before);
}

#[test]
fn a_latecomer_opens_a_seat_for_themselves_unless_the_room_is_locked() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    sandbox.ask(BOB, Command::AddOpenSeat { key: None }).unwrap();
    sandbox.join(BOB).unwrap();
    assert_eq!(sandbox.state().to_move.len(), 2);
    sandbox.ask(ADA, Command::Lock(true)).unwrap();
    assert_eq!(code(sandbox.ask(CY, Command::AddOpenSeat { key: None })), NotAllowed);
}

#[test]
fn undo_takes_back_a_handicap_or_an_absence_that_was_the_last_change() {
    for change in [json!({"handicap": 20}), json!({"away": true}), json!({"gone": true})] {
        let mut sandbox = Sandbox::scorekeeper(2, 2);
        bowl(&mut sandbox, ADA, &[10]);
        let before = sandbox.view();
        amend(&mut sandbox, BOB, change).unwrap();
        let seen = sandbox.view();
        (0..2).for_each(|_| undo(&mut sandbox, &seen).unwrap());
        assert_eq!(sandbox.view(), before);
    }
}

#[test]
fn a_guest_who_bowls_on_after_their_host_has_left_is_in_the_next_game() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    sandbox.add_guest(BOB, CY).unwrap();
    sandbox.ask(BOB, Command::Leave).unwrap();
    for change in [json!({"gone": false}), json!({"handicap": 9}), json!({"end": true})] {
        amend(&mut sandbox, 2, change).unwrap();
    }
    sandbox.check_log();
    next_game(&mut sandbox, ADA).unwrap();
    assert_eq!(
        (sandbox.names(), &sandbox.view()["sheets"][1]["handicap"]),
        (vec!["Ada".into(), "Cy".into()], &json!(9))
    );
}
