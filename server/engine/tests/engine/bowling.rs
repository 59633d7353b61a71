//! Bowling with the scorekeeper.

use serde_json::json;
use turnhall_protocol::ErrorCode::*;

use crate::table::*;

fn alley(players: usize) -> Table {
    Table::of(
        players,
        json!({"game": "bowling", "seats": players, "options": {"mode": "scorekeeper"}}),
    )
}

fn bowl(table: &mut Table, person: usize, counts: &[u8]) {
    counts.iter().for_each(|pins| table.play(person, json!({"pins": pins})).unwrap());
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
