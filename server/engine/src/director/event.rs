//! What a tournament stores, and how that changes it. These shapes must stay readable for ever: add to
//! them, and change nothing.

use serde::{Deserialize, Serialize};
use turnhall_protocol::{ErrorCode, Refusal};

use super::{Director, Meeting, PairingRoom, Plan};
use crate::room::Key;
use crate::tournament::{Pairing, Verdict};
use crate::{Bot, Id, Occupant, Report, Time};

/// One row of a tournament's log: what happened in one commit.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub at: Time,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Opened(Box<Plan>),
    /// The tournament before it has finished, and its entrants have been entered.
    TookOver,
    /// Someone entered, or returned after being out.
    Entered(Entrant),
    Withdrew(Id),
    /// They are out, and may not enter again.
    Removed(Id),
    Started {
        ratings: Vec<i32>,
    },
    Paired(Vec<Pairing>),
    Assigned {
        pairing: usize,
        room: Id,
        code: String,
    },
    Reported {
        room: Id,
        report: Report,
    },
    /// The owner gave a pairing its result.
    Corrected {
        pairing: usize,
        verdict: Verdict,
    },
    Paused(bool),
    /// It has no round left.
    Finished,
    /// It was stopped as it stood.
    Ended,
    /// An order had this key.
    Keyed(Key),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub id: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Bot>,
}

impl Entrant {
    pub fn occupant(self) -> Occupant {
        self.bot.map_or(Occupant::Player(self.id), Occupant::Bot)
    }
}

impl Director {
    /// A refusal changes nothing.
    pub(super) fn apply(&mut self, at: Time, event: &Event) -> Result<(), Refusal> {
        let misfit =
            || ErrorCode::BadRequest.because("It names what the tournament does not have.");
        match event {
            Event::Opened(_) => {}
            Event::TookOver => self.is_queued = false,
            Event::Entered(entrant) => match self.numbers.get(&entrant.id) {
                Some(&number) => self.rules.readmit(number)?,
                None => {
                    self.numbers.insert(entrant.id, self.rules.enter(None)?);
                    self.entrants.push(*entrant);
                }
            },
            Event::Withdrew(id) | Event::Removed(id) => {
                self.numbers.get(id).into_iter().for_each(|&number| self.rules.withdraw(number));
                self.removed.extend(matches!(event, Event::Removed(_)).then_some(id));
            }
            Event::Started { ratings } => {
                self.rules.rate(ratings);
                self.is_started = true;
            }
            Event::Paired(pairings) => {
                if pairings.iter().flat_map(|it| &it.entrants).any(|&it| it >= self.entrants.len())
                {
                    return Err(misfit());
                }
                self.rules.add_round(pairings.clone());
                self.meetings.resize_with(self.rules.pairings().len(), Meeting::default);
                self.settled_at = at;
            }
            Event::Assigned { pairing, room, code } => {
                self.meetings.get_mut(*pairing).ok_or_else(misfit)?.room = Some(*room);
                let (pairing, code, report) = (*pairing, code.clone(), Report::default());
                self.rooms.insert(*room, PairingRoom { pairing, code, report });
            }
            Event::Reported { room, report } => {
                self.note_report(at, *room, report).ok_or_else(misfit)?
            }
            Event::Corrected { pairing, verdict } => {
                self.settle(at, *pairing, verdict)?;
                self.meetings[*pairing].is_by_owner = true;
            }
            Event::Paused(is_paused) => self.is_paused = *is_paused,
            Event::Finished | Event::Ended => {
                self.finished_at = Some(at);
                self.is_ended = matches!(event, Event::Ended);
            }
            Event::Keyed(key) => self.keys.keep(&Some(key.clone())),
        }
        self.changed_at = at;
        Ok(())
    }

    fn note_report(&mut self, at: Time, id: Id, report: &Report) -> Option<()> {
        let room = self.rooms.get_mut(&id)?;
        let (pairing, earlier) =
            (room.pairing, std::mem::replace(&mut room.report, report.clone()));
        let meeting = &mut self.meetings[pairing];
        // A correction in a knockout may have given the pairing another room.
        if meeting.room != Some(id) {
            return Some(());
        }
        meeting.matches.extend(report.latest.filter(|_| report.latest != earlier.latest));
        let counts = !meeting.is_by_owner && !self.is_ended && report.verdict != earlier.verdict;
        if let Some(verdict) = report.verdict.as_ref().filter(|_| counts) {
            // A sheet that is corrected after a knockout has gone on changes nothing here.
            let _ = self.settle(at, pairing, verdict);
        }
        Some(())
    }

    fn settle(&mut self, at: Time, pairing: usize, verdict: &Verdict) -> Result<(), Refusal> {
        let (was_over, meetings) = (self.rules.is_round_over(), &self.meetings);
        let has_begun = |next: usize| !meetings[next].matches.is_empty();
        let changed = self.rules.settle(pairing, verdict.clone(), has_begun)?;
        if let Some(next) = changed {
            self.meetings.resize_with(self.rules.pairings().len(), Meeting::default);
            self.meetings[next] = Meeting::default();
            self.finished_at.take_if(|_| !self.is_ended);
        }
        if !was_over {
            self.settled_at = at;
        }
        Ok(())
    }
}
