//! Simulating a throw with its animation, and simplifying the paths of the ball and pins.

use std::collections::BinaryHeap;

use turnhall_protocol::bowling::{Delivery, PinPath, Pins, Throw, Trace};
use turnhall_protocol::build;

use super::deck::{State, simulate};
use super::measures::{Vector, board_of, millimetres, rounded, spot};
use super::oil::{Oil, Wear};
use super::run::STEP_MS;
use super::run_wearing;

/// A point is at most 18 bytes, so these keep a trace under 4 KiB.
const BALL_POINTS: usize = 36;
const PIN_POINTS: usize = 16;
/// A path gets no more points once it is this close to the true one.
const TOLERANCE_MM: i32 = 3;

type Point = [i32; 3];

/// How a stored throw went at `rack`. It has a trace only if it leaves the pins that were stored.
pub fn delivery(throw: &Throw, oil: &Oil, rack: Pins, left: Pins) -> Delivery {
    let (simulated, _, mut delivery) = bowl_traced(throw, oil, rack);
    delivery.trace.take_if(|_| simulated != left);
    delivery
}

/// The same as [`super::bowl`], and also how the throw went.
pub fn bowl_traced(throw: &Throw, oil: &Oil, rack: Pins) -> (Pins, Wear, Delivery) {
    let point = |ms: i32, at: Vector| [ms, millimetres(at.x), millimetres(at.y)];
    let mut paths: [Vec<Point>; 11] = Default::default();
    let mut began = 0;
    let (entry, wear) = run_wearing(throw, oil, |ball| {
        paths[0].push(point(began, ball.at));
        began += STEP_MS;
    });
    let left = simulate(entry, rack, |ms, discs| {
        for (number, (disc, path)) in discs.iter().zip(&mut paths).enumerate() {
            if disc.state == State::Sliding && path.is_empty() {
                path.push(point(began + ms - 1, spot(number as u8)));
            } else if disc.state == State::Sliding && ms % STEP_MS == 0 {
                path.push(point(began + ms, disc.at));
            }
        }
        true
    });

    let fallen =
        |pin| build!(PinPath { pin, path: simplified(&paths[usize::from(pin)], PIN_POINTS) });
    let trace = build!(Trace {
        ms: paths.iter().filter_map(|path| path.last()).map(|last| last[0]).max().unwrap_or(0),
        ball: simplified(&paths[0], BALL_POINTS),
        pins: rack.without(left).numbers().map(fallen).collect(),
    });
    let on_lane = (!entry.is_in_gutter()).then_some(entry);
    let delivery = build!(Delivery {
        throw: *throw,
        entry_board: on_lane.map(|ball| rounded(board_of(ball.at.x), 1)),
        entry_angle: on_lane.map(|ball| rounded(ball.angle(), 1)),
        trace: Some(trace),
    });
    (left, wear, delivery)
}

/// Keeps the ends, and then repeatedly adds the point furthest from the path so far.
fn simplified(path: &[Point], most: usize) -> Vec<Point> {
    if path.len() <= 2 {
        return path.to_vec();
    }
    let furthest = |from: usize, to: usize| {
        let (a, b) = (path[from], path[to]);
        let error = |p: Point, axis: usize| {
            (a[axis] + (b[axis] - a[axis]) * (p[0] - a[0]) / (b[0] - a[0]).max(1) - p[axis]).abs()
        };
        // An error along the lane shows far less than one across it.
        let errors = (from + 1..to).map(|i| (error(path[i], 1) + error(path[i], 2) / 4, i));
        (errors.max().unwrap_or((0, from)), from, to)
    };
    let (mut kept, mut gaps) = (vec![0, path.len() - 1], BinaryHeap::new());
    gaps.push(furthest(0, path.len() - 1));
    while let Some(((error, index), from, to)) = gaps.pop()
        && error > TOLERANCE_MM
        && kept.len() < most
    {
        kept.push(index);
        gaps.extend([furthest(from, index), furthest(index, to)]);
    }
    kept.sort_unstable();
    kept.into_iter().map(|index| path[index]).collect()
}
