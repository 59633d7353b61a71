//! Bowling with the scorekeeper.

use serde_json::{Value, json};
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::Refusal;
use turnhall_sandbox::*;

pub fn bowl(sandbox: &mut Sandbox, person: usize, counts: &[u8]) {
    counts.iter().for_each(|pins| sandbox.play(person, json!({"pins": pins})).unwrap());
}

pub fn amend(sandbox: &mut Sandbox, seat: usize, change: Value) -> Result<(), Refusal> {
    let amend = json!({"match": sandbox.state().match_id, "seat": seat, "change": change});
    sandbox.ask(ADA, Command::Amend(read(amend)))
}

#[test]
fn bowlers_are_up_frame_by_frame() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    for (person, pins, up, pins_left) in [(ADA, 7, 0, 3), (ADA, 2, 1, 10), (BOB, 10, 0, 10)] {
        bowl(&mut sandbox, person, &[pins]);
        assert_eq!(
            (&sandbox.view()["up"], &sandbox.view()["pins_left"]),
            (&json!(up), &json!(pins_left))
        );
    }
}

#[test]
fn one_turn_counts_once_although_the_seat_moves_twice_running() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    let (first, bobs) = (sandbox.turn(0), sandbox.turn(1));
    sandbox.play_turn(ADA, first, json!({"pins": 3})).unwrap();
    sandbox.play_turn(ADA, first, json!({"pins": 3})).unwrap();
    assert_eq!(code(sandbox.play_turn(ADA, first, json!({"pins": 4}))), StaleTurn);
    assert_eq!(code(sandbox.play_turn(BOB, first, json!({"pins": 3}))), StaleTurn);
    assert_eq!((sandbox.view()["pins_left"].clone(), sandbox.turn(1)), (json!(7), bobs));
}

#[test]
fn anyone_seated_and_nobody_else_can_enter_any_ball() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    assert_eq!(code(sandbox.play_turn(CY, sandbox.turn(1), json!({"pins": 3}))), NotYourTurn);
    sandbox.play_turn(ADA, sandbox.turn(1), json!({"standing": [7, 10]})).unwrap();
    let view = sandbox.view();
    assert_eq!(
        view["sheets"][1]["frames"][0]["balls"],
        json!([{"mark": "8", "pins": 8, "split": true}])
    );
    assert_eq!((&view["up"], &view["standing"]), (&json!(1), &json!([7, 10])));
}

#[test]
fn an_impossible_count_says_how_many_pins_stand() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    bowl(&mut sandbox, ADA, &[7]);
    let refusal = sandbox.play(ADA, json!({"pins": 4})).unwrap_err();
    assert_eq!(refusal.message, "Only 3 pins are standing, so 4 cannot fall.");
    assert_eq!(code(sandbox.play(ADA, json!({"pins": 1, "foul": true}))), IllegalAction);
}

#[test]
fn a_last_ball_that_fells_nothing_ends_the_match_with_its_total() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    bowl(&mut sandbox, ADA, &[9, 0].repeat(10));
    assert_eq!(sandbox.outcome(), json!({"places": [1], "reason": "played"}));
    assert_eq!(sandbox.view()["sheets"][0]["total"], 90);
}

#[test]
fn the_rest_play_on_after_a_resignation_and_ties_share_a_place() {
    let mut sandbox = Sandbox::scorekeeper(4, 4);
    bowl(&mut sandbox, ADA, &[10; 11]);
    sandbox.resign(ADA).unwrap();
    bowl(&mut sandbox, BOB, &[5; 21]);
    bowl(&mut sandbox, CY, &[0; 20]);
    bowl(&mut sandbox, DEE, &[5; 21]);
    assert_eq!(sandbox.outcome(), json!({"places": [4, 1, 3, 1], "reason": "played"}));
}

#[test]
fn a_bowler_who_has_finished_can_go_home_and_keep_their_score() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    bowl(&mut sandbox, ADA, &[10; 12]);
    sandbox.ask(ADA, Command::Leave).unwrap();
    bowl(&mut sandbox, BOB, &[5; 21]);
    assert_eq!(sandbox.outcome(), json!({"places": [1, 2], "reason": "played"}));
}

#[test]
fn someone_who_is_away_is_passed_over_and_then_catches_up() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    amend(&mut sandbox, 0, json!({"away": true})).unwrap();
    bowl(&mut sandbox, BOB, &[10, 10]);
    assert_eq!(sandbox.view()["up"], 1);
    for up in [0, 0, 1] {
        bowl(&mut sandbox, ADA, &[10]);
        assert_eq!(sandbox.view()["up"], up);
    }
}

#[test]
fn latecomers_join_as_guests_or_through_an_opened_seat() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    bowl(&mut sandbox, ADA, &[10]);
    assert_eq!(code(sandbox.join(CY)), RoomFull);
    sandbox.ask(BOB, Command::AddOpenSeat { key: None }).unwrap();
    sandbox.join(CY).unwrap();
    sandbox.add_guest(CY, DEE).unwrap();
    sandbox.reload();
    sandbox.play_turn(CY, sandbox.turn(3), json!({"pins": 4})).unwrap();
    assert_eq!(sandbox.view()["sheets"][3]["frames"][0]["balls"][0]["pins"], 4);
}

