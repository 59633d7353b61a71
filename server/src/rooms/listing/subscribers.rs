//! The players who have a connection in the lobby, and whose own rooms have changed meanwhile.

use std::collections::BTreeSet;
use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::watch;
use turnhall_engine::Id;
use turnhall_protocol::Listing;

use super::Whose;

#[derive(Clone, Default)]
pub struct Followers(Arc<DashMap<Id, Follower>>);

#[derive(Default)]
struct Follower {
    connections: usize,
    is_stale: bool,
    own: watch::Sender<Vec<Listing>>,
}

/// One connection's place among the followers, which it keeps until this is dropped.
pub struct Place {
    pub own: watch::Receiver<Vec<Listing>>,
    player: Id,
    followers: Followers,
}

impl Followers {
    pub fn add(&self, player: Id) -> Place {
        let mut follower = self.0.entry(player).or_default();
        follower.connections += 1;
        Place { own: follower.own.subscribe(), player, followers: self.clone() }
    }

    /// Notes that these players' rooms have changed.
    pub fn touch(&self, whose: &Whose) {
        match whose {
            Whose::Everyones => self.0.iter_mut().for_each(|mut it| it.is_stale = true),
            Whose::Players(players) => players
                .iter()
                .filter_map(|id| self.0.get_mut(id))
                .for_each(|mut it| it.is_stale = true),
        }
    }

    /// Those who have been touched since this was last asked.
    pub fn take_stale(&self) -> BTreeSet<Id> {
        let all = self.0.iter_mut();
        all.filter_map(|mut it| std::mem::take(&mut it.is_stale).then(|| *it.key())).collect()
    }

    pub fn tell(&self, player: Id, own: Vec<Listing>) {
        if let Some(follower) = self.0.get(&player) {
            follower.own.send_replace(own);
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.followers.0.remove_if_mut(&self.player, |_, follower| {
            follower.connections -= 1;
            follower.connections == 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::fresh_rng;

    #[test]
    fn only_a_player_who_still_follows_is_remembered_and_only_once() {
        let (followers, [ada, bob]) =
            (Followers::default(), [1, 2].map(|time| Id::new(time, &mut fresh_rng())));
        let (first, second) = (followers.add(ada), followers.add(ada));
        drop(first);
        followers.touch(&Whose::of([ada, bob]));
        assert_eq!(followers.take_stale(), [ada].into());
        assert_eq!(followers.take_stale(), [].into());
        drop(second);
        followers.touch(&Whose::Everyones);
        assert_eq!(followers.take_stale(), [].into());
    }
}
