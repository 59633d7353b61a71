//! A tournament's table, and that of an evening of several.

use std::collections::BTreeMap;

use super::{Format, Pairing, Tournament, Verdict};

/// One entrant's row. Its figures are whole numbers of quarters, so they compare exactly.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing<T = usize> {
    /// Who it is.
    pub entrant: T,
    /// Their rank. Those who are level on everything share one, as in 1, 1, 1, 4.
    pub rank: usize,
    /// Their points. In heats that is the total score, and in a knockout the rounds that they got through.
    pub points: f64,
    /// Buchholz and Sonneborn-Berger in a Swiss, the latter in a round robin, and the best score in heats.
    pub tiebreaks: Vec<f64>,
}

impl Tournament {
    /// The table, by rank and then by seed. Whoever withdrew before playing is not in it.
    pub fn table(&self) -> Vec<Standing> {
        let points: Vec<_> = (0..self.entrants.len()).map(|it| self.points_of(it)).collect();
        let row = |entrant: usize| {
            let was_played = |it: &&Pairing| matches!(it.verdict, Some(Verdict::Places(_)));
            let met = self.pairings_of(entrant).filter(was_played);
            let met: Vec<_> = met
                .filter_map(|it| Some((points[it.opponent_of(entrant)?], it.points_of(entrant))))
                .collect();
            let buchholz = met.iter().fold(0.0, |sum, (theirs, _)| sum + theirs);
            let sonneborn_berger = met.iter().fold(0.0, |sum, (theirs, won)| sum + theirs * won);
            let tiebreaks = match self.format {
                Format::Swiss { .. } => vec![buchholz, sonneborn_berger],
                Format::RoundRobin => vec![sonneborn_berger],
                Format::Knockout => Vec::new(),
                Format::Heats { .. } => vec![
                    self.pairings_of(entrant).map(|it| it.points_of(entrant)).fold(0.0, f64::max),
                ],
            };
            Standing { entrant, rank: 0, points: points[entrant], tiebreaks }
        };
        let takes_part = |&it: &usize| {
            !self.entrants[it].has_withdrawn || !self.entrants[it].pairings.is_empty()
        };
        let mut entrants: Vec<_> = (0..self.entrants.len()).filter(takes_part).collect();
        entrants.sort_by_cached_key(|&entrant| self.seed_of(entrant));
        ranked(entrants.into_iter().map(row).collect())
    }

    /// The table less the results of a round that is not over.
    pub(crate) fn table_of_whole_rounds(&self) -> Vec<Standing> {
        let mut earlier = self.clone();
        let open = earlier.pairings.iter_mut().filter(|it| it.round == self.round());
        if !self.is_round_over() {
            open.for_each(|pairing| pairing.verdict = None);
        }
        earlier.table()
    }

    pub(super) fn points_of(&self, entrant: usize) -> f64 {
        let points = |pairing: &Pairing| match self.format {
            Format::Knockout => (self.winner_of(pairing) == Some(entrant)).into(),
            _ => pairing.points_of(entrant),
        };
        self.pairings_of(entrant).map(points).fold(0.0, |sum, points| sum + points)
    }
}

/// The table of an evening, from each tournament's people and their ranks. Each gives 1 point for taking
/// part, 1 for each entrant finished ahead of, and a half for each tie.
pub fn overall<T: Ord + Copy>(tables: &[Vec<(T, usize)>]) -> Vec<Standing<T>> {
    let mut totals = BTreeMap::new();
    for table in tables {
        for (entrant, rank) in table {
            // An entrant ties with themselves, which is half of the point for taking part.
            let halves: i32 = table.iter().map(|(_, other)| other.cmp(rank) as i32 + 1).sum();
            *totals.entry(*entrant).or_default() += f64::from(halves + 1) / 2.0;
        }
    }
    let row = |(entrant, points)| Standing { entrant, rank: 0, points, tiebreaks: Vec::new() };
    ranked(totals.into_iter().map(row).collect())
}

/// Orders rows and gives them their ranks. Level rows keep their order.
fn ranked<T>(mut rows: Vec<Standing<T>>) -> Vec<Standing<T>> {
    let figures = |row: &Standing<T>| {
        Vec::from_iter([row.points].iter().chain(&row.tiebreaks).map(|it| (4.0 * it) as u64))
    };
    rows.sort_by_cached_key(|row| std::cmp::Reverse(figures(row)));
    for at in 0..rows.len() {
        let is_level = at > 0 && figures(&rows[at]) == figures(&rows[at - 1]);
        rows[at].rank = if is_level { rows[at - 1].rank } else { at + 1 };
    }
    rows
}
