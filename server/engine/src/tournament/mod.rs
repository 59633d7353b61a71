//! The rules of tournaments: from the entrants and the results so far, the next round and the table.
//!
//! Entrants are numbered from 0 in the order of entry, and pairings in the order in which they were
//! made. Nothing here is random, so every node works out the same round from the same results.

mod heats;
mod knockout;
mod pairing;
mod round_robin;
mod swiss;
mod table;

use serde::{Deserialize, Serialize};
use turnhall_protocol::{ErrorCode, Refusal};

pub use self::pairing::{Pairing, Verdict};
pub use self::table::{Standing, overall};

/// A Swiss round compares every entrant with every other.
pub const MOST_ENTRANTS: usize = 1024;
/// An entrant who misses this many pairings in a row has withdrawn.
const ABSENCES_TO_WITHDRAW: usize = 2;

/// How entrants are paired and ranked. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// Like scores meet, and nobody meets twice.
    Swiss {
        /// How many rounds were asked for, if any number was.
        rounds: Option<usize>,
    },
    /// Everyone meets once.
    RoundRobin,
    /// Winners go on.
    Knockout,
    /// All play at once, for their scores.
    Heats {
        /// How many rounds there are.
        rounds: usize,
        /// The most in one room.
        seats: usize,
    },
}

/// A tournament's entrants and pairings.
#[derive(Clone, Debug)]
pub struct Tournament {
    format: Format,
    entrants: Vec<Entrant>,
    /// Those who were in at the start, by rating and then by entry.
    seeds: Vec<usize>,
    pairings: Vec<Pairing>,
}

#[derive(Clone, Debug)]
struct Entrant {
    rating: Option<i32>,
    has_withdrawn: bool,
    /// How many pairings had been made when they last returned. Absences from those no longer count.
    returned_at: usize,
    /// Their pairings so far.
    pairings: Vec<usize>,
}

impl Tournament {
    /// A tournament that nobody has entered.
    pub fn new(format: Format) -> Self {
        Self { format, entrants: Vec::new(), seeds: Vec::new(), pairings: Vec::new() }
    }

    /// Adds an entrant, and gives their number.
    pub fn enter(&mut self, rating: Option<i32>) -> Result<usize, Refusal> {
        self.check_is_open()?;
        let (has_withdrawn, returned_at, pairings) = Default::default();
        self.entrants.push(Entrant { rating, has_withdrawn, returned_at, pairings });
        Ok(self.entrants.len() - 1)
    }

    /// Refuses a newcomer who is too late, or one too many.
    pub fn check_is_open(&self) -> Result<(), Refusal> {
        self.check_is_in_time()?;
        if self.entrants.len() >= MOST_ENTRANTS {
            let cause =
                format!("The tournament has {MOST_ENTRANTS} entrants, the most that it can.");
            return Err(ErrorCode::RoomFull.because(cause));
        }
        Ok(())
    }

    fn check_is_in_time(&self) -> Result<(), Refusal> {
        let played = self.round().saturating_sub((!self.is_round_over()).into());
        let takes_latecomers =
            matches!(self.format, Format::Swiss { .. }) && 2 * played < self.rounds();
        if self.round() > 0 && !takes_latecomers {
            return Err(ErrorCode::WrongPhase.because("It is too late to enter. You can watch."));
        }
        Ok(())
    }

    /// Gives the entrants the ratings by which they will be seeded, in the order of entry.
    pub fn rate(&mut self, ratings: &[i32]) {
        self.entrants.iter_mut().zip(ratings).for_each(|(it, &rating)| it.rating = Some(rating));
    }

    /// Puts an entrant who is out back in. One who left before their first pairing is a latecomer.
    pub fn readmit(&mut self, entrant: usize) -> Result<(), Refusal> {
        if self.pairings_of(entrant).next().is_none() {
            self.check_is_in_time()?;
        }
        if let Some(entrant) = self.entrants.get_mut(entrant) {
            (entrant.has_withdrawn, entrant.returned_at) = (false, self.pairings.len());
        }
        Ok(())
    }

    /// Keeps an entrant out of all later rounds. Their results stand.
    pub fn withdraw(&mut self, entrant: usize) {
        self.entrants.get_mut(entrant).into_iter().for_each(|it| it.has_withdrawn = true);
    }

    /// Whether an entrant has withdrawn, or has been absent too often. Correcting an absence undoes that.
    pub fn is_out(&self, entrant: usize) -> bool {
        let Some(Entrant { has_withdrawn, returned_at, pairings, .. }) = self.entrants.get(entrant)
        else {
            return true;
        };
        let since = pairings.iter().rev().take_while(|&number| number >= returned_at);
        let met = since
            .map(|&it| &self.pairings[it])
            .filter(|it| it.verdict.is_some() && !it.is_unplayed());
        *has_withdrawn
            || met.take_while(|pairing| pairing.was_missed_by(entrant)).count()
                >= ABSENCES_TO_WITHDRAW
    }

