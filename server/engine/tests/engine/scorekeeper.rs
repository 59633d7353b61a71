//! Bowling with the scorekeeper.

use serde_json::{Value, json};
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::Refusal;
use turnhall_sandbox::*;

fn alley(players: usize) -> Table {
    Table::of(
        players,
        json!({"game": "bowling", "seats": players, "options": {"mode": "scorekeeper"}}),
    )
}

fn bowl(table: &mut Table, person: usize, counts: &[u8]) {
    counts.iter().for_each(|pins| table.play(person, json!({"pins": pins})).unwrap());
}

fn amend(table: &mut Table, seat: usize, change: Value) -> Result<(), Refusal> {
    let amend = json!({"match": table.state().match_id, "seat": seat, "change": change});
    table.ask(ADA, Command::Amend(read(amend)))
}

#[test]
fn bowlers_are_up_frame_by_frame() {
    let mut table = alley(2);
    for (person, pins, up, pins_left) in [(ADA, 7, 0, 3), (ADA, 2, 1, 10), (BOB, 10, 0, 10)] {
        bowl(&mut table, person, &[pins]);
        assert_eq!(
            (&table.view()["up"], &table.view()["pins_left"]),
            (&json!(up), &json!(pins_left))
        );
    }
}

#[test]
fn one_turn_counts_once_although_the_seat_moves_twice_running() {
    let mut table = alley(2);
    let (first, bobs) = (table.turn(0), table.turn(1));
    table.play_turn(ADA, first, json!({"pins": 3})).unwrap();
    table.play_turn(ADA, first, json!({"pins": 3})).unwrap();
    assert_eq!(code(table.play_turn(ADA, first, json!({"pins": 4}))), StaleTurn);
    assert_eq!(code(table.play_turn(BOB, first, json!({"pins": 3}))), StaleTurn);
    assert_eq!((table.view()["pins_left"].clone(), table.turn(1)), (json!(7), bobs));
}

#[test]
fn anyone_seated_and_nobody_else_can_enter_any_ball() {
    let mut table = alley(2);
    assert_eq!(code(table.play_turn(CY, table.turn(1), json!({"pins": 3}))), NotYourTurn);
    table.play_turn(ADA, table.turn(1), json!({"standing": [7, 10]})).unwrap();
    let view = table.view();
    assert_eq!(
        view["sheets"][1]["frames"][0]["balls"],
        json!([{"mark": "8", "pins": 8, "split": true}])
    );
    assert_eq!((&view["up"], &view["standing"]), (&json!(1), &json!([7, 10])));
}

#[test]
fn an_impossible_count_says_how_many_pins_stand() {
    let mut table = alley(1);
    bowl(&mut table, ADA, &[7]);
    let refusal = table.play(ADA, json!({"pins": 4})).unwrap_err();
    assert_eq!(refusal.message, "Only 3 pins are standing, so 4 cannot fall.");
    assert_eq!(code(table.play(ADA, json!({"pins": 1, "foul": true}))), IllegalAction);
}

#[test]
fn a_last_ball_that_fells_nothing_ends_the_match_with_its_total() {
    let mut table = alley(1);
    bowl(&mut table, ADA, &[9, 0].repeat(10));
    assert_eq!(table.outcome(), json!({"places": [1], "reason": "played"}));
    assert_eq!(table.view()["sheets"][0]["total"], 90);
}

#[test]
fn the_rest_play_on_after_a_resignation_and_ties_share_a_place() {
    let mut table = alley(4);
    bowl(&mut table, ADA, &[10; 11]);
    table.resign(ADA).unwrap();
    bowl(&mut table, BOB, &[5; 21]);
    bowl(&mut table, CY, &[0; 20]);
    bowl(&mut table, DEE, &[5; 21]);
    assert_eq!(table.outcome(), json!({"places": [4, 1, 3, 1], "reason": "played"}));
}

#[test]
fn a_bowler_who_has_finished_can_go_home_and_keep_their_score() {
    let mut table = alley(2);
    bowl(&mut table, ADA, &[10; 12]);
    table.ask(ADA, Command::Leave).unwrap();
    bowl(&mut table, BOB, &[5; 21]);
    assert_eq!(table.outcome(), json!({"places": [1, 2], "reason": "played"}));
}

#[test]
fn someone_who_is_away_is_passed_over_and_then_catches_up() {
    let mut table = alley(2);
    amend(&mut table, 0, json!({"away": true})).unwrap();
    bowl(&mut table, BOB, &[10, 10]);
    assert_eq!(table.view()["up"], 1);
    for up in [0, 0, 1] {
        bowl(&mut table, ADA, &[10]);
        assert_eq!(table.view()["up"], up);
    }
}

#[test]
fn latecomers_join_as_guests_or_through_an_opened_seat() {
    let mut table = alley(2);
    bowl(&mut table, ADA, &[10]);
    assert_eq!(code(table.join(CY)), RoomFull);
    table.ask(BOB, Command::AddOpenSeat { key: None }).unwrap();
    table.join(CY).unwrap();
    table.add_guest(CY, DEE).unwrap();
    table.room = table.replayed();
    table.play_turn(CY, table.turn(3), json!({"pins": 4})).unwrap();
    assert_eq!(table.view()["sheets"][3]["frames"][0]["balls"][0]["pins"], 4);
}

