//! Bowling on the simulated lane. The `calibrate` example checks its physics.

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use turnhall_engine::Rng;
use turnhall_engine::lab::lane::{self, Oil};
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::bowling::{Pins, Throw};
use turnhall_sandbox::*;

fn throw(board: f64, target: f64, speed: f64, spin: f64) -> Value {
    json!({"throw": {"board": board, "target": target, "speed": speed, "spin": spin}})
}

fn gutter() -> Value {
    throw(5.0, 1.0, 8.0, 0.0)
}

fn alone(seed: u64) -> Sandbox {
    Sandbox::seeded(1, json!({"game": "bowling", "seats": 1}), seed)
}

#[test]
fn a_bad_throw_is_refused_with_the_valid_range() {
    let mut sandbox = alone(0);
    for (action, range) in [
        (throw(0.9, 20.0, 8.0, 0.0), "The board must be 1 to 39, not 0.9."),
        (throw(20.0, 1e300, 8.0, 0.0), "The target must be 1 to 39, not 1e300."),
        (throw(20.0, 20.0, 11.5, 0.0), "The speed must be 4 to 11"),
        (throw(20.0, 20.0, 8.0, -2.0), "The spin must be -1 to 1"),
        (throw(20.0, 20.0, f64::NAN, 0.0), "`speed` 4 to 11"),
        (json!({"pins": 10}), "`throw`"),
    ] {
        let refusal = sandbox.play(ADA, action).unwrap_err();
        assert!(refusal.code == IllegalAction && refusal.message.contains(range), "{refusal}");
    }
}

#[test]
fn a_refused_or_repeated_request_does_not_change_what_a_throw_does() {
    let (mut plain, mut retried, good) = (alone(3), alone(3), throw(20.0, 17.0, 8.0, 0.3));
    plain.play(ADA, good.clone()).unwrap();
    retried.play(ADA, throw(20.0, 17.0, 99.0, 0.3)).unwrap_err();
    retried.play_turn(ADA, 1, good.clone()).unwrap();
    retried.play_turn(ADA, 1, good).unwrap();
    assert_eq!(plain.log, retried.log);
}

#[test]
fn bowlers_take_turns_and_throw_only_their_own_balls() {
    let mut sandbox = Sandbox::with(2, json!({"game": "bowling"}));
    assert_eq!(code(sandbox.play_turn(BOB, 1, gutter())), NotYourTurn);
    for seat in [0, 0, 1, 1, 0] {
        assert_eq!(json!(sandbox.state().to_move)[0]["seat"], seat);
        sandbox.play(seat, gutter()).unwrap();
    }
    let last = &sandbox.view()["last"];
    assert_eq!((&last["pins"], &last["delivery"]["entry_board"]), (&json!(0), &json!(null)));
}

#[test]
fn each_match_has_its_own_oil_which_wears_where_the_ball_rolls() {
    let mut sandbox = alone(0);
    let oil = |sandbox: &Sandbox| read::<Vec<Vec<i32>>>(sandbox.view()["lane"]["oil"].clone());
    let fresh = oil(&sandbox);
    assert_ne!(fresh, oil(&alone(1)));
    sandbox.play(ADA, throw(10.0, 10.0, 4.0, 0.0)).unwrap();
    let worn: Vec<_> =
        (1..=39).filter(|board| oil(&sandbox)[0][board - 1] < fresh[0][board - 1]).collect();
    assert_eq!(worn, [9, 10, 11]);
}

#[test]
fn the_release_error_grows_with_speed_and_spin() {
    let mut rng = Rng::seed_from_u64(0);
    let mut error = |speed, spin| {
        let asked = Throw::new(20.0, 20.0, speed, spin);
        (0..5000).map(|_| (lane::release(&asked, &mut rng).target - 20.0).abs()).sum::<f64>()
    };
    assert!(error(5.0, 0.0) < error(8.0, 0.0) && error(8.0, 0.0) < error(8.0, -1.0));
}

#[test]
fn a_time_out_is_a_miss_and_three_in_a_row_resign_the_seat() {
    let mut sandbox = Sandbox::with(3, json!({"game": "bowling", "seats": 3, "turn_seconds": 10}));
    sandbox.wait(20_000);
    assert_eq!(
        (&sandbox.view()["last"]["timed_out"], &sandbox.view()["up"]),
        (&json!(true), &json!(1))
    );
    sandbox.play(BOB, gutter()).unwrap();
    sandbox.wait_for_deadline();
    (0..2).for_each(|_| sandbox.play(CY, gutter()).unwrap());
    sandbox.wait_for_deadline();
    assert!(sandbox.state().seats[0].resigned && sandbox.outcome().is_null());

    sandbox.play(BOB, gutter()).unwrap();
    (0..4).for_each(|_| sandbox.wait_for_deadline());
    assert!(sandbox.outcome().is_null(), "a throw in between starts the count again");
    sandbox.wait(10_000);
    assert_eq!(sandbox.outcome(), json!({"places": [3, 2, 1], "reason": "timeout"}));
}

#[test]
fn a_replay_keeps_the_stored_pins_when_the_physics_no_longer_agrees() {
    let mut sandbox = alone(0);
    sandbox.play(ADA, gutter()).unwrap();
    let thrown = &mut sandbox.log.last_mut().unwrap().event;
    assert!(!thrown.contains("trace"));
    *thrown = thrown.replace(r#""left":1023"#, r#""left":512"#);
    sandbox.reload();
    let last = &sandbox.view()["last"];
    assert_eq!((&last["standing"], &last["delivery"]["trace"]), (&json!([10]), &json!(null)));
}

#[test]
fn every_throw_has_a_small_trace_of_the_pins_that_fell() {
    let mut rng = Rng::seed_from_u64(0);
    for round in 0..3000 {
        let (oil, board) = (Oil::lay(&mut rng), rng.random_range(Throw::BOARDS));
        let [target, speed, spin] =
            [Throw::BOARDS, Throw::SPEEDS, Throw::SPINS].map(|r| rng.random_range(r));
        let throw = match round % 3 {
            0 => Throw::new(board, target, speed, spin),
            _ => Throw::new(20.0, 19.0 + target / 20.0, speed, spin / 10.0),
        };
        let (left, _) = lane::bowl(&throw, &oil, Pins::ALL);
        let trace = lane::delivery(&throw, &oil, Pins::ALL, left).trace.unwrap();
        assert!(json!(trace).to_string().len() <= 4096, "{throw:?}");
        assert!(trace.pins.iter().map(|it| it.pin).eq(Pins::ALL.without(left).numbers()));
        for path in trace.pins.iter().map(|it| &it.path).chain([&trace.ball]) {
            assert!(path.is_sorted_by_key(|point| point[0]) && path.last().unwrap()[0] <= trace.ms);
        }
    }
}

#[test]
fn a_clock_starts_only_once_the_ball_before_has_been_shown() {
    let mut sandbox = Sandbox::with(1, json!({"game": "bowling", "seats": 1, "turn_seconds": 10}));
    for speed in [4.0, 5.0, 6.5, 8.0, 9.5, 11.0] {
        sandbox.play(ADA, throw(20.0, 19.0, speed, 0.0)).unwrap();
        // The page holds the settled pins for 750 ms.
        let shown = sandbox.view()["last"]["delivery"]["trace"]["ms"].as_u64().unwrap() + 750;
        let left = sandbox.state().to_move[0].ms_left.unwrap() - shown;
        assert!((10_000..12_000).contains(&left), "{left} ms are left at {speed} m/s");
    }
}
