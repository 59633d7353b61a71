//! Figures for single balls.

use rand::{RngExt, SeedableRng};
use turnhall_engine::Rng;
use turnhall_engine::lab::lane::{self, Oil, aim};
use turnhall_protocol::bowling::{Pins, Throw};

use crate::{Range, Report, percent};

const TRIES: usize = 4000;

/// Boards 17 to 18, in inches right of the middle.
const POCKET: Range = 2.13..=3.19;
/// A ball released at about 8 m/s reaches the pins at these speeds.
const SPEEDS: Range = 6.0..=6.8;

/// The page's swipe throws at these speeds.
const SWIPES: Range = 8.0..=9.5;
const PATTERNS: usize = 12;

fn first_ball(offsets: Range, angles: Range, rng: &mut Rng) -> Pins {
    let [offset, angle, speed] = [offsets, angles, SPEEDS].map(|range| rng.random_range(range));
    lane::hit(Pins::ALL, offset, angle, speed)
}

/// How often a well-aimed ball, with its release error, clears these pins.
fn converted(pins: &[u8], rng: &mut Rng) -> f64 {
    let rack = Pins::from_bits(pins.iter().map(|pin| 1 << (pin - 1)).sum());
    let oil = Oil::lay(rng);
    let throw = aim::at_spare(rack, &oil);
    percent(TRIES / 2, || lane::bowl(&lane::release(&throw, rng), &oil, rack).0 == Pins::NONE)
}

fn mirrors(rng: &mut Rng) -> bool {
    const OPPOSITE: [u8; 10] = [1, 3, 2, 6, 5, 4, 10, 9, 8, 7];
    let (oil, board) = (Oil::lay(rng), rng.random_range(10.0..30.0));
    let [aside, speed, spin] =
        [-4.0..1.0, 4.0..11.0, 0.0..0.5].map(|range| rng.random_range(range));
    let [right, left] = [(board, aside, spin), (40.0 - board, -aside, -spin)]
        .map(|(b, by, spin)| lane::bowl(&Throw::new(b, b + by, speed, spin), &oil, Pins::ALL).0);
    (1..).zip(OPPOSITE).all(|(pin, opposite)| right.contains(pin) == left.contains(opposite))
}

/// How often the opening throw leaves a split on the worst of some patterns, at the speed that it is
/// offered at and at the ends of those that a swipe gives.
fn opening_splits(rng: &mut Rng) -> f64 {
    let on_a_pattern = |speed: Option<f64>, rng: &mut Rng| {
        let oil = Oil::lay(rng);
        let mut throw = lane::view(&oil).guide.opening;
        throw.speed = speed.unwrap_or(throw.speed);
        percent(TRIES / 4, || lane::bowl(&lane::release(&throw, rng), &oil, Pins::ALL).0.is_split())
    };
    let speeds = [None, Some(*SWIPES.start()), Some(*SWIPES.end())].repeat(PATTERNS);
    speeds.into_iter().map(|speed| on_a_pattern(speed, rng)).fold(0.0, f64::max)
}

pub fn measure(report: &mut Report, rng: &mut Rng) {
    let mut strikes = |offsets: Range, angles: Range| {
        percent(TRIES, || first_ball(offsets.clone(), angles.clone(), rng) == Pins::NONE)
    };
    let pocket = strikes(POCKET, 4.0..=6.0);
    report.within("Pocket hits at 4° to 6° strike", pocket, "%", "about 85%", 75.0..=92.0);
    let straight = strikes(POCKET, 0.0..=0.0);
    let figure = "Straight pocket hits strike";
    report.row(figure, &format!("{straight:.1}%"), "", "less often", straight < pocket);
    let grid = strikes(0.0..=5.5, 0.0..=10.0);
    report.within("Offsets 0 to 5.5 in at 0° to 10° strike", grid, "%", "42 to 44%", 35.0..=52.0);

    let splits = percent(TRIES, || first_ball(-0.5..=0.5, -1.0..=1.0, rng).is_split());
    report.within("Head-on hits leave a split", splits, "%", "", 50.0..=100.0);
    let figure = "The opening throw splits, on the worst pattern";
    let splits = opening_splits(&mut Rng::seed_from_u64(2));
    report.row(figure, &format!("{splits:.1}%"), "", "under 20%", splits < 20.0);
    let hardest = (1..=10).map(|pin| converted(&[pin], rng)).fold(100.0, f64::min);
    report.within("The hardest single pin falls", hardest, "%", "96% for the 10", 85.0..=100.0);
    report.within("The 7-10 is converted", converted(&[7, 10], rng), "%", "under 1%", 0.0..=5.0);
    let mirrored = percent(TRIES, || mirrors(rng));
    let figure = "Mirrored throws fell mirrored pins";
    report.row(figure, &format!("{mirrored:.1}%"), "", "all", mirrored == 100.0);
}
