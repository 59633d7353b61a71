//! One bowler's scoresheet, which can hold only a legal game.

use super::Pins;

pub(super) const FRAMES: usize = 10;

/// One ball, as a sheet records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pins: u8,
    foul: bool,
    split: bool,
    left: Option<Pins>,
}

impl Ball {
    /// A foul, which uses the ball and scores nothing.
    pub const FOUL: Self = Self { pins: 0, foul: true, split: false, left: None };

    /// A ball of which only the count is known.
    pub const fn count(pins: u8) -> Self {
        Self { pins, foul: false, split: false, left: None }
    }

    /// A first ball that felled this many pins and left a split.
    pub const fn split(pins: u8) -> Self {
        Self { pins, foul: false, split: true, left: None }
    }

    /// How many pins it felled.
    pub fn pins(self) -> u8 {
        self.pins
    }

    /// Whether it was a foul.
    pub fn is_foul(self) -> bool {
        self.foul
    }

    /// Whether it left a split.
    pub fn is_split(self) -> bool {
        self.split
    }

    /// The pins that it left standing, if those are known.
    pub fn left(self) -> Option<Pins> {
        self.left
    }
}

/// The pins that a ball is bowled at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rack {
    /// How many stand.
    pub count: u8,
    /// Which stand, unless only a count was given.
    pub standing: Option<Pins>,
    /// Whether this is the rack's first ball, so that clearing it is a strike.
    pub fresh: bool,
}

impl Rack {
    /// Ten pins, newly set.
    pub(super) const FULL: Self = Self { count: 10, standing: Some(Pins::ALL), fresh: true };

    /// The ball that leaves these pins of the rack standing, or a sentence on why none can.
    pub fn leaving(self, left: Pins) -> Result<Ball, String> {
        let risen = self.standing.and_then(|standing| left.without(standing).numbers().next());
        if let Some(pin) = risen {
            return Err(format!("Pin {pin} is already down."));
        }
        let pins = (self.count.checked_sub(left.count()))
            .ok_or_else(|| format!("{}, so {} cannot be left.", self.describe(), left.count()))?;
        Ok(Ball { pins, foul: false, split: self.fresh && left.is_split(), left: Some(left) })
    }

    /// The ball that fells this many pins of the rack, or a sentence on why none can.
    pub fn felling(self, pins: i64) -> Result<Ball, String> {
        let count = u8::try_from(pins).ok().filter(|&count| count <= self.count);
        count.map(Ball::count).ok_or_else(|| format!("{}, so {pins} cannot fall.", self.describe()))
    }

    /// The rack that the same frame's next ball would face.
    pub(super) fn after(self, ball: Ball) -> Self {
        match self.count - ball.pins {
            0 => Self::FULL,
            count if ball.pins == 0 => Self { count, fresh: false, ..self },
            count => Self { count, standing: ball.left, fresh: false },
        }
    }

    fn describe(self) -> String {
        match self.count {
            1 => "Only 1 pin is standing".to_owned(),
            10 => "There are 10 pins standing".to_owned(),
            count => format!("Only {count} pins are standing"),
        }
    }
}

/// Why a ball cannot go on a sheet, or why some notation cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetError {
    /// The frame at fault, from 1.
    pub frame: usize,
    /// A sentence that names the cause.
    pub cause: String,
}

impl SheetError {
    /// A fault in this frame, counted from 1.
    pub fn new(frame: usize, cause: impl Into<String>) -> Self {
        Self { frame, cause: cause.into() }
    }
}

impl std::fmt::Display for SheetError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Frame {}: {}", self.frame, self.cause)
    }
}

impl std::error::Error for SheetError {}

/// One bowler's game so far.
///
/// ```
/// use turnhall_protocol::bowling::{Ball, Sheet};
///
/// let mut sheet = Sheet::default();
/// for pins in [10, 7, 3] {
///     sheet.roll(Ball::count(pins))?;
/// }
/// assert_eq!(sheet.to_string(), "X 7/");
/// assert_eq!(sheet.totals(), [Some(20), None]);
/// # Ok::<(), turnhall_protocol::bowling::SheetError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    frames: Vec<Vec<Ball>>,
}

impl Sheet {
    /// The balls of each frame begun.
    pub fn frames(&self) -> &[Vec<Ball>] {
        &self.frames
    }

