//! A Swiss round, as the cheapest perfect matching. Pairing from the top down can leave the last two
//! with nobody new to meet.

use integer_blossom::min_weight_perfect_matching;

use super::{MOST_ENTRANTS, Pairing, Tournament, Verdict};

/// Matching costs the cube of the number matched, so a larger field is cut into blocks of about this
/// many neighbours in the table.
const BLOCK: usize = 128;

/// Each cost outweighs the greatest sum of all those below it, over a whole round.
const FIRST_MOVE: i128 = (MOST_ENTRANTS as i128).pow(2);
const SCORE_GAP: i128 = FIRST_MOVE * (MOST_ENTRANTS as i128).pow(3);
const REPEAT: i128 = SCORE_GAP * 4 * (MOST_ENTRANTS as i128).pow(3);
const SECOND_BYE: i128 = REPEAT * (MOST_ENTRANTS as i128).pow(2);

/// What the pairing takes into account of one entrant.
struct Candidate {
    half_points: i128,
    first_moves: i128,
    byes: i128,
    /// How often they have met each entrant.
    met: Vec<u16>,
}

impl Tournament {
    pub(super) fn swiss_round(&self, round: usize) -> Vec<Pairing> {
        let ranked = self.active_by_rank();
        let blocks = (ranked.len() / BLOCK).max(1);
        let edge = |block: usize| if block == blocks { ranked.len() } else { block * BLOCK };
        let block =
            |block| self.matched(&ranked[edge(block)..edge(block + 1)], round, edge(block) / 2);
        let pairings: Vec<_> = (0..blocks).flat_map(block).collect();
        let is_second_bye = |it: &Pairing| {
            it.is_unplayed() && self.pairings_of(it.entrants[0]).any(Pairing::is_unplayed)
        };
        match blocks > 1 && pairings.iter().any(|it| it.is_repeat || is_second_bye(it)) {
            true => self.matched(&ranked, round, 0),
            false => pairings,
        }
    }

    fn matched(&self, ranked: &[usize], round: usize, first_slot: usize) -> Vec<Pairing> {
        let all: Vec<_> = ranked.iter().map(|&entrant| self.candidate(entrant, round)).collect();
        let lowest = all.iter().map(|it| it.half_points).min().unwrap_or(0);
        // Among equal scores the top half meets the bottom half, as in chess.
        let half_group = |it: &Candidate| {
            all.iter().filter(|other| other.half_points == it.half_points).count() / 2
        };
        let halves: Vec<_> = all.iter().map(half_group).collect();
        // With an odd number, the last vertex stands for the bye.
        let size = all.len().next_multiple_of(2);
        let cost = |at: usize| {
            let (above, below) = (at / size, at % size);
            let Some(a) = all.get(above).filter(|_| above < below) else { return 0 };
            let Some(b) = all.get(below) else {
                return SECOND_BYE * a.byes
                    + SCORE_GAP * (a.half_points - lowest).pow(2)
                    + (below - above) as i128;
            };
            let spacing = if a.half_points == b.half_points { halves[above] } else { 1 };
            REPEAT * i128::from(a.met[ranked[below]])
                + SCORE_GAP * (a.half_points - b.half_points).pow(2)
                + FIRST_MOVE * (a.first_moves * b.first_moves).max(0)
                + (below - above).abs_diff(spacing) as i128
        };
        let mates = min_weight_perfect_matching(&Vec::from_iter((0..size * size).map(cost)), size);
        let pairs = mates.into_iter().enumerate().filter(|(above, below)| above < below);
        let pairing = |(slot, (above, below)): (usize, (usize, usize))| match ranked.get(below) {
            None => Pairing::new(round, slot, vec![ranked[above]], Some(Verdict::Bye)),
            Some(&other) => Pairing {
                is_repeat: all[above].met[other] > 0,
                ..self.seated(round, slot, [ranked[above], other])
            },
        };
        (first_slot..).zip(pairs).map(pairing).collect()
    }

    fn candidate(&self, entrant: usize, round: usize) -> Candidate {
        let mut met = vec![0; self.entrants.len()];
        self.pairings_of(entrant)
            .filter_map(|it| it.opponent_of(entrant))
            .for_each(|other| met[other] += 1);
        Candidate {
            half_points: (2.0 * self.points_of(entrant)) as i128,
            first_moves: self.first_moves(entrant, round).0.into(),
            byes: self.pairings_of(entrant).filter(|it| it.is_unplayed()).count() as i128,
            met,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Format;
    use super::*;

    /// The round after these, which were all drawn, as sorted pairs with whether each is a repeat.
    fn round_after(entrants: usize, rounds: &[&[[usize; 2]]]) -> Vec<(usize, usize, bool)> {
        let mut swiss = Tournament::new(Format::Swiss { rounds: Some(9) });
        swiss.seeds = (0..entrants).map(|_| swiss.enter(None).unwrap()).collect();
        for (round, pairs) in (1..).zip(rounds) {
            let drawn = |pair: &[usize; 2]| {
                Pairing::new(round, 0, pair.into(), Some(Verdict::Places([1, 1])))
            };
            swiss.pairings.extend(pairs.iter().map(drawn));
        }
        swiss.index_pairings();
        let sorted = |it: &Pairing| {
            (it.entrants[0].min(it.entrants[1]), it.entrants[0].max(it.entrants[1]), it.is_repeat)
        };
        swiss.pair().iter().map(sorted).collect()
    }

    #[test]
    fn the_one_round_that_is_left_is_found() {
        assert_eq!(
            round_after(4, &[&[[0, 1], [2, 3]], &[[0, 2], [1, 3]]]),
            [(0, 3, false), (1, 2, false)]
        );
    }

    #[test]
    fn with_no_full_round_left_it_goes_on_with_the_fewest_repeats() {
        let round = round_after(
            6,
            &[&[[0, 3], [1, 4], [2, 5]], &[[0, 4], [1, 5], [2, 3]], &[[0, 5], [1, 3], [2, 4]]],
        );
        assert_eq!((round.len(), round.iter().filter(|it| it.2).count()), (3, 1));
    }
}
