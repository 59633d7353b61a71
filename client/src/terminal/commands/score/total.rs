//! Recognising a total in a row's last cell, and checking it.

use turnhall_protocol::bowling::{Sheet, SheetError};

use super::cells::{Layout, Miss, next_frame, number, reading, unambiguous_reading};
use super::row::trimmed;

/// The last cell is the game's total if those before it make a complete game.
pub fn read(cells: &[String], layout: Layout) -> Result<Sheet, SheetError> {
    let whole = unambiguous_reading(cells, layout);
    let Some((last, before)) = cells.split_last() else { return whole };
    let (Some(stated), before) = (number(last), trimmed(before)) else { return whole };
    if let Some(sheet) = confirmed(before, layout, stated) {
        return Ok(sheet);
    }
    let Err(error) = whole else { return whole };
    // Whatever the last cell is, a fault before it comes first.
    let sheet = unambiguous_reading(before, layout)?;
    if sheet.is_complete() {
        Err(mismatch(&sheet, stated))
    } else if stated >= 100 || error.frame < next_frame(&sheet) {
        let cause = format!("The game is unfinished here, so {stated} cannot be its total.");
        let advice = "Add the missing balls, or clear that cell.";
        Err(SheetError::new(next_frame(&sheet), format!("{cause} {advice}")))
    } else {
        Err(error)
    }
}

/// Under a header the total has its own column, so it is checked for an unfinished game too.
pub fn checked(cells: &[String], layout: Layout, stated: u32) -> Result<Sheet, SheetError> {
    let sheet =
        confirmed(cells, layout, stated).map_or_else(|| unambiguous_reading(cells, layout), Ok)?;
    if u32::from(sheet.total()) == stated { Ok(sheet) } else { Err(mismatch(&sheet, stated)) }
}

/// Finds the complete game that has this total. The two readings are the lowest and the highest, so
/// any between them that agreed would have the same running totals.
fn confirmed(cells: &[String], layout: Layout, stated: u32) -> Option<Sheet> {
    let readings = [Miss::First, Miss::Second].into_iter().map(|miss| reading(cells, layout, miss));
    readings.flatten().find(|sheet| sheet.is_complete() && u32::from(sheet.total()) == stated)
}

fn mismatch(sheet: &Sheet, stated: u32) -> SheetError {
    let state = if sheet.is_complete() { "is over with" } else { "is unfinished at" };
    let cause = format!("The game {state} {}, but its total is given as {stated}.", sheet.total());
    SheetError::new(next_frame(sheet), cause + " Check the balls, or clear that cell.")
}
