//! Deciding what an owner does about other people: removing, muting, and freeing seats.

use turnhall_protocol::{ErrorCode, FreeSeat, Refusal};

use super::event::Event;
use super::{Change, Context, Decision, Room};
use crate::Id;

/// Both lists are in every checkpoint, and the muted in every state.
const MOST_LISTED: usize = 100;

impl Room {
    /// Refuses a player who was removed from this room.
    pub fn check_welcome(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.discipline.removed.contains(&player), "You were removed from this room.")
    }

    /// Refuses a player whose chat was stopped here.
    pub fn check_voice(&self, player: Id) -> Result<(), Refusal> {
        refuse_if(self.discipline.muted.contains(&player), "The room's owner has muted you.")
    }

    /// Puts a player out on the word of the server's host.
    pub fn expel(&mut self, player: Id, context: &mut Context) -> Change {
        self.settle(self.involves(player).then_some(Event::Removed { player }), context)
    }

    pub(super) fn remove(&self, owner: Id, player: Id) -> Decision {
        self.require_authority(owner, Some(player))?;
        refuse_if(self.settings.quick, "Nobody can be removed from a quick match. You can leave.")?;
        Ok(is_new_to(&self.discipline.removed, player)?.then_some(Event::Removed { player }))
    }

    pub(super) fn mute(&self, owner: Id, player: Id, muted: bool) -> Decision {
        self.require_authority(owner, muted.then_some(player))?;
        let list = &self.discipline.muted;
        let is_change = if muted { is_new_to(list, player)? } else { list.contains(&player) };
        Ok(is_change.then_some(Event::Muted { player, muted }))
    }

    pub(super) fn free_seat(&self, owner: Id, request: &FreeSeat) -> Decision {
        let (seat, key) = (request.seat, request.key.clone().map(|key| (owner, key)));
        if self.keys.has(&key) {
            return Ok(None);
        }
        self.require_authority(owner, None)?;
        refuse_if(self.settings.quick, "No seat can be freed in a quick match. You can leave.")?;
        if self.playing().is_some() {
            return Err(ErrorCode::WrongPhase.because("A seat can be freed only between matches."));
        }
        let missing = || ErrorCode::BadRequest.because(format!("The room has no seat {seat}."));
        Ok((!self.seats.get(seat).ok_or_else(missing)?.left).then_some(Event::Freed { seat, key }))
    }

    fn require_authority(&self, player: Id, over: Option<Id>) -> Result<(), Refusal> {
        refuse_if(self.owner != Some(player), "Only the room's owner can do that.")?;
        refuse_if(over == Some(player), "That is you.")?;
        let is_organiser = over.is_some() && over == self.discipline.organiser;
        refuse_if(is_organiser, "They opened this room, and own it whenever they are in it.")
    }
}

fn is_new_to(list: &[Id], player: Id) -> Result<bool, Refusal> {
    let is_new = !list.contains(&player);
    let cause = format!("A room can do that to {MOST_LISTED} people at most. Open a private one.");
    refuse_if(is_new && list.len() >= MOST_LISTED, &cause).map(|()| is_new)
}

fn refuse_if(is_refused: bool, cause: &str) -> Result<(), Refusal> {
    if is_refused { Err(ErrorCode::NotAllowed.because(cause)) } else { Ok(()) }
}
