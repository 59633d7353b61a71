//! A bowling match as everyone sees it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Ball, Change, Delivery, Lane, Mode, Pins, Sheet, Throw};
use crate::is_false;

/// The sheets, and who bowls next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BowlingView")]
#[non_exhaustive]
pub struct View {
    /// Where the balls are bowled.
    pub mode: Mode,
    /// Each seat's sheet.
    pub sheets: Vec<SheetView>,
    /// The seat that bowls next by the usual order; null once the match is over.
    pub up: Option<usize>,
    /// How many pins that bowler faces.
    pub pins_left: u8,
    /// Which pins they are; null when only a count was given.
    pub standing: Option<Pins>,
    /// The ball bowled last; null before the first.
    pub last: Option<LastBall>,
    /// On the lane: its oil and measurements.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<Lane>,
    /// For the scorekeeper: the `amend` that takes back the latest ball, correction or other change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undo: Option<Undo>,
    /// For the scorekeeper: the seat of whoever last entered or changed anything, if they have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed_by: Option<usize>,
}

/// The `seat` and `change` of an `amend` that takes something back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BowlingUndo")]
#[non_exhaustive]
pub struct Undo {
    /// Whose sheet it is.
    pub seat: usize,
    /// What puts it back as it was.
    pub change: Change,
}

/// One bowler's sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SheetView {
    /// One for each frame begun.
    pub frames: Vec<FrameView>,
    /// The last running total that is known, without handicap.
    pub total: u16,
    /// The best total still possible, without handicap.
    pub best_possible: u16,
    /// What this bowler's next ball faces; null once the sheet is complete.
    pub next: Option<NextBall>,
    /// What is added to the total to decide places.
    #[serde(default)]
    pub handicap: u16,
    /// Whether the order is passing over this bowler.
    #[serde(default, skip_serializing_if = "is_false")]
    pub away: bool,
    /// Whether this bowler has gone home.
    #[serde(default, skip_serializing_if = "is_false")]
    pub gone: bool,
    /// Whether this bowler takes no further ball, having gone home or forfeited.
    #[serde(default, skip_serializing_if = "is_false")]
    pub out: bool,
    /// If they went home or the game was ended before this sheet was complete: every pin and bonus so
    /// far. It counts in place of `total`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept: Option<u16>,
    /// On the lane: this bowler's last throw at a full rack, as they asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Throw>,
}

/// One box of a sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FrameView {
    /// The balls bowled so far.
    pub balls: Vec<BallView>,
    /// The running total; null while the frame waits for a ball.
    pub total: Option<u16>,
}

/// One ball on a sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct BallView {
    /// `X`, `/`, `-`, `F` or a digit.
    pub mark: char,
    /// How many pins it felled.
    pub pins: u8,
    /// Whether it left a split.
    #[serde(default, skip_serializing_if = "is_false")]
    pub split: bool,
}

/// What a bowler's next ball faces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct NextBall {
    /// The frame, from 1.
    pub frame: usize,
    /// The ball within the frame, from 1.
    pub ball: usize,
    /// How many pins stand.
    pub pins_left: u8,
    /// Which pins they are; null when only a count was given.
    pub standing: Option<Pins>,
    /// The mark that clearing them earns: `X` or `/`.
    pub clears: char,
}

/// The ball bowled last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct LastBall {
    /// Whose it was.
    pub seat: usize,
    /// The turn that it used; 0 for a ball that a correction wrote.
    pub turn: u64,
    /// How many pins it felled.
    pub pins: u8,
    /// Its mark on the sheet.
    pub mark: char,
    /// The pins that it was bowled at; null when only a count was given.
    pub before: Option<Pins>,
    /// The pins that it left standing; null when only a count was given.
    pub standing: Option<Pins>,
    /// Whether it is a miss for running out of time.
    #[serde(default, skip_serializing_if = "is_false")]
    pub timed_out: bool,
    /// For the scorekeeper: the seat of whoever entered it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<usize>,
    /// On the lane: how it went.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delivery: Option<Delivery>,
}

impl From<&Sheet> for SheetView {
    fn from(sheet: &Sheet) -> Self {
        let ball = |(ball, mark): (&Ball, char)| BallView {
            mark,
            pins: ball.pins(),
            split: ball.is_split(),
        };
        let frames = (sheet.frames().iter().zip(sheet.marks()).zip(sheet.totals()))
            .map(|((balls, marks), total)| FrameView {
                balls: balls.iter().zip(marks).map(ball).collect(),
                total,
            })
            .collect();
        let done = sheet.frames_done();
        let next = sheet.rack().map(|rack| NextBall {
            frame: done + 1,
            ball: sheet.frames().get(done).map_or(0, Vec::len) + 1,
            pins_left: rack.count,
            standing: rack.standing,
            clears: if rack.fresh { 'X' } else { '/' },
        });
        let (total, best_possible) = (sheet.total(), sheet.best_possible());
        Self { frames, total, best_possible, next, ..Self::default() }
    }
}
