//! Deciding who gets a seat, and who owns the room.

use turnhall_protocol::{ErrorCode, Phase, Refusal};

use super::event::Event;
use super::matches::Match;
use super::{Change, Context, Decision, Occupant, Presence, Room, Seat};
use crate::{Id, Time};

impl Seat {
    pub fn new(occupant: Occupant) -> Self {
        Self { occupant, left: false, rematch: None, wins: 0, is_for_next: false }
    }

    pub fn is_held_by(&self, player: Id) -> bool {
        !self.left && self.occupant.holder() == Some(player)
    }
}

impl Room {
    /// The first seat that a player holds.
    pub fn seat_of(&self, player: Id) -> Option<usize> {
        self.seats_of(player).next()
    }

    /// The seat where a player sits themselves, or else that of their first guest.
    pub(super) fn own_seat(&self, player: Id) -> Option<usize> {
        let is_own = |&seat: &usize| self.seats[seat].occupant == Occupant::Player(player);
        self.seats_of(player).find(is_own).or(self.seat_of(player))
    }

    /// Whether a player holds a seat here, owns the room or gets it back on returning.
    pub fn involves(&self, player: Id) -> bool {
        [self.owner, self.moderation.opener].contains(&Some(player))
            || self.seat_of(player).is_some()
    }

    pub(super) fn seats_of(&self, player: Id) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.seats.len()).filter(move |&seat| self.seats[seat].is_held_by(player))
    }

    pub(super) fn require_seat(&self, player: Id) -> Result<usize, Refusal> {
        (self.seat_of(player))
            .ok_or_else(|| ErrorCode::NotSeated.because("You have no seat in this room."))
    }

    /// The seats that have not been given up.
    pub(super) fn taken(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.left)
    }

    /// The holder of each taken seat. A player with guests comes more than once.
    pub(super) fn holders(&self) -> impl Iterator<Item = Id> {
        self.taken().filter_map(|seat| seat.occupant.holder())
    }

    /// How many more could join now.
    pub(super) fn free(&self) -> usize {
        self.capacity.saturating_sub(self.taken().count()).min(self.headroom())
    }

    /// How many more seats the game could take now, whatever the room's capacity.
    pub(super) fn headroom(&self) -> usize {
        let most = *self.rules.seats.end();
        match self.playing() {
            _ if self.assignment().is_some() => 0,
            Some(_) if self.rules.scorekeeping => most.saturating_sub(self.seats.len()),
            Some(_) => 0,
            None => most.saturating_sub(self.taken().count()),
        }
    }

    fn full(&self) -> Refusal {
        ErrorCode::RoomFull.because(match self.headroom() {
            1.. if self.rules.scorekeeping && self.current.is_some() => {
                "Every seat is taken, but a latecomer can bowl: watch the room, and take a seat from there."
            }
            1.. => "Every seat is taken. You can watch, or ask a player to open another seat.",
            0 if self.taken().count() < self.capacity => "The match has begun. You can watch it.",
            0 => "Every seat is taken. You can still watch.",
        })
    }

    /// Whether this is a quick match in which nobody is waiting any more.
    pub fn is_deserted(&self, presence: &Presence) -> bool {
        let is_anyone_here = self.holders().any(|holder| presence.is_online(holder));
        self.settings.quick && self.current.is_none() && !is_anyone_here
    }

    /// Gives up a player's seat, unless a match has begun.
    pub fn withdraw(&mut self, player: Id, context: &mut Context) -> Change {
        let is_waiting = self.current.is_none() && self.involves(player);
        self.apply_all(is_waiting.then_some(Event::Left { player }), context)
    }

    pub(super) fn join(&self, player: Id, presence: &Presence) -> Decision {
        let occupant = Occupant::Player(player);
        let has_guests = self.seat_of(player).is_some();
        // A clock would start against someone who has stopped looking for a match.
        let is_anyone_here = || self.holders().any(|holder| presence.is_online(holder));
        match self.free() {
            _ if self.taken().any(|seat| seat.occupant == occupant) => Ok(None),
            _ if let Some(event) = self.reclaim(player) => Ok(Some(event)),
            0 if has_guests => Ok(None),
            0 => Err(self.full()),
            _ if self.settings.quick && !is_anyone_here() => Err(nobody_waiting()),
            _ => Ok(Some(Event::Seated { occupant, key: None })),
        }
    }

    pub(super) fn join_quick(&self, player: Id, presence: &Presence) -> Decision {
        if self.phase() == Phase::Waiting || self.seat_of(player).is_some() {
            self.join(player, presence)
        } else {
            Err(nobody_waiting())
        }
    }

    pub(super) fn add_open_seat(&self, player: Id, key: &Option<String>) -> Decision {
        let Some(key) = self.keys.unused(player, key) else { return Ok(None) };
        // A latecomer at an alley need not interrupt those who are bowling.
        match self.rules.scorekeeping && self.current.is_some() {
            true => self.check_may_widen(player)?,
            false => self.check_may_add_seat(player)?,
        }
        if self.headroom() == self.free() {
            return Err(self.no_further_seat());
        }
        Ok(Some(Event::Widened { key }))
    }

    pub(super) fn no_further_seat(&self) -> Refusal {
        let most = self.rules.seats.end();
        ErrorCode::RoomFull.because(match self.playing() {
            _ if self.capacity == *most => {
                format!("The room has all the {most} seats it can have.")
            }
            Some(_) if !self.rules.scorekeeping => {
                "No seat can be added during a match.".to_owned()
            }
            _ => "Every seat is taken.".to_owned(),
        })
    }

    pub(super) fn latecomer_due(&self, current: &Match) -> Option<Event> {
        let next = self.seats.get(current.seats()).filter(|_| self.rules.scorekeeping)?;
        (!next.is_for_next && current.seats() < *self.rules.seats.end()).then_some(Event::Admitted)
    }

    /// When the owner will have been away too long, and the player who then takes over.
    pub(super) fn next_owner(&self, presence: &Presence) -> Option<(Time, Id)> {
        let candidates = || self.holders().filter(|player| !self.muted().contains(player));
        let successor = || candidates().find(|&player| presence.is_online(player));
        let opener =
            self.moderation.opener.filter(|&it| presence.disconnected_deadline(it).is_none());
        match self.owner {
            _ if self.assignment().is_some() => None,
            _ if opener.is_some() => opener.filter(|_| opener != self.owner).map(|it| (0, it)),
            Some(owner) if self.seat_of(owner).is_some() => {
                presence.offline_deadline(owner).zip(successor())
            }
            Some(owner) => presence.disconnected_deadline(owner).zip(successor()),
            None => {
                Some((0, successor().or(self.moderation.opener).or_else(|| candidates().next())?))
            }
        }
    }

    pub(super) fn new_owner_due(&self, context: &Context) -> Option<Event> {
        let (at, successor) = self.next_owner(context.presence)?;
        (at <= context.now).then_some(Event::NewOwner(successor))
    }
}

fn nobody_waiting() -> Refusal {
    ErrorCode::RoomFull.because("Whoever was waiting for this quick match has gone.")
}
