//! Deciding what an owner does about other people: removing, muting, and freeing seats.

use turnhall_protocol::{ErrorCode, FreeSeat, Refusal};

use super::event::Event;
use super::{Change, Context, Decision, Room, refuse_if};
use crate::Id;

/// This bounds the removed and the muted, since every checkpoint lists both.
const MAX_LISTED: usize = 100;

impl Room {
    /// Refuses a player who was removed from this room.
    pub fn check_welcome(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.moderation.removed.contains(&player), "You were removed from this room.")
    }

    /// Refuses a player whose chat was stopped here.
    pub fn check_voice(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.moderation.muted.contains(&player), "The room's owner has muted you.")
    }

    /// Puts a player out at the request of the server's host.
    pub fn expel(&mut self, player: Id, context: &mut Context) -> Change {
        self.apply_all(self.involves(player).then_some(Event::Removed { player }), context)
    }

    pub(super) fn remove(&self, owner: Id, player: Id) -> Decision {
        self.require_owner(owner, Some(player))?;
        refuse_if(self.settings.quick, "Nobody can be removed from a quick match. You can leave.")?;
        Ok(is_new_to(&self.moderation.removed, player)?.then_some(Event::Removed { player }))
    }

    pub(super) fn mute(&self, owner: Id, player: Id, muted: bool) -> Decision {
        self.require_owner(owner, muted.then_some(player))?;
        let list = &self.moderation.muted;
        let is_change = if muted { is_new_to(list, player)? } else { list.contains(&player) };
        Ok(is_change.then_some(Event::Muted { player, muted }))
    }

    pub(super) fn free_seat(&self, owner: Id, request: &FreeSeat) -> Decision {
        let Some(key) = self.keys.unused(owner, &request.key) else { return Ok(None) };
        let seat = request.seat;
        self.require_owner(owner, None)?;
        refuse_if(self.settings.quick, "No seat can be freed in a quick match. You can leave.")?;
        if self.playing().is_some() {
            return Err(ErrorCode::WrongPhase.because("A seat can be freed only between matches."));
        }
        let missing = || ErrorCode::BadRequest.because(format!("The room has no seat {seat}."));
        Ok((!self.seats.get(seat).ok_or_else(missing)?.left).then_some(Event::Freed { seat, key }))
    }

    fn require_owner(&self, player: Id, target: Option<Id>) -> Result<(), Refusal> {
        refuse_if(self.owner != Some(player), "Only the room's owner can do that.")?;
        refuse_if(target == Some(player), "That is you.")?;
        let is_organiser = target.is_some() && target == self.moderation.organiser;
        refuse_if(is_organiser, "They opened this room, and own it whenever they are in it.")
    }
}

fn is_new_to(list: &[Id], player: Id) -> Result<bool, Refusal> {
    let is_new = !list.contains(&player);
    let cause = format!("A room can do that to {MAX_LISTED} people at most. Open a private one.");
    refuse_if(is_new && list.len() >= MAX_LISTED, &cause).map(|()| is_new)
}
