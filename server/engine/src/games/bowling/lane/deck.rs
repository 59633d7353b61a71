//! The pin deck: the ball and pins as discs that collide, slide and come off the side walls.
//!
//! A disc knows nothing of height, so toppling is two rules: an impact must be hard enough to tip a
//! pin, and a pin that tips sweeps a wider circle.

use turnhall_protocol::bowling::Pins;

use super::measures::{BALL_RADIUS, GRAVITY, INCH, PIN_RADIUS, PIT, Vector, WALL, spot};
use super::run::{Ball, STEP_MS};

const STEP: f64 = 0.001;
/// Everything has settled long before this many steps.
const MAX_STEPS: i32 = 2000;
/// It changes only how fast the simulation runs.
const MARGIN: f64 = 3.0 * INCH;

/// Masses are in pounds. A 16-pound ball counts for a little more, since its roll drives it on.
const BALL_MASS: f64 = 17.0;
const PIN_MASS: f64 = 3.5;

// These are fitted to the published figures, which the `calibrate` example checks.
const BALL_BOUNCE: f64 = 0.675;
const PIN_BOUNCE: f64 = 0.61;
const WALL_BOUNCE: f64 = 0.455;
const PIN_FRICTION: f64 = 0.515;
/// A pin that is given less speed than this only rocks.
const TIPPING_SPEED: f64 = 0.645;
const FALLEN_RADIUS: f64 = PIN_RADIUS + 1.08 * INCH;

/// The ball is number 0, and the pins have their own numbers.
#[derive(Clone, Copy)]
pub struct Disc {
    pub at: Vector,
    pub state: State,
    velocity: Vector,
    /// The velocity's length, kept so that a step takes no square root.
    speed: f64,
    radius: f64,
    mass: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Standing,
    Sliding,
    /// It is in the pit, or was never on the deck.
    Gone,
}

/// Bowls a ball into the pins, and gives those left. It stops as soon as all are down.
pub fn pins_left(ball: Ball, rack: Pins) -> Pins {
    simulate(ball, rack, |_, discs| discs.iter().any(|disc| disc.state == State::Standing))
}

/// Bowls a ball into the pins, and gives those left. `goes_on` sees the discs after each impact and
/// every [`STEP_MS`] milliseconds, and ends the simulation by returning false.
pub fn simulate(ball: Ball, rack: Pins, mut goes_on: impl FnMut(i32, &[Disc; 11]) -> bool) -> Pins {
    let mut discs: [Disc; 11] = std::array::from_fn(|number| match number as u8 {
        0 => Disc {
            at: ball.at,
            velocity: ball.velocity,
            speed: ball.velocity.length(),
            radius: BALL_RADIUS,
            mass: BALL_MASS,
            state: State::Sliding,
        },
        pin => Disc {
            at: spot(pin),
            velocity: Vector::default(),
            speed: 0.0,
            radius: PIN_RADIUS,
            mass: PIN_MASS,
            state: if rack.contains(pin) { State::Standing } else { State::Gone },
        },
    });
    let mut near = Near::default();
    near.find(&discs, 0);
    for ms in 1..=MAX_STEPS {
        let is_hit = collide(&mut discs, &near.pairs);
        if is_hit {
            near.find(&discs, ms - 1);
        }
        let mut have_all_moved_on = true;
        for &number in &near.moving {
            let disc = &mut discs[number];
            if number == 0 {
                disc.roll()
            } else {
                disc.slide()
            }
            have_all_moved_on &= disc.is_moving();
        }
        if !have_all_moved_on || ms >= near.until_ms {
            near.find(&discs, ms);
        }
        if (is_hit || ms % STEP_MS == 0) && !goes_on(ms, &discs) || near.moving.is_empty() {
            break;
        }
    }
    let standing = (0..10).filter(|bit| discs[bit + 1].state == State::Standing);
    Pins::from_bits(standing.map(|bit| 1 << bit).sum())
}

