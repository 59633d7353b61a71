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
    left_at: Time,
}

impl Presence {
    /// An empty room, as of now.
    pub fn new(now: Time) -> Self {
        Self { since: now, connections: 0, players: BTreeMap::new() }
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
        attendance.joined -= usize::from(role == Role::Joined);
        attendance.connected -= 1;
        attendance.left_at = now;
        self.connections -= 1;
        if attendance.connected == 0 && !awaits {
            self.players.remove(&player);
        }
    }

    /// Gives everyone who is away their full time again, after an outage.
    pub fn restart(&mut self, now: Time) {
        self.since = now;
        self.players.retain(|_, attendance| attendance.connected > 0);
    }

    pub(super) fn is_online(&self, player: Id) -> bool {
        self.of(player).joined > 0
    }

    pub(super) fn is_connected(&self, player: Id) -> bool {
        self.of(player).connected > 0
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
        let unseen = Attendance { joined: 0, connected: 0, left_at: self.since };
        self.players.get(&player).copied().unwrap_or(unseen)
    }
}
