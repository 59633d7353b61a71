//! Turn clocks.

use serde_json::json;
use turnhall_sandbox::*;

fn timed() -> Sandbox {
    Sandbox::with(2, json!({"game": "tic-tac-toe", "turn_seconds": 10}))
}

#[test]
fn each_turn_has_the_full_time_and_running_out_loses_once() {
    let mut sandbox = timed();
    sandbox.wait(9_999);
    assert_eq!(sandbox.state().to_move[0].ms_left, Some(1));
    sandbox.mark(&[4]);
    assert_eq!(sandbox.state().to_move[0].ms_left, Some(10_000));
    sandbox.wait(100_000);
    assert_eq!(sandbox.outcome(), json!({"places": [1, 2], "reason": "timeout"}));
    assert_eq!((sandbox.records.len(), sandbox.deadline()), (1, None));
}

#[test]
fn a_refused_move_does_not_win_time() {
    let mut sandbox = timed();
    sandbox.wait(6_000);
    sandbox.play(ADA, json!({"row": 9, "col": 9})).unwrap_err();
    assert_eq!(sandbox.state().to_move[0].ms_left, Some(4_000));
}

#[test]
fn a_room_without_a_clock_needs_no_waking() {
    let sandbox = Sandbox::tic_tac_toe();
    assert_eq!((sandbox.deadline(), sandbox.room.runs_unattended()), (None, false));
    assert!(timed().room.runs_unattended());
}
