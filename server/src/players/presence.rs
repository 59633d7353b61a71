//! Who is connected to this node.

use dashmap::DashMap;
use turnhall_engine::Id;

/// How many connections each player has.
#[derive(Default)]
pub struct Presence(DashMap<Id, u32>);

impl Presence {
    pub fn arrive(&self, player: Id) {
        *self.0.entry(player).or_default() += 1;
    }

    pub fn depart(&self, player: Id) {
        self.0.remove_if_mut(&player, |_, connections| {
            *connections -= 1;
            *connections == 0
        });
    }

    pub fn has(&self, player: Id) -> bool {
        self.0.contains_key(&player)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A page of them, newest first.
    pub fn page(&self, before: Option<Id>, most: usize) -> Vec<Id> {
        let players = self.0.iter().map(|entry| *entry.key());
        let mut page = Vec::from_iter(players.filter(|&id| before.is_none_or(|last| id < last)));
        page.sort_unstable_by(|a, b| b.cmp(a));
        page.truncate(most);
        page
    }
}
