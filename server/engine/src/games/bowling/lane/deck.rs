//! The pin deck: the ball and pins as discs that collide, slide and come off the side walls.
//!
//! A disc knows nothing of height, so toppling is two rules: a blow must be hard enough to tip a
//! pin, and a pin that tips sweeps a wider circle.

use turnhall_protocol::bowling::Pins;

use super::measures::{BALL_RADIUS, GRAVITY, INCH, PIN_RADIUS, PIT, Vector, WALL, spot};
use super::run::Ball;

const STEP: f64 = 0.001;
/// Everything has settled long before this many steps.
const MOST_STEPS: i32 = 2000;

/// In pounds. A 16-pound ball counts for a little more, since its roll drives it on.
const BALL_MASS: f64 = 17.0;
const PIN_MASS: f64 = 3.5;

// These are fitted to the published figures, which the `calibrate` example checks.
const BALL_BOUNCE: f64 = 0.675;
const PIN_BOUNCE: f64 = 0.61;
const WALL_BOUNCE: f64 = 0.455;
/// Of a fallen pin on the deck.
const FRICTION: f64 = 0.515;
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
    Loose,
    /// In the pit, or never on the deck.
    Gone,
}

/// Bowls a ball into the pins, and gives those left. `watch` sees the discs each millisecond.
pub fn strike(ball: Ball, rack: Pins, mut watch: impl FnMut(i32, &[Disc; 11])) -> Pins {
    let mut discs: [Disc; 11] = std::array::from_fn(|number| match number as u8 {
        0 => Disc {
            at: ball.at,
            velocity: ball.velocity,
            radius: BALL_RADIUS,
            mass: BALL_MASS,
            state: State::Loose,
        },
        pin => Disc {
            at: spot(pin),
            velocity: Vector::default(),
            radius: PIN_RADIUS,
            mass: PIN_MASS,
            state: if rack.contains(pin) { State::Standing } else { State::Gone },
        },
    });
    for ms in 1..=MOST_STEPS {
        let blows = blows(&discs);
        discs[0].roll(blows[0]);
        discs.iter_mut().zip(blows).skip(1).for_each(|(pin, blow)| pin.slide(blow));
        watch(ms, &discs);
        if !discs.iter().any(Disc::is_moving) {
            break;
        }
    }
    let standing = (0..10).filter(|bit| discs[bit + 1].state == State::Standing);
    Pins::from_bits(standing.map(|bit| 1 << bit).sum())
}

/// The change of velocity that each disc gets from those it is running into. All are worked out
/// from the same instant, so no pin goes first, and left and right mirror each other.
fn blows(discs: &[Disc; 11]) -> [Vector; 11] {
    let mut blows = [Vector::default(); 11];
    for (i, a) in discs.iter().enumerate().filter(|(_, disc)| disc.state == State::Loose) {
        if i == 0 && a.as_ball().is_in_gutter() {
            continue;
        }
        for (j, b) in discs.iter().enumerate().skip(1) {
            let (apart, reach) = (b.at.plus(-1.0, a.at), a.radius + b.radius);
            let is_new_pair = b.state == State::Standing || b.state == State::Loose && j > i;
            if !is_new_pair || apart.dot(apart) >= reach * reach {
                continue;
            }
            let normal = apart.times(1.0 / apart.length());
            let closing = a.velocity.plus(-1.0, b.velocity).dot(normal);
            if closing > 0.0 {
                let bounce = if i == 0 { BALL_BOUNCE } else { PIN_BOUNCE };
                let impulse = (1.0 + bounce) * closing * a.mass * b.mass / (a.mass + b.mass);
                blows[i] = blows[i].plus(-impulse / a.mass, normal);
                blows[j] = blows[j].plus(impulse / b.mass, normal);
            }
        }
    }
    blows
}

impl Disc {
    fn is_moving(&self) -> bool {
        self.state == State::Loose && self.velocity != Vector::default()
    }

    fn as_ball(&self) -> Ball {
        Ball { at: self.at, velocity: self.velocity }
    }

    /// Moves the ball on by one step.
    fn roll(&mut self, blow: Vector) {
        let mut ball = Ball { at: self.at, velocity: self.velocity.plus(1.0, blow) };
        ball.keep_to_gutter();
        (self.at, self.velocity) = (ball.at, ball.velocity);
        self.travel();
    }

    /// Moves a pin on by one step.
    fn slide(&mut self, blow: Vector) {
        if self.state == State::Standing && blow.dot(blow) >= TIPPING_SPEED * TIPPING_SPEED {
            (self.state, self.radius) = (State::Loose, FALLEN_RADIUS);
        }
        if self.state != State::Loose {
            return;
        }
        let velocity = self.velocity.plus(1.0, blow);
        self.velocity =
            velocity.times((1.0 - FRICTION * GRAVITY * STEP / velocity.length()).max(0.0));
        if self.at.x.abs() + PIN_RADIUS > WALL && self.at.x * self.velocity.x > 0.0 {
            self.velocity.x *= -WALL_BOUNCE;
        }
        self.travel();
    }

    fn travel(&mut self) {
        if self.state == State::Loose {
            self.at = self.at.plus(STEP, self.velocity);
        }
        if self.at.y > PIT {
            self.state = State::Gone;
        }
    }
}
