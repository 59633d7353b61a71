//! A tournament's room. Its seats are given out, it starts its own matches, and it reports how its
//! pairing stands.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use turnhall_protocol::{ErrorCode, Refusal};

use super::event::Event;
use super::record::Forfeit;
use super::{Change, Command, Context, Decision, Entry, Occupant, Presence, Room};
use crate::tournament::{Format, Verdict};
use crate::{Catalogue, Id, Rng, Time};

/// What a tournament asks of a room. It is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Assignment {
    pub tournament: Id,
    pub code: String,
    pub round: usize,
    /// The pairing's entrants. The room's own seats leave out those who did not come.
    pub seats: Vec<Occupant>,
    pub format: Format,
    pub matches: u32,
    pub show_up_seconds: u32,
    /// The pause between two matches.
    pub pause_seconds: u32,
    /// Every heat of a round draws its oil or its hands from this. Other rooms have none.
    pub seed: Option<u64>,
}

/// How a pairing stands, as its room tells its tournament. Seats are the pairing's. It is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The latest match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) latest: Option<Id>,
    /// The seats that have come, until the first match.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) arrived: Vec<usize>,
    /// The seats that were given up, or were not taken in time.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) gone: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) verdict: Option<Verdict>,
    /// Whether outsiders are shown no view.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_hidden: bool,
    /// Whether the room has closed without a verdict.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_called_off: bool,
}

/// What the events of an assigned room add up to.
#[derive(Debug, Default)]
pub(super) struct Progress {
    report: Report,
    /// Whether the report has changed since it was last handed out.
    is_news: bool,
    /// When the wait for the next match began.
    pub since: Time,
    /// In a heat, each entrant's total in the matches before.
    scores: Vec<Option<u32>>,
    is_revealed: bool,
}

impl Room {
    /// The tournament and the round of a heat with secrets, given one of its matches' chapters.
    pub fn secret_heat_of(catalogue: &Catalogue, chapter: &[Entry]) -> Option<(Id, usize)> {
        let room = Self::load(catalogue, chapter.get(..1)?).ok()?;
        room.assignment().filter(|_| room.is_hidden()).map(|it| (it.tournament, it.round))
    }

    /// Lets outsiders see a heat, since its round is over.
    pub fn reveal(&mut self, context: &mut Context) -> Change {
        self.apply_all(self.is_hidden().then_some(Event::Revealed), context)
    }

    /// Takes the seat of someone who is out of the tournament.
    pub fn unassign(&mut self, occupant: Occupant, context: &mut Context) -> Change {
        let seat = self.seats.iter().position(|seat| !seat.left && seat.occupant == occupant);
        let event = |seat| match occupant {
            Occupant::Player(player) => Event::Left { player },
            _ => Event::Freed { seat, key: None },
        };
        self.apply_all(seat.map(event), context)
    }

    pub(super) fn assignment(&self) -> Option<&Assignment> {
        self.settings.assignment.as_deref()
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.progress.as_ref().is_some_and(|it| it.report.is_hidden)
    }

    pub(super) fn check_assigned(&self, player: Id, command: &Command) -> Result<(), Refusal> {
        match command {
            _ if self.assignment().is_none() => Ok(()),
            Command::Play(_) | Command::Amend(_) | Command::Resign(_) | Command::Leave => Ok(()),
            Command::Join if self.seat_of(player).is_some() => Ok(()),
            Command::Join => Err(ErrorCode::RoomFull
                .because("The tournament has given out this room's seats. You can watch.")),
            _ => Err(ErrorCode::NotAllowed.because("The tournament runs this room.")),
        }
    }

    /// The generator for what every heat of a round must draw alike, by its number within the match.
    pub(super) fn shared_rng(&self, matches: u32, draw: u32) -> Option<Rng> {
        let mut rng = Rng::seed_from_u64(self.assignment()?.seed?);
        rng.set_stream(u64::from(matches) << 32 | u64::from(draw));
        Some(rng)
    }

    /// When the absent forfeit, or the next match starts.
    pub(super) fn starts_at(&self) -> Option<Time> {
        let (assignment, progress) = self.assignment().zip(self.progress.as_ref())?;
        let is_over = progress.report.verdict.is_some() || self.closed;
        let seconds = if self.current.is_some() {
            assignment.pause_seconds
        } else {
            assignment.show_up_seconds
        };
        (self.playing().is_none() && !is_over && self.failed_start.is_none())
            .then(|| progress.since + 1000 * Time::from(seconds))
    }

    /// Whether someone has come, or come back, whom the first match was waiting for.
    pub(super) fn has_arrivals(&self, presence: &Presence) -> bool {
        let is_waiting = self.current.is_none() && self.starts_at().is_some();
        is_waiting && (self.newcomer(presence).is_some() || self.absentees(presence).is_empty())
    }

    /// What is due while no match is in progress.
    pub(super) fn assigned_due(&self, context: &mut Context) -> Decision {
        let presence = context.presence;
        let is_spent = match &self.current {
            Some(current) => current.abandoned,
            None => self.progress.as_ref().is_some_and(|it| it.report.verdict.is_some()),
        };
        let Some(at) = self.starts_at().filter(|_| !is_spent) else {
            return Ok(is_spent.then_some(Event::Closed));
        };
        if self.current.is_none() {
            if let Some(player) = self.newcomer(presence) {
                return Ok(Some(Event::Arrived { player }));
            }
            let mut absent = self.absentees(presence);
            if !absent.is_empty() && context.now < at {
                return Ok(None);
            }
            // Someone who came, and whose phone locked while they waited alone, has not failed to come.
            if !self.holders().any(|player| presence.is_online(player)) {
                absent.retain(|&player| !self.has_arrived(player));
            }
            if !absent.is_empty() {
                return Ok(Some(Event::Missed { players: absent }));
            }
        } else if context.now < at {
            return Ok(None);
        }
        self.start_event(|_| true, false, context)
    }

