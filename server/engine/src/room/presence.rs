//! Who is connected to a room. It is never stored.

use std::collections::BTreeMap;

use crate::{Id, Time};

/// How long a room waits for someone who is offline before it goes on without them.
const PATIENCE_MS: Time = 60_000;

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
    players: BTreeMap<Id, Attendance>,
}

#[derive(Clone, Copy, Debug)]
struct Attendance {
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
        Self { since, connections: 0, players: BTreeMap::new() }
    }

    /// Counts a connection in.
    pub fn arrive(&mut self, player: Id, role: Role) {
        let mut attendance = self.of(player);
        attendance.joined += usize::from(role == Role::Joined);
        attendance.connected += 1;
        self.connections += 1;
        self.players.insert(player, attendance);
    }

    /// Counts a connection out. The time is remembered only for someone whom the room `awaits`.
    pub fn depart(&mut self, player: Id, role: Role, awaits: bool, now: Time) {
        let Some(attendance) = self.players.get_mut(&player) else { return };
        if role == Role::Joined {
            (attendance.joined, attendance.left_at) = (attendance.joined - 1, now);
        }
        (attendance.connected, attendance.seen_at) = (attendance.connected - 1, now);
        self.connections -= 1;
        if attendance.connected == 0 && !awaits {
            self.players.remove(&player);
        }
    }

    /// Gives everyone who is away their full time again, after an outage.
    pub fn restart(&mut self, now: Time) {
        self.since = now;
        self.players.values_mut().for_each(|it| (it.left_at, it.seen_at) = (now, now));
    }

    pub(super) fn is_online(&self, player: Id) -> bool {
        self.of(player).joined > 0
    }

    /// When a player who is not even watching will have been away too long.
    pub(super) fn unseen_at(&self, player: Id) -> Option<Time> {
        let attendance = self.of(player);
        (attendance.connected == 0).then_some(attendance.seen_at + PATIENCE_MS)
    }

    /// When a player who is offline will have been so for too long.
    pub(super) fn gone_at(&self, player: Id) -> Option<Time> {
        let attendance = self.of(player);
        (attendance.joined == 0).then_some(attendance.left_at + PATIENCE_MS)
    }

    /// How many connections are not in the seats of these players, who must each come once.
    pub(super) fn spectators(&self, seated: impl Iterator<Item = Id>) -> usize {
        self.connections - seated.map(|player| self.of(player).joined).sum::<usize>()
    }

    fn of(&self, player: Id) -> Attendance {
        let unseen =
            Attendance { joined: 0, connected: 0, left_at: self.since, seen_at: self.since };
        self.players.get(&player).copied().unwrap_or(unseen)
    }
}