#[test]
fn any_frame_can_be_corrected_and_later_frames_stay() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    bowl(&mut sandbox, ADA, &[7, 2, 10, 4]);
    amend(&mut sandbox, 0, json!({"frame": 1, "balls": "X"})).unwrap();
    amend(&mut sandbox, 0, json!({"frame": 2, "balls": "7/"})).unwrap();
    let (view, logged) = (sandbox.view(), sandbox.log.len());
    assert_eq!((&view["sheets"][0]["total"], &view["pins_left"]), (&json!(34), &json!(6)));
    assert_eq!(view["undo"], json!({"seat": 0, "change": {"frame": 2, "balls": "X", "was": "7/"}}));

    amend(&mut sandbox, 0, json!({"frame": 2, "balls": "73"})).unwrap();
    for change in [
        json!({"frame": 1, "balls": "7"}),
        json!({"frame": 2, "balls": "78"}),
        json!({"frame": 0, "balls": "X"}),
        json!({"frame": 9, "balls": "X"}),
        json!({"frame": 1}),
        json!({"handicap": 301}),
    ] {
        assert_eq!(code(amend(&mut sandbox, 0, change)), IllegalAction);
    }
    assert_eq!(code(amend(&mut sandbox, 1, json!({"away": true}))), BadRequest);
    assert_eq!(sandbox.log.len(), logged);
}

#[test]
fn undo_walks_back_through_every_ball_and_restores_each_view() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    let mut views = Vec::new();
    while let Some(up) = sandbox.view()["up"].as_u64() {
        views.push(sandbox.view());
        let ball = match (sandbox.view()["pins_left"].as_u64().unwrap(), views.len() % 4) {
            (10, 0) => json!({"standing": [4, 6, 7]}),
            (10, 1) => json!({"foul": true}),
            (pins, _) => json!({"pins": pins}),
        };
        sandbox.play(up as usize, ball).unwrap();
    }
    while let Some(mut before) = views.pop() {
        let undo = sandbox.view()["undo"].clone();
        amend(&mut sandbox, read(undo["seat"].clone()), undo["change"].clone()).unwrap();
        before["changed_by"] = json!(ADA);
        assert_eq!(sandbox.view(), before);
    }
    sandbox.check_log();
}

#[test]
fn undoing_a_tenth_frame_strike_restores_the_sheet_and_the_rack() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    bowl(&mut sandbox, ADA, &[10; 12]);
    amend(&mut sandbox, 0, json!({"frame": 10, "balls": "X7"})).unwrap();
    assert_eq!((sandbox.outcome(), &sandbox.view()["pins_left"]), (json!(null), &json!(3)));
    bowl(&mut sandbox, ADA, &[3]);
    assert_eq!(sandbox.view()["sheets"][0]["total"], 287);
    let results: Vec<_> = sandbox.records.iter().map(|record| record.result.is_some()).collect();
    assert_eq!(results, [true, false, true], "the result is withdrawn, and then reached again");
}

#[test]
fn a_correction_after_the_last_ball_changes_the_places() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    bowl(&mut sandbox, ADA, &[5; 21]);
    bowl(&mut sandbox, BOB, &[5; 21]);
    amend(&mut sandbox, 1, json!({"frame": 4, "balls": "X"})).unwrap();
    assert_eq!(sandbox.outcome()["places"], json!([2, 1]));
    assert_eq!(sandbox.records[1].result.as_ref().unwrap().ending.places, [2, 1]);
}

#[test]
fn a_repeated_correction_with_a_key_does_not_wipe_what_came_since() {
    let mut sandbox = Sandbox::scorekeeper(1, 1);
    let change = json!({"frame": 1, "balls": "7"});
    let amend = json!({"match": sandbox.state().match_id, "seat": 0, "change": change, "key": "k"});
    sandbox.ask(ADA, Command::Amend(read(amend.clone()))).unwrap();
    bowl(&mut sandbox, ADA, &[2]);
    sandbox.ask(ADA, Command::Amend(read(amend))).unwrap();
    assert_eq!(sandbox.view()["sheets"][0]["total"], 9);
}

#[test]
fn a_handicap_counts_for_places_and_carries_over() {
    let mut sandbox = Sandbox::scorekeeper(2, 2);
    amend(&mut sandbox, 1, json!({"average": 133})).unwrap();
    amend(&mut sandbox, 0, json!({"average": 240, "basis": 220, "percent": 80})).unwrap();
    bowl(&mut sandbox, ADA, &[5; 21]);
    bowl(&mut sandbox, BOB, &[4; 20]);
    assert_eq!(
        (&sandbox.outcome()["places"], &sandbox.view()["sheets"][1]["total"]),
        (&json!([2, 1]), &json!(80))
    );
    sandbox.ask(ADA, Command::Leave).unwrap();
    sandbox.rematch(BOB).unwrap();
    assert_eq!(sandbox.view()["sheets"][0]["handicap"], 87);
}

#[test]
fn games_that_the_server_judges_refuse_corrections() {
    for game in ["bowling", "tic-tac-toe"] {
        let mut sandbox = Sandbox::with(2, json!({"game": game}));
        assert_eq!(code(amend(&mut sandbox, 0, json!({"frame": 1, "balls": "X"}))), NotAllowed);
    }
}