    fn has_arrived(&self, player: Id) -> bool {
        let arrived =
            |seat| self.progress.as_ref().is_some_and(|it| it.report.arrived.contains(&seat));
        self.entrant_seat(player).is_some_and(arrived)
    }

    fn entrant_seat(&self, player: Id) -> Option<usize> {
        self.assignment()?.seats.iter().position(|&it| it == Occupant::Player(player))
    }

    fn newcomer(&self, presence: &Presence) -> Option<Id> {
        self.holders().find(|&player| presence.is_online(player) && !self.has_arrived(player))
    }

    /// At an alley a locked phone means nothing, so there it is enough to have come once.
    fn absentees(&self, presence: &Presence) -> Vec<Id> {
        let is_here =
            |&it: &Id| presence.is_online(it) || self.rules.scorekeeping && self.has_arrived(it);
        self.holders().filter(|player| !is_here(player)).collect()
    }

    /// Brings the report up to date, after any event but a move in mid-match.
    pub(super) fn note_progress(&mut self, at: Time, event: &Event) {
        let Some(mut progress) = self.progress.take() else { return };
        let mut report = progress.report.clone();
        match event {
            Event::Started { room, .. } => progress.scores.clone_from(&room.scores),
            Event::Arrived { player } => report.arrived.extend(self.entrant_seat(*player)),
            Event::Revealed => progress.is_revealed = true,
            _ => {}
        }
        if self.current.is_some() || matches!(event, Event::Opened(_)) {
            progress.since = at;
            report.arrived.clear();
        }
        // Only a scorekeeper's correction changes a verdict. Going home afterwards does not.
        if report.verdict.is_none() || matches!(event, Event::Amended { .. }) {
            report.gone = self.gone();
            report.verdict = self.verdict(&report.gone, &progress.scores);
        }
        report.latest = self.current.as_ref().map(|current| current.id);
        report.is_hidden = self.settings.is_heat()
            && self.rules.secrets
            && report.latest.is_some()
            && !progress.is_revealed;
        report.is_called_off = self.closed && report.verdict.is_none();
        progress.is_news |= report != progress.report;
        progress.report = report;
        self.progress = Some(progress);
    }

    /// The tournament's id and the report, if that has changed.
    pub(super) fn take_report(&mut self) -> Option<Box<(Id, Report)>> {
        let tournament = self.assignment()?.tournament;
        let progress = self.progress.as_mut()?;
        std::mem::take(&mut progress.is_news).then(|| (tournament, progress.report.clone()).into())
    }

    fn gone(&self) -> Vec<usize> {
        let seats = self.assignment().into_iter().flat_map(|it| &it.seats).enumerate();
        let gone = seats.filter(|&(_, &it)| self.taken().all(|seat| seat.occupant != it));
        gone.map(|(seat, _)| seat).collect()
    }

    fn verdict(&self, gone: &[usize], earlier: &[Option<u32>]) -> Option<Verdict> {
        let Assignment { seats, format, matches, .. } = self.assignment()?;
        if self.current.as_ref().is_some_and(|it| it.abandoned || it.ending.is_none()) {
            return None;
        }
        if self.settings.is_heat() {
            let is_over = self.matches >= *matches || gone.len() == seats.len();
            return is_over.then(|| Verdict::Scores(self.totals(earlier)));
        }
        let Some(current) = &self.current else {
            return (!gone.is_empty())
                .then(|| Verdict::Walkover([0, 1].map(|it| !gone.contains(&it))));
        };
        let lost_by = |seat: &usize| Verdict::Places([0, 1].map(|it| 1 + usize::from(it == *seat)));
        let walked_out = |&&seat: &&usize| {
            matches!(
                current.forfeit_of(seat),
                Some(Forfeit::Left | Forfeit::Removed | Forfeit::Banned)
            )
        };
        (gone.iter().find(walked_out).map(lost_by))
            .or_else(|| format.verdict(*matches, self.matches, [0, 1].map(|seat| self.wins(seat))))
            .or_else(|| gone.first().map(lost_by))
    }

    /// In a heat, each entrant's total with the current match, for the next one's checkpoint.
    pub(super) fn scores_so_far(&self) -> Vec<Option<u32>> {
        let progress = self.progress.as_ref().filter(|_| self.settings.is_heat());
        progress.map(|it| self.totals(&it.scores)).unwrap_or_default()
    }

    fn totals(&self, earlier: &[Option<u32>]) -> Vec<Option<u32>> {
        let total = |(index, occupant): (usize, &Occupant)| {
            let seat = self.seats.iter().position(|seat| seat.occupant == *occupant);
            let now =
                self.current.as_ref().zip(seat).and_then(|(it, seat)| it.game.feats(seat).points);
            earlier.get(index).copied().flatten().into_iter().chain(now).reduce(u32::saturating_add)
        };
        self.assignment().into_iter().flat_map(|it| &it.seats).enumerate().map(total).collect()
    }
}
