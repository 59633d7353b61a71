//! What a tournament shows: to its followers, and to lists.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnhall_protocol::tournament::{self as wire, TournamentListing, TournamentState};
use turnhall_protocol::{Phase, build};

use super::Director;
use super::event::Entrant;
use crate::room::name_key;
use crate::tournament::{Format, Pairing, Standing, Verdict, overall};
use crate::{Bot, Id, Time};

/// In a larger table, each result would change hundreds of ranks, and be sent to every phone as that.
const LIVE_TABLE: usize = 128;

/// What a tournament's state shows besides its own log.
pub struct Evening<'a> {
    /// The tournaments before it, oldest first.
    pub earlier: &'a [Director],
    /// The code of the one after it.
    pub next: Option<&'a str>,
    /// Between rounds, the pairings that the next would have.
    pub upcoming: &'a [Pairing],
    /// Gives a player's name.
    pub name_of: &'a dyn Fn(Id) -> String,
    /// When the last outage ended.
    pub since: Time,
    /// The time.
    pub now: Time,
}

/// What a list needs of a tournament. It is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    title: String,
    game: String,
    format: Format,
    is_started: bool,
    is_finished: bool,
    is_open: bool,
    entrants: usize,
}

impl Listing {
    /// The tournament as a list shows it.
    pub fn show(self, id: Id, code: String) -> TournamentListing {
        let unfinished = if self.is_started { Phase::Playing } else { Phase::Waiting };
        build!(TournamentListing {
            code,
            tournament_id: id.to_string(),
            title: self.title,
            game: self.game,
            format: self.format.into(),
            phase: if self.is_finished { Phase::Finished } else { unfinished },
            entrants: self.entrants,
            open: self.is_open,
            created_at: id.time(),
        })
    }
}

impl From<Format> for wire::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Swiss { .. } => Self::Swiss,
            Format::RoundRobin => Self::RoundRobin,
            Format::Knockout => Self::Knockout,
            Format::Heats { .. } => Self::Heats,
        }
    }
}

impl Director {
    /// Its row in lists. It has none if it is private, is waiting its turn, or was called off unplayed.
    pub fn listing(&self) -> Option<Listing> {
        let is_called_off = self.is_finished() && !self.is_started;
        (!(self.plan.settings.private || self.is_queued || is_called_off)).then(|| self.summary())
    }

    /// Its row in the host's list, which has every tournament.
    pub fn summary(&self) -> Listing {
        let takes_part =
            |&it: &usize| !self.rules.is_out(it) || self.rules.pairings_of(it).next().is_some();
        Listing {
            title: self.plan.title.clone(),
            game: self.plan.settings.game.clone(),
            format: self.plan.format,
            is_started: self.is_started,
            is_finished: self.is_finished(),
            is_open: self.is_open(),
            entrants: (0..self.entrants.len()).filter(takes_part).count(),
        }
    }

    /// The `tournament` message for someone who has no room to be in, with the pairings of the present
    /// round or of every one.
    pub fn state(&self, evening: &Evening, has_every_round: bool) -> TournamentState {
        let (plan, rules, settings) = (&self.plan, &self.rules, &self.plan.settings);
        let is_live = self.entrants.len() <= LIVE_TABLE || self.is_finished();
        let table = if is_live { rules.table() } else { rules.table_of_whole_rounds() };
        let hidden_round = self.hidden_round();
        let pairings = rules.pairings().iter().enumerate();
        let shown = pairings.filter(|(_, it)| {
            (has_every_round || it.round == rules.round()) && !it.entrants.is_empty()
        });
        let has_options = settings.options.as_object().is_some_and(|fields| !fields.is_empty());
        build!(TournamentState {
            code: settings.code.clone(),
            tournament_id: settings.id.to_string(),
            seq: self.seq,
            title: plan.title.clone(),
            game: settings.game.clone(),
            options: has_options.then(|| settings.options.clone()),
            format: plan.format.into(),
            phase: self.phase(),
            owner: plan.owner.to_string(),
            round: rules.round(),
            rounds: rules.rounds(),
            matches: plan.matches,
            seats: if let Format::Heats { seats, .. } = plan.format { seats } else { 2 },
            private: settings.private,
            open: self.is_open(),
            paused: self.is_paused && !self.is_finished(),
            break_ms_left: self
                .next_round_at(evening.since)
                .map(|at| at.saturating_sub(evening.now)),
            after: evening.earlier.last().map(|it| it.plan.settings.code.clone()),
            queued: self.is_queued,
            next: evening.next.map(Into::into),
            entrants: tagged(table.iter().map(|it| self.entrant_row(it, evening))),
            pairings: shown.map(|(number, it)| self.pairing(number, it, hidden_round)).collect(),
            upcoming: evening.upcoming.iter().map(|it| self.ids_in(it)).collect(),
            overall: self.overall(evening),
        })
    }

    fn ids_in(&self, pairing: &Pairing) -> Vec<String> {
        pairing.entrants.iter().map(|&entrant| self.entrants[entrant].id.to_string()).collect()
    }

    fn is_open(&self) -> bool {
        !self.is_finished() && self.rules.check_is_open().is_ok()
    }

    fn entrant_row(&self, standing: &Standing, evening: &Evening) -> (Id, wire::Entrant) {
        let (entrant, number) = (self.entrants[standing.entrant], standing.entrant);
        let mut row = row(entrant, standing, evening);
        (row.withdrawn, row.removed) =
            (self.rules.is_out(number), self.removed.contains(&entrant.id));
        let mut settled = self.rules.pairings_of(number).filter(|it| it.verdict.is_some());
        if let Some(last) = settled.next_back().filter(|_| self.plan.format == Format::Knockout) {
            row.knocked_out = self.rules.winner_of(last) != Some(number);
            let how = if row.knocked_out {
                "Drew, out as the lower seed"
            } else {
                "Drew, through as the higher seed"
            };
            row.note = (last.verdict == Some(Verdict::Places([1, 1]))).then(|| how.into());
        }
        (entrant.id, row)
    }

