//! The viewer's own hand: the letters left with their values, and what each word scored.

use turnhall_protocol::words::{View, Word};

use super::points;
use crate::terminal::ui::text::{COLUMNS, wrapped};

pub fn draw(view: &View, others: Vec<String>) -> Vec<String> {
    let words = view.words.as_deref().unwrap_or_default();
    let mut lines = Vec::new();
    if words.is_empty() {
        let round = match view.rounds {
            1 => String::new(),
            rounds => format!("Round {} of {rounds}. ", view.round),
        };
        let rule = match view.finished.is_empty() {
            true => {
                format!("Score: sum of values x length, +{} for using every letter.", view.bonus)
            }
            false => String::new(),
        };
        lines.push((round + &rule).trim_end().to_owned());
    }
    lines.extend(others);
    if !words.is_empty() {
        lines.extend(wrapped("Played: ", words.iter().map(with_score), COLUMNS));
    }
    let values = left(view)
        .chars()
        .map(|letter| value(view, letter).map_or("  ?".into(), |it| format!("{it:>3}")));
    let letters: String = left(view).chars().map(|letter| format!("{letter:>3}")).collect();
    lines.push(format!("Letters{letters}"));
    lines.push(format!("Values {}", values.collect::<String>()));
    lines
}

pub fn scored(before: &View, view: &View, own: Option<usize>) -> Vec<String> {
    let Some((known, mut total)) = before.words.as_ref().zip(before.running_total) else {
        return Vec::new();
    };
    let words = match view.finished.get(before.finished.len()) {
        Some(round) => own.and_then(|seat| round.plays.get(seat)).map(|play| &play.words),
        None => view.words.as_ref(),
    };
    let sentence = |Word { word, score, .. }: &Word| {
        total = total.saturating_add(*score);
        let bonus = match word.len() == before.hand.len() {
            true => format!(", with {} for using every letter", view.bonus),
            false => String::new(),
        };
        format!("\"{word}\" scores {}{bonus}. Total: {total}.", points(*score))
    };
    words.into_iter().flatten().skip(known.len()).map(sentence).collect()
}

pub fn left(view: &View) -> &str {
    view.letters.as_ref().unwrap_or(&view.hand)
}

pub fn value(view: &View, letter: char) -> Option<u32> {
    view.hand.chars().zip(&view.values).find(|&(dealt, _)| dealt == letter).map(|(_, &it)| it)
}

/// Writes `w e e d`, which cannot be mistaken for a word.
pub fn spaced(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

pub fn with_score(word: &Word) -> String {
    format!("{} {}", word.word, word.score)
}
