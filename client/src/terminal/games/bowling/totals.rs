//! What the sheet has no boxes for: handicaps, the best still possible, and who is away.

use turnhall_protocol::bowling::{SheetView, View};

use crate::terminal::ui::text::{shortened, wrapped};

const COLUMNS: usize = 79;
const MAX_NAME_WIDTH: usize = 24;

pub fn draw(view: &View, bowlers: &[(&str, &SheetView)]) -> Vec<String> {
    let best = |sheet: &SheetView| match sheet.handicap {
        _ if view.up.is_none() || sheet.next.is_none() || sheet.out => None,
        0 => Some(format!(" {}", sheet.best_possible)),
        handicap => Some(format!(" {} + {handicap}", sheet.best_possible)),
    };
    let with_handicap = |sheet: &SheetView| match sheet.handicap {
        _ if !has_handicaps(view) => None,
        0 => Some(format!(" {}", scratch(sheet))),
        handicap => Some(format!(" {} + {handicap} = {}", scratch(sheet), score(sheet))),
    };
    let away = |sheet: &SheetView| (sheet.away && view.up.is_some()).then(String::new);
    [
        list("With handicap:", bowlers, with_handicap),
        list("Best possible:", bowlers, best),
        list("Away:", bowlers, away),
        list("Gone home:", bowlers, |sheet| sheet.gone.then(String::new)),
    ]
    .concat()
}

pub fn result(view: &View, seat: usize) -> Option<String> {
    let note = if has_handicaps(view) { " after handicap" } else { "" };
    view.sheets.get(seat).map(|sheet| format!("{}{note}", score(sheet)))
}

pub fn score(sheet: &SheetView) -> u16 {
    scratch(sheet).saturating_add(sheet.handicap)
}

pub fn scratch(sheet: &SheetView) -> u16 {
    sheet.kept.unwrap_or(sheet.total)
}

fn has_handicaps(view: &View) -> bool {
    view.sheets.iter().any(|sheet| sheet.handicap > 0)
}

fn list(
    title: &str,
    bowlers: &[(&str, &SheetView)],
    note: impl Fn(&SheetView) -> Option<String>,
) -> Vec<String> {
    let item =
        |(name, sheet): &(&str, &SheetView)| Some(shortened(name, MAX_NAME_WIDTH) + &note(sheet)?);
    wrapped(&format!("{title} "), bowlers.iter().filter_map(item), COLUMNS)
}