    /// How many frames have had all their balls.
    pub fn frames_done(&self) -> usize {
        self.frames.len() - usize::from(self.is_mid_frame())
    }

    /// Whether the last frame begun is owed another ball.
    pub fn is_mid_frame(&self) -> bool {
        let Some(balls) = self.frames.last() else { return false };
        let pins: u8 = balls.iter().map(|ball| ball.pins).sum();
        match (self.frames.len(), balls.len()) {
            (FRAMES, 1) => true,
            (FRAMES, 2) => pins >= 10,
            (_, 1) => pins < 10,
            _ => false,
        }
    }

    /// Whether the game has had its last ball.
    pub fn is_complete(&self) -> bool {
        self.frames_done() == FRAMES
    }

    /// The pins that the next ball faces, or `None` once the game is complete.
    pub fn rack(&self) -> Option<Rack> {
        match self.frames.last() {
            Some(balls) if self.is_mid_frame() => {
                Some(balls.iter().fold(Rack::FULL, |rack, &ball| rack.after(ball)))
            }
            _ => (!self.is_complete()).then_some(Rack::FULL),
        }
    }

    /// Adds the next ball, if it is possible.
    pub fn roll(&mut self, ball: Ball) -> Result<(), SheetError> {
        let rack = self.next_rack()?;
        rack.felling(ball.pins.into()).map_err(|cause| self.error(cause))?;
        if ball.left.is_some_and(|left| rack.leaving(left) != Ok(ball)) {
            return Err(self.error("That ball was bowled at another rack."));
        }
        if ball.split && !(rack.fresh && (1..=8).contains(&ball.pins)) {
            return Err(self.error("Only a first ball that fells 1 to 8 pins can leave a split."));
        }
        if !self.is_mid_frame() {
            self.frames.push(Vec::new());
        }
        self.frames.last_mut().into_iter().for_each(|balls| balls.push(ball));
        Ok(())
    }

    /// The running total after each frame begun, or `None` while a frame waits for a ball.
    pub fn totals(&self) -> Vec<Option<u16>> {
        let pins: Vec<u16> = self.frames.iter().flatten().map(|ball| ball.pins.into()).collect();
        let (mut first, mut total) = (0, Some(0));
        let running = self.frames.iter().map(|balls| {
            let rest = &pins[first..];
            first += balls.len();
            let cleared = rest[0] == 10 || rest.get(1).is_some_and(|second| rest[0] + second == 10);
            let counted = rest.get(..if cleared { 3 } else { 2 });
            total = total.zip(counted).map(|(total, pins)| total + pins.iter().sum::<u16>());
            total
        });
        running.collect()
    }

    /// The last running total that is known.
    pub fn total(&self) -> u16 {
        self.totals().into_iter().flatten().last().unwrap_or(0)
    }

    /// What the game is worth if it stops here: every pin, and the bonuses earned so far.
    ///
    /// ```
    /// let sheet: turnhall_protocol::bowling::Sheet = "X X 7".parse()?;
    /// assert_eq!((sheet.total(), sheet.total_so_far()), (27, 27 + 17 + 7));
    /// # Ok::<(), turnhall_protocol::bowling::SheetError>(())
    /// ```
    pub fn total_so_far(&self) -> u16 {
        let mut least = self.clone();
        while least.roll(Ball::count(0)).is_ok() {}
        least.total()
    }

    /// The total if every ball to come clears its rack.
    pub fn best_possible(&self) -> u16 {
        let mut best = self.clone();
        while best.rack().is_some_and(|rack| best.roll(Ball::count(rack.count)).is_ok()) {}
        best.total()
    }

    /// The sheet as it stood after this many frames.
    pub(super) fn first_frames(&self, count: usize) -> Self {
        Self { frames: self.frames.iter().take(count).cloned().collect() }
    }

    pub(super) fn next_rack(&self) -> Result<Rack, SheetError> {
        self.rack().ok_or_else(|| self.error("The game is over, so there is no further ball."))
    }

    /// An error in the frame that the next ball belongs to.
    pub(super) fn error(&self, cause: impl Into<String>) -> SheetError {
        SheetError::new(FRAMES.min(self.frames_done() + 1), cause)
    }
}
