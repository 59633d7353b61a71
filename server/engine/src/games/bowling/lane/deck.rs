//! The pin deck: the ball and pins as discs that collide, slide and come off the side walls.
//!
//! A disc knows nothing of height, so toppling is two rules: an impact must be hard enough to tip a
//! pin, and a pin that tips sweeps a wider circle.

use turnhall_protocol::bowling::Pins;

use super::measures::{BALL_RADIUS, GRAVITY, INCH, PIN_RADIUS, PIT, Vector, WALL, spot};
use super::run::Ball;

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

/// Bowls a ball into the pins, and gives those left. `goes_on` sees the discs each millisecond,
/// and ends the simulation by returning false.
pub fn simulate(ball: Ball, rack: Pins, mut goes_on: impl FnMut(i32, &[Disc; 11]) -> bool) -> Pins {
    let mut discs: [Disc; 11] = std::array::from_fn(|number| match number as u8 {
        0 => Disc {
            at: ball.at,
            velocity: ball.velocity,
            radius: BALL_RADIUS,
            mass: BALL_MASS,
            state: State::Sliding,
        },
        pin => Disc {
            at: spot(pin),
            velocity: Vector::default(),
            radius: PIN_RADIUS,
            mass: PIN_MASS,
            state: if rack.contains(pin) { State::Standing } else { State::Gone },
        },
    });
    let mut near = Near::default();
    near.find(&discs);
    for ms in 1..=MAX_STEPS {
        let (impacts, mut is_moving, mut is_outdated) = (impacts(&discs, &near), false, false);
        for (number, before) in &near.active {
            let (disc, impact) = (&mut discs[*number], impacts[*number]);
            if *number == 0 {
                disc.roll(impact)
            } else {
                disc.slide(impact)
            }
            let moved = disc.at.plus(-1.0, before.at);
            is_outdated |= disc.state != before.state || moved.dot(moved) >= MARGIN * MARGIN;
            is_moving |= disc.is_moving();
        }
        if !goes_on(ms, &discs) || !is_moving {
            break;
        }
        if is_outdated {
            near.find(&discs);
        }
    }
    let standing = (0..10).filter(|bit| discs[bit + 1].state == State::Standing);
    Pins::from_bits(standing.map(|bit| 1 << bit).sum())
}

/// The change of velocity that each disc gets from those it is running into. All are worked out
/// from the same instant, so no pin goes first, and left and right mirror each other.
fn impacts(discs: &[Disc; 11], near: &Near) -> [Vector; 11] {
    let mut impacts = [Vector::default(); 11];
    for &(i, j) in &near.pairs {
        let (a, b) = (&discs[i], &discs[j]);
        let (apart, reach) = (b.at.plus(-1.0, a.at), a.radius + b.radius);
        if apart.dot(apart) >= reach * reach || i == 0 && a.as_ball().is_in_gutter() {
            continue;
        }
        let normal = apart.times(1.0 / apart.length());
        let closing = a.velocity.plus(-1.0, b.velocity).dot(normal);
        if closing > 0.0 {
            let bounce = if i == 0 { BALL_BOUNCE } else { PIN_BOUNCE };
            let impulse = (1.0 + bounce) * closing * a.mass * b.mass / (a.mass + b.mass);
            impacts[i] = impacts[i].plus(-impulse / a.mass, normal);
            impacts[j] = impacts[j].plus(impulse / b.mass, normal);
        }
    }
    impacts
}

/// What can happen before a disc has moved by [`MARGIN`] or changed its state.
#[derive(Default)]
struct Near {
    /// A sliding disc, and one that it may run into.
    pairs: Vec<(usize, usize)>,
    /// The discs that may move, as they were.
    active: Vec<(usize, Disc)>,
}

impl Near {
    fn find(&mut self, discs: &[Disc; 11]) {
        let mut is_active = discs.map(|disc| disc.state == State::Sliding);
        self.pairs.clear();
        for (i, a) in discs.iter().enumerate().filter(|(_, disc)| disc.state == State::Sliding) {
            for (j, b) in discs.iter().enumerate().skip(1) {
                let (apart, reach) = (b.at.plus(-1.0, a.at), a.radius + b.radius + 2.0 * MARGIN);
                let is_new_pair = b.state == State::Standing || b.state == State::Sliding && j > i;
                if is_new_pair && apart.dot(apart) < reach * reach {
                    self.pairs.push((i, j));
                    is_active[j] = true;
                }
            }
        }
        self.active.clear();
        self.active.extend(discs.iter().copied().enumerate().filter(|&(i, _)| is_active[i]));
    }
}

impl Disc {
    fn is_moving(&self) -> bool {
        self.state == State::Sliding && self.velocity != Vector::default()
    }

    fn as_ball(&self) -> Ball {
        Ball { at: self.at, velocity: self.velocity }
    }

    /// Moves the ball on by one step.
    fn roll(&mut self, impact: Vector) {
        let mut ball = Ball { at: self.at, velocity: self.velocity.plus(1.0, impact) };
        ball.keep_to_gutter();
        (self.at, self.velocity) = (ball.at, ball.velocity);
        self.travel();
    }

    /// Moves a pin on by one step.
    fn slide(&mut self, impact: Vector) {
        if self.state == State::Standing && impact.dot(impact) >= TIPPING_SPEED * TIPPING_SPEED {
            (self.state, self.radius) = (State::Sliding, FALLEN_RADIUS);
        }
        if self.state != State::Sliding {
            return;
        }
        let velocity = self.velocity.plus(1.0, impact);
        self.velocity =
            velocity.times((1.0 - PIN_FRICTION * GRAVITY * STEP / velocity.length()).max(0.0));
        if self.at.x.abs() + PIN_RADIUS > WALL && self.at.x * self.velocity.x > 0.0 {
            self.velocity.x *= -WALL_BOUNCE;
        }
        self.travel();
    }

    fn travel(&mut self) {
        if self.state == State::Sliding {
            self.at = self.at.plus(STEP, self.velocity);
        }
        if self.at.y > PIT {
            self.state = State::Gone;
        }
    }
}
