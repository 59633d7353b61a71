//! A game in cells: one for each ball, or one for each frame.

use turnhall_protocol::bowling::{Sheet, SheetError};

use super::heuristics::is_date;
use crate::terminal::ui::text::normalised;

const FRAMES: usize = 10;
/// Nine frames take a cell each, and the tenth's three balls may too.
const MOST_CELLS_BY_FRAME: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The text was typed, so a delimiter is only one more separator.
    Typed,
    /// The row is a spreadsheet's: every cell is a ball, or else every cell is a frame.
    Cells,
    /// The row is a spreadsheet's, under a header with a column for each frame.
    Frames,
}

/// A spreadsheet saves `07` as `7`, so a frame of one digit has a miss before or after it.
#[derive(Clone, Copy)]
pub enum Miss {
    First,
    Second,
}

/// Reads the cells as a game, and fails if they can be scored in two ways.
pub fn unambiguous_reading(cells: &[String], layout: Layout) -> Result<Sheet, SheetError> {
    if is_by_frame(cells, layout) && may_be_running_totals(cells) {
        let cause = "These may be running totals, which do not say what each ball felled. \
            Write each frame's marks, as in X, 7/ or 9-. If these are marks, add the total.";
        return Err(SheetError::new(1, cause));
    }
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

/// Numbers that never fall, mostly rise, and rise by no more than a frame can score.
fn may_be_running_totals(cells: &[String]) -> bool {
    let total = |cell: &String| number(cell).filter(|_| cell == "0" || !cell.starts_with('0'));
    let totals: Option<Vec<_>> = [Some(0)].into_iter().chain(cells.iter().map(total)).collect();
    let rises = |totals: Vec<u32>| -> Option<Vec<_>> {
        totals.windows(2).map(|it| it[1].checked_sub(it[0]).filter(|&rise| rise <= 30)).collect()
    };
    totals.and_then(rises).is_some_and(|rises| {
        rises.len() > 2 && 2 * rises.iter().filter(|&&rise| rise > 0).count() > rises.len()
    })
}

/// Empties the cells of balls that were not bowled, where each frame has two columns and the tenth
/// three. Programs write a zero or a word there.
pub fn clear_unbowled(cells: &mut [String]) {
    let is_none = |cell: &&mut String| ["na", "n/a", "nan", "null"].contains(&&*normalised(cell));
    cells.iter_mut().filter(is_none).for_each(String::clear);
    let is_zero = |cell: &str| matches!(cell, "0" | "-");
    let Some((frames, tenth @ [_, _, ..])) = cells.split_at_mut_checked(2 * (FRAMES - 1)) else {
        return;
    };
    for frame in frames.chunks_mut(2).filter(|frame| is_ten(&frame[0]) && is_zero(&frame[1])) {
        frame[1].clear();
    }
    if let [first, second, third] = tenth
        && is_zero(third)
        && format!("{first} {second}")
            .parse::<Sheet>()
            .is_ok_and(|it| it.totals().first().is_some_and(Option::is_some))
    {
        third.clear();
    }
}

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
    // Each strike excuses one empty cell, and those before this index have been used.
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
            // This fails with the notation's own error for a 10 among marks.
            format!("{sheet} {cell} -").parse::<Sheet>()?;
        }
        sheet = sheet.with_frame(frame, &balls)?;
        if sheet.is_mid_frame() && frame < cells.len().min(FRAMES) {
            return Err(SheetError::new(frame, "The second ball is missing. Write - for a miss."));
        }
    }
    Ok(sheet)
}

/// A lone digit is a whole frame, except in the last cell before the tenth, where it is a first
/// ball, and in the tenth if other balls follow it.
fn is_whole_frame(cells: &[String], frame: usize) -> bool {
    if frame == FRAMES { cells.len() == FRAMES } else { frame < cells.len() }
}

fn joined(cells: &[String]) -> Result<Sheet, SheetError> {
    cells.join(" ").parse()
}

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

fn is_ball(cell: &str) -> bool {
    cell.chars().count() <= 1
        || cell.parse::<Sheet>().is_ok_and(|sheet| sheet.frames().concat().len() == 1)
}
