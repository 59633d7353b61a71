//! Telling a row's name from its balls.

use turnhall_protocol::bowling::{Sheet, SheetError};

use super::cells::{Layout, clear_unbowled, number};
use super::header::Header;
use super::heuristics::{
    has_other_letter, is_like_a_game, is_like_marks, is_marks, is_split_flag, words,
};
use super::row::{Row, trimmed};
use super::{Game, total};
use crate::terminal::ui::text::{fit, normalised, printable};

/// A Chinese or Japanese keyboard types the full-width colon.
pub const COLONS: [char; 2] = [':', '：'];
/// This is several times what a name and 21 balls need. It bounds a row's work and its messages.
const MAX_ROW_BYTES: usize = 1000;

/// The rest of the file tells whether a row's first cell is a name.
#[derive(Clone, Copy)]
pub enum Names<'a> {
    Unknown,
    /// Other rows begin with a name.
    Usual,
    /// A header shows the columns.
    Under(&'a Header),
}

pub fn game(row: &Row, names: Names) -> Result<Game, String> {
    if row.cells.iter().map(|cell| cell.len() + 1).sum::<usize>() > MAX_ROW_BYTES {
        return Err("This is too long for a game. Write one game on each line.".into());
    }
    let filled = row.filled();
    let is_typed = |text: &str| text.split_once(COLONS).is_some_and(|(_, rest)| !rest.is_empty());
    match (&filled[..], names) {
        // One cell may hold a whole typed line, delimiters and all.
        ([only], _) => typed(only),
        ([first, ..], Names::Under(header)) if !is_typed(first) || is_quoted(row) => {
            let is_alike = row.text.contains(header.delimiter);
            under_header(
                header,
                header.cells(&Row::new(&row.text, is_alike.then_some(header.delimiter))),
            )
        }
        _ if row.text.contains(COLONS) && !is_quoted(row) => typed(&row.text),
        _ => without_header(without_margin(&row.cells), matches!(names, Names::Usual)),
    }
}

pub fn has_name_cell(row: &Row) -> bool {
    matches!(row.filled()[..], [first, _, ..] if is_name(first) && !row.text.contains(COLONS))
}

fn is_quoted(row: &Row) -> bool {
    row.text.trim_start().starts_with('"')
}

/// Reads `Name: balls`, or balls alone.
fn typed(text: &str) -> Result<Game, String> {
    let (name, balls) = text.split_once(COLONS).unwrap_or(("", text));
    if holds_balls(name) {
        return Err("Frame 1: There are balls before the colon, where only a name goes.".into());
    }
    let row = Row::new(balls, None);
    named(name, without_margin(&row.cells), Layout::Typed).map_err(|error| {
        match words(balls).next().is_some_and(is_name) {
            true if name.is_empty() => format!("{error} A name needs a colon after it."),
            true => format!("{error} A title needs `# ` before it."),
            false => error,
        }
    })
}

fn under_header(header: &Header, mut cells: Vec<String>) -> Result<Game, String> {
    if let Some(balls) = cells.get_mut(header.first..).filter(|_| header.by_ball) {
        let count = balls.len().min(header.end - header.first);
        clear_unbowled(&mut balls[..count]);
    }
    let name = header.name.and_then(|column| cells.get(column)).map_or("", String::as_str);
    let balls = cells.get(header.first..).unwrap_or_default();
    let layout = if header.by_frame { Layout::Frames } else { Layout::Cells };
    if header.name.is_none() && balls.first().is_some_and(|cell| is_name(cell)) {
        return without_header(balls, true);
    }
    let numbered = trimmed(&balls[..balls.len().min(header.end - header.first)]);
    let total = header.total.and_then(|column| cells.get(column)).map_or("", String::as_str);
    match number(total) {
        // A row that overruns the header's columns is not described by them.
        _ if cells.len() > header.width => named(name, balls, layout),
        Some(stated) => Game::new(name, numbered, total::checked(numbered, layout, stated)),
        None if total.is_empty() || is_name(total) || header.total < Some(header.first) => {
            named(name, numbered, layout)
        }
        None => named(name, balls, layout),
    }
}

/// Reads cells that no header explains, so that the first may be a name or a ball.
fn without_header(cells: &[String], names_are_usual: bool) -> Result<Game, String> {
    let Some((first, rest)) = cells.split_first() else { return named("", &[], Layout::Typed) };
    let is_complete = |game: &Result<Game, _>| game.as_ref().is_ok_and(|g| g.sheet.is_complete());
    let (with_name, without) = (named(first, rest, Layout::Cells), named("", cells, Layout::Typed));
    let shown = fit(first, 20);
    let advice = format!("If `{}` is a name, put a colon after it.", shown.trim_end());
    if is_name(first) {
        with_name
    } else if !is_marks(first) {
        // It is a short name or a mistyped frame, and a whole game after it leaves no room for one.
        let is_certain = !holds_balls(first) && (names_are_usual || is_complete(&with_name));
        if is_certain { with_name } else { without.map_err(|error| format!("{error} {advice}")) }
    } else if without.is_err() && is_complete(&with_name) {
        without.map_err(|error| format!("{error} {advice}"))
    } else if names_are_usual
        && with_name.is_ok()
        && is_complete(&with_name) >= is_complete(&without)
    {
        Err(format!("Frame 1: This could be a name or a ball. {advice} If not, put a name first."))
    } else {
        without
    }
}

fn named(name: &str, cells: &[String], layout: Layout) -> Result<Game, String> {
    Game::new(name, cells, total::read(cells, layout))
}

impl Game {
    fn new(name: &str, cells: &[String], sheet: Result<Sheet, SheetError>) -> Result<Self, String> {
        let sheet = sheet.map_err(|error| error.to_string())?;
        if sheet.frames().is_empty() {
            return Err("Frame 1: There are no balls.".into());
        }
        let name = printable(name).trim().trim_end_matches(COLONS).trim_end().to_owned();
        let flags = normalised(&cells.concat()).matches(is_split_flag).count();
        let splits = sheet.frames().iter().flatten().filter(|ball| ball.is_split()).count();
        let remark = (flags > splits)
            .then_some("A second ball cannot leave a split, so its flag was left out.");
        Ok(Self { name: Some(name).filter(|name| !name.is_empty()), sheet, remark })
    }
}

fn without_margin(cells: &[String]) -> &[String] {
    &cells[cells.iter().take_while(|cell| cell.is_empty()).count()..]
}

/// A name has too many letters to be a frame with a typo in it.
fn is_name(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    let is_wordy = letters.map(char::len_utf8).sum::<usize>() >= 2 && has_other_letter(text);
    let is_ball = |word: &str| is_like_marks(word) && word.parse::<u32>().is_err();
    is_wordy && !words(text).any(is_ball) && !holds_balls(text)
}

/// Text in a name's place may be part of the game, if a colon was misplaced.
fn holds_balls(name: &str) -> bool {
    words(name).filter(|word| is_like_marks(word)).count() >= 2
        && is_like_a_game(&Row::new(name, None))
}
