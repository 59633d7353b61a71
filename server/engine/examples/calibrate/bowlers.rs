//! Figures for whole games, by bowlers who differ only in their first ball.

use std::collections::BTreeMap;

use rand::RngExt;
use turnhall_engine::Rng;
use turnhall_engine::lab::lane::{self, Oil, aim};
use turnhall_protocol::bowling::{Pins, Sheet, Throw};

use crate::{Report, percent};

const GAMES: usize = 1000;

#[derive(Default)]
struct Alley {
    /// A straight ball does not mind the oil, so each leave is aimed at once.
    spares: BTreeMap<u16, Throw>,
}

#[derive(Default)]
struct Season {
    average: f64,
    /// How often each first ball left each set of pins.
    leaves: BTreeMap<u16, usize>,
}

impl Season {
    fn strikes(&self) -> f64 {
        100.0 * *self.leaves.get(&0).unwrap_or(&0) as f64
            / self.leaves.values().sum::<usize>() as f64
    }
}

impl Alley {
    /// Bowls games alone, each on a new pattern.
    fn season(&mut self, games: usize, first: impl Fn(&Oil) -> Throw, rng: &mut Rng) -> Season {
        let mut season = Season::default();
        for _ in 0..games {
            let (mut oil, mut sheet) = (Oil::lay(rng), Sheet::default());
            while let Some(rack) = sheet.rack() {
                let pins = rack.standing.expect("the lane knows its pins");
                let throw = match pins {
                    Pins::ALL => first(&oil),
                    _ => {
                        *self.spares.entry(pins.bits()).or_insert_with(|| aim::at_spare(pins, &oil))
                    }
                };
                let (left, wear) = lane::bowl(&lane::release(&throw, rng), &oil, pins);
                oil.wear(&wear);
                sheet.roll(rack.leaving(left).expect("pins only fall")).expect("the ball fits");
                *season.leaves.entry(left.bits()).or_default() += usize::from(rack.fresh);
            }
            season.average += f64::from(sheet.total()) / games as f64;
        }
        season
    }

    /// The best first ball to throw on every pattern: a wide random search for those that strike
    /// most, and then rounds of whole games in which the best breed and the rest drop out.
    fn best_fixed(&mut self, rng: &mut Rng) -> Throw {
        let mut found = Vec::new();
        while found.len() < 1500 {
            let [board, target, speed, spin] =
                [Throw::BOARDS, Throw::BOARDS, Throw::SPEEDS, 0.0..=1.0]
                    .map(|range| rng.random_range(range));
            // Half are straight, since the oil cannot spoil those.
            let throw = Throw::new(board, target, speed, if rng.random() { spin } else { 0.0 });
            let mut strikes = || {
                lane::bowl(&lane::release(&throw, rng), &Oil::lay(rng), Pins::ALL).0 == Pins::NONE
            };
            if strikes() {
                found.push((percent(12, strikes), throw));
            }
        }
        for (kept, games, children) in [(60, 4, 1), (20, 12, 2), (8, 40, 1), (4, 150, 0)] {
            found.sort_by(|a, b| b.0.total_cmp(&a.0));
            let mut throws: Vec<_> = found.drain(..).take(kept).map(|(_, throw)| throw).collect();
            throws.extend(throws.repeat(children).iter().map(|throw| lane::release(throw, rng)));
            found.extend(throws.into_iter().map(|t| (self.season(games, |_| t, rng).average, t)));
        }
        found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("some are kept").1
    }
}

pub fn measure(report: &mut Report, rng: &mut Rng) {
    let mut alley = Alley::default();
    let adjusting = alley.season(GAMES, aim::at_pocket, rng);
    let mut leaves: Vec<_> = adjusting.leaves.iter().filter(|&(&bits, _)| bits != 0).collect();
    leaves.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
    let top: Vec<_> =
        leaves[..3].iter().map(|&(&bits, _)| Pins::from_bits(bits).to_string()).collect();
    let (figure, has_ten) = ("A right-hander's commonest leaves", top.contains(&"10".to_owned()));
    report.row(figure, &top.join(", "), "10 first", "10 among them", has_ten);

    let average = adjusting.average;
    report.within("Adjusting to the oil averages", average, "", "about 220", 200.0..=235.0);
    report.note("Adjusting to the oil strikes", adjusting.strikes(), "60%");

    let best = alley.best_fixed(rng);
    let fixed = alley.season(GAMES, |_| best, rng);
    let Throw { board, target, speed, spin, .. } = best;
    let name =
        format!("The best fixed ball ({board:.1} to {target:.1}, {speed:.1} m/s, spin {spin:.2})");
    report.within(&format!("{name} strikes"), fixed.strikes(), "%", "", 30.0..=55.0);
    let is_met = fixed.average <= average - 20.0;
    report.row(
        "That ball averages",
        &format!("{:.1}", fixed.average),
        "",
        "20 less than adjusting",
        is_met,
    );

    let middle = alley.season(GAMES, |_| Throw::default(), rng).average;
    report.row(
        "Straight down the middle averages",
        &format!("{middle:.1}"),
        "",
        "under 160",
        middle < 160.0,
    );
}
