//! How a good bowler aims: by reading the oil for a first ball, and straight at a spare.

use turnhall_protocol::bowling::{Pins, Throw};

use super::measures::{ARROWS, ENTRY, board_of, rounded};
use super::oil::Oil;
use super::run::run;
use super::{TARGET_ERROR, bowl};

const POCKET_BOARD: f64 = 17.4;
const POCKET_ANGLE: f64 = 5.5;
const STRIKE_SPEED: f64 = 8.0;
const SPARE_SPEED: f64 = 7.5;

/// A right-hander's line to the pocket on this oil: at a good angle, and forgiving of a miss.
pub fn at_pocket(oil: &Oil) -> Throw {
    let arrival = |throw: &Throw| run(throw, oil, |_| {});
    let cost = |throw: &Throw| {
        let miss = |by: f64| {
            let ball =
                arrival(&Throw::new(throw.board, throw.target + by, throw.speed, throw.spin));
            (board_of(ball.at.x) - POCKET_BOARD).abs()
        };
        let spread = miss(-2.0 * TARGET_ERROR) + miss(0.0) + miss(2.0 * TARGET_ERROR);
        spread + (arrival(throw).angle() - POCKET_ANGLE).abs()
    };
    let lines = [6.0, 10.0, 14.0, 18.0, 22.0, 26.0].into_iter().flat_map(|board| {
        [0.4, 0.55, 0.7, 0.85].map(|spin| reaching(POCKET_BOARD, board, spin, oil))
    });
    let costs = lines.map(|throw| (cost(&throw), throw));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, throw)| throw).unwrap_or_default()
}

/// The throw from this board and with this spin whose target brings it to the `wanted` board.
fn reaching(wanted: f64, board: f64, spin: f64, oil: &Oil) -> Throw {
    let throw = |target| Throw::new(board, rounded(target, 2), STRIKE_SPEED, spin);
    let (mut right, mut left) = (1.0, board + 2.0);
    while left - right > 0.04 {
        let middle = (right + left) / 2.0;
        let is_right = board_of(run(&throw(middle), oil, |_| {}).at.x) < wanted;
        *(if is_right { &mut right } else { &mut left }) = middle;
    }
    throw((right + left) / 2.0)
}

/// The straight ball that is likeliest to clear these pins, allowing for a board or two of error.
pub fn at_spare(rack: Pins, oil: &Oil) -> Throw {
    const LIKELIHOOD: [u32; 7] = [1, 4, 8, 10, 8, 4, 1];
    let mut best = (0, Throw::default());
    for board in [8.0, 20.0, 32.0] {
        let straight = |to: i32| {
            let target = board + (f64::from(to) - board) * ARROWS / ENTRY;
            Throw::new(board, rounded(target, 2), SPARE_SPEED, 0.0)
        };
        let value = |to| match bowl(&straight(to), oil, rack).0.count() {
            0 => 20,
            left => u32::from(rack.count() - left),
        };
        let values: Vec<u32> = (-2..=42).map(value).collect();
        for (to, near) in (1..).zip(values.windows(LIKELIHOOD.len())) {
            let expected = near.iter().zip(LIKELIHOOD).map(|(value, weight)| value * weight).sum();
            if expected > best.0 {
                best = (expected, straight(to));
            }
        }
    }
    best.1
}