    /// Every pairing so far.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The present round, from 1. It is 0 before the start.
    pub fn round(&self) -> usize {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    /// How many rounds there are, or would be if it started now.
    pub fn rounds(&self) -> usize {
        let field = if self.round() == 0 { self.active().len() } else { self.seeds.len() };
        let (halvings, all_meet) = (
            field.next_power_of_two().ilog2() as usize,
            field.next_multiple_of(2).saturating_sub(1),
        );
        match self.format {
            Format::Swiss { rounds } => rounds.unwrap_or(halvings).min(all_meet),
            Format::RoundRobin => all_meet,
            Format::Knockout => halvings,
            Format::Heats { rounds, .. } => rounds,
        }
    }

    /// Whether every pairing has its verdict.
    pub fn is_round_over(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.verdict.is_some())
    }

    /// Whether a round is left, and enough entrants for it. The first round needs two.
    pub fn has_next_round(&self) -> bool {
        let goes_on_alone = matches!(self.format, Format::Knockout | Format::Heats { .. });
        let needed = if self.round() > 0 && goes_on_alone { 1 } else { 2 };
        self.round() < self.rounds() && self.active().len() >= needed
    }

    /// Makes the next round if one is due, and gives its pairings. Once a round is over, an empty answer
    /// means that the tournament is.
    pub fn pair(&mut self) -> &[Pairing] {
        let (round, made) = (self.round() + 1, self.pairings.len());
        if !self.is_round_over() || !self.has_next_round() {
            return &[];
        }
        self.seed();
        self.add_round(match self.format {
            Format::Swiss { .. } => self.swiss_round(round),
            Format::RoundRobin => self.round_robin_round(round),
            Format::Knockout => self.knockout_round(round),
            Format::Heats { seats, .. } => self.heats_round(round, seats),
        });
        &self.pairings[made..]
    }

    /// Adds a round that [`Self::pair`] once gave, so that no later rule can change it.
    pub(crate) fn add_round(&mut self, pairings: Vec<Pairing>) {
        self.seed();
        self.pairings.extend(pairings);
        self.index_pairings();
    }

    fn seed(&mut self) {
        if self.round() == 0 {
            self.seeds = self.active();
            self.seeds.sort_by_key(|&entrant| std::cmp::Reverse(self.entrants[entrant].rating));
        }
    }

    /// Settles a pairing or corrects it. A knockout's correction changes who is in the next round's
    /// pairing, whose number it gives, and is refused once `has_begun` says so of that.
    pub fn settle(
        &mut self,
        number: usize,
        verdict: Verdict,
        has_begun: impl Fn(usize) -> bool,
    ) -> Result<Option<usize>, Refusal> {
        let pairing = self.pairings.get(number).ok_or_else(|| {
            ErrorCode::BadRequest.because(format!("There is no pairing {number}."))
        })?;
        pairing
            .check(&verdict, self.format)
            .map_err(|cause| ErrorCode::BadRequest.because(cause))?;
        if self.format == Format::Knockout && pairing.round < self.round() {
            return self.correct_knockout(number, verdict, has_begun);
        }
        self.pairings[number].verdict = Some(verdict);
        Ok(None)
    }

    pub(crate) fn active(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&entrant| !self.is_out(entrant)).collect()
    }

    /// Those who are still in, by the table and then by seed. Latecomers come after the seeds.
    fn active_by_rank(&self) -> Vec<usize> {
        self.table().into_iter().map(|row| row.entrant).filter(|&it| !self.is_out(it)).collect()
    }

    fn seed_of(&self, entrant: usize) -> usize {
        self.seeds.iter().position(|&seed| seed == entrant).unwrap_or(self.seeds.len() + entrant)
    }

    pub(crate) fn pairings_of(&self, entrant: usize) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.entrants
            .get(entrant)
            .into_iter()
            .flat_map(|it| &it.pairings)
            .map(|&it| &self.pairings[it])
    }

    fn index_pairings(&mut self) {
        self.entrants.iter_mut().for_each(|entrant| entrant.pairings.clear());
        for (number, pairing) in self.pairings.iter().enumerate() {
            pairing
                .entrants
                .iter()
                .for_each(|&entrant| self.entrants[entrant].pairings.push(number));
        }
    }

    /// How much more often an entrant has moved first than second before a round, and which they did last.
    fn first_moves(&self, entrant: usize, round: usize) -> (i64, i64) {
        let met = self.pairings_of(entrant).filter(|it| it.round < round && it.entrants.len() == 2);
        let sides = met.map(|pairing| if pairing.entrants[0] == entrant { 1 } else { -1 });
        sides.fold((0, 0), |(balance, _), side| (balance + side, side))
    }

    /// Seats two so that whoever has moved first less often, or less lately, does so now.
    fn seated(&self, round: usize, slot: usize, mut two: [usize; 2]) -> Pairing {
        two.rotate_left(slot % 2);
        two.sort_by_key(|&entrant| self.first_moves(entrant, round));
        Pairing::new(round, slot, two.into(), None)
    }
}
