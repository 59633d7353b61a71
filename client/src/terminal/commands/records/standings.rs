//! `turnhall standings`: everyone's record in a game.

use clap::Args;
use turnhall_protocol::history::Standing;

use super::csv;
use crate::paging::fetch_all;
use crate::terminal::connect::flags::Format;
use crate::terminal::games::catalogue::{Catalogue, has_averages};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::write;
use crate::terminal::ui::text::{fit, shortened};
use crate::{Api, Error, older};

const MAX_PAGES: usize = 2000;
const NAME_WIDTH: usize = 20;
const FIGURES_AND_NAME_WIDTH: usize = 67;
pub const EMPTY: &str = "Nobody has a record yet.";

/// A column has a heading, and a function that gives a player's figure if they have one.
type Column = (&'static str, fn(&Standing) -> Option<String>);

const COLUMNS: [Column; 9] = [
    ("RATING", |row| row.rating.map(|it| it.to_string())),
    (" WON", |row| has_played_two(row).then(|| row.wins.to_string())),
    ("DRAWN", |row| has_played_two(row).then(|| row.draws.to_string())),
    ("LOST", |row| has_played_two(row).then(|| row.losses.to_string())),
    ("1-2-3", |row| row.places.as_ref().map(|it| it.podium.map(|n| n.to_string()).join("-"))),
    ("PLACE", |row| row.places.as_ref().map(|it| format!("{:.1}", it.average))),
    ("GAMES", |row| row.average.map(|_| row.games.to_string())),
    ("AVERAGE", |row| row.average.map(|it| format!("{it:.1}"))),
    ("HIGH", |row| row.high.map(|it| it.to_string())),
];

/// Wins and losses say little of someone who has played only in a group.
fn has_played_two(row: &Standing) -> bool {
    let firsts = row.places.as_ref().map_or(0, |it| it.podium[0]);
    row.rating.is_some() && row.wins + row.draws + row.losses > firsts
}

#[derive(Args)]
pub struct Standings {
    /// A game's name, such as ttt, bowling or words; `turnhall games` lists them
    game: String,
    /// For bowling: lane, or scorekeeper for games at a real alley [default: lane]
    #[arg(long)]
    mode: Option<String>,
    /// The order [default: average in bowling, and otherwise rating]
    #[arg(long, value_parser = ["rating", "average"])]
    by: Option<String>,
    #[command(flatten)]
    format: Format,
    /// Print CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

impl Standings {
    pub async fn run(&self, api: &Api) -> Result<(), Failure> {
        let games = Catalogue::fetch(api).await;
        let game = games.resolve(&self.game);
        if self.by.as_deref() == Some("average") {
            older::require(api, "standings by average").await?;
        }
        let order = self.by.as_deref().or(has_averages(&game).then_some("average"));
        let rows = fetch(api, &game, self.mode(&games, &game)?, order, MAX_PAGES).await?;
        if self.csv {
            write(csv::STANDINGS_HEAD.as_bytes())?;
            return write(&csv::standings(&rows).map_err(Failure::Output)?);
        }
        self.format
            .print(&rows, |rows| if rows.is_empty() { vec![EMPTY.into()] } else { draw_rows(rows) })
    }

    /// A server answers for any mode, so a mistyped one would pass for empty standings.
    fn mode(&self, games: &Catalogue, game: &str) -> Result<Option<&str>, Failure> {
        let (Some(typed), Some(info)) = (&self.mode, games.find(game)) else {
            return Ok(self.mode.as_deref());
        };
        let wanted = typed.to_lowercase();
        if info.options.iter().any(|option| option.name == "mode" && option.default == wanted) {
            return Ok(None);
        }
        let found =
            games.rankings().into_iter().find(|it| it.game == game && it.mode == Some(&wanted));
        Ok(found.ok_or(format!("There is no mode {typed} in {game}."))?.mode)
    }
}

pub async fn fetch(
    api: &Api,
    game: &str,
    mode: Option<&str>,
    order: Option<&str>,
    max_pages: usize,
) -> Result<Vec<Standing>, Error> {
    let fetch = |after: Option<String>| async move {
        api.standings_by(game, mode, order, after.as_deref())
            .await
            .map(|page| (page.players, page.next))
    };
    fetch_all(max_pages, fetch).await
}

pub fn draw_rows(rows: &[Standing]) -> Vec<String> {
    let columns =
        Vec::from_iter(COLUMNS.iter().filter(|it| rows.iter().any(|row| it.1(row).is_some())));
    let has_best = rows.iter().any(|row| row.best.is_some());
    // With every column, the names give way, so that a row still fits in 80.
    let figures: usize = columns.iter().map(|column| column.0.len() + 1).sum();
    let names = (FIGURES_AND_NAME_WIDTH - figures).clamp(10, NAME_WIDTH);
    let line = |rank: &str, name: &str, tag: &str, cell: &dyn Fn(&Column) -> String, best: &str| {
        let cells = columns.iter().map(|column| format!(" {:>1$}", cell(column), column.0.len()));
        let (name, tag, cells) = (fit(name, names), fit(tag, 4), cells.collect::<String>());
        format!("{rank:>3}  {name}  {tag} {cells}  {best}").trim_end().to_owned()
    };
    let head =
        line("#", "NAME", "TAG", &|column| column.0.into(), if has_best { "BEST" } else { "" });
    let body = rows.iter().map(|row| {
        let note = if row.guest { " (guest)" } else { "" };
        let name = shortened(&row.name, names - note.len()) + note;
        let best = row.best.as_ref().map(|best| format!("{} {}", best.text, best.score));
        let cell = |column: &Column| column.1(row).unwrap_or("-".into());
        line(&row.rank.to_string(), &name, &row.tag, &cell, &best.unwrap_or_default())
    });
    [head].into_iter().chain(body).collect()
}
