//! A knockout's bracket.

use turnhall_protocol::{ErrorCode, Refusal};

use super::{Pairing, Tournament, Verdict};

impl Tournament {
    pub(super) fn knockout_round(&self, round: usize) -> Vec<Pairing> {
        let slots = 1 << (self.rounds() - round);
        (0..slots).filter_map(|slot| self.knockout_pairing(round, slot)).collect()
    }

    /// Who goes on from a pairing. Of two who are level it is the higher seed.
    pub(crate) fn winner_of(&self, pairing: &Pairing) -> Option<usize> {
        let winners = pairing.entrants.iter().copied().filter(|&it| pairing.points_of(it) > 0.0);
        winners.min_by_key(|&entrant| self.seed_of(entrant))
    }

    /// Corrects a pairing of a round before the present one.
    pub(super) fn correct_knockout(
        &mut self,
        number: usize,
        verdict: Verdict,
        has_begun: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>, Refusal> {
        let (round, slot) = (self.pairings[number].round + 1, self.pairings[number].slot / 2);
        let next = self.pairings.iter().position(|it| (it.round, it.slot) == (round, slot));
        let is_played = |next: usize| {
            has_begun(next)
                || self.pairings[next].verdict.is_some() && !self.pairings[next].is_unplayed()
        };
        if round < self.round() || next.is_some_and(is_played) {
            return Err(ErrorCode::WrongPhase
                .because("The winner's next match has begun, so that result stands."));
        }
        self.pairings[number].verdict = Some(verdict);
        // A pairing keeps its number, even if nobody is left in it.
        let nobody = || Pairing::new(round, slot, Vec::new(), Some(Verdict::Bye));
        let pairing = self.knockout_pairing(round, slot).unwrap_or_else(nobody);
        let next = next.unwrap_or(self.pairings.len());
        if self.pairings.get(next).unwrap_or(&nobody()) == &pairing {
            return Ok(None);
        }
        self.pairings.splice(next..self.pairings.len().min(next + 1), [pairing]);
        self.index_pairings();
        Ok(Some(next))
    }

    fn knockout_pairing(&self, round: usize, slot: usize) -> Option<Pairing> {
        let from = |place: usize| match round {
            1 => self.seeds.get(seed_at(place, self.rounds())).copied(),
            _ => self.winner_of(
                self.pairings.iter().find(|it| (it.round, it.slot) == (round - 1, place))?,
            ),
        };
        match [2 * slot, 2 * slot + 1].map(|place| from(place).filter(|&it| !self.is_out(it))) {
            [Some(a), Some(b)] => Some(self.seated(round, slot, [a, b])),
            [a, b] => Some(Pairing::new(round, slot, vec![a.or(b)?], Some(Verdict::Bye))),
        }
    }
}

/// The seed at a place of a bracket, both from 0. In each round the best seed left would meet the worst.
fn seed_at(place: usize, rounds: usize) -> usize {
    match rounds {
        0 => 0,
        _ if place.is_multiple_of(2) => seed_at(place / 2, rounds - 1),
        _ => (1 << rounds) - 1 - seed_at(place / 2, rounds - 1),
    }
}
