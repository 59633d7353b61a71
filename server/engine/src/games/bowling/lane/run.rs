//! The ball's run from the foul line to the pins: skid, hook and roll.
//!
//! The ball leaves the hand sliding, and turning sideways by its spin. Friction works against the
//! slide, so it slows the ball and bends its path: a little on oil, and much on dry boards. Once
//! the slide is used up the ball rolls straight.

use turnhall_protocol::bowling::Throw;

use super::measures::{ARROWS, ENTRY, GRAVITY, GUTTER, Vector, WIDTH, x_of};
use super::oil::Oil;

pub const STEP_MS: i32 = 8;
const STEP: f64 = STEP_MS as f64 / 1000.0;

/// The part of its speed at which a ball's surface slides when it lands.
const SKID: f64 = 0.8;
/// How fast the surface of a ball with full spin turns sideways, in metres a second.
const SIDE_SLIDE: f64 = 3.3;
/// Friction ends a solid ball's slide this many times faster than it changes its velocity.
const SLIDE_DECAY: f64 = 3.5;

/// Where a ball is, and how it is moving.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub at: Vector,
    pub velocity: Vector,
}

impl Ball {
    pub fn is_in_gutter(&self) -> bool {
        self.at.x.abs() > WIDTH / 2.0
    }

    /// Its heading, in degrees to the left.
    pub fn angle(&self) -> f64 {
        -(self.velocity.x / self.velocity.y).atan().to_degrees()
    }

    /// Drops it into the gutter if it has left the boards.
    pub fn keep_to_gutter(&mut self) {
        if self.is_in_gutter() {
            (self.at.x, self.velocity.x) = (GUTTER.copysign(self.at.x), 0.0);
        }
    }
}

/// A ball on its way to the pins.
struct Run {
    ball: Ball,
    /// Friction never turns the slide, so only how much of it is left changes.
    slide_direction: Vector,
    slide_left: f64,
    has_arrived: bool,
}

impl Run {
    fn new(throw: &Throw) -> Self {
        let at = Vector { x: x_of(throw.board), y: 0.0 };
        let aim = Vector { x: x_of(throw.target) - at.x, y: ARROWS };
        let velocity = aim.times(throw.speed / aim.length());
        let slide = Vector { x: throw.spin * SIDE_SLIDE, y: 0.0 }.plus(SKID, velocity);
        Self {
            ball: Ball { at, velocity },
            slide_direction: slide.times(1.0 / slide.length()),
            slide_left: slide.length() / SLIDE_DECAY,
            has_arrived: false,
        }
    }

    /// Once the ball goes straight, it moves for `straight_seconds` at a time.
    #[inline]
    fn step(&mut self, friction: &impl Fn(Vector) -> f64, straight_seconds: f64) {
        let ball = &mut self.ball;
        let is_sliding = self.slide_left > 0.0 && !ball.is_in_gutter();
        if is_sliding {
            let braking = self.slide_left.min(friction(ball.at) * (GRAVITY * STEP));
            ball.velocity = ball.velocity.plus(-braking, self.slide_direction);
            self.slide_left -= braking;
        }
        let from = ball.at;
        ball.at = from.plus(if is_sliding { STEP } else { straight_seconds }, ball.velocity);
        if ball.at.y >= ENTRY {
            ball.at = from.plus((ENTRY - from.y) / ball.velocity.y, ball.velocity);
            self.has_arrived = true;
        }
        ball.keep_to_gutter();
    }
}

/// Runs a throw up to the pins. `observe` sees the ball at the start of each step.
pub fn run(throw: &Throw, oil: &Oil, mut observe: impl FnMut(&Ball)) -> Ball {
    let (mut run, friction) = (Run::new(throw), oil.friction());
    while !run.has_arrived {
        observe(&run.ball);
        run.step(&friction, STEP);
    }
    run.ball
}

/// Runs several throws in step. That is faster than one by one, since each step waits for the
/// result of the step before, and the processor can work on other balls meanwhile.
pub fn run_together<const N: usize>(throws: [Throw; N], oil: &Oil) -> [Ball; N] {
    let (mut runs, friction) = (throws.each_ref().map(Run::new), oil.friction());
    while runs.iter().any(|run| !run.has_arrived) {
        // Nobody watches these balls, so one that goes straight needs no small steps.
        runs.iter_mut().filter(|run| !run.has_arrived).for_each(|run| run.step(&friction, 1.0));
    }
    runs.map(|run| run.ball)
}