    fn overall(&self, evening: &Evening) -> Vec<wire::Entrant> {
        let all = evening.earlier.iter().chain(self.plan.after.map(|_| self));
        // One that was ended before its first result, as when it was started by mistake, gives no points.
        let is_result =
            |it: &Pairing| !matches!(it.verdict, None | Some(Verdict::Rest | Verdict::Bye));
        let finished =
            all.filter(|it| it.is_finished() && it.rules.pairings().iter().any(is_result));
        let ranks = |it: &Self| {
            it.rules.table().iter().map(|row| (it.entrants[row.entrant].id, row.rank)).collect()
        };
        let people: BTreeMap<_, _> =
            finished.clone().flat_map(|it| &it.entrants).map(|it| (it.id, *it)).collect();
        let table = overall(&Vec::from_iter(finished.map(ranks)));
        tagged(table.iter().map(|it| (it.entrant, row(people[&it.entrant], it, evening))))
    }

    fn pairing(
        &self,
        number: usize,
        pairing: &Pairing,
        hidden_round: Option<usize>,
    ) -> wire::Pairing {
        let (meeting, room) = (&self.meetings[number], self.room_of(number));
        let id_of = |entrant: usize| self.entrants[entrant].id.to_string();
        let is_knockout = self.plan.format == Format::Knockout;
        let is_open = pairing.verdict.is_none() && self.phase() == Phase::Playing;
        let is_absent = |&seat: &usize| match room.map(|room| &room.report).filter(|_| is_open) {
            Some(report) if report.latest.is_some() => report.gone.contains(&seat),
            Some(report) => {
                self.entrants[pairing.entrants[seat]].bot.is_none()
                    && !report.arrived.contains(&seat)
            }
            None => pairing.was_missed_by(pairing.entrants[seat]),
        };
        let matches = meeting.matches.iter().filter(|_| !is_open);
        build!(wire::Pairing {
            id: number + 1,
            round: pairing.round,
            slot: is_knockout.then_some(pairing.slot),
            entrants: self.ids_in(pairing),
            room: room.map(|room| room.code.clone()),
            places: pairing.verdict.as_ref().map(places),
            scores: match &pairing.verdict {
                Some(Verdict::Scores(scores)) =>
                    Some(scores.iter().map(|it| it.unwrap_or(0)).collect()),
                _ => None,
            },
            winner: self.rules.winner_of(pairing).filter(|_| is_knockout).map(id_of),
            absent: (0..pairing.entrants.len()).filter(is_absent).collect(),
            playing: is_open && !meeting.matches.is_empty(),
            hidden: hidden_round == Some(pairing.round)
                && room.is_some_and(|it| it.report.is_hidden),
            matches: matches.map(Id::to_string).collect(),
            by_owner: meeting.is_by_owner,
            note: note(pairing, is_knockout, meeting.is_by_owner),
        })
    }
}

fn row<T>(entrant: Entrant, standing: &Standing<T>, evening: &Evening) -> wire::Entrant {
    build!(wire::Entrant {
        id: entrant.id.to_string(),
        name: entrant.occupant().name(evening.name_of),
        bot: entrant.bot.map(Bot::level),
        rank: standing.rank,
        points: standing.points,
        tiebreaks: standing.tiebreaks.clone(),
    })
}

/// Gives a tag to each row whose name could be taken for another's.
fn tagged(rows: impl Iterator<Item = (Id, wire::Entrant)>) -> Vec<wire::Entrant> {
    let (rows, mut bearers) = (Vec::from_iter(rows), BTreeMap::<_, usize>::new());
    rows.iter().for_each(|(_, row)| *bearers.entry(name_key(&row.name)).or_default() += 1);
    let tag = |(id, mut row): (Id, wire::Entrant)| {
        row.tag = (bearers[&name_key(&row.name)] > 1).then(|| id.tag());
        row
    };
    rows.into_iter().map(tag).collect()
}

fn places(verdict: &Verdict) -> Vec<usize> {
    match verdict {
        Verdict::Rest | Verdict::Bye => vec![1],
        Verdict::Places(places) => places.into(),
        Verdict::Walkover(came) => came.map(|came| 2 - usize::from(came)).into(),
        Verdict::Scores(scores) => scores
            .iter()
            .map(|own| 1 + scores.iter().filter(|&other| other > own).count())
            .collect(),
    }
}

fn note(pairing: &Pairing, is_knockout: bool, is_by_owner: bool) -> Option<String> {
    let how = match &pairing.verdict {
        Some(Verdict::Rest) => Some("Rests this round"),
        Some(Verdict::Bye) => Some("A bye"),
        Some(Verdict::Walkover([false, false])) => Some("Neither came"),
        Some(Verdict::Walkover(_)) => Some("A walkover"),
        Some(Verdict::Places([1, 1])) if is_knockout => {
            Some("Drawn, so the higher seed goes through")
        }
        _ => None,
    };
    let repeat =
        pairing.is_repeat.then_some("They meet again, as no round without a repeat was left");
    let notes = Vec::from_iter(
        how.into_iter().chain(repeat).chain(is_by_owner.then_some("Set by the host")),
    );
    (!notes.is_empty()).then(|| notes.join(". "))
}
