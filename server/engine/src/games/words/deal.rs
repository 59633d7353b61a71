//! Dealing a hand that has a word in it.

use rand::RngExt;

use super::event::{Event, Scored};
use super::letters::{draw_around, score};
use super::lexicon::Lexicon;
use super::solver::best_sequence;
use crate::Rng;

/// With a full word list, even three letters seldom need a second draw.
const DRAWS: usize = 30;

/// The event that deals this hand, or else a new one.
pub fn deal(again: Option<&String>, size: usize, lexicon: &Lexicon, rng: &mut Rng) -> Event {
    let solved = |hand: String| (best_sequence(&hand, size, lexicon), hand);
    let (best, hand) = again.cloned().map(solved).unwrap_or_else(|| {
        let mut draws = (0..DRAWS).filter_map(|_| draw_around("", size, rng)).map(solved);
        draws
            .find(|(best, _)| !best.is_empty())
            .unwrap_or_else(|| solved(hand_with_word(size, lexicon, rng)))
    });
    let scored = |word: String| Scored { score: score(&word, size), word };
    Event::Dealt { hand, best: best.into_iter().map(scored).collect() }
}

/// A hand built around a word, for a list so short that chance might never find one. If the list
/// was changed mid-match and no word fits, it is any hand.
fn hand_with_word(size: usize, lexicon: &Lexicon, rng: &mut Rng) -> String {
    let words = lexicon.words_from(rng.random::<u32>() as usize).chain([String::new()]);
    words.filter_map(|word| draw_around(&word, size, rng)).next().unwrap_or_default()
}
