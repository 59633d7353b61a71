//! Taking a state round a crowd a few at a time, so that the players' next move is not kept
//! waiting behind thousands of writes.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use crate::limits;
use crate::rooms::message::MemberId;

#[derive(Default)]
pub struct Tour {
    /// Those who have yet to be shown the state.
    ahead: VecDeque<Range<MemberId>>,
}

impl Tour {
    pub fn is_over(&self) -> bool {
        self.ahead.is_empty()
    }

    /// Starts on a newer state from where it stands, so that a busy room starves nobody.
    pub fn begin(&mut self, last: MemberId) {
        let here = self.ahead.front().map_or(0, |ids| ids.start);
        self.ahead = [here..last + 1, 0..here].into();
    }

    pub fn next_few<'a, T>(
        &mut self,
        members: &'a BTreeMap<MemberId, T>,
    ) -> Vec<(&'a MemberId, &'a T)> {
        let Some(ids) = self.ahead.pop_front() else { return Vec::new() };
        let few: Vec<_> = members.range(ids.clone()).take(limits::CROWD).collect();
        if let Some(&(&last, _)) = few.get(limits::CROWD - 1) {
            self.ahead.push_front(last + 1..ids.end);
        }
        few
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_state_goes_first_to_those_who_missed_the_last_and_then_to_all_others() {
        let (mut tour, members) = (Tour::default(), (1..=100).map(|id| (id, ())).collect());
        tour.begin(100);
        assert_eq!(tour.next_few(&members).len(), 32);
        tour.begin(100);
        let mut shown = Vec::new();
        while !tour.is_over() {
            shown.extend(tour.next_few(&members).into_iter().map(|(&id, _)| id));
        }
        assert_eq!(shown, Vec::from_iter((33..=100).chain(1..=32)));
    }
}
