//! A header row that numbers the frames or balls, and what it says of the columns.

use super::heuristics::{is_marks, words};
use super::row::Row;
use crate::terminal::ui::text::normalised;

const NAME_LABELS: [&str; 3] = ["name", "player", "bowler"];
const TOTAL_LABELS: [&str; 3] = ["total", "score", "scratch"];
const BONUS_LABELS: [&str; 3] = ["bonus", "extra", "fill"];
/// A numbered column with one of these says something about a ball or a frame, and is not a ball.
const NOTE_LABELS: [&str; 9] =
    ["split", "score", "total", "sum", "cumul", "running", "leave", "standing", "note"];

/// Columns count from 0, without those of notes. The balls are in those from `first` up to `end`.
pub struct Header {
    notes: Vec<usize>,
    pub name: Option<usize>,
    pub first: usize,
    pub end: usize,
    pub total: Option<usize>,
    pub width: usize,
    pub by_frame: bool,
    /// Whether each frame has two columns, so that a strike leaves one over.
    pub by_ball: bool,
    pub delimiter: char,
}

impl Header {
    pub fn of(row: &Row) -> Option<Self> {
        let labels: Vec<String> = row.cells.iter().map(|cell| normalised(cell)).collect();
        let is_note = |label: &String| number(label).is_some() && says(label, &NOTE_LABELS);
        let notes = (0..labels.len()).filter(|&column| is_note(&labels[column])).collect();
        // `Score 1` to `Score 10` may be all the frames that there are.
        Self::without(notes, &labels, row).or_else(|| Self::without(Vec::new(), &labels, row))
    }

    fn without(notes: Vec<usize>, labels: &[String], row: &Row) -> Option<Self> {
        let labels = other_columns(labels, &notes);
        let (first, tenth) = numbering(labels.iter().map(String::as_str))?;
        let (leading, width) = (&labels[..first], labels.len());
        let is_ball = |label: &String| {
            label.is_empty() || number(label).is_some() || says(label, &BONUS_LABELS)
        };
        let end = (tenth..width).find(|&column| !is_ball(&labels[column])).unwrap_or(width);
        // Before the frames, `Team score` and `High score` are likelier than a game's own total.
        let is_total = |label: &String| label.split(' ').all(|word| TOTAL_LABELS.contains(&word));
        let total = ((end..width).find(|&column| says(&labels[column], &TOTAL_LABELS)))
            .or_else(|| leading.iter().position(is_total));
        let name = (leading.iter().position(|label| NAME_LABELS.contains(&label.as_str())))
            .or_else(|| leading.iter().rposition(|label| says(label, &NAME_LABELS)))
            .or_else(|| leading.iter().position(|label| !label.is_empty() && !is_total(label)))
            .or(first.checked_sub(1).filter(|&column| Some(column) != total));
        let (by_frame, by_ball) = (tenth - first == 9 && end - tenth <= 3, tenth - first == 18);
        let delimiter = row.delimiter;
        Some(Self { notes, name, first, end, total, width, by_frame, by_ball, delimiter })
    }

    /// A row's cells, less the notes.
    pub fn cells(&self, row: &Row) -> Vec<String> {
        other_columns(&row.cells, &self.notes)
    }
}

fn other_columns(cells: &[String], notes: &[usize]) -> Vec<String> {
    let others =
        cells.iter().enumerate().filter(|(column, _)| notes.binary_search(column).is_err());
    others.map(|(_, cell)| cell.clone()).collect()
}

fn says(label: &str, any: &[&str]) -> bool {
    any.iter().any(|word| label.contains(word))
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
