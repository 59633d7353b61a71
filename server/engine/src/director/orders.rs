//! Deciding what entrants and the owner ask for. Asking again changes nothing.

use std::collections::BTreeSet;

use turnhall_protocol::tournament::{Direct, Order};
use turnhall_protocol::{ErrorCode, Level, Phase, Refusal};

use super::Director;
use super::event::{Entrant, Event};
use crate::tournament::{Format, Verdict};
use crate::{Bot, Id, Rng, Time};

/// This is far above what a hundred matches of any game can score.
const MOST_SCORE: u32 = 1_000_000;

impl Director {
    /// Enters a player, or puts them back in.
    pub fn enter(&mut self, player: Id, now: Time) -> Result<(), Refusal> {
        let number = self.numbers.get(&player);
        if self.removed.contains(&player) {
            return Err(ErrorCode::NotAllowed.because("You were removed from this tournament."));
        }
        if number.is_some_and(|&it| !self.rules.is_out(it) || self.is_finished()) {
            return Ok(());
        }
        self.check_is_unfinished()?;
        self.record(now, Event::Entered(Entrant { id: player, bot: None }))
    }

    /// Takes a player out, if they are in.
    pub fn withdraw(&mut self, player: Id, now: Time) {
        if self.numbers.get(&player).is_some_and(|&it| !self.rules.is_out(it)) {
            self.try_record(now, Event::Withdrew(player));
        }
    }

    /// Takes an entrant out for good.
    pub fn remove(&mut self, entrant: Id, now: Time) {
        if !self.removed.contains(&entrant) {
            self.try_record(now, Event::Removed(entrant));
        }
    }

    /// The players who could still be paired.
    pub fn players_still_in(&self) -> impl Iterator<Item = Id> {
        self.players().filter(|id| !self.is_finished() && !self.removed.contains(id))
    }

    /// Stops it with the table as it stands.
    pub fn end(&mut self, now: Time) {
        if !self.is_finished() {
            self.try_record(now, Event::Ended);
        }
    }

    /// Carries out the owner's order. `rating_of` gives the rating by which an entrant is seeded.
    pub fn direct(
        &mut self,
        player: Id,
        direct: &Direct,
        rating_of: impl Fn(Id) -> i32,
        now: Time,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        if player != self.plan.owner {
            return Err(ErrorCode::NotAllowed.because("Only the tournament's owner can do that."));
        }
        let Some(key) = self.keys.unused(player, &direct.key) else { return Ok(()) };
        match &direct.order {
            Order::Start => self.start(rating_of, now)?,
            Order::AddBot { bot } => self.add_bot(*bot, Id::new(now, rng), now)?,
            Order::Remove { entrant } => {
                let known = Id::parse(entrant).filter(|id| self.numbers.contains_key(id));
                let missing = || ErrorCode::BadRequest.because("No entrant has that id.");
                self.remove(known.ok_or_else(missing)?, now);
            }
            Order::SetResult { pairing, places, scores } => {
                self.set_result(*pairing, places.as_deref(), scores.as_deref(), now)?
            }
            Order::Pause { paused } if *paused == self.is_paused => {}
            Order::Pause { paused } => {
                self.check_is_unfinished()?;
                self.record(now, Event::Paused(*paused))?
            }
            Order::End => self.end(now),
            _ => return Err(ErrorCode::BadRequest.because("This server has no such order.")),
        }
        key.into_iter().try_for_each(|key| self.record(now, Event::Keyed(key)))
    }

    fn check_is_unfinished(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Finished => Err(ErrorCode::WrongPhase.because("That tournament is over.")),
            _ => Ok(()),
        }
    }

    fn start(&mut self, rating_of: impl Fn(Id) -> i32, now: Time) -> Result<(), Refusal> {
        if self.is_started {
            return Ok(());
        }
        self.check_is_unfinished()?;
        if self.is_queued {
            return Err(ErrorCode::WrongPhase.because("The tournament before it has not finished."));
        }
        if !self.rules.has_next_round() {
            return Err(ErrorCode::NotAllowed.because("A tournament needs two entrants."));
        }
        let ratings = self.entrants.iter().map(|entrant| rating_of(entrant.id)).collect();
        self.record(now, Event::Started { ratings })
    }

    fn add_bot(&mut self, level: Level, id: Id, now: Time) -> Result<(), Refusal> {
        self.check_is_unfinished()?;
        if let Some(cause) = &self.plan.no_bots {
            return Err(ErrorCode::NotAllowed.because(cause));
        }
        self.record(now, Event::Entered(Entrant { id, bot: Some(self.unused_bot(level, None)) }))
    }

    /// A bot that no entrant is: the `wanted` one if it can be.
    pub(super) fn unused_bot(&self, level: Level, wanted: Option<Bot>) -> Bot {
        let used: BTreeSet<_> = self.entrants.iter().filter_map(|it| it.bot).collect();
        let is_used = |bot| used.contains(&bot);
        wanted.filter(|&bot| !is_used(bot)).unwrap_or_else(|| Bot::new(level, None, is_used))
    }

    fn set_result(
        &mut self,
        id: usize,
        places: Option<&[usize]>,
        scores: Option<&[u32]>,
        now: Time,
    ) -> Result<(), Refusal> {
        let bad = |cause: String| ErrorCode::BadRequest.because(cause);
        let number = id.checked_sub(1).filter(|&number| number < self.meetings.len());
        let number = number.ok_or_else(|| bad(format!("There is no pairing {id}.")))?;
        let pairing = &self.rules.pairings()[number];
        let verdict = match (self.plan.format, places, scores) {
            (_, _, Some(scores)) if scores.iter().any(|&score| score > MOST_SCORE) => {
                return Err(bad(format!("A score is at most {MOST_SCORE}.")));
            }
            (Format::Heats { .. }, None, Some(scores)) => {
                // Whoever was absent and is given nothing stays absent.
                let was_absent =
                    |seat| pairing.entrants.get(seat).is_some_and(|&it| pairing.was_missed_by(it));
                let score = |(seat, &score)| (score > 0 || !was_absent(seat)).then_some(score);
                Verdict::Scores(scores.iter().enumerate().map(score).collect())
            }
            (Format::Heats { .. }, ..) => {
                return Err(bad("A heat's result is its `scores`.".into()));
            }
            (_, Some([2, 2]), None) => Verdict::Walkover([false; 2]),
            (_, Some(&[first, second]), None) => Verdict::Places([first, second]),
            _ => {
                return Err(bad("A pairing's result is its two `places`, such as 1 and 2.".into()));
            }
        };
        if self.meetings[number].is_by_owner && pairing.verdict.as_ref() == Some(&verdict) {
            return Ok(());
        }
        self.record(now, Event::Corrected { pairing: number, verdict })
    }
}
