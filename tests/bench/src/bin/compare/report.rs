//! The rounds' medians and ranges, and the targets as ratios within each round.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::round::*;
use crate::servers::ServerKind::{self, Boardgame, Colyseus, Floor, Turnhall};

#[derive(Serialize)]
pub struct Report {
    rounds: usize,
    figures: BTreeMap<&'static str, BTreeMap<&'static str, Spread>>,
    targets: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Spread {
    median: f64,
    least: f64,
    most: f64,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Serialize)]
struct Verdict {
    target: &'static str,
    bound: Bound,
    result: Spread,
    /// Whether the median is within the bound.
    met: bool,
}

/// Each target, with what it comes to in a round that measured all that it needs.
fn targets(round: &Figures) -> Vec<(&'static str, Bound, Option<f64>)> {
    use Bound::{AtLeast, AtMost};
    let of = |measure, who: ServerKind| round.get(&(measure, who.name())).copied();
    let ours = |measure| of(measure, Turnhall);
    let ratio = |over: Option<f64>, under: Option<f64>| Some(over? / under?);
    let against = |measure, peer| ratio(ours(measure), of(measure, peer));
    let growth = |[small, large]: [_; 2]| ratio(ours(large), ours(small));
    let allowed = of(P99, Colyseus).zip(ours(SYNC)).map(|(p99, sync)| p99 + 2.0 * sync);
    vec![
        ("moves a CPU second / Colyseus", AtLeast(1.3), ratio(of(CPU, Colyseus), ours(CPU))),
        ("CPU a move / floor", AtMost(1.5), against(CPU, Floor)),
        ("p99 / (Colyseus + two syncs)", AtMost(1.0), ratio(ours(P99), allowed)),
        ("KiB a connection, at 4,000", AtMost(10.0), ours(MEMORY[0])),
        ("KiB a connection, at 16,000", AtMost(7.0), ours(MEMORY[1])),
        ("memory / Colyseus, at 4,000", AtMost(0.25), against(MEMORY[0], Colyseus)),
        ("memory / Colyseus, at 16,000", AtMost(0.25), against(MEMORY[1], Colyseus)),
        ("% of a core, idle", AtMost(1.0), ours(IDLE)),
        ("time to 5,000 spectators / floor", AtMost(1.25), against(TO_ALL, Floor)),
        ("slowest ms for their players", AtMost(5.0), ours(OWN)),
        // Linear cost makes this 1, and square cost 4.
        ("CPU an arrival, 5,000 / 1,250", AtMost(1.5), growth(ARRIVAL)),
        ("CPU a move, 2,000 rooms / 200", AtMost(1.3), ratio(ours(CPU_WIDE), ours(CPU))),
        ("CPU a move, a million stored / none", AtMost(1.3), ratio(ours(CPU_STORED), ours(CPU))),
        ("a bowling throw / a tic-tac-toe move", AtMost(3.3), ratio(ours(GAMES[0]), ours(CPU))),
        ("kB to one of 40, 2 rounds", AtMost(120.0), ours(CLASS_KB[0])),
        ("kB to one of 40, 8 rounds / 2", AtMost(4.2), growth(CLASS_KB)),
        ("CPU a move among 40, round 20 / 1", AtMost(1.5), growth(CLASS_CPU)),
        ("quick, 5,000 finished rooms / none", AtMost(1.5), growth(QUICK)),
    ]
}

impl Spread {
    fn of(figures: impl Iterator<Item = f64>) -> Option<Self> {
        let mut sorted: Vec<f64> = figures.collect();
        sorted.sort_by(f64::total_cmp);
        let (&least, &most) = (sorted.first()?, sorted.last()?);
        let median = (sorted[sorted.len() / 2] + sorted[(sorted.len() - 1) / 2]) / 2.0;
        Some(Self { median, least, most })
    }
}

impl std::fmt::Display for Spread {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { median, least, most } = *self;
        let places = [100.0, 10.0].iter().position(|&bound| median >= bound).unwrap_or(2);
        write!(f, "{median:.places$} ({least:.places$} to {most:.places$})")
    }
}

impl Report {
    pub fn of(rounds: &[Figures]) -> Self {
        let mut figures = BTreeMap::<_, BTreeMap<_, _>>::new();
        for key @ &(measure, who) in rounds.iter().take(1).flat_map(Figures::keys) {
            let spread = Spread::of(rounds.iter().filter_map(|round| round.get(key).copied()));
            figures.entry(measure).or_default().extend(spread.map(|spread| (who, spread)));
        }
        let results: Vec<Vec<_>> = rounds.iter().map(targets).collect();
        let verdict = |(index, (target, bound, _)): (usize, _)| {
            let result = Spread::of(results.iter().filter_map(|round| round[index].2))?;
            let met = match bound {
                Bound::AtLeast(least) => result.median >= least,
                Bound::AtMost(most) => result.median <= most,
            };
            Some(Verdict { target, bound, result, met })
        };
        let targets =
            targets(&Figures::new()).into_iter().enumerate().filter_map(verdict).collect();
        Self { rounds: rounds.len(), figures, targets }
    }

    /// Prints the report as Markdown.
    pub fn print(&self) {
        let names = [Turnhall, Floor, Colyseus, Boardgame].map(ServerKind::name);
        println!("| Median (range) of {} rounds | {} |", self.rounds, names.join(" | "));
        println!("|---|---|---|---|---|");
        for (measure, spreads) in &self.figures {
            let cells =
                names.map(|name| spreads.get(name).map(Spread::to_string).unwrap_or_default());
            println!("| {measure} | {} |", cells.join(" | "));
        }
        println!("\n| Target | Bound | Result | |\n|---|---|---|---|");
        for Verdict { target, bound, result, met } in &self.targets {
            let bound = match bound {
                Bound::AtLeast(least) => format!("at least {least}"),
                Bound::AtMost(most) => format!("at most {most}"),
            };
            let verdict = if *met { "met" } else { "**missed**" };
            println!("| {target} | {bound} | {result} | {verdict} |");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_judged_by_the_median_of_the_ratios_within_rounds() {
        let round =
            |ours, floor| Figures::from([((CPU, "Turnhall"), ours), ((CPU, "floor"), floor)]);
        let report = Report::of(&[round(30.0, 10.0), round(20.0, 20.0), round(50.0, 20.0)]);
        let [verdict] = &report.targets[..] else { panic!("only one target has its figures") };
        assert_eq!(
            (verdict.result, verdict.met),
            (Spread { median: 2.5, least: 1.0, most: 3.0 }, false)
        );
    }
}
