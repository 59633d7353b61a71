//! A header row that numbers the frames or balls, and what it says of the columns.

use super::heuristics::{is_marks, words};
use super::row::Row;
use crate::terminal::ui::text::normalised;

const NAME_LABELS: [&str; 3] = ["name", "player", "bowler"];
const TOTAL_LABELS: [&str; 3] = ["total", "score", "scratch"];
const BONUS_LABELS: [&str; 3] = ["bonus", "extra", "fill"];

/// Columns count from 0, and the balls are in those from `first` up to `end`.
#[derive(Clone, Copy)]
pub struct Header {
    pub name: Option<usize>,
    pub first: usize,
    pub end: usize,
    pub total: Option<usize>,
    pub width: usize,
    pub by_frame: bool,
    pub delimiter: char,
}

impl Header {
    pub fn of(row: &Row) -> Option<Self> {
        let labels: Vec<String> = row.cells.iter().map(|cell| normalised(cell)).collect();
        let (first, tenth) = numbering(labels.iter().map(String::as_str))?;
        let says = |label: &String, any: [&str; 3]| any.iter().any(|word| label.contains(word));
        let leading = &labels[..first];
        let name = (leading.iter().position(|label| NAME_LABELS.contains(&label.as_str())))
            .or_else(|| leading.iter().rposition(|label| says(label, NAME_LABELS)))
            .or_else(|| leading.iter().position(|label| !label.is_empty()))
            .or(first.checked_sub(1));
        let width = labels.len();
        let is_ball = |label: &String| {
            label.is_empty() || number(label).is_some() || says(label, BONUS_LABELS)
        };
        let end = (tenth..width).find(|&column| !is_ball(&labels[column]));
        let total = (tenth..width).find(|&column| says(&labels[column], TOTAL_LABELS)).max(end);
        let end = end.unwrap_or(width);
        let by_frame = tenth - first == 9 && end - tenth <= 3;
        Some(Self { name, first, end, total, width, by_frame, delimiter: row.delimiter })
    }
}

/// A typed header has only spaces or bars between its numbers.
pub fn is_typed_header(row: &Row) -> bool {
    numbering(words(&row.text)).is_some()
}

/// Finds the labels numbered 1 and 10, if they count from one to the other. No game does so: as pin
/// counts 5 and 6 cannot share a frame, and among marks `10` is refused.
fn numbering<'a>(labels: impl Iterator<Item = &'a str>) -> Option<(usize, usize)> {
    let (mut first, mut last) = (0, 0);
    for (column, label) in labels.enumerate() {
        match number(label) {
            Some(10) if last == 9 => return Some((first, column)),
            Some(1) if last == 0 => (first, last) = (column, 1),
            Some(number) if number == last || number == last + 1 => last = number,
            _ if last == 0 => {}
            None if label.is_empty() || !is_marks(label) => {}
            _ => return None,
        }
    }
    None
}

/// Reads the first number in a label such as `3`, `F3`, `Frame 3` or `3b`. `3/` and `3-` are marks.
fn number(label: &str) -> Option<u32> {
    let mut runs = label.split(|c: char| !c.is_ascii_digit());
    runs.find(|run| !run.is_empty())?.parse().ok().filter(|_| !label.ends_with(['/', '-']))
}
