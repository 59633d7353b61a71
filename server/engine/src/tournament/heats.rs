//! A round of heats.

use super::{Pairing, Tournament};

impl Tournament {
    /// The rooms differ in size by one at most, and neighbours in the table share one.
    pub(super) fn heats_round(&self, round: usize, seats: usize) -> Vec<Pairing> {
        let ranked = self.active_by_rank();
        let rooms = ranked.len().div_ceil(seats.max(1));
        let heat = |slot: usize| {
            let mut entrants =
                ranked[slot * ranked.len() / rooms..(slot + 1) * ranked.len() / rooms].to_vec();
            // Whoever has led off least often does so now.
            let led_off = |&entrant: &usize| {
                self.pairings_of(entrant).filter(|it| it.entrants[0] == entrant).count()
            };
            entrants.sort_by_key(led_off);
            Pairing::new(round, slot, entrants, None)
        };
        (0..rooms).map(heat).collect()
    }
}
