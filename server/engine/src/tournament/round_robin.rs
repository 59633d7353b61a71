//! A round of a round robin, by the circle method.

use super::{Pairing, Tournament, Verdict};

impl Tournament {
    /// The seeds stand in a circle of an odd number, and the one whose round it is meets the seed that is
    /// left over, or rests. All others meet across the circle. Whoever would meet someone who is out has a bye.
    pub(super) fn round_robin_round(&self, round: usize) -> Vec<Pairing> {
        let (circle, own) = (self.rounds(), round - 1);
        let pairing = |slot: usize| {
            let mut two = [
                (own + slot) % circle,
                if slot == 0 { circle } else { (own + circle - slot) % circle },
            ];
            // This leaves nobody more than one first move ahead at the end.
            two.rotate_left(if slot == 0 { round } else { slot } % 2);
            let due: Vec<_> =
                two.into_iter().filter_map(|place| self.seeds.get(place).copied()).collect();
            let entrants: Vec<_> = due.iter().copied().filter(|&it| !self.is_out(it)).collect();
            let verdict = match (entrants.len(), due.len()) {
                (0, _) => return None,
                (_, 1) => Some(Verdict::Rest),
                (1, _) => Some(Verdict::Bye),
                _ => None,
            };
            Some(Pairing::new(round, slot, entrants, verdict))
        };
        (0..circle.div_ceil(2)).filter_map(pairing).collect()
    }
}
