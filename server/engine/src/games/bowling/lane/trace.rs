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
/// Most paths have no more points than this before they are simplified.
const USUAL_POINTS: usize = 128;

/// A time in milliseconds, and a place.
type Point = (i32, Vector);

/// How a stored throw went at `rack`. It has a trace only if it leaves the pins that were stored.
pub fn delivery(throw: &Throw, oil: &Oil, rack: Pins, left: Pins) -> Delivery {
    let (simulated, _, mut delivery) = bowl_traced(throw, oil, rack);
    delivery.trace.take_if(|_| simulated != left);
    delivery
}

/// The same as [`super::bowl`], and also how the throw went.
pub fn bowl_traced(throw: &Throw, oil: &Oil, rack: Pins) -> (Pins, Wear, Delivery) {
    let mut paths: [Vec<Point>; 11] = std::array::from_fn(|_| Vec::with_capacity(USUAL_POINTS));
    let mut began = 0;
    let (entry, wear) = run_wearing(throw, oil, |ball| {
        paths[0].push((began, ball.at));
        began += STEP_MS;
    });
    let left = simulate(entry, rack, |ms, discs| {
        for (number, (disc, path)) in discs.iter().zip(&mut paths).enumerate() {
            if disc.state == State::Sliding && path.is_empty() {
                path.push((began + ms - 1, spot(number as u8)));
            } else if disc.state == State::Sliding && ms % STEP_MS == 0 {
                path.push((began + ms, disc.at));
            }
        }
        true
    });

    let fallen =
        |pin| build!(PinPath { pin, path: simplified(&paths[usize::from(pin)], PIN_POINTS) });
    let trace = build!(Trace {
        ms: paths.iter().filter_map(|path| path.last()).map(|last| last.0).max().unwrap_or(0),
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
fn simplified(path: &[Point], most: usize) -> Vec<[i32; 3]> {
    let on_wire = |&(ms, at): &Point| [ms, millimetres(at.x), millimetres(at.y)];
    if path.len() <= 2 {
        return path.iter().map(on_wire).collect();
    }
    let furthest = |from: usize, to: usize| {
        let ((began, start), (ended, end)) = (path[from], path[to]);
        let velocity = end.plus(-1.0, start).times(1.0 / f64::from((ended - began).max(1)));
        let mut furthest = (0.0, from);
        for (index, &(ms, at)) in (from + 1..).zip(&path[from + 1..to]) {
            let off = start.plus(f64::from(ms - began), velocity).plus(-1.0, at);
            // An error along the lane shows far less than one across it.
            let error = off.x.abs() + off.y.abs() / 4.0;
            if error > furthest.0 {
                furthest = (error, index);
            }
        }
        let error_mm = (furthest.0 * 1000.0) as i32;
        (error_mm >= TOLERANCE_MM).then_some((error_mm, furthest.1, from, to))
    };
    let mut gaps = BinaryHeap::from_iter(furthest(0, path.len() - 1));
    let mut kept = Vec::with_capacity(most);
    kept.extend([0, path.len() - 1]);
    while let Some((_, index, from, to)) = gaps.pop()
        && kept.len() < most
    {
        kept.push(index);
        furthest(from, index).into_iter().chain(furthest(index, to)).for_each(|it| gaps.push(it));
    }
    kept.sort_unstable();
    kept.into_iter().map(|index| on_wire(&path[index])).collect()
}
