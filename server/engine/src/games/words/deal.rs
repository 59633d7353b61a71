//! Dealing a hand that has a word in it.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::event::{Event, Scored};
use super::letters::{draw_around, score};
use super::lexicon::Lexicon;
use super::solver::best_sequence;
use crate::Rng;

/// With a full word list, even three letters seldom need a second draw.
const DRAWS: usize = 30;
/// With fewer words than this, letters drawn by chance would spell only the shortest of them.
pub const SHORT_LIST: usize = 2000;

/// The event that deals a new hand. The words that have `been_best` in this match are used last.
pub fn deal(size: usize, been_best: &[&str], lexicon: &Lexicon, rng: &mut Rng) -> Event {
    let draws = if lexicon.size() < SHORT_LIST { 0 } else { DRAWS };
    let mut deals = (0..draws).map(|_| solved(draw_around("", size, rng), lexicon));
    let deal = deals.find(|deal| matches!(deal, Event::Dealt { best, .. } if !best.is_empty()));
    deal.unwrap_or_else(|| solved(hand_of_words(size, been_best, lexicon, rng), lexicon))
}

/// The event that deals this hand.
pub fn solved(hand: String, lexicon: &Lexicon) -> Event {
    let scored = |word: String| Scored { score: score(&word, hand.len()), word };
    let best = best_sequence(&hand, hand.len(), lexicon).into_iter().map(scored).collect();
    Event::Dealt { hand, best }
}

/// A hand of as many of the list's words as fit. If the list was changed mid-match and none does, it
/// is any hand.
fn hand_of_words(size: usize, been_best: &[&str], lexicon: &Lexicon, rng: &mut Rng) -> String {
    let words = lexicon.words_from(rng.random::<u32>() as usize);
    let mut words: Vec<_> = words.filter(|word| word.len() <= size).take(SHORT_LIST).collect();
    words.shuffle(rng);
    words.sort_by_key(|word| been_best.contains(&word.as_str()));
    let add = |letters: String, word: &String| match letters.len() + word.len() <= size {
        true => letters + word,
        false => letters,
    };
    draw_around(&words.iter().fold(String::new(), add), size, rng)
}
