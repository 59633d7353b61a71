//! Figures for whole games, by bowlers who differ only in their first ball.

use std::collections::BTreeMap;

use rand::RngExt;
use turnhall_engine::Rng;
use turnhall_engine::lab::lane::{self, Oil, aim};
use turnhall_protocol::bowling::{Pins, Sheet, Throw};

use crate::{Report, percent};

const GAMES: usize = 1000;

#[derive(Default)]
struct Bowler {
    /// The oil hardly affects a straight ball, so the throw for each leave is worked out only once.
    spares: BTreeMap<u16, Throw>,
}

#[derive(Default)]
struct Results {
    average: f64,
    /// How often each first ball left each set of pins.
    leaves: BTreeMap<u16, usize>,
}

impl Results {
    fn strikes(&self) -> f64 {
        100.0 * *self.leaves.get(&0).unwrap_or(&0) as f64
            / self.leaves.values().sum::<usize>() as f64
    }
}

impl Bowler {
    /// Bowls games alone, each on a new pattern.
    fn bowl_games(
        &mut self,
        games: usize,
        first: impl Fn(&Oil) -> Throw,
        rng: &mut Rng,
    ) -> Results {
        let mut results = Results::default();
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
                *results.leaves.entry(left.bits()).or_default() += usize::from(rack.fresh);
            }
            results.average += f64::from(sheet.total()) / games as f64;
        }
        results
    }

    /// The best first ball to throw on every pattern: a wide random search for those that strike
    /// most, and then rounds of whole games that keep the best and add variations of them.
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
        for (kept, games, variations) in [(60, 4, 1), (20, 12, 2), (8, 40, 1), (4, 150, 0)] {
            found.sort_by(|a, b| b.0.total_cmp(&a.0));
            let mut throws: Vec<_> = found.drain(..).take(kept).map(|(_, throw)| throw).collect();
            throws.extend(throws.repeat(variations).iter().map(|throw| lane::release(throw, rng)));
            found.extend(
                throws.into_iter().map(|t| (self.bowl_games(games, |_| t, rng).average, t)),
            );
        }
        found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("some are kept").1
    }
}

pub fn measure(report: &mut Report, rng: &mut Rng) {
    let mut bowler = Bowler::default();
    let adjusting = bowler.bowl_games(GAMES, aim::at_pocket, rng);
    let mut leaves: Vec<_> = adjusting.leaves.iter().filter(|&(&bits, _)| bits != 0).collect();
    leaves.sort_by_key(|&(_, &count)| std::cmp::Reverse(count));
    let top: Vec<_> =
        leaves[..3].iter().map(|&(&bits, _)| Pins::from_bits(bits).to_string()).collect();
    let (figure, has_ten) = ("A right-hander's commonest leaves", top.contains(&"10".to_owned()));
    report.row(figure, &top.join(", "), "10 first", "10 among them", has_ten);

    let average = adjusting.average;
    report.within("Adjusting to the oil averages", average, "", "about 220", 200.0..=235.0);
    report.note("Adjusting to the oil strikes", adjusting.strikes(), "60%");

    let best = bowler.best_fixed(rng);
    let fixed = bowler.bowl_games(GAMES, |_| best, rng);
    let Throw { board, target, speed, spin, .. } = best;
    let name =
        format!("The best fixed ball ({board:.1} to {target:.1}, {speed:.1} m/s, spin {spin:.2})");
    report.within(&format!("{name} strikes"), fixed.strikes(), "%", "", 30.0..=55.0);
    let is_met = fixed.average <= average - 20.0;
    let value = format!("{:.1}", fixed.average);
    report.row("That ball averages", &value, "", "20 less than adjusting", is_met);

    let middle = bowler.bowl_games(GAMES, |_| Throw::default(), rng).average;
    let figure = "Straight down the middle averages";
    report.row(figure, &format!("{middle:.1}"), "", "under 160", middle < 160.0);
}
