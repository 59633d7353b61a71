//! The players who have a connection in the lobby, and whose own rooms have changed meanwhile.

use std::collections::BTreeSet;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::watch;
use turnhall_engine::Id;
use turnhall_protocol::Listing;

use super::AffectedPlayers;

#[derive(Clone, Default)]
pub struct Subscribers(Arc<DashMap<Id, Subscriber>>);

#[derive(Default)]
struct Subscriber {
    connections: usize,
    is_stale: bool,
    own: watch::Sender<Vec<Listing>>,
}

/// One connection's subscription, which lasts until this is dropped.
pub struct Subscription {
    pub own: watch::Receiver<Vec<Listing>>,
    player: Id,
    subscribers: Subscribers,
}

impl Subscribers {
    pub fn add(&self, player: Id) -> Subscription {
        let mut subscriber = self.0.entry(player).or_default();
        subscriber.connections += 1;
        Subscription { own: subscriber.own.subscribe(), player, subscribers: self.clone() }
    }

    /// Notes that these players' rooms have changed.
    pub fn mark_stale(&self, affected: &AffectedPlayers) {
        match affected {
            AffectedPlayers::All => self.0.iter_mut().for_each(|mut it| it.is_stale = true),
            AffectedPlayers::Players(players) => players
                .iter()
                .filter_map(|id| self.0.get_mut(id))
                .for_each(|mut it| it.is_stale = true),
        }
    }

    /// Gives those who have been marked stale since the last call.
    pub fn take_stale(&self) -> BTreeSet<Id> {
        let all = self.0.iter_mut();
        all.filter_map(|mut it| std::mem::take(&mut it.is_stale).then(|| *it.key())).collect()
    }

    pub fn tell(&self, player: Id, own: Vec<Listing>) {
        if let Some(subscriber) = self.0.get(&player) {
            subscriber.own.send_replace(own);
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.subscribers.0.remove_if_mut(&self.player, |_, subscriber| {
            subscriber.connections -= 1;
            subscriber.connections == 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::fresh_rng;

    #[test]
    fn only_a_player_who_still_follows_is_remembered_and_only_once() {
        let (subscribers, [ada, bob]) =
            (Subscribers::default(), [1, 2].map(|time| Id::new(time, &mut fresh_rng())));
        let (first, second) = (subscribers.add(ada), subscribers.add(ada));
        drop(first);
        subscribers.mark_stale(&AffectedPlayers::of([ada, bob]));
        assert_eq!(subscribers.take_stale(), [ada].into());
        assert_eq!(subscribers.take_stale(), [].into());
        drop(second);
        subscribers.mark_stale(&AffectedPlayers::All);
        assert_eq!(subscribers.take_stale(), [].into());
    }
}
