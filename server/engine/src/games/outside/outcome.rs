//! How a match ended, as its game says.

use crate::games::Feats;

/// Who came where. Seats that have forfeited are placed last, whatever this says of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Winners(Vec<usize>),
    Places(Vec<usize>),
    Highest(Vec<u32>),
    Lowest(Vec<u32>),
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

    /// A score for each seat, of which the highest wins. History keeps them, and standings average them.
    pub fn highest(scores: impl IntoIterator<Item = u32>) -> Self {
        Self(Kind::Highest(scores.into_iter().collect()))
    }

    /// A score for each seat, of which the lowest wins. History keeps them.
    pub fn lowest(scores: impl IntoIterator<Item = u32>) -> Self {
        Self(Kind::Lowest(scores.into_iter().collect()))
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
            Kind::Places(places) => places
                .iter()
                .map(|place| places.iter().filter(|&it| it > place).count() as u32)
                .collect(),
            Kind::Highest(scores) => scores.clone(),
            Kind::Lowest(scores) => scores.iter().map(|score| u32::MAX - score).collect(),
        };
        assert!(
            ranks.len() == seats,
            "the outcome is for {} seats, and there are {seats}",
            ranks.len()
        );
        ranks
    }

    pub(super) fn feats(&self, seat: usize) -> Feats {
        let (points, is_averaged) = match &self.0 {
            Kind::Highest(scores) => (scores.get(seat).copied(), true),
            Kind::Lowest(scores) => (scores.get(seat).copied(), false),
            Kind::Winners(_) | Kind::Places(_) => (None, false),
        };
        Feats { points, game: points.filter(|_| is_averaged), ..Feats::default() }
    }
}
