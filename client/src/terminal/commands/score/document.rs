//! A whole file: which of its rows are games, and which are headings.

use super::Game;
use super::header::{Header, is_typed_header};
use super::heuristics::{
    has_other_letter, is_date, is_like_a_game, is_like_marks, is_marks, words,
};
use super::name::{self, Names};
use super::row::{Row, rows};
use crate::terminal::ui::text::normalised;

pub enum Reading {
    Game(Game),
    /// The row is skipped, and the user is told so in case it was meant as a game.
    Title,
    /// The row is a label with one number, such as `Lane: 12`. It is skipped like a title.
    Figure,
    /// The message names the frame at fault, the cause and the fix.
    Refused(String),
}

/// Reads each row with its line number. Blank rows, `#` comments and numbered headers are left out.
pub fn read(text: &str) -> Vec<(usize, Reading)> {
    let rows = rows(text);
    let headers: Vec<_> = rows.iter().map(|(_, row)| Header::of(row).map(Box::new)).collect();
    let is_header = |row: &Row| Header::of(row).is_some() || is_typed_header(row);
    let first_header = rows.iter().position(|(_, row)| is_header(row));
    let is_named = |row: &Row| is_like_a_game(row) && name::has_name_cell(row);
    let has_names = rows.iter().any(|(_, row)| is_named(row));
    let is_spreadsheet = has_names || first_header.is_some();

    let mut names = if has_names { Names::Usual } else { Names::Unknown };
    let (mut readings, mut figures, mut among_games) = (Vec::new(), Vec::new(), false);
    for (index, (line, row)) in rows.iter().enumerate() {
        if row.cells.is_empty() || is_comment(row) || is_header(row) {
            names = headers[index].as_deref().map_or(names, Names::Under);
            among_games &= is_comment(row);
            continue;
        }
        let game = name::game(row, names);
        if is_figure(row) {
            figures.push(readings.len());
        }
        let heads_a_table = first_header.is_some_and(|header| index < header)
            || rows.get(index + 1).is_some_and(|(_, next)| is_header(next));
        // `Week,3` and `2026-02-07` are legal starts of games, but hardly ever meant so.
        let is_no_game = game.is_err() || heads_a_table || ends_with_date(row);
        let is_title = is_no_game
            && (heads_a_table || !among_games)
            && (is_spreadsheet || !names_a_bowler(row))
            && !is_like_a_game(row);
        among_games |= !is_title && !is_figure(row);
        readings.push(match game {
            _ if is_title => (*line, Reading::Title),
            Ok(game) => (*line, Reading::Game(game)),
            Err(why) => (*line, Reading::Refused(why)),
        });
    }
    let is_game = |(at, (_, reading)): (usize, &(_, _))| {
        matches!(reading, Reading::Game(_)) && figures.binary_search(&at).is_err()
    };
    if readings.iter().enumerate().any(is_game) {
        figures.into_iter().for_each(|at| readings[at].1 = Reading::Figure);
    }
    readings
}

/// A label and one bare number would read as the start of a game, but among games it hardly ever is.
fn is_figure(row: &Row) -> bool {
    let is_bare = |text: &str| {
        text.starts_with(|c: char| c.is_numeric()) && normalised(text).parse::<f64>().is_ok()
    };
    let (label, rest) = match (row.text.rsplit_once(name::COLONS), &row.filled()[..]) {
        (Some(parts), _) => parts,
        (None, &[label, number]) if !is_marks(label) => (label, number),
        (None, &[only]) => {
            only.rsplit_once(' ').filter(|it| words(it.0).all(has_other_letter)).unwrap_or_default()
        }
        _ => return false,
    };
    // A label may have a number or a letter of its own, as in `Game 2`, but no more of a game.
    let is_label =
        !label.trim().is_empty() && words(label).filter(|it| is_like_marks(it)).count() < 2;
    is_label && matches!(Vec::from_iter(words(rest))[..], [number] if is_bare(number))
}

/// `#7` could be a bowler's number, so a comment needs its space.
fn is_comment(row: &Row) -> bool {
    row.cells.first().is_some_and(|cell| cell.starts_with("# ")) || row.cells == ["#"]
}

/// A short date such as `7/9/81` is likelier to be three frames.
fn ends_with_date(row: &Row) -> bool {
    words(&row.text).last().is_some_and(|word| word.len() >= 8 && is_date(word))
}

fn names_a_bowler(row: &Row) -> bool {
    let has_more = |(_, after): (_, &str)| words(after).next().is_some();
    row.text.split_once(name::COLONS).is_some_and(has_more) && !words(&row.text).any(is_date)
}
