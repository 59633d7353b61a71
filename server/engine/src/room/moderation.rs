//! Deciding what an owner does to keep order: removing, muting, locking, and freeing seats.

use turnhall_protocol::{ErrorCode, FreeSeat, Refusal};

use super::event::Event;
use super::{Change, Context, Decision, Presence, Room, refuse_if};
use crate::Id;

/// This bounds the removed and the muted, since every checkpoint lists both.
const MAX_LISTED: usize = 100;
/// A locked room remembers this many people, the seated first.
const MAX_ADMITTED: usize = 300;

impl Room {
    /// Refuses a player who was removed from this room, and a newcomer while it is locked.
    pub fn check_welcome(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.moderation.removed.contains(&player), "You were removed from this room.")?;
        let is_new = self.moderation.admitted.as_ref().is_some_and(|all| !all.contains(&player));
        refuse_if(is_new, "This room is locked. Ask its owner to unlock it.")
    }

    /// Refuses a player whose chat was stopped here.
    pub fn check_voice(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.muted().contains(&player), "The room's owner has muted you.")?;
        let is_silenced = self.moderation.no_chat && !self.is_in_charge(player);
        refuse_if(is_silenced, "The room's owner has turned its chat off.")
    }

    /// Refuses anyone but the room's owner, and an owner who only stands in for its opener.
    pub fn check_in_charge(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.owner != Some(player), "Only the room's owner can do that.")?;
        let cause = "You only stand in for whoever opened the room, and that is for them to do.";
        refuse_if(!self.is_in_charge(player), cause)
    }

    /// The players whose chat is stopped.
    pub fn muted(&self) -> &[Id] {
        &self.moderation.muted
    }

    /// The seated, the muted, and those whom a locked room lets in. One may come more than once.
    pub fn known_people(&self) -> impl Iterator<Item = Id> {
        let admitted = self.moderation.admitted.iter().flatten();
        self.people().chain(self.muted().iter().chain(admitted).copied())
    }

    /// The players who are kept out.
    pub fn removed(&self) -> &[Id] {
        &self.moderation.removed
    }

    /// Puts a player out at the request of the server's host.
    pub fn expel(&mut self, player: Id, context: &mut Context) -> Change {
        let event = Event::Removed { player, banned: false };
        self.apply_all(self.involves(player).then_some(event), context)
    }

    /// The same as [`Room::expel`], for a player whom the host has banned.
    pub fn ban(&mut self, player: Id, context: &mut Context) -> Change {
        let event = Event::Removed { player, banned: true };
        self.apply_all(self.involves(player).then_some(event), context)
    }

    pub(super) fn remove(&self, owner: Id, player: Id) -> Decision {
        self.check_in_charge(owner)?;
        refuse_if(owner == player, "That is you.")?;
        refuse_if(self.settings.quick, "Nobody can be removed from a quick match. You can leave.")?;
        Ok(is_new_to(self.removed(), player)?.then_some(Event::Removed { player, banned: false }))
    }

    /// An owner who removes their only opponent resigns first, or they could never lose.
    pub(super) fn resignations_to_remove(&self, owner: Id, player: Id) -> Vec<Event> {
        let Some(current) = self.playing() else { return Vec::new() };
        let (own, others): (Vec<_>, Vec<_>) = (0..current.seats())
            .filter(|&seat| !current.has_forfeited(seat))
            .partition(|&seat| self.seats[seat].is_held_by(owner));
        let goes =
            |&seat: &usize| self.seats[seat].is_held_by(player) && self.has_more_to_play(seat);
        let is_only_opponent = !others.is_empty() && others.iter().all(goes);
        own.into_iter().filter(|_| is_only_opponent).map(|seat| Event::Resigned { seat }).collect()
    }

    pub(super) fn readmit(&self, owner: Id, player: Id) -> Decision {
        self.check_in_charge(owner)?;
        Ok(self.removed().contains(&player).then_some(Event::Readmitted { player }))
    }

    pub(super) fn mute(&self, owner: Id, player: Id, muted: bool) -> Decision {
        self.check_in_charge(owner)?;
        refuse_if(owner == player && muted, "That is you.")?;
        let list = self.muted();
        let is_change = if muted { is_new_to(list, player)? } else { list.contains(&player) };
        Ok(is_change.then_some(Event::Muted { player, muted }))
    }

    pub(super) fn lock(&self, owner: Id, locked: bool, presence: &Presence) -> Decision {
        self.check_in_charge(owner)?;
        refuse_if(self.settings.quick, "A quick match cannot be locked.")?;
        if locked == self.moderation.admitted.is_some() {
            return Ok(None);
        }
        let seated = self.taken().filter_map(|seat| seat.occupant.claimant());
        let watching = presence.players().filter(|&player| !self.involves(player));
        let admitted = [owner].into_iter().chain(seated).chain(watching).take(MAX_ADMITTED);
        Ok(Some(if locked {
            Event::Locked { admitted: admitted.collect() }
        } else {
            Event::Unlocked
        }))
    }

    pub(super) fn set_chat(&self, owner: Id, on: bool) -> Decision {
        self.check_in_charge(owner)?;
        refuse_if(self.settings.quick, "A quick match keeps its chat.")?;
        Ok((on == self.moderation.no_chat).then_some(Event::ChatSet { on }))
    }

    pub(super) fn free_seat(&self, owner: Id, request: &FreeSeat, context: &Context) -> Decision {
        let Some(key) = self.keys.unused(owner, &request.key) else { return Ok(None) };
        let (index, seat) = (request.seat, self.seats.get(request.seat));
        // A stand-in can clear the way for a match, but cannot unseat anyone who wants to play.
        let is_spare = |holder| {
            let has_gone = context.presence.has_gone(holder, context.now);
            holder == owner || has_gone && Some(holder) != self.moderation.opener
        };
        let holder = seat.and_then(|seat| seat.occupant.claimant());
        if self.owner != Some(owner) || !holder.is_none_or(is_spare) {
            self.check_in_charge(owner)?;
        }
        refuse_if(self.settings.quick, "No seat can be freed in a quick match. You can leave.")?;
        if self.playing().is_some() {
            return Err(ErrorCode::WrongPhase.because("A seat can be freed only between matches."));
        }
        let missing = || ErrorCode::BadRequest.because(format!("The room has no seat {index}."));
        Ok((!seat.ok_or_else(missing)?.left).then_some(Event::Freed { seat: index, key }))
    }

    /// A guest's name would let the muted speak, and a guest is a newcomer like any other.
    pub(super) fn check_may_add_seat(&self, player: Id) -> Result<(), Refusal> {
        if self.owner != Some(player) {
            self.require_seat(player)?;
        }
        self.check_may_widen(player)
    }

    pub(super) fn check_may_widen(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.muted().contains(&player), "You cannot add a seat while you are muted.")?;
        self.check_unlocked_for(player)
    }

    /// Where anyone may enter anyone's score, muting also keeps a player off the others' sheets.
    pub(super) fn check_may_score(&self, player: Id, seat: usize) -> Result<(), Refusal> {
        let is_own = self.seats.get(seat).is_some_and(|seat| seat.is_held_by(player));
        let cause = "While you are muted, you can enter only your own score.";
        refuse_if(!is_own && self.muted().contains(&player), cause)
    }

    pub(super) fn check_unlocked_for(&self, player: Id) -> Result<(), Refusal> {
        let is_locked = self.moderation.admitted.is_some() && !self.is_in_charge(player);
        refuse_if(is_locked, "This room is locked, so only its owner can add a seat.")
    }

    fn is_in_charge(&self, player: Id) -> bool {
        self.owner == Some(player) && self.moderation.opener.is_none_or(|opener| opener == player)
    }
}

fn is_new_to(list: &[Id], player: Id) -> Result<bool, Refusal> {
    let is_new = !list.contains(&player);
    let cause = format!("A room can do that to {MAX_LISTED} people at most. Lock it instead.");
    refuse_if(is_new && list.len() >= MAX_LISTED, &cause).map(|()| is_new)
}
