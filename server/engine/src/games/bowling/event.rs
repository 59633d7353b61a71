//! What a bowling match stores.

use serde::{Deserialize, Serialize};
use turnhall_protocol::bowling::{Ball, Pins, Sheet, Throw};

use super::lane::{Oil, Wear};
use crate::Damaged;

#[derive(Serialize, Deserialize)]
pub struct Setup {
    /// The scorekeeper has no lane, and so no oil.
    pub oil: Option<Oil>,
    pub handicaps: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A ball was entered on a sheet. Here and below, `by` is the seat of whoever did it.
    Entered {
        seat: usize,
        turn: u64,
        fall: Fall,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<usize>,
    },
    /// A ball was thrown on the lane.
    Thrown { seat: usize, turn: u64, asked: Release, delivered: Release, fall: Fall, wear: Wear },
    /// A bowler's time ran out, which is a miss.
    Lapsed { seat: usize, turn: u64 },
    /// A frame, from 1, was written again.
    Corrected {
        seat: usize,
        frame: usize,
        falls: Vec<Fall>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<usize>,
    },
    Handicapped {
        seat: usize,
        pins: u16,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<usize>,
    },
    Skipped {
        seat: usize,
        away: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<usize>,
    },
    /// A bowler went home, or came back.
    Gone { seat: usize, gone: bool, by: Option<usize> },
    /// The game was ended early, or opened again.
    Ended { ended: bool, by: Option<usize> },
}

impl Event {
    pub fn by(&self) -> Option<usize> {
        match *self {
            Self::Thrown { .. } | Self::Lapsed { .. } => None,
            Self::Entered { by, .. }
            | Self::Corrected { by, .. }
            | Self::Handicapped { by, .. }
            | Self::Skipped { by, .. }
            | Self::Gone { by, .. }
            | Self::Ended { by, .. } => by,
        }
    }
}

/// A throw's board, target, speed and spin.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Release(f64, f64, f64, f64);

impl From<Throw> for Release {
    fn from(throw: Throw) -> Self {
        Self(throw.board, throw.target, throw.speed, throw.spin)
    }
}

impl From<Release> for Throw {
    fn from(Release(board, target, speed, spin): Release) -> Self {
        Self::new(board, target, speed, spin)
    }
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
