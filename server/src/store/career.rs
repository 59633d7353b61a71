//! Ratings, averages and records: what a person's matches in one game add up to. Every back end
//! keeps them by these rules, in the transaction of the result.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};
use turnhall_engine::{Id, MatchResult, Occupant};

use super::Leaderboard;

/// The rating of someone about whom nothing is known.
const START: f64 = 1000.0;
/// Adding this puts everyone who has a rating above those who have none.
const RATED_OFFSET: f64 = 1e6;

/// This is stored as JSON, so its fields must keep their names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    /// The estimate of skill, and its uncertainty.
    skill: Option<(f64, f64)>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Losses are of matches between two. Those of three or more are counted here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub places: Option<Places>,
    pub games: u32,
    total: u64,
    pub high: Option<u32>,
    /// The highest score among pruned matches, which a correction could not look up again.
    high_pruned: Option<u32>,
    pub best: Option<(u32, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Places {
    pub matches: u32,
    /// How often they came first, second and third.
    pub podium: [u32; 3],
    pub sum: u64,
}

impl Places {
    fn add(&mut self, place: usize) {
        (self.matches, self.sum) = (self.matches + 1, self.sum + place as u64);
        (1..).zip(&mut self.podium).for_each(|(step, times)| *times += u32::from(step == place));
    }
}

impl Career {
    /// The rating is three uncertainties under the estimate, so that one lucky match tops no table.
    pub fn rating(&self) -> Option<f64> {
        self.skill.map(|(skill, uncertainty)| START + 40.0 * (skill - 3.0 * uncertainty))
    }

    /// The rating by which a tournament seeds. Someone who has none counts as where everyone starts.
    pub fn seeding(&self) -> i32 {
        self.rating().unwrap_or(START).round() as i32
    }

    pub fn average(&self) -> Option<f64> {
        (self.games > 0).then(|| self.total as f64 / f64::from(self.games))
    }

    /// The figure that standings are sorted by. A career without one need not be stored.
    pub fn merit(&self) -> Option<f64> {
        let best = self.best.as_ref().map(|&(score, _)| score.into());
        self.rating().map(|rating| RATED_OFFSET + rating).or(self.average()).or(best)
    }

    /// Sets the highest score after a correction, given the highest among the stored matches.
    pub fn reset_high(&mut self, highest_stored: Option<u32>) {
        self.high = highest_stored.max(self.high_pruned);
    }
}

/// Whose career it is, and in which standings.
pub type CareerKey = (Leaderboard, Id);

/// The careers that one transaction changes.
pub type Careers = BTreeMap<CareerKey, Career>;

/// The careers to load before these results are added, withdrawn or pruned.
pub fn keys<'a>(results: impl IntoIterator<Item = &'a MatchResult>) -> BTreeSet<CareerKey> {
    let counted = results.into_iter().filter(|result| counts(result));
    counted.flat_map(|it| appearances(it).map(|seat| (Leaderboard::of(it), seat.person))).collect()
}

/// Withdraws the results that have been corrected, and then adds the new ones. Only typed scores can
/// be corrected, and they are never rated, so there is no rating to undo.
///
/// It returns the careers that need [`Career::reset_high`] once the new results are stored. That
/// search reads all of a person's matches while moves wait, so it is asked for only if it matters.
pub fn replace(
    careers: &mut Careers,
    withdrawn: &[&MatchResult],
    added: &[&MatchResult],
) -> BTreeSet<CareerKey> {
    let mut lost_high = BTreeSet::new();
    for (key, score) in withdrawn.iter().flat_map(|result| scores(result)) {
        let career = careers.entry(key.clone()).or_default();
        career.games = career.games.saturating_sub(1);
        career.total = career.total.saturating_sub(score.into());
        lost_high.extend((career.high <= Some(score)).then_some(key));
    }
    added.iter().filter(|result| counts(result)).for_each(|result| add(result, careers));
    lost_high
}

pub fn note_pruned(careers: &mut Careers, result: &MatchResult) {
    for (key, score) in scores(result) {
        let career = careers.entry(key).or_default();
        career.high_pruned = career.high_pruned.max(Some(score));
    }
}

pub fn scores(result: &MatchResult) -> impl Iterator<Item = (CareerKey, u32)> {
    appearances(result).filter_map(|it| Some(((Leaderboard::of(result), it.person), it.score?)))
}

/// A person's seat in a match.
pub struct Appearance {
    pub seat: usize,
    pub person: Id,
    /// This is set if it is part of their average.
    pub score: Option<u32>,
}

pub fn appearances(result: &MatchResult) -> impl Iterator<Item = Appearance> {
    result.seats.iter().zip(&result.feats).enumerate().filter_map(|(seat, (occupant, feats))| {
        let score = feats.game.filter(|_| result.sets_records);
        Some(Appearance { seat, person: Occupant::person(*occupant)?, score })
    })
}

/// Whether a match changes any career.
fn counts(result: &MatchResult) -> bool {
    let has_feats = result.feats.iter().any(|feats| feats.game.is_some() || feats.best.is_some());
    result.rated || result.sets_records && has_feats
}

/// Adds a match to the careers of those who were in it.
fn add(result: &MatchResult, careers: &mut Careers) {
    let mut skills =
        if result.rated { skills_after(result, careers) } else { Vec::new() }.into_iter();
    for Appearance { seat, person, score } in appearances(result) {
        let career = careers.entry((Leaderboard::of(result), person)).or_default();
        if let Some(skill) = skills.next() {
            career.skill = Some(skill);
            let (is_win, is_draw) = (result.ending.is_won_by(seat), result.ending.is_draw());
            career.wins += u32::from(is_win);
            career.draws += u32::from(is_draw);
            match result.seats.len() {
                ..=2 => career.losses += u32::from(!is_win && !is_draw),
                _ => career.places.get_or_insert_default().add(result.ending.places[seat]),
            }
        }
        career.games += u32::from(score.is_some());
        career.total += u64::from(score.unwrap_or(0));
        career.high = career.high.max(score);
        let best = result.feats[seat].best.as_ref().filter(|_| result.sets_records);
        if best.map(|it| it.0) > career.best.as_ref().map(|it| it.0) {
            career.best = best.cloned();
        }
    }
}

/// Each seat's skill after a rated match: the mean of where a match against each other seat would
/// leave it. Weng-Lin's own rule for many adds those up, so that one match of a whole class would
/// leave no uncertainty, and its ratings would stand for ever.
fn skills_after(result: &MatchResult, careers: &Careers) -> Vec<(f64, f64)> {
    let before = |it: Appearance| {
        let skill =
            careers.get(&(Leaderboard::of(result), it.person)).and_then(|career| career.skill);
        (it.seat, skill.map_or_else(WengLinRating::new, Into::into))
    };
    let (players, places): (Vec<_>, _) =
        (appearances(result).map(before).collect(), &result.ending.places);
    let after = |(seat, skill): &(usize, WengLinRating)| {
        let pairings = players.iter().filter(|(other, _)| other != seat).map(|(other, theirs)| {
            let outcome = match places[*seat].cmp(&places[*other]) {
                Ordering::Less => Outcomes::WIN,
                Ordering::Equal => Outcomes::DRAW,
                Ordering::Greater => Outcomes::LOSS,
            };
            weng_lin(skill, theirs, &outcome, &WengLinConfig::new()).0
        });
        let share = 1.0 / (players.len() - 1) as f64;
        pairings.fold((0.0, 0.0), |(mean, uncertainty), it| {
            (mean + share * it.rating, uncertainty + share * it.uncertainty)
        })
    };
    players.iter().map(after).collect()
}
