//! Dice and shuffles, whose results are stored so that a replay draws none.

use rand::{RngExt, SeedableRng};

use crate::Rng;

/// One action can draw this many numbers, which is enough to shuffle a hundred decks.
const MOST_DRAWS: usize = 10_000;

/// A game's only source of randomness.
pub struct Chance {
    source: Source,
}

enum Source {
    /// New numbers, and those drawn so far.
    Recorded(Box<Rng>, Vec<usize>),
    /// New numbers, for a bot to think with.
    Unrecorded(Box<Rng>),
    /// The numbers that were drawn when the match was played.
    Stored(std::vec::IntoIter<usize>),
}

impl Chance {
    /// The same numbers for the same seed, to call a game's own methods with in a test.
    pub fn seeded(seed: u64) -> Self {
        Self::unrecorded(&mut Rng::seed_from_u64(seed))
    }

    /// A number from 0 to one less than `bound`, which must not be 0.
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "there is no number below 0 to draw");
        match &mut self.source {
            Source::Unrecorded(rng) => rng.random_range(0..bound),
            Source::Recorded(rng, drawn) => {
                assert!(
                    drawn.len() < MOST_DRAWS,
                    "one action may draw {MOST_DRAWS} numbers at most"
                );
                *drawn.push_mut(rng.random_range(0..bound))
            }
            Source::Stored(drawn) => {
                let number = drawn.next().filter(|&number| number < bound);
                number.expect("the rules draw other numbers than when the match was played")
            }
        }
    }

    /// A throw of a die, from 1 to `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        1 + self.below(sides)
    }

    /// One of these, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts these in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // Stored matches depend on these very steps, so no library's shuffle can take their place.
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(super) fn recorded(rng: &mut Rng) -> Self {
        Self { source: Source::Recorded(Rng::from_rng(rng).into(), Vec::new()) }
    }

    pub(crate) fn unrecorded(rng: &mut Rng) -> Self {
        Self { source: Source::Unrecorded(Rng::from_rng(rng).into()) }
    }

    pub(super) fn stored(drawn: Vec<usize>) -> Self {
        Self { source: Source::Stored(drawn.into_iter()) }
    }

    /// The numbers to store, or the stored ones that were not asked for.
    pub(super) fn into_numbers(self) -> Vec<usize> {
        match self.source {
            Source::Recorded(_, drawn) => drawn,
            Source::Unrecorded(_) => Vec::new(),
            Source::Stored(left) => left.collect(),
        }
    }
}
