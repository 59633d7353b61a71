//! The oil on the lane: laying a pattern, its friction, and how it wears.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::measures::{BOARD, BOARDS, FOOT, Vector, board_of, millimetres};
use crate::Rng;

/// The oiled length is kept as this many equal stretches.
pub const STRETCHES: usize = 4;
const FULL: u8 = 99;
const DRY_FRICTION: f64 = 0.20;
const SLICKEST_FRICTION: f64 = 0.03;

/// What one ball takes from the board that it rolls on. The two beside it lose half as much.
const WEAR: u8 = 2;

/// How much oil lies where. It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Oil {
    /// How far it reaches, in millimetres.
    pub length: i32,
    /// The level on boards 1 to 39, for each stretch from the foul line.
    pub levels: Vec<Vec<u8>>,
}

/// The oil that one ball carried off, as it is stored. Each stretch has a first board, counted from
/// 0, and the losses of that board and those after it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wear(Vec<(usize, Vec<u8>)>);

impl Oil {
    /// A new pattern, the same on both sides: slick in the middle and drier towards the gutters.
    pub fn lay(rng: &mut Rng) -> Self {
        let feet = rng.random_range(36.0..44.0);
        let (middle, edge) = (rng.random_range(72.0..99.0), rng.random_range(38.0..63.0));
        let (shoulder, taper) = (rng.random_range(6.0..11.0), rng.random_range(0.0..5.0));
        let level = |stretch: usize, board: usize| {
            let from_gutter = board.min(BOARDS - 1 - board) as f64;
            let inside = ((from_gutter - shoulder) / 10.0 + 0.5).clamp(0.0, 1.0);
            (edge + (middle - edge) * inside - taper * stretch as f64).round() as u8
        };
        let stretch = |stretch| (0..BOARDS).map(|board| level(stretch, board)).collect();
        Self { length: millimetres(feet * FOOT), levels: (0..STRETCHES).map(stretch).collect() }
    }

    /// How long each stretch is, in metres.
    pub fn stretch_length(&self) -> f64 {
        f64::from(self.length) / 1000.0 / self.levels.len() as f64
    }

    /// The friction at any point on the lane. A throw asks hundreds of times, so it does not divide.
    pub fn friction(&self) -> impl Fn(Vector) -> f64 {
        let stretches_a_metre = 1.0 / self.stretch_length();
        move |at| {
            let Some(levels) = self.levels.get(usize::from((at.y * stretches_a_metre) as u8))
            else {
                return DRY_FRICTION;
            };
            let index = (19.0 - at.x * (1.0 / BOARD)).clamp(0.0, (BOARDS - 1) as f64);
            let level = |index: u8| levels.get(usize::from(index)).map_or(0.0, |&it| f64::from(it));
            let (right, share) = (index as u8, index - f64::from(index as u8));
            let oil = level(right) * (1.0 - share) + level(right + 1) * share;
            let dryness = 1.0 - oil * (1.0 / f64::from(FULL));
            SLICKEST_FRICTION + (DRY_FRICTION - SLICKEST_FRICTION) * dryness * dryness
        }
    }

    /// Takes away what a ball carried off.
    pub fn wear(&mut self, wear: &Wear) {
        for (levels, (first, losses)) in self.levels.iter_mut().zip(&wear.0) {
            for (level, loss) in levels.iter_mut().skip(*first).zip(losses) {
                *level = level.saturating_sub(*loss);
            }
        }
    }
}

impl Wear {
    /// The wear of a ball that was at these `x` in the middle of each stretch.
    pub fn along(track: &[f64]) -> Self {
        let around = |&x: &f64| {
            let board = (board_of(x).round() as usize).clamp(2, BOARDS - 1);
            (board - 2, vec![WEAR / 2, WEAR, WEAR / 2])
        };
        Self(track.iter().map(around).collect())
    }
}
