//! Which part of a crowd's results its viewer needs: the top, and their own place with its neighbours.

use std::cmp::Reverse;

use turnhall_protocol::words::{Round, View};

const TOP: usize = 3;
/// The top and the viewer's neighbours make this many rows.
const ROWS: usize = 6;

/// Whether there are too many players to list. A server of release 0.1.0 gives no places to go by.
pub fn is_crowd(view: &View) -> bool {
    view.places.len() > ROWS
}

pub fn ranked(places: &[usize]) -> Vec<usize> {
    let mut seats = Vec::from_iter(0..places.len());
    seats.sort_by_key(|&seat| places[seat]);
    seats
}

pub fn excerpt(places: &[usize], own: Option<usize>) -> Vec<usize> {
    let mut seats = ranked(places);
    let at = seats.iter().position(|&seat| Some(seat) == own).unwrap_or_default();
    let from = at.saturating_sub(1).min(seats.len().saturating_sub(ROWS - TOP));
    seats.drain(TOP.min(from)..from);
    seats.truncate(ROWS);
    seats
}

/// The seats by their scores in a round, the best first.
pub fn by_score(round: &Round) -> Vec<usize> {
    let mut seats = Vec::from_iter(0..round.plays.len());
    seats.sort_by_key(|&seat| Reverse(round.plays[seat].score));
    seats
}

pub fn top_of(round: &Round) -> impl Iterator<Item = usize> {
    by_score(round).into_iter().take(TOP).filter(|&seat| round.plays[seat].score > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_has_the_top_and_the_viewers_neighbours() {
        let places = Vec::from_iter(1..=30);
        assert_eq!(excerpt(&places, Some(11)), [0, 1, 2, 10, 11, 12]);
        assert_eq!(excerpt(&places, Some(29)), [0, 1, 2, 27, 28, 29]);
        for own in [None, Some(0), Some(4)] {
            assert_eq!(excerpt(&places, own), [0, 1, 2, 3, 4, 5]);
        }
    }
}
