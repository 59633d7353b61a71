//! Deciding about guests: seating one, putting a name right, and taking one away.

use turnhall_protocol::{ErrorCode, Phase, Refusal};

use super::event::Event;
use super::{Decision, Occupant, Room, refuse_if};
use crate::Id;

/// A host's guests are known by their names, so two of one name would share a record.
const NAME_IS_TAKEN: &str =
    "A guest of that name is here already. Give another name, such as one with an initial.";

impl Room {
    pub(super) fn add_guest(&self, host: Id, id: Id, key: &Option<String>) -> Decision {
        let Some(key) = self.keys.unused(host, key) else { return Ok(None) };
        self.check_may_add_seat(host)?;
        self.rules.guests.map_err(|reason| ErrorCode::NotAllowed.because(reason))?;
        // A scorekeeper takes latecomers even beyond the room's capacity.
        let free = if self.rules.scorekeeping { self.headroom() } else { self.free() };
        if free == 0 {
            return Err(self.no_further_seat());
        }
        refuse_if(self.guests_seat(id).is_some(), NAME_IS_TAKEN)?;
        Ok(Some(Event::Seated { occupant: Occupant::Guest { id, host }, key }))
    }

    /// The player at whose device a seated guest is.
    pub fn host_of(&self, guest: Id) -> Option<Id> {
        self.seats[self.guests_seat(guest)?].occupant.holder()
    }

    /// A guest who is no longer here may have been renamed by an earlier copy of the request.
    pub(super) fn rename_guest(&self, player: Id, old: Id, new: Id) -> Decision {
        let Some(seat) = self.guests_seat(old).filter(|_| old != new) else { return Ok(None) };
        self.check_may_manage(player, seat)?;
        refuse_if(
            self.muted().contains(&player),
            "You cannot rename a guest while you are muted.",
        )?;
        let is_judged = self.phase() == Phase::Finished && !self.rules.scorekeeping;
        refuse_if(is_judged, "That match is in history. Remove the guest, and add them again.")?;
        refuse_if(self.seats.iter().any(|it| it.occupant.person() == Some(new)), NAME_IS_TAKEN)?;
        Ok(Some(Event::GuestRenamed { seat, guest: new }))
    }

    pub(super) fn remove_guest(&self, player: Id, guest: Id) -> Decision {
        let Some(seat) = self.guests_seat(guest) else { return Ok(None) };
        self.check_may_manage(player, seat)?;
        match self.playing().filter(|current| seat < current.seats()) {
            None => Ok(Some(Event::Freed { seat, key: None })),
            Some(_) if !self.rules.scorekeeping => {
                Err(ErrorCode::WrongPhase.because("During a match, a guest can only resign."))
            }
            Some(current) if current.seats() == 1 => {
                Err(ErrorCode::NotAllowed.because("Nobody would be left on the sheet."))
            }
            Some(_) => Ok(Some(Event::TakenOff { seat })),
        }
    }

    /// A guest who went with their host may be bowling on after all. Whoever next changes their sheet
    /// becomes their host, so that they can be in the next game.
    pub(super) fn adoption(&self, host: Id, seat: usize) -> Option<Event> {
        let is_stranded = self.seats[seat].left && self.seats[seat].occupant.guest().is_some();
        (is_stranded && self.current.as_ref()?.game.has_gone(seat))
            .then_some(Event::Adopted { seat, host })
    }

    fn guests_seat(&self, guest: Id) -> Option<usize> {
        self.seats.iter().position(|seat| !seat.left && seat.occupant.guest() == Some(guest))
    }

    fn check_may_manage(&self, player: Id, seat: usize) -> Result<(), Refusal> {
        let may = self.seats[seat].is_held_by(player) || self.check_in_charge(player).is_ok();
        refuse_if(!may, "Only whoever added that guest, or the room's owner, can do that.")
    }
}
