//! How a good bowler aims: by reading the oil for a first ball, and straight at a spare.

use turnhall_protocol::bowling::{Pins, Throw};

use super::TARGET_ERROR;
use super::deck::pins_left;
use super::measures::{ARROWS, ENTRY, board_of, rounded};
use super::oil::Oil;
use super::run::run_together;

const POCKET_BOARD: f64 = 17.4;
const POCKET_ANGLE: f64 = 5.5;
const BOARDS: [f64; 6] = [6.0, 10.0, 14.0, 18.0, 22.0, 26.0];
const SPINS: [f64; 4] = [0.4, 0.55, 0.7, 0.85];
const STRIKE_SPEED: f64 = 8.0;
const SPARE_SPEED: f64 = 7.5;

/// A right-hander's line to the pocket on this oil: at a good angle, and forgiving of a miss.
pub fn at_pocket(oil: &Oil) -> Throw {
    let cost = |throw: Throw| {
        let off_by = |by: f64| Throw::new(throw.board, throw.target + by, throw.speed, throw.spin);
        let balls = run_together([-2.0 * TARGET_ERROR, 0.0, 2.0 * TARGET_ERROR].map(off_by), oil);
        let spread: f64 = balls.iter().map(|ball| (board_of(ball.at.x) - POCKET_BOARD).abs()).sum();
        spread + (balls[1].angle() - POCKET_ANGLE).abs()
    };
    let lines = BOARDS.into_iter().flat_map(|board| lines_to_pocket(board, oil));
    let costs = lines.map(|throw| (cost(throw), throw));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, throw)| throw).unwrap_or_default()
}

/// For each spin, bisects for the target that brings a ball from this board to the pocket.
fn lines_to_pocket(board: f64, oil: &Oil) -> [Throw; SPINS.len()] {
    let (mut lines, mut width) = (SPINS.map(|spin| (spin, 1.0)), board + 1.0);
    loop {
        let middle = |right: f64| rounded(right + width / 2.0, 2);
        let throws =
            lines.map(|(spin, right)| Throw::new(board, middle(right), STRIKE_SPEED, spin));
        if width <= 0.04 {
            return throws;
        }
        width /= 2.0;
        for ((_, right), ball) in lines.iter_mut().zip(run_together(throws, oil)) {
            if board_of(ball.at.x) < POCKET_BOARD {
                *right += width;
            }
        }
    }
}

/// The straight ball that is likeliest to clear these pins, allowing for a board or two of error.
pub fn at_spare(rack: Pins, oil: &Oil) -> Throw {
    const LIKELIHOOD: [u32; 7] = [1, 4, 8, 10, 8, 4, 1];
    let mut best = (0, Throw::default());
    for board in [8.0, 20.0, 32.0] {
        // These reach the pins on boards -2 to 42, so that boards 1 to 39 each have a full window.
        let throws: [Throw; 45] = std::array::from_fn(|index| {
            let target = board + (index as f64 - 2.0 - board) * ARROWS / ENTRY;
            Throw::new(board, rounded(target, 2), SPARE_SPEED, 0.0)
        });
        let values = run_together(throws, oil).map(|ball| match pins_left(ball, rack).count() {
            0 => 20,
            left => u32::from(rack.count() - left),
        });
        for (&throw, near) in throws[3..].iter().zip(values.windows(LIKELIHOOD.len())) {
            let expected = near.iter().zip(LIKELIHOOD).map(|(value, weight)| value * weight).sum();
            if expected > best.0 {
                best = (expected, throw);
            }
        }
    }
    best.1
}
