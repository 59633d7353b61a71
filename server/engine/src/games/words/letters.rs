//! Letters: how they are read, what they are worth, and how a hand is drawn.

use rand::seq::{IndexedRandom, SliceRandom};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Rng;

/// The fewest letters in a word.
pub const FEWEST: usize = 2;
/// The most letters in a hand, and so in a word.
pub const MOST: usize = 12;
/// The extra score for a word that uses the whole hand.
pub const BONUS: u32 = 50;

const VOWELS: &[u8] = b"aeiou";
const CONSONANTS: &[u8] = b"bcdfghjklmnpqrstvwxyz";

/// Writes a word as tiles would: in lower case, at the usual width and without accents.
pub fn plain(word: &str) -> String {
    let mut plain = String::with_capacity(word.len());
    for letter in word.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c)) {
        // Unicode does not take these apart.
        match letter {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain += "o",
            'ł' => plain += "l",
            'đ' => plain += "d",
            'ı' => plain += "i",
            _ => plain.push(letter),
        }
    }
    plain
}

/// What a lower-case letter is worth.
pub fn value(letter: u8) -> u32 {
    match letter {
        b'd' | b'g' => 2,
        b'b' | b'c' | b'm' | b'p' => 3,
        b'f' | b'h' | b'v' | b'w' | b'y' => 4,
        b'k' => 5,
        b'j' | b'x' => 8,
        b'q' | b'z' => 10,
        _ => 1,
    }
}

/// What a word scores.
pub fn score(word: &str, hand_size: usize) -> u32 {
    let bonus = if word.len() == hand_size { BONUS } else { 0 };
    word.bytes().map(value).sum::<u32>() * word.len() as u32 + bonus
}

/// The letters that are left after spelling a word, or a sentence on which is missing.
pub fn spend(letters: &str, word: &str) -> Result<String, String> {
    let mut left = letters.to_owned();
    for letter in word.chars() {
        match left.find(letter) {
            Some(at) => drop(left.remove(at)),
            None if letters.contains(letter) => {
                let (have, need) = (letters.matches(letter).count(), word.matches(letter).count());
                return Err(format!(
                    "That needs {need} of the letter {letter:?}, and you have {have}."
                ));
            }
            None => return Err(format!("You do not have the letter {letter:?}.")),
        }
    }
    Ok(left)
}

/// Draws a hand that holds some letters, which may be none. It has its share of vowels if they allow.
pub fn draw_around(letters: &str, hand_size: usize, rng: &mut Rng) -> String {
    let mut hand = letters.as_bytes().to_vec();
    let (held, free) =
        (hand.iter().filter(|c| VOWELS.contains(c)).count(), hand_size.saturating_sub(hand.len()));
    let vowels = (hand_size / 3 + 1).saturating_sub(held).min(free);
    for (pool, count) in [(VOWELS, vowels), (CONSONANTS, free - vowels)] {
        hand.extend((0..count).filter_map(|_| pool.choose(rng)));
    }
    hand.shuffle(rng);
    hand.into_iter().map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_score_their_letters_times_their_length() {
        let known = [("it", 4), ("was", 18), ("weed", 32), ("fork", 44), ("scored", 54)];
        for (word, expected) in known.into_iter().chain([("outgnaw", 127), ("waybill", 155)]) {
            assert_eq!(score(word, 7), expected, "{word}");
        }
        assert_eq!(score("fork", 4), 94);
    }
}
