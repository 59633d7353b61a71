//! The simulated lane: the release, the run down the oil, and the pins.

pub mod aim;
mod deck;
mod measures;
mod oil;
mod run;
mod trace;

use std::ops::RangeInclusive;

use rand::RngExt;
use turnhall_protocol::bowling::{Guide, Lane, Pins, Throw};
use turnhall_protocol::build;

use self::measures::{
    ARROWS, BALL_RADIUS, ENTRY, INCH, PIN_RADIUS, Vector, WIDTH, millimetres, rounded, spot,
};
pub use self::oil::{Oil, Wear};
pub use self::trace::{bowl_traced, delivery};
use crate::{Rng, Time};

/// The standard deviation of the gentlest release, in boards at the arrows. The pins are four times
/// as far away, and so is the miss.
const TARGET_ERROR: f64 = 0.18;

/// The hook that the guide assumes, averaged over fresh patterns.
const GUIDE_HOOK: f64 = 0.92;
const GUIDE_HOOK_FROM: f64 = 5.5;
/// A straight ball is the same on any oil, and a brisk one from the left seldom leaves a split.
const OPENING: Throw = Throw::new(28.0, 25.2, 8.5, 0.0);

/// Checks a throw's ranges. The error is a sentence.
pub fn check(throw: &Throw) -> Result<(), String> {
    let parts = [
        ("board", throw.board, Throw::BOARDS),
        ("target", throw.target, Throw::BOARDS),
        ("speed", throw.speed, Throw::SPEEDS),
        ("spin", throw.spin, Throw::SPINS),
    ];
    match parts.iter().find(|(_, value, range)| !range.contains(value)) {
        Some((name, value, range)) => {
            Err(format!("The {name} must be {} to {}, not {value:?}.", range.start(), range.end()))
        }
        None => Ok(()),
    }
}

/// The throw as it leaves the hand. The error grows with speed and spin.
pub fn release(asked: &Throw, rng: &mut Rng) -> Throw {
    // Speed costs little up to a natural pace, and much beyond it.
    let pace = (asked.speed - Throw::SPEEDS.start()) / 4.0;
    let effort = 1.0 + 0.55 * pace.powi(4) + 0.25 * asked.spin.abs();
    let mut vary = |value, deviation: f64, range| varied(value, deviation * effort, range, rng);
    Throw::new(
        vary(asked.board, 0.05, Throw::BOARDS),
        vary(asked.target, TARGET_ERROR, Throw::BOARDS),
        vary(asked.speed, 0.04, Throw::SPEEDS),
        vary(asked.spin, 0.01, Throw::SPINS),
    )
}

/// A value with an error of this standard deviation, kept within its range.
pub fn varied(value: f64, deviation: f64, range: RangeInclusive<f64>, rng: &mut Rng) -> f64 {
    // The sum of three uniform draws is close to a normal one, and is bounded.
    let error: f64 = (0..3).map(|_| rng.random_range(-1.0..1.0)).sum();
    rounded(value + error * deviation, 3).clamp(*range.start(), *range.end())
}

/// The longest that a client takes to show a throw. No physics is run, since a stored match is applied
/// without any.
pub fn showing_ms(throw: &Throw) -> Time {
    /// A ball's average speed is at least this share of its first.
    const SLOWED: f64 = 0.78;
    /// The pins settle, and the result stays on the screen for a moment.
    const AFTER_MS: Time = 2200;
    (1000.0 * ENTRY / (SLOWED * throw.speed)) as Time + AFTER_MS
}

/// Simulates a throw as delivered. Gives the pins left standing, and the oil carried off.
pub fn bowl(throw: &Throw, oil: &Oil, rack: Pins) -> (Pins, Wear) {
    let (entry, wear) = run_wearing(throw, oil, |_| {});
    (deck::pins_left(entry, rack), wear)
}

/// Runs a throw up to the pins, and also gives the oil carried off.
fn run_wearing(throw: &Throw, oil: &Oil, mut observe: impl FnMut(&run::Ball)) -> (run::Ball, Wear) {
    let (mut track, stretch) = (Vec::new(), oil.stretch_length());
    let entry = run::run(throw, oil, |ball| {
        observe(ball);
        let is_due =
            track.len() < oil.levels.len() && ball.at.y >= (track.len() as f64 + 0.5) * stretch;
        if is_due && !ball.is_in_gutter() {
            track.push(ball.at.x);
        }
    });
    (entry, Wear::along(&track))
}

/// Simulates the pins alone, for a ball that arrives this many inches right of the middle, heading
/// this many degrees to the left, at this many metres a second. Gives the pins left standing.
pub fn hit(rack: Pins, offset: f64, angle: f64, speed: f64) -> Pins {
    let (sin, cos) = angle.to_radians().sin_cos();
    let (at, heading) = (Vector { x: offset * INCH, y: ENTRY }, Vector { x: -sin, y: cos });
    deck::pins_left(run::Ball { at, velocity: heading.times(speed) }, rack)
}

/// The lane as bowlers are shown it.
pub fn view(oil: &Oil) -> Lane {
    let guide = build!(Guide {
        width: millimetres(WIDTH),
        arrows: millimetres(ARROWS),
        pins: (1..=10).map(spot).map(|at| [at.x, at.y].map(millimetres)).collect(),
        ball_radius: millimetres(BALL_RADIUS),
        pin_radius: millimetres(PIN_RADIUS),
        hook_from: millimetres(GUIDE_HOOK_FROM),
        hook: millimetres(GUIDE_HOOK),
        opening: OPENING,
    });
    build!(Lane { oil_length: oil.length, oil: oil.levels.clone(), guide })
}
