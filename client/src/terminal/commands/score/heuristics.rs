//! Guessing whether text is marks, a date or words. A guess decides what to refuse, never a score.

use super::row::Row;
use crate::terminal::ui::text::normalised;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// A title has a number or two. This many are a game, however many words stand around them.
const MANY_MARKS: usize = 4;

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|\"，；｜、".contains(c);
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn is_mark_letter(letter: char) -> bool {
    "xgfs".contains(letter.to_ascii_lowercase())
}

/// Says if a character of normalised marks begins a split.
pub fn is_split_flag(c: char) -> bool {
    matches!(c, '(' | 's' | '①'..='⑨')
}

pub fn has_other_letter(text: &str) -> bool {
    normalised(text).chars().any(|c| c.is_alphabetic() && !is_mark_letter(c))
}

pub fn is_marks(text: &str) -> bool {
    let text = normalised(text);
    words(&text).flat_map(str::chars).all(|c| is_mark_letter(c) || is_sign(c))
}

/// This allows a typo among the marks, but not a year, a time or a date.
pub fn is_like_marks(text: &str) -> bool {
    let text = normalised(text);
    let is_year = text.len() == 4 && text.parse().is_ok_and(|year| (1900..2100).contains(&year));
    let is_time = text.split(':').all(|part| part.parse::<u8>().is_ok()) && text.contains(':');
    let length = words(&text).flat_map(str::chars).count();
    let signs = text.chars().filter(|&c| c == 'x' || is_sign(c)).count();
    // Text that is half signs is a typo if it starts with one, as `9o`, and else a label, as `B1`.
    let is_mostly_signs = 2 * signs + usize::from(text.starts_with(is_sign)) > length;
    (is_marks(&text) || is_mostly_signs) && !(is_year || is_time || is_date(&text))
}

fn is_sign(c: char) -> bool {
    matches!(c, '0'..='9' | '/' | '-' | '*' | '×' | '(' | ')' | '①'..='⑨')
}

/// Spreadsheets write dates as `7-Feb`, `2/7/26` or `2026-02-07`.
pub fn is_date(text: &str) -> bool {
    let text = text.to_lowercase();
    let parts: Vec<&str> = text.split(['-', '/', '.', ' ']).filter(|p| !p.is_empty()).collect();
    let is = |part: &str, most: u16| part.parse().is_ok_and(|n: u16| (1..=most).contains(&n));
    let is_year = |part: &str| part.len() == 4 && is(part, 2099) && !is(part, 1899);
    let is_short_year = |part: &str| part.len() == 2 && !text.contains('-');
    let is_one_word = !text.contains(' ');
    match parts[..] {
        [a, b] | [a, b, _] if MONTHS.contains(&a) || MONTHS.contains(&b) => is(a, 31) || is(b, 99),
        [a, b, c] if is_one_word && is_year(a) => is(b, 12) && is(c, 31),
        [a, b, c] if is_one_word => is(a, 31) && is(b, 31) && (is_year(c) || is_short_year(c)),
        _ => false,
    }
}

/// A row that could be a game with a typo in it must not be skipped as a heading.
pub fn is_like_a_game(row: &Row) -> bool {
    let text = normalised(&row.text);
    let clears_a_rack = |word: &str| is_like_marks(word) && word.contains(['x', '*', '×', '/']);
    let mostly_marks = |parts: Vec<&str>| {
        let marks = parts.iter().filter(|part| is_like_marks(part)).count();
        let dates = parts.iter().filter(|part| is_date(part)).count();
        2 * marks > parts.len() || marks + dates >= MANY_MARKS
    };
    let is_game = |text: &str| mostly_marks(words(text).collect());
    let filled = row.filled();
    words(&text).any(clears_a_rack)
        || filled.iter().any(|cell| words(cell).count() >= MANY_MARKS && is_game(cell))
        || if filled.len() > 1 { mostly_marks(filled) } else { is_game(&text) }
}
