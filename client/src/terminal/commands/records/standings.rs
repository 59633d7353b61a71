//! `turnhall standings`: everyone's record in a game.

use clap::Args;
use serde_json::json;
use turnhall_protocol::history::Standing;

use crate::Api;
use crate::terminal::games;
use crate::terminal::games::catalogue::{RANKINGS, usual_mode};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::print;
use crate::terminal::ui::text::{fit, shortened};

/// Ends the listing of a server whose pages never do.
const MAX_PAGES: usize = 2000;
const NAME_WIDTH: usize = 20;

/// A heading, and what stands under it for someone who has such a figure.
type Column = (&'static str, fn(&Standing) -> Option<String>);

const FIGURES: [Column; 7] = [
    ("RATING", |row| row.rating.map(|it| it.to_string())),
    (" WON", |row| row.rating.map(|_| row.wins.to_string())),
    ("DRAWN", |row| row.rating.map(|_| row.draws.to_string())),
    ("LOST", |row| row.rating.map(|_| row.losses.to_string())),
    ("GAMES", |row| row.average.map(|_| row.games.to_string())),
    ("AVERAGE", |row| row.average.map(|it| format!("{it:.1}"))),
    ("HIGH", |row| row.high.map(|it| it.to_string())),
];

#[derive(Args)]
pub struct Standings {
    /// tic-tac-toe (or ttt), bowling, or words
    #[arg(value_parser = games::parse_name)]
    game: String,
    /// For bowling: lane, or scorekeeper for games at a real alley [default: lane]
    #[arg(long)]
    mode: Option<String>,
    /// Print a JSON object on each line
    #[arg(long)]
    json: bool,
}

impl Standings {
    pub async fn run(&self, api: &Api) -> Result<(), Failure> {
        let (mode, mut rows, mut after) = (self.mode()?, Vec::new(), None);
        for _ in 0..MAX_PAGES {
            let page = api.standings(&self.game, mode, after.as_deref()).await?;
            rows.extend(page.players);
            let Some(next) = page.next else { break };
            after = Some(next);
        }
        if self.json {
            print(rows.iter().map(|row| json!(row).to_string()))
        } else if rows.is_empty() {
            print(["Nobody has a record yet."])
        } else {
            print(table(&rows))
        }
    }

    /// A server answers for any mode, so a mistyped one would pass for empty standings.
    fn mode(&self) -> Result<Option<&str>, Failure> {
        let is = |mode: Option<&str>| {
            mode.map(str::to_owned) == self.mode.as_ref().map(|it| it.to_lowercase())
        };
        let mut own = RANKINGS.iter().filter(|ranking| ranking.game == self.game).peekable();
        match &self.mode {
            Some(typed) if own.peek().is_none() => Ok(Some(typed)),
            Some(typed) if !is(usual_mode(&self.game)) => {
                let unknown =
                    || Failure::Explained(format!("There is no mode {typed} in {}.", self.game));
                own.map(|ranking| ranking.mode).find(|&mode| is(mode)).ok_or_else(unknown)
            }
            _ => Ok(None),
        }
    }
}

/// The headings and then a line for each row, with the columns in which anyone has a figure.
pub fn table(rows: &[Standing]) -> Vec<String> {
    let columns =
        Vec::from_iter(FIGURES.iter().filter(|it| rows.iter().any(|row| it.1(row).is_some())));
    let has_best = rows.iter().any(|row| row.best.is_some());
    let line = |rank: &str, name: &str, tag: &str, cell: &dyn Fn(&Column) -> String, best: &str| {
        let cells = columns.iter().map(|column| format!(" {:>1$}", cell(column), column.0.len()));
        let (name, tag, cells) = (fit(name, NAME_WIDTH), fit(tag, 4), cells.collect::<String>());
        format!("{rank:>3}  {name}  {tag} {cells}  {best}").trim_end().to_owned()
    };
    let head =
        line("#", "NAME", "TAG", &|column| column.0.into(), if has_best { "BEST" } else { "" });
    let body = rows.iter().map(|row| {
        let note = if row.guest { " (guest)" } else { "" };
        let name = shortened(&row.name, NAME_WIDTH - note.len()) + note;
        let best = row.best.as_ref().map(|best| format!("{} {}", best.text, best.score));
        let cell = |column: &Column| column.1(row).unwrap_or("-".into());
        line(&row.rank.to_string(), &name, &row.tag, &cell, &best.unwrap_or_default())
    });
    [head].into_iter().chain(body).collect()
}
