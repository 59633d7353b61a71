//! Who is connected to a room. It is never stored.

use std::collections::BTreeMap;

use crate::{Id, Time};

/// How long a room waits for someone who is offline before it goes on without them.
const GRACE_MS: Time = 60_000;

/// How a connection entered a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is in its player's seats, if they have any.
    Joined,
    /// It is a spectator, even if its player has a seat.
    Watching,
}

/// The connections to one room, counted by player.
#[derive(Debug)]
pub struct Presence {
    /// Whoever has not been seen counts as having left at this time.
    since: Time,
    connections: usize,
    changes: u64,
    players: BTreeMap<Id, Connections>,
}

#[derive(Clone, Copy, Debug)]
struct Connections {
    joined: usize,
    connected: usize,
    /// When a joined connection last closed.
    left_at: Time,
    /// When any connection last closed.
    seen_at: Time,
}

impl Presence {
    /// A room that nobody has been in since this time.
    pub fn new(since: Time) -> Self {
        Self { since, connections: 0, changes: 0, players: BTreeMap::new() }
    }

    /// Counts a connection in.
    pub fn arrive(&mut self, player: Id, role: Role) {
        let mut counts = self.of(player);
        counts.joined += usize::from(role == Role::Joined);
        counts.connected += 1;
        (self.connections, self.changes) = (self.connections + 1, self.changes + 1);
        self.players.insert(player, counts);
    }

    /// Counts a connection out. The time is remembered only for someone whom the room `awaits`.
    pub fn depart(&mut self, player: Id, role: Role, awaits: bool, now: Time) {
        let Some(counts) = self.players.get_mut(&player) else { return };
        if role == Role::Joined {
            (counts.joined, counts.left_at) = (counts.joined - 1, now);
        }
        (counts.connected, counts.seen_at) = (counts.connected - 1, now);
        (self.connections, self.changes) = (self.connections - 1, self.changes + 1);
        if counts.connected == 0 && !awaits {
            self.players.remove(&player);
        }
    }

    /// Gives everyone who is away their full time again, after an outage.
    pub fn restart(&mut self, now: Time) {
        self.since = now;
        self.players.values_mut().for_each(|it| (it.left_at, it.seen_at) = (now, now));
    }

    /// Whether nobody is connected.
    pub fn is_empty(&self) -> bool {
        self.connections == 0
    }

    /// How many connections have come or gone.
    pub(super) fn changes(&self) -> u64 {
        self.changes
    }

    pub(super) fn is_online(&self, player: Id) -> bool {
        self.of(player).joined > 0
    }

    /// When the grace period ends for a player who has no connection here, even to watch.
    pub(super) fn disconnected_deadline(&self, player: Id) -> Option<Time> {
        let counts = self.of(player);
        (counts.connected == 0).then_some(counts.seen_at + GRACE_MS)
    }

    /// When the grace period ends for a player who has no joined connection.
    pub(super) fn offline_deadline(&self, player: Id) -> Option<Time> {
        let counts = self.of(player);
        (counts.joined == 0).then_some(counts.left_at + GRACE_MS)
    }

    /// Whether a player's grace period has ended.
    pub(super) fn has_gone(&self, player: Id, now: Time) -> bool {
        self.offline_deadline(player).is_some_and(|at| at <= now)
    }

    /// Everyone who has a connection here.
    pub(super) fn players(&self) -> impl Iterator<Item = Id> {
        self.players.iter().filter(|(_, counts)| counts.connected > 0).map(|(&player, _)| player)
    }

    /// Counts the connections that are not in a seat. `seated` must name each player once.
    pub(super) fn spectators(&self, seated: impl Iterator<Item = Id>) -> usize {
        self.connections - seated.map(|player| self.of(player).joined).sum::<usize>()
    }

    fn of(&self, player: Id) -> Connections {
        let unseen =
            Connections { joined: 0, connected: 0, left_at: self.since, seen_at: self.since };
        self.players.get(&player).copied().unwrap_or(unseen)
    }
}
