//! Deciding when a match starts: the first, and each rematch.

use std::collections::{BTreeMap, BTreeSet};

use turnhall_protocol::{ErrorCode, Phase, Rematch, Start};

use super::event::{Checkpoint, Event, FORMAT, Previous};
use super::matches::Match;
use super::{Context, Decision, Presence, Room, Seat, refuse_if};
use crate::games::Lineup;
use crate::{Id, Time};

impl Room {
    pub(super) fn start(&self, player: Id, start: &Start, context: &mut Context) -> Decision {
        let refuse = |cause: &str| Err(ErrorCode::NotAllowed.because(cause));
        // At an alley, whoever has the phone to hand begins the next game.
        let is_scorer = self.rules.scorekeeping
            && self.current.is_some()
            && self.seat_of(player).is_some()
            && !self.muted().contains(&player);
        refuse_if(
            self.owner != Some(player) && !is_scorer,
            "Only the room's owner can start a match.",
        )?;
        let is_current = start.match_id.as_deref().map(|id| self.is_current(id)).transpose()?;
        let (presence, now) = (context.presence, context.now);
        let is_in = |seat: usize| self.current.is_none() || self.is_kept(seat, presence, now);
        // Two can wait for each other, but one of many must not be able to hold up the rest.
        let lacks_opponent = !self.rules.scorekeeping
            && self.holders().collect::<BTreeSet<_>>().len() <= 2
            && self.seat_of(player).is_some()
            && self.holders().any(|holder| !presence.is_online(holder));
        let (taken, needed) =
            (self.taken_indexes().filter(|&seat| is_in(seat)).count(), *self.rules.seats.start());
        match (self.phase(), is_current) {
            // If this were answered `ok`, a late copy of it would start the next match.
            (Phase::Playing, Some(true)) => {
                Err(ErrorCode::WrongPhase.because("That match is still being played."))
            }
            (Phase::Playing, _) | (_, Some(false)) => Ok(None),
            _ if self.settings.quick => refuse("A quick match starts when both players are ready."),
            (Phase::Finished, None) => {
                let cause =
                    "The match is over. Ask for a rematch, or name this `match` to start anew.";
                Err(ErrorCode::WrongPhase.because(cause))
            }
            (Phase::Finished, _) if lacks_opponent => {
                refuse("A player is offline. Ask for a rematch, which waits a minute for them.")
            }
            _ if taken < needed => {
                refuse(&format!("Too few seats are taken: {taken}, and a match needs {needed}."))
            }
            _ => self.start_event(is_in, false, context),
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
        refuse_if(same_hand && !self.rules.same_hand, "This game has no hand to play again.")?;
        let is_new = self.seats[seat].rematch != Some(same_hand);
        Ok(is_new.then_some(Event::AskedRematch { player, same_hand }))
    }

    pub(super) fn start_due(&self, context: &mut Context) -> Decision {
        if self.assignment().is_some() {
            return self.assigned_due(context);
        }
        let (presence, now) = (context.presence, context.now);
        let same_hand = match self.current {
            None => self.is_ready(presence, now).then_some(false),
            Some(_) => self.agreed_rematch(presence, now),
        };
        match same_hand.filter(|_| self.failed_start.is_none()) {
            Some(same) => self.start_event(|seat| self.is_kept(seat, presence, now), same, context),
            None => Ok(None),
        }
    }

    /// Whether the first match can start: every seat is taken, by someone who has not gone away.
    fn is_ready(&self, presence: &Presence, now: Time) -> bool {
        self.free() == 0 && self.taken_indexes().all(|seat| self.is_kept(seat, presence, now))
    }

    /// Whether a seat is in the next match. Someone who goes offline has a minute to keep theirs. At
    /// an alley a locked phone means nothing, and only those who have gone home are left out.
    fn is_kept(&self, seat: usize, presence: &Presence, now: Time) -> bool {
        if !self.rules.scorekeeping {
            return stays(&self.seats[seat], presence, now);
        }
        let has_gone = |seat: usize| {
            let played = self.current.as_ref().filter(|current| seat < current.seats());
            played.is_some_and(|it| it.game.has_gone(seat)) && self.seats[seat].rematch.is_none()
        };
        !has_gone(seat) || self.taken_indexes().all(has_gone)
    }

    fn taken_indexes(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].left)
    }

    /// Whether a rematch can start, and if so, whether all asked for the same hand.
    fn agreed_rematch(&self, presence: &Presence, now: Time) -> Option<bool> {
        let kept = || self.taken_indexes().filter(|&seat| self.is_kept(seat, presence, now));
        let staying = || kept().map(|seat| &self.seats[seat]).filter(|it| stays(it, presence, now));
        let requests = || staying().filter_map(|seat| self.rematch_request(seat));
        let have_all_asked =
            requests().next().is_some() && requests().all(|request| request.is_some());
        let is_enough = kept().count() >= *self.rules.seats.start();
        (have_all_asked && is_enough).then(|| requests().all(|request| request == Some(true)))
    }

    /// Gives `now` if a match can start, or else when a rematch's next grace period ends.
    pub(super) fn start_deadline(&self, presence: &Presence, now: Time) -> Option<Time> {
        if self.failed_start.is_some() || self.assignment().is_some() {
            return self.has_arrivals(presence).then_some(now);
        }
        if self.current.is_none() {
            return (!self.closed && self.is_ready(presence, now)).then_some(now);
        }
        self.taken().find(|seat| seat.rematch.is_some())?;
        if self.agreed_rematch(presence, now).is_some() {
            return Some(now);
        }
        self.taken()
            .filter_map(|seat| offline_deadline(seat, presence))
            .filter(|&at| at > now)
            .min()
    }

    /// What the seat's holder has asked for, if it has a holder. Guests follow their host.
    fn rematch_request(&self, seat: &Seat) -> Option<Option<bool>> {
        Some(self.seats[self.seat_of(seat.occupant.holder()?)?].rematch)
    }

    /// The event that starts a match between the seats that stay.
    pub(super) fn start_event(
        &self,
        stays: impl Fn(usize) -> bool,
        same_hand: bool,
        context: &mut Context,
    ) -> Decision {
        let staying = || self.taken_indexes().filter(|&seat| stays(seat));
        let before = self.current.as_ref();
        let played = before.map_or(0, Match::seats);
        let seats = staying().map(|index| (index < played).then_some(index)).collect();
        let lineup =
            Lineup { seats, number: self.matches, same_hand, is_heat: self.settings.is_heat() };
        let previous = before.map(|before| &*before.game);
        let mut shared = self.shared_rng(self.matches + 1, 0);
        let rng = shared.as_mut().unwrap_or(context.rng);
        let setup = self.game.set_up(&self.settings.options, &lineup, previous, rng);
        let setup = setup.map_err(|cause| ErrorCode::NotAllowed.because(cause))?;
        let room = Box::new(Checkpoint {
            format: FORMAT,
            settings: self.settings.clone(),
            owner: self.owner,
            capacity: self.capacity,
            seats: staying().map(|index| self.seats[index].occupant).collect(),
            keys: self.keys.clone(),
            matches: self.matches + 1,
            previous: before.map(as_previous),
            wins: staying().map(|index| self.wins(index)).collect(),
            draws: self.all_draws(),
            series: self.series_games(),
            scores: self.scores_so_far(),
            moderation: self.moderation.clone(),
        });
        let first_turn = before.map_or(1, |before| before.next_turn);
        let id = Id::new(context.now, context.rng);
        Ok(Some(Event::Started { room, id, first_turn, replayed: same_hand, setup }))
    }
}

fn offline_deadline(seat: &Seat, presence: &Presence) -> Option<Time> {
    presence.offline_deadline(seat.occupant.holder()?)
}

fn stays(seat: &Seat, presence: &Presence, now: Time) -> bool {
    offline_deadline(seat, presence).is_none_or(|at| now < at)
}

fn as_previous(ended: &Match) -> Previous {
    let last: BTreeMap<_, _> = ended.accepted.iter().map(|action| (action.seat, action)).collect();
    Previous { id: ended.id, last: last.into_values().cloned().collect() }
}
