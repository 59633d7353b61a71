//! Deciding when a match starts: the first, and each rematch.

use std::collections::BTreeMap;

use turnhall_protocol::{ErrorCode, Phase, Rematch};

use super::event::{Checkpoint, Event, FORMAT, Previous};
use super::matches::Match;
use super::{Context, Decision, Presence, Room, Seat};
use crate::games::Lineup;
use crate::{Id, Time};

impl Room {
    pub(super) fn start(&self, player: Id, context: &mut Context) -> Decision {
        let refuse = |cause: &str| Err(ErrorCode::NotAllowed.because(cause));
        let (taken, needed) = (self.taken().count(), *self.terms.seats.start());
        match self.phase() {
            _ if self.owner != Some(player) => refuse("Only the room's owner can start a match."),
            Phase::Playing => Ok(None),
            _ if self.settings.quick => refuse("A quick match starts when both players are ready."),
            _ if taken < needed => {
                refuse(&format!("Too few seats are taken: {taken}, and a match needs {needed}."))
            }
            _ => Ok(self.started(|_| true, false, context)),
        }
    }

    pub(super) fn rematch(&self, player: Id, rematch: &Rematch) -> Decision {
        let seat = self.require_seat(player)?;
        let same_hand = rematch.same_hand;
        if let Some(id) = &rematch.match_id
            && !self.is_current(id)?
        {
            return Ok(None);
        }
        if self.phase() != Phase::Finished {
            return Err(ErrorCode::WrongPhase.because("A rematch needs a match that has ended."));
        }
        if same_hand && !self.terms.same_hand {
            return Err(ErrorCode::NotAllowed.because("This game has no hand to play again."));
        }
        let is_new = self.seats[seat].rematch != Some(same_hand);
        Ok(is_new.then_some(Event::AskedRematch { player, same_hand }))
    }

    pub(super) fn start_due(&self, context: &mut Context) -> Option<Event> {
        if self.current.is_none() {
            return (self.free() == 0).then(|| self.started(|_| true, false, context))?;
        }
        let (presence, now) = (context.presence, context.now);
        let stays = |seat: &Seat| gone_at(seat, presence).is_none_or(|at| now < at);
        let wishes = || self.taken().filter(|seat| stays(seat)).filter_map(|s| self.wish(s));
        let is_agreed = wishes().next().is_some() && wishes().all(|wish| wish.is_some());
        let is_enough =
            self.taken().filter(|seat| stays(seat)).count() >= *self.terms.seats.start();
        let same_hand = wishes().all(|wish| wish == Some(true));
        (is_agreed && is_enough).then(|| self.started(stays, same_hand, context))?
    }

    /// When the next player whom a rematch is waiting for will have been away too long.
    pub(super) fn rematch_deadline(&self, presence: &Presence, now: Time) -> Option<Time> {
        self.taken().find(|seat| seat.rematch.is_some())?;
        self.taken().filter_map(|seat| gone_at(seat, presence)).filter(|&at| at > now).min()
    }

    /// What the seat's holder has asked for, if it has a holder. Guests follow their host.
    fn wish(&self, seat: &Seat) -> Option<Option<bool>> {
        Some(self.seats[self.seat_of(seat.occupant.holder()?)?].rematch)
    }

    /// The event that starts a match between the seats that stay.
    fn started(
        &self,
        stays: impl Fn(&Seat) -> bool,
        same_hand: bool,
        context: &mut Context,
    ) -> Option<Event> {
        let staying =
            || self.seats.iter().enumerate().filter(|(_, seat)| !seat.left && stays(seat));
        let before = self.current.as_ref();
        let played = before.map_or(0, Match::seats);
        let seats = staying().map(|(index, _)| (index < played).then_some(index)).collect();
        let lineup = Lineup { seats, number: self.matches, same_hand };
        let previous = before.map(|before| &*before.game);
        let setup = self.game.set_up(self.options(), &lineup, previous, context.rng)?;
        let room = Box::new(Checkpoint {
            format: FORMAT,
            settings: self.settings.clone(),
            owner: self.owner,
            capacity: self.capacity,
            seats: staying().map(|(_, seat)| seat.occupant).collect(),
            keys: self.keys.clone(),
            matches: self.matches + 1,
            previous: before.map(remembered),
        });
        let first_turn = before.map_or(1, |before| before.next_turn);
        Some(Event::Started { room, id: Id::new(context.now, context.rng), first_turn, setup })
    }
}

fn gone_at(seat: &Seat, presence: &Presence) -> Option<Time> {
    presence.gone_at(seat.occupant.holder()?)
}

fn remembered(ended: &Match) -> Previous {
    let last: BTreeMap<_, _> = ended.accepted.iter().map(|action| (action.seat, action)).collect();
    Previous { id: ended.id, last: last.into_values().cloned().collect() }
}
