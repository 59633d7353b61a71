//! The simulated lane on the wire: throws, oil, and what a client needs to draw them.
//!
//! Distances are in millimetres: `x` from the middle of the lane, positive to the bowler's right,
//! and `y` from the foul line. Board `b` is at `x = (20 - b) * width / 39`.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a ball is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Throw {
    /// Where the ball crosses the foul line: board 1 to 39, from the right.
    pub board: f64,
    /// The board that it is aimed over at the arrows: 1 to 39.
    pub target: f64,
    /// 4 to 11 metres a second.
    pub speed: f64,
    /// -1 to 1. Positive hooks left.
    pub spin: f64,
}

impl Throw {
    /// The range of `board` and `target`.
    pub const BOARDS: RangeInclusive<f64> = 1.0..=39.0;
    /// The range of `speed`.
    pub const SPEEDS: RangeInclusive<f64> = 4.0..=11.0;
    /// The range of `spin`.
    pub const SPINS: RangeInclusive<f64> = -1.0..=1.0;

    /// A throw. The server checks the ranges.
    pub const fn new(board: f64, target: f64, speed: f64, spin: f64) -> Self {
        Self { board, target, speed, spin }
    }
}

impl Default for Throw {
    /// Straight down the middle.
    fn default() -> Self {
        Self::new(20.0, 20.0, 8.0, 0.0)
    }
}

/// The lane as it is now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Lane {
    /// How far the oil reaches. Beyond it the boards are dry.
    pub oil_length: i32,
    /// The oil in stretches of equal length, from the foul line on. Each has boards 1 to 39, from
    /// 0 (dry, where a ball hooks) to 99 (where it skids). It wears where balls roll.
    pub oil: Vec<Vec<u8>>,
    /// What a client needs to draw the lane and an aiming guide.
    pub guide: Guide,
}

/// The lane's measurements, and a rough model of the hook that ignores the state of the oil.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "LaneGuide")]
#[non_exhaustive]
pub struct Guide {
    /// The distance from gutter to gutter.
    pub width: i32,
    /// The distance from the foul line to the arrows.
    pub arrows: i32,
    /// The `x` and `y` of pins 1 to 10.
    pub pins: Vec<[i32; 2]>,
    /// The ball's radius.
    pub ball_radius: i32,
    /// A standing pin's radius.
    pub pin_radius: i32,
    /// Where a ball begins to bend.
    pub hook_from: i32,
    /// How far left a ball with full spin at 8 m/s has bent by the head pin. The bend grows with
    /// spin and with the square of the distance past `hook_from`, and shrinks with the square
    /// of the speed.
    pub hook: i32,
    /// A fair first ball for someone who has not thrown yet.
    pub opening: Throw,
}

impl Guide {
    /// Roughly which board a throw is on at a distance from the foul line.
    ///
    /// ```
    /// use turnhall_protocol::bowling::{Guide, Throw};
    /// use turnhall_protocol::build;
    ///
    /// let guide = build!(Guide { width: 1054, arrows: 4572, pins: vec![[0, 18288]] });
    /// assert_eq!(guide.board_at(&Throw::new(20.0, 19.0, 8.0, 0.0), 18288.0), 16.0);
    /// ```
    pub fn board_at(&self, throw: &Throw, y: f64) -> f64 {
        let head_pin = f64::from(self.pins.first().map_or(0, |&[_, y]| y));
        let from = f64::from(self.hook_from);
        let along = (y - from).max(0.0) / (head_pin - from).max(1.0);
        let bend = f64::from(self.hook) * throw.spin * (8.0 / throw.speed).powi(2) * along * along;
        let straight = (throw.target - throw.board) * y / f64::from(self.arrows.max(1));
        throw.board + straight + bend * 39.0 / f64::from(self.width.max(1))
    }

    /// The board that an `x` is on.
    pub fn board_of(&self, x: f64) -> f64 {
        20.0 - x * 39.0 / f64::from(self.width.max(1))
    }
}

/// How the last ball went down the lane.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Delivery {
    /// The throw as it left the hand, with its release error.
    pub throw: Throw,
    /// The board that the ball was on when it reached the pins; null in the gutter.
    pub entry_board: Option<f64>,
    /// Its heading there, in degrees to the left.
    pub entry_angle: Option<f64>,
    /// For animation; null if simulating the throw again no longer fells the same pins.
    pub trace: Option<Trace>,
}

/// The paths of the ball and pins, at most 4 KiB as JSON. A path is points of `[ms, x, y]`, with
/// straight, even motion between them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Trace {
    /// When everything has settled.
    pub ms: i32,
    /// The ball's path, from the foul line to the pit.
    pub ball: Vec<[i32; 3]>,
    /// The pins that fell. Each stands until its path begins, and the others never move.
    pub pins: Vec<PinPath>,
}

/// One pin's fall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PinPath {
    /// The pin's number.
    pub pin: u8,
    /// Its path, from when it is struck.
    pub path: Vec<[i32; 3]>,
}
