//! The games that a room has kept score of: each person's scores and totals, and each sheet's link.

use turnhall_protocol::{Series, SeriesRow, SeriesScore};

use crate::Address;
use crate::terminal::ui::text::fit;

/// With this, ten games and both totals fit in 80 columns.
const NAME_WIDTH: usize = 12;

pub fn table(series: &Series) -> Vec<String> {
    let has_handicaps = series.rows.iter().any(|row| row.total != row.scratch);
    let line = |name: &str, games: String, scratch: &str, total: &str| {
        let total = if has_handicaps { format!("{total:>7}") } else { String::new() };
        format!("{}{games}{scratch:>8}{total}", fit(name, NAME_WIDTH))
    };
    let score = |score: &Option<SeriesScore>| match score {
        Some(SeriesScore { scratch, unfinished: true, .. }) => format!("{scratch:>4}*"),
        Some(SeriesScore { scratch, .. }) => format!("{scratch:>4} "),
        None => "   - ".into(),
    };
    let row = |SeriesRow { name, tag, games, scratch, total, .. }: &SeriesRow| {
        let name = tag.as_ref().map_or(name.clone(), |tag| format!("{}#{tag}", fit(name, 6)));
        line(&name, games.iter().map(score).collect(), &scratch.to_string(), &total.to_string())
    };
    let numbers = (1..=series.matches.len()).map(|game| format!("{game:>4} ")).collect();
    let is_any_unfinished =
        series.rows.iter().flat_map(|row| &row.games).flatten().any(|it| it.unfinished);
    let note = is_any_unfinished.then(|| "* is unfinished.".into());
    [line("Game", numbers, "Scratch", "+ Hcp")]
        .into_iter()
        .chain(series.rows.iter().map(row))
        .chain(note)
        .collect()
}

pub fn links(series: &Series, address: &Address) -> impl Iterator<Item = String> {
    let link = |(game, id)| format!("Game {game}: {}", address.link(&format!("m/{id}")));
    (1..).zip(&series.matches).map(link)
}
