//! The rooms of a tournament's pairings: opening them, hearing from them, and what they must be told.

use serde::{Deserialize, Serialize};
use turnhall_protocol::Phase;

use super::event::Event;
use super::{Director, PairingRoom};
use crate::room::Assignment;
use crate::tournament::{Format, Pairing};
use crate::{Catalogue, Damaged, Entry, Id, Occupant, Report, Rng, Room, Time};

/// This is long enough to see how a match ended, before the same pairing's next.
const PAUSE_SECONDS: u32 = 4;

/// What a room must be told. It stays due until the room's report shows that it is done, so a crash
/// loses none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomOrder {
    /// Its pairing has been settled or changed without it, or the tournament has ended.
    CallOff,
    /// This player or bot is out of the tournament.
    Withdraw(Occupant),
    /// This player was put out of it, so their match is not rated.
    Remove(Id),
    /// Its round is over, so outsiders may see it.
    Reveal,
}

impl Director {
    /// The pairings that need a room. One whose room was closed under it is played again.
    pub fn pairings_without_room(&self) -> Vec<usize> {
        let has_room = |number| self.room_of(number).is_some_and(|it| !it.report.is_called_off);
        self.open_pairings().map(|(number, _)| number).filter(|&it| !has_room(it)).collect()
    }

    /// Opens a pairing's room, and gives it with the first entry of its log.
    pub fn assign(
        &mut self,
        catalogue: &Catalogue,
        number: usize,
        code: String,
        now: Time,
        rng: &mut Rng,
    ) -> Result<(Room, Entry), Damaged> {
        let plan = &self.plan;
        let pairing =
            self.rules.pairings().get(number).ok_or_else(|| Damaged::new("no such pairing"))?;
        let entrants = pairing.entrants.iter().map(|&entrant| self.entrants[entrant]);
        let is_heat = matches!(plan.format, Format::Heats { .. });
        let assignment = Assignment {
            tournament: plan.settings.id,
            code: plan.settings.code.clone(),
            round: pairing.round,
            seats: entrants.clone().map(|entrant| entrant.occupant()).collect(),
            format: plan.format,
            matches: plan.matches,
            show_up_seconds: plan.show_up_seconds,
            pause_seconds: plan.break_seconds.min(PAUSE_SECONDS),
            seed: is_heat.then(|| plan.seed.wrapping_add(pairing.round as u64)),
        };
        let (room, mut settings) = (Id::new(now, rng), plan.settings.clone());
        (settings.id, settings.code) = (room, code.clone());
        // Bots pause only for a person, and a tournament with no breaks is one of programs.
        settings.fast_bots =
            plan.break_seconds == 0 || entrants.into_iter().all(|it| it.bot.is_some());
        let opened = Room::open_assigned(catalogue, settings, assignment, now)?;
        self.record(now, Event::Assigned { pairing: number, room, code }).map_err(Damaged::new)?;
        Ok(opened)
    }

    /// Takes in a room's report.
    pub fn hear(&mut self, room: Id, report: Report, now: Time) {
        self.try_record(now, Event::Reported { room, report });
    }

    /// Notes that a room is no longer there to be told anything.
    pub fn note_lost(&mut self, room: Id, now: Time) {
        let Some(PairingRoom { report, .. }) = self.rooms.get(&room) else { return };
        let is_called_off = report.verdict.is_none();
        let last = Report { is_hidden: false, is_called_off, ..report.clone() };
        if last != *report {
            self.hear(room, last, now);
        }
    }

    /// What its rooms have yet to do.
    pub fn room_orders(&self) -> impl Iterator<Item = (Id, RoomOrder)> {
        let hidden_round = self.hidden_round();
        self.rooms.iter().filter_map(move |(&id, PairingRoom { pairing, report, .. })| {
            let (meeting, pairing) = (&self.meetings[*pairing], &self.rules.pairings()[*pairing]);
            let has_left = |&(seat, &entrant): &(usize, &usize)| {
                self.rules.is_out(entrant) && !report.gone.contains(&seat)
            };
            let order = match report.verdict {
                _ if report.is_called_off => return None,
                Some(_) if report.is_hidden && hidden_round != Some(pairing.round) => {
                    RoomOrder::Reveal
                }
                Some(_) => return None,
                None if self.is_ended || meeting.is_by_owner || meeting.room != Some(id) => {
                    RoomOrder::CallOff
                }
                None => {
                    let (_, &entrant) = pairing.entrants.iter().enumerate().find(has_left)?;
                    match self.entrants[entrant].occupant() {
                        Occupant::Player(id) if self.removed.contains(&id) => RoomOrder::Remove(id),
                        occupant => RoomOrder::Withdraw(occupant),
                    }
                }
            };
            Some((id, order))
        })
    }

    /// The round whose heats outsiders may not see yet.
    pub fn hidden_round(&self) -> Option<usize> {
        self.open_pairings().next().map(|(_, pairing)| pairing.round)
    }

    /// The code of the room where each player should be now.
    pub fn rooms_of_players(&self) -> impl Iterator<Item = (Id, &str)> {
        let rooms =
            self.open_pairings().filter_map(|(number, it)| Some((it, self.room_of(number)?)));
        rooms.flat_map(|(pairing, room)| {
            let seats = pairing.entrants.iter().enumerate();
            let wanted = seats
                .filter(|&(seat, &it)| !room.report.gone.contains(&seat) && !self.rules.is_out(it));
            wanted.map(|(_, &entrant)| (self.entrants[entrant].id, &*room.code))
        })
    }

    pub(super) fn room_of(&self, pairing: usize) -> Option<&PairingRoom> {
        self.rooms.get(&self.meetings[pairing].room?)
    }

    fn open_pairings(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        let pairings = self.rules.pairings().iter().enumerate();
        pairings.filter(|(_, it)| it.verdict.is_none() && self.phase() == Phase::Playing)
    }
}
