//! Prints the simulated lane's figures beside the published ones, and fails if one misses its
//! target. It is seeded, so it prints the same every time.

mod bowlers;
mod pins;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use rand::SeedableRng;
use turnhall_engine::Rng;

/// Prints the rows of the table, and counts the targets missed.
struct Report {
    misses: usize,
}

impl Report {
    fn row(&mut self, figure: &str, value: &str, published: &str, target: &str, is_met: bool) {
        self.misses += usize::from(!is_met);
        let flag = if is_met { "" } else { " **MISSED**" };
        println!("| {figure} | {value}{flag} | {published} | {target} |");
    }

    /// A figure, in `unit`, that must lie in a range.
    fn within(&mut self, figure: &str, value: f64, unit: &str, published: &str, range: Range) {
        let target = format!("{:.0} to {:.0}{unit}", range.start(), range.end());
        self.row(figure, &format!("{value:.1}{unit}"), published, &target, range.contains(&value));
    }

    /// A percentage that has no target.
    fn note(&mut self, figure: &str, value: f64, published: &str) {
        self.row(figure, &format!("{value:.1}%"), published, "", true);
    }
}

type Range = RangeInclusive<f64>;

/// How often something happens, as a percentage.
fn percent(tries: usize, mut happens: impl FnMut() -> bool) -> f64 {
    100.0 * (0..tries).filter(|_| happens()).count() as f64 / tries as f64
}

fn main() -> ExitCode {
    let (report, rng) = (&mut Report { misses: 0 }, &mut Rng::seed_from_u64(1));
    println!("| Figure | Simulated | Published | Target |\n|---|---|---|---|");
    pins::measure(report, rng);
    bowlers::measure(report, rng);
    if report.misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
