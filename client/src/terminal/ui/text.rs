//! Text on a terminal: making it harmless, fitting it to a column, and reading it as meant.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub const COLUMNS: usize = 80;

/// Drops anything that could move the cursor, start a line or reorder what follows.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ => (!c.is_control()).then_some(c),
    };
    text.chars().filter_map(harmless).collect()
}

pub fn width(text: &str) -> usize {
    printable(text).width()
}

/// Pads the text or cuts it short, so that it takes exactly this many columns.
pub fn fit(text: &str, columns: usize) -> String {
    let mut text = printable(text);
    if text.width() > columns {
        // An ellipsis character would take two columns on East Asian terminals.
        let dots = ".".repeat(columns.min(2));
        let ends = text.grapheme_indices(true).map(|(start, _)| start);
        let end = ends.take_while(|&end| text[..end].width() + dots.len() <= columns).last();
        text.replace_range(end.unwrap_or(0).., &dots);
    }
    let padding = columns.saturating_sub(text.width());
    text + &" ".repeat(padding)
}

pub fn shortened(text: &str, columns: usize) -> String {
    fit(text, width(text).min(columns))
}

/// Trims typed text, puts it in lower case, and makes full-width forms and dashes plain.
pub fn normalised(typed: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => '-',
        '、' => ',',
        _ => c,
    };
    typed.trim().chars().map(plain).collect::<String>().to_lowercase()
}

/// Writes `Ada`, `Ada and Bob`, or `Ada, Bob and Cy`.
pub fn listed(names: impl IntoIterator<Item = impl Into<String>>) -> String {
    match &names.into_iter().map(Into::into).collect::<Vec<String>>()[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        one_or_none => one_or_none.concat(),
    }
}

/// Writes a long list as `Ada, Bob, Cy and 9 others`.
pub fn listed_briefly(names: Vec<&str>) -> String {
    match names.split_at_checked(3) {
        Some((first, rest)) if rest.len() > 1 => {
            format!("{} and {} others", first.join(", "), rest.len())
        }
        _ => listed(names),
    }
}

/// Joins items with commas after a lead, and indents further lines to the lead's end.
pub fn wrapped(lead: &str, items: impl IntoIterator<Item = String>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            None => lines.push(format!("{lead}{item}")),
            Some(line) if width(line) + width(&item) + ", ,".len() <= columns => {
                *line += &format!(", {item}");
            }
            Some(line) => {
                line.push(',');
                lines.push(" ".repeat(width(lead)) + &item);
            }
        }
    }
    lines
}

/// Writes the notes that are present as ` (a, b)`, or nothing if none is.
pub fn bracketed<const N: usize>(notes: [Option<&str>; N], separator: &str) -> String {
    let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(separator);
    if notes.is_empty() { notes } else { format!(" ({notes})") }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{number}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_written_as_they_are_said() {
        let said = ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "30th", "112th"];
        assert_eq!([1, 2, 3, 4, 11, 12, 13, 21, 30, 112].map(ordinal), said);
    }

    #[test]
    fn control_and_direction_characters_never_survive() {
        assert_eq!(printable("a\x1b[2J\x07\u{9b}b\nc\u{202e}d\u{2066}\x7f"), "a[2Jb cd");
        assert_eq!(printable("小明 👩‍👩‍👧 é"), "小明 👩‍👩‍👧 é");
    }

    #[test]
    fn fitted_text_has_the_exact_width_and_whole_characters() {
        assert_eq!(fit("Ada", 5), "Ada  ");
        assert_eq!(fit("欧阳小明", 7), "欧阳.. ");
        assert_eq!(fit("👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧", 5), "👩‍👩‍👧.. ");
        assert_eq!(fit("Ada", 1), ".");
    }

    #[test]
    fn names_are_listed_as_in_a_sentence() {
        assert_eq!(listed(["Ada"]), "Ada");
        assert_eq!(listed(["Ada", "Bob", "Cy"]), "Ada, Bob and Cy");
        assert_eq!(listed_briefly(vec!["A", "B", "C", "D"]), "A, B, C and D");
        assert_eq!(listed_briefly(vec!["A", "B", "C", "D", "E"]), "A, B, C and 2 others");
    }
}