#[test]
fn any_frame_can_be_corrected_and_later_frames_stay() {
    let mut table = alley(1);
    bowl(&mut table, ADA, &[7, 2, 10, 4]);
    amend(&mut table, 0, json!({"frame": 1, "balls": "X"})).unwrap();
    amend(&mut table, 0, json!({"frame": 2, "balls": "7/"})).unwrap();
    let (view, logged) = (table.view(), table.log.len());
    assert_eq!((&view["sheets"][0]["total"], &view["pins_left"]), (&json!(34), &json!(6)));
    assert_eq!(view["undo"], json!({"seat": 0, "change": {"frame": 3, "balls": ""}}));

    amend(&mut table, 0, json!({"frame": 2, "balls": "73"})).unwrap();
    for change in [
        json!({"frame": 1, "balls": "7"}),
        json!({"frame": 2, "balls": "78"}),
        json!({"frame": 0, "balls": "X"}),
        json!({"frame": 9, "balls": "X"}),
        json!({"frame": 1}),
        json!({"handicap": 301}),
    ] {
        assert_eq!(code(amend(&mut table, 0, change)), IllegalAction);
    }
    assert_eq!(code(amend(&mut table, 1, json!({"away": true}))), BadRequest);
    assert_eq!(table.log.len(), logged);
}

#[test]
fn undo_walks_back_through_every_ball_and_restores_each_view() {
    let mut table = alley(2);
    let mut views = Vec::new();
    while let Some(up) = table.view()["up"].as_u64() {
        views.push(table.view());
        let ball = match (table.view()["pins_left"].as_u64().unwrap(), views.len() % 4) {
            (10, 0) => json!({"standing": [4, 6, 7]}),
            (10, 1) => json!({"foul": true}),
            (pins, _) => json!({"pins": pins}),
        };
        table.play(up as usize, ball).unwrap();
    }
    while let Some(before) = views.pop() {
        let undo = table.view()["undo"].clone();
        amend(&mut table, read(undo["seat"].clone()), undo["change"].clone()).unwrap();
        assert_eq!(table.view(), before);
    }
    assert_eq!(table.shown(&table.replayed(), None), table.state());
}

#[test]
fn undoing_a_tenth_frame_strike_restores_the_sheet_and_the_rack() {
    let mut table = alley(1);
    bowl(&mut table, ADA, &[10; 12]);
    amend(&mut table, 0, json!({"frame": 10, "balls": "X7"})).unwrap();
    assert_eq!((table.outcome(), &table.view()["pins_left"]), (json!(null), &json!(3)));
    bowl(&mut table, ADA, &[3]);
    assert_eq!(table.view()["sheets"][0]["total"], 287);
    let results: Vec<_> = table.records.iter().map(|record| record.result.is_some()).collect();
    assert_eq!(results, [true, false, true], "the result is withdrawn, and then reached again");
}

#[test]
fn a_correction_after_the_last_ball_changes_the_places() {
    let mut table = alley(2);
    bowl(&mut table, ADA, &[5; 21]);
    bowl(&mut table, BOB, &[5; 21]);
    amend(&mut table, 1, json!({"frame": 4, "balls": "X"})).unwrap();
    assert_eq!(table.outcome()["places"], json!([2, 1]));
    assert_eq!(table.records[1].result.as_ref().unwrap().ending.places, [2, 1]);
}

#[test]
fn a_repeated_correction_with_a_key_does_not_wipe_what_came_since() {
    let mut table = alley(1);
    let change = json!({"frame": 1, "balls": "7"});
    let amend = json!({"match": table.state().match_id, "seat": 0, "change": change, "key": "k"});
    table.ask(ADA, Command::Amend(read(amend.clone()))).unwrap();
    bowl(&mut table, ADA, &[2]);
    table.ask(ADA, Command::Amend(read(amend))).unwrap();
    assert_eq!(table.view()["sheets"][0]["total"], 9);
}

#[test]
fn a_handicap_counts_for_places_and_carries_over() {
    let mut table = alley(2);
    amend(&mut table, 1, json!({"average": 133})).unwrap();
    amend(&mut table, 0, json!({"average": 240, "basis": 220, "percent": 80})).unwrap();
    bowl(&mut table, ADA, &[5; 21]);
    bowl(&mut table, BOB, &[4; 20]);
    assert_eq!(
        (&table.outcome()["places"], &table.view()["sheets"][1]["total"]),
        (&json!([2, 1]), &json!(80))
    );
    table.ask(ADA, Command::Leave).unwrap();
    table.rematch(BOB).unwrap();
    assert_eq!(table.view()["sheets"][0]["handicap"], 87);
}

#[test]
fn games_that_the_server_judges_refuse_corrections() {
    for game in ["bowling", "tic-tac-toe"] {
        let mut table = Table::of(2, json!({"game": game}));
        assert_eq!(code(amend(&mut table, 0, json!({"frame": 1, "balls": "X"}))), NotAllowed);
    }
}
