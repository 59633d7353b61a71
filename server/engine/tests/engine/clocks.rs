//! Turn clocks.

use serde_json::json;
use turnhall_sandbox::*;

fn timed() -> Table {
    Table::of(2, json!({"game": "tic-tac-toe", "turn_seconds": 10}))
}

#[test]
fn each_turn_has_the_full_time_and_running_out_loses_once() {
    let mut table = timed();
    table.wait(9_999);
    assert_eq!(table.state().to_move[0].ms_left, Some(1));
    table.mark(&[4]);
    assert_eq!(table.state().to_move[0].ms_left, Some(10_000));
    table.wait(100_000);
    assert_eq!(table.outcome(), json!({"places": [1, 2], "reason": "timeout"}));
    assert_eq!((table.records.len(), table.deadline()), (1, None));
}

#[test]
fn a_refused_move_does_not_win_time() {
    let mut table = timed();
    table.wait(6_000);
    table.play(ADA, json!({"row": 9, "col": 9})).unwrap_err();
    assert_eq!(table.state().to_move[0].ms_left, Some(4_000));
}

#[test]
fn a_room_without_a_clock_needs_no_waking() {
    let table = Table::tic_tac_toe();
    assert_eq!((table.deadline(), table.room.runs_unattended()), (None, false));
    assert!(timed().room.runs_unattended());
}