/// Bounces the discs that are running into each other, and says whether any were. All impacts are
/// worked out from the same instant, so no pin goes first, and left and right mirror each other.
fn collide(discs: &mut [Disc; 11], pairs: &[(usize, usize)]) -> bool {
    let mut impacts = None;
    for &(i, j) in pairs {
        let (a, b) = (&discs[i], &discs[j]);
        let (apart, reach) = (b.at.plus(-1.0, a.at), a.radius + b.radius);
        let approach = a.velocity.plus(-1.0, b.velocity);
        if apart.dot(apart) >= reach * reach
            || approach.dot(apart) <= 0.0
            || i == 0 && a.as_ball().is_in_gutter()
        {
            continue;
        }
        let normal = apart.times(1.0 / apart.length());
        let bounce = if i == 0 { BALL_BOUNCE } else { PIN_BOUNCE };
        let impulse = (1.0 + bounce) * approach.dot(normal) * a.mass * b.mass / (a.mass + b.mass);
        let impacts = impacts.get_or_insert([Vector::default(); 11]);
        impacts[i] = impacts[i].plus(-impulse / a.mass, normal);
        impacts[j] = impacts[j].plus(impulse / b.mass, normal);
    }
    let Some(impacts) = &impacts else { return false };
    discs.iter_mut().zip(impacts).for_each(|(disc, &impact)| disc.take(impact));
    true
}

/// What can happen until the next impact, or until a disc stops or has moved by [`MARGIN`].
#[derive(Default)]
struct Near {
    /// A sliding disc, and one that it may meet.
    pairs: Vec<(usize, usize)>,
    moving: Vec<usize>,
    until_ms: i32,
}

impl Near {
    fn find(&mut self, discs: &[Disc; 11], ms: i32) {
        self.pairs.clear();
        self.moving.clear();
        let mut fastest = 0.0;
        for (i, a) in discs.iter().enumerate().filter(|(_, disc)| disc.is_moving()) {
            self.moving.push(i);
            fastest = a.speed.max(fastest);
            for (j, b) in discs.iter().enumerate() {
                let (apart, reach) = (b.at.plus(-1.0, a.at), a.radius + b.radius + 2.0 * MARGIN);
                let is_new_pair = b.state != State::Gone && (j > i || !b.is_moving());
                if apart.dot(apart) < reach * reach && is_new_pair {
                    self.pairs.push((i.min(j), i.max(j)));
                }
            }
        }
        self.until_ms = ms.saturating_add((MARGIN / (fastest * STEP)) as i32);
    }
}

impl Disc {
    fn is_moving(&self) -> bool {
        self.state == State::Sliding && self.speed > 0.0
    }

    fn as_ball(&self) -> Ball {
        Ball { at: self.at, velocity: self.velocity }
    }

    /// Takes a change of velocity. A standing pin does so only if that tips it.
    fn take(&mut self, impact: Vector) {
        if self.state == State::Standing && impact.dot(impact) >= TIPPING_SPEED * TIPPING_SPEED {
            (self.state, self.radius) = (State::Sliding, FALLEN_RADIUS);
        }
        if self.state == State::Sliding {
            self.velocity = self.velocity.plus(1.0, impact);
            self.speed = self.velocity.length();
        }
    }

    /// Moves the ball on by one step.
    fn roll(&mut self) {
        let mut ball = self.as_ball();
        ball.keep_to_gutter();
        (self.at, self.velocity) = (ball.at, ball.velocity);
        self.travel();
    }

    /// Moves a sliding pin on by one step.
    fn slide(&mut self) {
        let slower = (self.speed - PIN_FRICTION * GRAVITY * STEP).max(0.0);
        (self.velocity, self.speed) = (self.velocity.times(slower / self.speed), slower);
        if self.at.x.abs() + PIN_RADIUS > WALL && self.at.x * self.velocity.x > 0.0 {
            self.velocity.x *= -WALL_BOUNCE;
            self.speed = self.velocity.length();
        }
        self.travel();
    }

    fn travel(&mut self) {
        self.at = self.at.plus(STEP, self.velocity);
        if self.at.y > PIT {
            self.state = State::Gone;
        }
    }
}
