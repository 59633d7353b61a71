//! How matches end, and what is kept of them: a result for history, and the room's tally.

use serde::{Deserialize, Serialize};
use turnhall_protocol::history::{PastMatch, PastSeat};
use turnhall_protocol::{self as wire, Outcome, Reason, build};

use super::{Bot, Occupant, Room};
use crate::games::Feats;
use crate::{Id, Time};

/// A match's line in history.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The match.
    pub id: Id,
    /// `None` if a correction has reopened the match.
    pub result: Option<MatchResult>,
}

impl Record {
    /// What a match is to have in history from now on.
    pub fn new(id: Id, result: Option<MatchResult>) -> Self {
        Self { id, result }
    }
}

/// How a match ended, and who was in it. It is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchResult {
    /// The game's name.
    pub game: String,
    /// The way of playing, if it has standings of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// Whether its room was private.
    pub private: bool,
    /// When it ended.
    pub at: Time,
    /// Who played.
    pub seats: Vec<Occupant>,
    /// What each seat achieved.
    pub feats: Vec<Feats>,
    /// Whether its places count.
    pub rated: bool,
    /// Whether its feats count.
    pub sets_records: bool,
    /// The places.
    pub ending: Ending,
    /// Why each seat is out. It is empty if none is, and in format 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<Option<Forfeit>>,
}

/// The places in a match, and what ended it. It is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// Each seat's place, with ties as 1, 1, 3.
    pub places: Vec<usize>,
    pub(super) cause: Cause,
}

/// Why a seat is out of its match. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forfeit {
    Resigned,
    Timeout,
    Left,
    Removed,
    Banned,
}

impl From<Forfeit> for wire::Forfeit {
    fn from(forfeit: Forfeit) -> Self {
        match forfeit {
            Forfeit::Resigned => Self::Resigned,
            Forfeit::Timeout => Self::Timeout,
            Forfeit::Left => Self::Left,
            Forfeit::Removed => Self::Removed,
            Forfeit::Banned => Self::Banned,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    Played,
    Resigned,
    Timeout,
    Abandoned,
    Unfinished,
}

impl Ending {
    /// Whether several played to a result, and all came first.
    pub fn is_draw(&self) -> bool {
        let is_contest = self.places.len() > 1 && self.cause != Cause::Abandoned;
        is_contest && self.places.iter().all(|&place| place == 1)
    }

    /// Whether a seat came first, ahead of someone.
    pub fn is_won_by(&self, seat: usize) -> bool {
        let is_ahead = self.places.iter().any(|&place| place > 1);
        self.cause != Cause::Abandoned && is_ahead && self.places.get(seat) == Some(&1)
    }

    pub(super) fn outcome(&self) -> Outcome {
        let reason = match self.cause {
            Cause::Played => Reason::Played,
            Cause::Resigned => Reason::Resigned,
            Cause::Timeout => Reason::Timeout,
            Cause::Abandoned => Reason::Abandoned,
            Cause::Unfinished => Reason::Unfinished,
        };
        build!(Outcome { places: self.places.clone(), reason })
    }
}

impl MatchResult {
    /// The match as history shows it, given the names of people.
    pub fn past(&self, id: Id, name_of: impl Fn(Id) -> String) -> PastMatch {
        let seat = |(index, ((occupant, &place), feats)): (usize, ((&Occupant, _), &Feats))| {
            build!(PastSeat {
                name: occupant.name(&name_of),
                player: occupant.person().map(|id| id.to_string()),
                tag: occupant.person().map(Id::tag),
                guest: matches!(occupant, Occupant::Guest { .. }),
                bot: occupant.bot().map(Bot::level),
                place,
                score: feats.points,
                scratch: feats.scratch.or(feats.game),
                unfinished: feats.scratch.is_some() && feats.game.is_none(),
                forfeit: self.forfeits.get(index).copied().flatten().map(Into::into),
            })
        };
        build!(PastMatch {
            id: id.to_string(),
            game: self.game.clone(),
            mode: self.mode.clone(),
            ended_at: self.at,
            reason: self.ending.outcome().reason,
            rated: self.rated,
            private: self.private,
            seats: self
                .seats
                .iter()
                .zip(&self.ending.places)
                .zip(&self.feats)
                .enumerate()
                .map(seat)
                .collect(),
        })
    }
}

impl Room {
    pub(super) fn ending(&self) -> Option<&Ending> {
        self.current.as_ref()?.ending.as_ref()
    }

    /// A seat's wins in this room. The last match is counted afresh, since it can be corrected.
    pub(super) fn wins(&self, seat: usize) -> u32 {
        self.seats[seat].wins + u32::from(self.ending().is_some_and(|it| it.is_won_by(seat)))
    }

    pub(super) fn all_draws(&self) -> u32 {
        self.draws + u32::from(self.ending().is_some_and(Ending::is_draw))
    }

    /// Whether the match is the players' own work, on a deal that they had not seen.
    fn is_fair(&self) -> bool {
        self.current.as_ref().is_some_and(|it| !it.replayed && !it.was_interfered_with)
    }

    pub(super) fn is_rated(&self) -> bool {
        self.current.as_ref().is_some_and(|current| {
            let mut seats = self.seats.iter().take(current.seats());
            let is_judged =
                !(self.rules.scorekeeping || self.settings.private || current.abandoned);
            self.is_fair()
                && is_judged
                && current.seats() > 1
                && !current.has_ended_unplayed()
                && seats.all(|seat| matches!(seat.occupant, Occupant::Player(_)))
        })
    }

    pub(super) fn record(&self, at: Time) -> Option<Record> {
        let current = self.current.as_ref()?;
        let forfeits = (0..current.seats()).map(|seat| current.forfeit_of(seat));
        let has_forfeits = forfeits.clone().any(|forfeit| forfeit.is_some());
        let result = current.ending.clone().map(|ending| MatchResult {
            game: self.settings.game.clone(),
            mode: self.rules.mode.map(Into::into),
            private: self.settings.private,
            at,
            seats: self.seats.iter().take(current.seats()).map(|seat| seat.occupant).collect(),
            feats: (0..current.seats()).map(|seat| current.game.feats(seat)).collect(),
            rated: self.is_rated(),
            sets_records: self.is_fair() && !self.settings.private,
            ending,
            forfeits: if has_forfeits { forfeits.collect() } else { Vec::new() },
        });
        Some(Record::new(current.id, result))
    }
}
