//! What a bowling match stores.

use serde::{Deserialize, Serialize};
use turnhall_protocol::bowling::{Ball, Pins, Sheet};

use crate::Damaged;

#[derive(Serialize, Deserialize)]
pub struct Setup {}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A ball was entered on a sheet.
    Entered { seat: usize, turn: u64, fall: Fall },
}

/// What one ball did.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fall {
    Foul,
    Count(u8),
    /// A count that left a split.
    Split(u8),
    /// The pins left standing, with pin 1 as the lowest bit.
    Left(u16),
}

impl From<Ball> for Fall {
    fn from(ball: Ball) -> Self {
        match ball.left() {
            Some(left) => Self::Left(left.bits()),
            None if ball.is_foul() => Self::Foul,
            None if ball.is_split() => Self::Split(ball.pins()),
            None => Self::Count(ball.pins()),
        }
    }
}

impl Fall {
    /// Adds this ball to a sheet.
    pub fn write_on(self, sheet: &mut Sheet) -> Result<(), Damaged> {
        let rack = sheet.rack().ok_or_else(|| Damaged::new("a ball after the last"))?;
        let ball = match self {
            Self::Foul => Ball::FOUL,
            Self::Count(pins) => Ball::count(pins),
            Self::Split(pins) => Ball::split(pins),
            Self::Left(bits) => rack.leaving(Pins::from_bits(bits)).map_err(Damaged::new)?,
        };
        sheet.roll(ball).map_err(Damaged::new)
    }
}
