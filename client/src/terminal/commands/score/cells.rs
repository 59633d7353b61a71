//! A game in cells: one for each ball, or one for each frame.

use turnhall_protocol::bowling::{Sheet, SheetError};

use super::heuristics::is_date;
use crate::terminal::ui::text::normalised;

const FRAMES: usize = 10;
/// Nine frames, and the tenth's balls apart.
const MOST_CELLS_BY_FRAME: usize = 12;

/// How much is known of what a cell holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Any notation, in which a delimiter is one more separator.
    Typed,
    /// A spreadsheet's row: every cell is a ball, or else every cell is a frame.
    Cells,
    /// The same, under a header with a column for each frame.
    Frames,
}

/// Where the miss goes in a frame saved as a lone digit: `07` loses its zero as a number.
#[derive(Clone, Copy)]
pub enum Miss {
    First,
    Second,
}

/// The game in cells that are all balls or frames, unless they can be scored in two ways.
pub fn unambiguous_reading(cells: &[String], layout: Layout) -> Result<Sheet, SheetError> {
    let sheet = reading(cells, layout, Miss::First)?;
    if !is_by_frame(cells, layout) {
        return Ok(sheet);
    }
    let lone = cells.iter().zip(1..=FRAMES).filter(|(cell, _)| is_digit(cell));
    for (digit, frame) in lone.filter(|&(_, frame)| is_whole_frame(cells, frame)) {
        let is_open_ended = frame == cells.len();
        let could_be_a_ball =
            layout == Layout::Cells && (cells.len() < FRAMES || joined(cells).is_ok());
        let other = sheet.with_frame(frame, &format!("{digit}-"))?;
        if is_open_ended || could_be_a_ball || other.totals() != sheet.totals() {
            let cause = format!(
                "A lone {digit} could be one ball, or a frame that lost a zero. \
                 Write both balls, as -{digit} or {digit}-."
            );
            return Err(SheetError::new(frame, cause));
        }
    }
    Ok(sheet)
}

/// The game in the cells, with the miss of every lone digit in the same place.
pub fn reading(cells: &[String], layout: Layout, miss: Miss) -> Result<Sheet, SheetError> {
    match layout {
        _ if is_by_frame(cells, layout) => by_frame(cells, miss),
        Layout::Typed => as_written(cells),
        _ => by_ball(cells),
    }
}

fn is_by_frame(cells: &[String], layout: Layout) -> bool {
    let has_frames = || !cells.iter().take(FRAMES).all(|cell| is_ball(cell));
    let has_balls = || cells.iter().any(|cell| cell == "/");
    match (layout, cells.len()) {
        // A single cell may hold the whole game.
        (Layout::Typed, _) | (_, 0 | 1) => false,
        (Layout::Frames, ..=FRAMES) => has_frames() || !has_balls(),
        (_, ..=MOST_CELLS_BY_FRAME) => has_frames(),
        _ => cells.iter().take(FRAMES).filter(|cell| !is_ball(cell)).count() > 1,
    }
}

/// Reads the cells as notation, in which one may be empty only beside a strike.
fn as_written(cells: &[String]) -> Result<Sheet, SheetError> {
    let are_balls = cells.iter().all(|cell| is_ball(cell));
    let is_strike = |at: &usize| cells.get(*at).is_some_and(|cell| is_ten(cell));
    // The first strike that no empty cell has claimed.
    let mut unclaimed = 0;
    for (at, cell) in cells.iter().enumerate().filter(|_| cells.len() > 1) {
        if is_date(cell) {
            return Err(date_error(next_frame(&joined(&cells[..at])?), cell));
        } else if cell.is_empty() {
            let before = joined(&cells[..at])?;
            let beside = [at.saturating_sub(1), at + 1].into_iter().filter(is_strike);
            match beside.filter(|&strike| strike >= unclaimed).min() {
                Some(strike) if are_balls && (strike < at || !before.is_mid_frame()) => {
                    unclaimed = strike + 1;
                }
                _ if before.is_complete() => {}
                _ => return Err(empty(next_frame(&before))),
            }
        }
    }
    joined(cells)
}

