//! The scores of the games that a room has kept one after another, as at an alley.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use turnhall_protocol::{Series, SeriesRow, SeriesScore, build};

use super::Room;
use super::event::SeriesGame;
use super::view::name_key;
use crate::Id;

/// Every checkpoint holds the series, so it has at most this many games.
const GAMES_KEPT: usize = 12;

impl Room {
    /// The series with the current match, once that has ended. It is counted afresh, since it can be
    /// corrected.
    pub(super) fn series_games(&self) -> Vec<SeriesGame> {
        let is_counted = self.rules.scorekeeping && self.ending().is_some();
        let last = self.current.as_ref().filter(|_| is_counted).map(|current| {
            let score =
                |seat: usize| Some((self.seats[seat].occupant.person()?, current.game.feats(seat)));
            SeriesGame { id: current.id, scores: (0..current.seats()).filter_map(score).collect() }
        });
        let was_played = |game: &SeriesGame| game.scores.iter().any(|(_, it)| it.scratch > Some(0));
        let mut games: Vec<_> =
            self.series.iter().cloned().chain(last.filter(was_played)).collect();
        games.split_off(games.len().saturating_sub(GAMES_KEPT))
    }

    pub(super) fn show_series(&self, name_of: impl Fn(Id) -> String) -> Option<Series> {
        let games = Some(self.series_games()).filter(|games| !games.is_empty())?;
        let people = BTreeSet::from_iter(games.iter().flat_map(|game| &game.scores).map(|it| it.0));
        let keys = Vec::from_iter(people.iter().map(|&person| name_key(&name_of(person))));
        let row = |(&person, key): (&Id, &u64)| {
            let games: Vec<_> = games.iter().map(|game| score_in(game, person)).collect();
            let sum = |of: fn(&SeriesScore) -> u32| games.iter().flatten().map(of).sum();
            let (scratch, total) = (sum(|it| it.scratch), sum(|it| it.scratch + it.handicap));
            let tag = (keys.iter().filter(|&other| other == key).count() > 1).then(|| person.tag());
            build!(SeriesRow { name: name_of(person), tag, games, scratch, total })
        };
        let mut rows: Vec<_> = people.iter().zip(&keys).map(row).collect();
        rows.sort_by_key(|row| Reverse(row.total));
        Some(build!(Series { matches: games.iter().map(|it| it.id.to_string()).collect(), rows }))
    }

    /// Gives a guest's earlier games to the guest whose name was meant, unless both were in one.
    pub(super) fn rename_in_series(&mut self, old: Id, new: Id) {
        for game in self.series.iter_mut().filter(|game| score_in(game, new).is_none()) {
            game.scores.iter_mut().filter(|it| it.0 == old).for_each(|it| it.0 = new);
        }
    }
}

fn score_in(game: &SeriesGame, person: Id) -> Option<SeriesScore> {
    let (_, feats) = game.scores.iter().find(|it| it.0 == person)?;
    let (scratch, points) = feats.scratch.zip(feats.points)?;
    let handicap = points.saturating_sub(scratch);
    Some(build!(SeriesScore { scratch, handicap, unfinished: feats.game.is_none() }))
}
