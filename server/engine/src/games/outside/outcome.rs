//! How a match ended, as its game says.

use crate::games::Feats;

/// Who came where. Seats that have forfeited are placed last, whatever this says of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Winners(Vec<usize>),
    Places(Vec<usize>),
    Highest(Vec<i64>),
    Lowest(Vec<i64>),
}

impl Outcome {
    /// This seat is first, and the others share second place.
    pub fn winner(seat: usize) -> Self {
        Self::winners([seat])
    }

    /// These seats, such as a team's, share first place.
    pub fn winners(seats: impl IntoIterator<Item = usize>) -> Self {
        Self(Kind::Winners(seats.into_iter().collect()))
    }

    /// Everyone is level.
    pub fn draw() -> Self {
        Self::winners([])
    }

    /// A place for each seat, in the order of the seats. Lower is better, and equals tie.
    pub fn places(places: impl IntoIterator<Item = usize>) -> Self {
        Self(Kind::Places(places.into_iter().collect()))
    }

    /// A score for each seat, of which the highest wins. Unless one is below 0, history keeps them and
    /// standings average them.
    pub fn highest(scores: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        Self(Kind::Highest(scores.into_iter().map(Into::into).collect()))
    }

    /// A score for each seat, of which the lowest wins. Unless one is below 0, history keeps them.
    pub fn lowest(scores: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        Self(Kind::Lowest(scores.into_iter().map(Into::into).collect()))
    }

    /// A figure for each seat, higher being better. It panics if the outcome does not fit the seats.
    pub(super) fn ranks(&self, seats: usize) -> Vec<u32> {
        let ranks: Vec<_> = match &self.0 {
            Kind::Winners(winners) => {
                assert!(
                    winners.iter().all(|&seat| seat < seats),
                    "a winner is no seat of the match"
                );
                (0..seats).map(|seat| winners.contains(&seat).into()).collect()
            }
            Kind::Places(places) => beaten(places, |own, other| own < other),
            Kind::Highest(scores) => beaten(scores, |own, other| own > other),
            Kind::Lowest(scores) => beaten(scores, |own, other| own < other),
        };
        assert!(
            ranks.len() == seats,
            "the outcome is for {} seats, and there are {seats}",
            ranks.len()
        );
        ranks
    }

    pub(super) fn feats(&self, seat: usize) -> Feats {
        let (Kind::Highest(scores) | Kind::Lowest(scores)) = &self.0 else {
            return Feats::default();
        };
        let kept: Option<Vec<u32>> = scores.iter().map(|&score| score.try_into().ok()).collect();
        let points = kept.and_then(|kept| kept.get(seat).copied());
        Feats {
            points,
            game: points.filter(|_| matches!(self.0, Kind::Highest(_))),
            ..Feats::default()
        }
    }
}

/// How many of the others each has beaten.
fn beaten<T>(all: &[T], beats: fn(&T, &T) -> bool) -> Vec<u32> {
    all.iter().map(|own| all.iter().filter(|other| beats(own, other)).count() as u32).collect()
}

#[test]
fn scores_below_zero_are_ranked_rightly_and_not_kept() {
    assert_eq!(Outcome::highest([-8, 0, 3, -8]).ranks(4), [0, 2, 3, 0]);
    assert_eq!(Outcome::lowest([-8, 0]).ranks(2), [1, 0]);
    assert_eq!([[-8, 3], [0, 3]].map(|it| Outcome::highest(it).feats(1).game), [None, Some(3)]);
}