/// Reads a ball from each cell, though the tenth's marks may share one. Among them `45` is a slip
/// or a total, and `-8` is what a spreadsheet makes of `(8)`: neither is two more balls.
fn by_ball(cells: &[String]) -> Result<Sheet, SheetError> {
    // A run of strikes reads the same by frame, where a number may follow it.
    let is_either = cells.len() == 1 || cells.iter().take(FRAMES).all(|cell| is_ten(cell));
    for (at, cell) in cells.iter().enumerate().filter(|(_, cell)| !is_either && !is_ball(cell)) {
        let frame = next_frame(&joined(&cells[..at])?);
        if !is_date(cell) && (frame < FRAMES || normalised(cell).parse::<i64>().is_ok()) {
            let cause = format!("The cells hold one ball each, and `{cell}` is not one.");
            return Err(SheetError::new(frame, cause));
        }
    }
    as_written(cells)
}

/// Reads a frame from each cell. The tenth takes all that remain, so its balls may stand apart.
fn by_frame(cells: &[String], miss: Miss) -> Result<Sheet, SheetError> {
    let mut sheet = Sheet::default();
    for (cell, frame) in cells.iter().zip(1..=FRAMES) {
        let balls = match miss {
            _ if cell.is_empty() => return Err(empty(frame)),
            _ if is_date(cell) => return Err(date_error(frame, cell)),
            Miss::First if is_digit(cell) && is_whole_frame(cells, frame) => format!("-{cell}"),
            Miss::Second if is_digit(cell) && is_whole_frame(cells, frame) => format!("{cell}-"),
            _ if frame == FRAMES => cells[FRAMES - 1..].join(" "),
            _ => cell.clone(),
        };
        if normalised(cell) == "10" {
            // Read among marks, it gets the notation's own refusal.
            format!("{sheet} {cell} -").parse::<Sheet>()?;
        }
        sheet = sheet.with_frame(frame, &balls)?;
        if sheet.is_mid_frame() && frame < cells.len().min(FRAMES) {
            return Err(SheetError::new(frame, "The second ball is missing. Write - for a miss."));
        }
    }
    Ok(sheet)
}

/// Whether a lone digit in this frame's cell stands for the whole frame. In the last cell before
/// the tenth it is a first ball, and in the tenth the other balls may follow it.
fn is_whole_frame(cells: &[String], frame: usize) -> bool {
    if frame == FRAMES { cells.len() == FRAMES } else { frame < cells.len() }
}

fn joined(cells: &[String]) -> Result<Sheet, SheetError> {
    cells.join(" ").parse()
}

/// The frame that the next ball belongs to.
pub fn next_frame(sheet: &Sheet) -> usize {
    FRAMES.min(sheet.frames_done() + 1)
}

fn empty(frame: usize) -> SheetError {
    SheetError::new(frame, "A cell is empty, but a later one is not. Write - for a miss.")
}

fn date_error(frame: usize, cell: &str) -> SheetError {
    let advice = "Format the cells as text, and type the frame again.";
    SheetError::new(frame, format!("The spreadsheet made a date of this: {cell}. {advice}"))
}

/// The whole number in a cell.
pub fn number(cell: &str) -> Option<u32> {
    let cell = normalised(cell);
    cell.parse().ok().filter(|_| !cell.starts_with('+'))
}

fn is_digit(cell: &str) -> bool {
    cell.chars().count() == 1 && number(cell).is_some()
}

fn is_ten(cell: &str) -> bool {
    matches!(normalised(cell).as_str(), "x" | "*" | "×" | "10")
}

/// Whether the cell has at most one ball.
fn is_ball(cell: &str) -> bool {
    cell.chars().count() <= 1
        || cell.parse::<Sheet>().is_ok_and(|sheet| sheet.frames().concat().len() == 1)
}
