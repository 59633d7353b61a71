//! Each claimed room's fencing token and last sequence number. The directory's lock makes one
//! thread the only writer, so they need not be on disk, and a move writes no row but its event.

use std::collections::HashMap;

use turnhall_engine::Id;

use crate::store::FencingToken;

#[derive(Default)]
pub struct Fences {
    held: HashMap<Id, Held>,
    epoch: u64,
    /// What the open transaction has changed, as it was before.
    pending: Vec<(Id, Option<Held>)>,
}

#[derive(Clone, Copy)]
struct Held {
    epoch: u64,
    seq: u64,
}

impl Fences {
    /// Shuts out the room's earlier writer.
    pub fn claim(&mut self, room: Id, seq: u64) -> FencingToken {
        self.epoch += 1;
        self.pending.push((room, self.held.insert(room, Held { epoch: self.epoch, seq })));
        FencingToken { room, epoch: self.epoch }
    }

    /// Says whether the token is current and the numbers follow on. If so, they count as written.
    pub fn accept(&mut self, fence: FencingToken, mut numbers: impl Iterator<Item = u64>) -> bool {
        let held = self.held.get_mut(&fence.room).filter(|held| held.epoch == fence.epoch);
        let Some(held) = held else { return false };
        let follows = |last: u64, seq: u64| (seq == last + 1).then_some(seq);
        let Some(last) = numbers.try_fold(held.seq, follows) else { return false };
        self.pending.push((fence.room, Some(*held)));
        held.seq = last;
        true
    }

    pub fn release(&mut self, fence: FencingToken) {
        if self.held.get(&fence.room).is_some_and(|held| held.epoch == fence.epoch) {
            self.pending.push((fence.room, self.held.remove(&fence.room)));
        }
    }

    /// Undoes what a transaction changed here, when it is known to have written nothing.
    pub fn roll_back(&mut self) {
        for (room, before) in self.pending.drain(..).rev() {
            match before {
                Some(held) => self.held.insert(room, held),
                None => self.held.remove(&room),
            };
        }
    }

    /// A commit that failed may have been written, so its rooms must be claimed again.
    pub fn finish_transaction(&mut self, committed: bool) {
        for (room, _) in self.pending.drain(..).filter(|_| !committed) {
            self.held.remove(&room);
        }
    }
}
