//! Fanning a state out to a large room in batches, so that the players' next move does not wait
//! behind thousands of writes.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use crate::limits;
use crate::rooms::message::MemberId;

#[derive(Default)]
pub struct Fanout {
    /// The ids of those who have yet to be sent the state.
    remaining: VecDeque<Range<MemberId>>,
}

impl Fanout {
    pub fn is_over(&self) -> bool {
        self.remaining.is_empty()
    }

    /// Starts on a newer state from where the last had got to, so that a busy room starves nobody.
    pub fn begin(&mut self, last: MemberId) {
        let here = self.remaining.front().map_or(0, |ids| ids.start);
        self.remaining = [here..last + 1, 0..here].into();
    }

    pub fn next_batch<'a, T>(
        &mut self,
        members: &'a BTreeMap<MemberId, T>,
    ) -> Vec<(&'a MemberId, &'a T)> {
        let Some(ids) = self.remaining.pop_front() else { return Vec::new() };
        let batch: Vec<_> = members.range(ids.clone()).take(limits::LARGE_ROOM).collect();
        if let Some(&(&last, _)) = batch.get(limits::LARGE_ROOM - 1) {
            self.remaining.push_front(last + 1..ids.end);
        }
        batch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_newer_state_goes_first_to_those_who_missed_the_last_and_then_to_all_others() {
        let (mut fanout, members) = (Fanout::default(), (1..=100).map(|id| (id, ())).collect());
        fanout.begin(100);
        assert_eq!(fanout.next_batch(&members).len(), 32);
        fanout.begin(100);
        let mut shown = Vec::new();
        while !fanout.is_over() {
            shown.extend(fanout.next_batch(&members).into_iter().map(|(&id, _)| id));
        }
        assert_eq!(shown, Vec::from_iter((33..=100).chain(1..=32)));
    }
}
