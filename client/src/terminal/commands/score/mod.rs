//! `turnhall score`: reading bowling sheets from arguments, text or CSV, with no server.

mod arguments;
mod cells;
pub mod document;
mod header;
mod heuristics;
pub mod input;
mod name;
pub mod report;
mod row;
mod total;

use std::path::PathBuf;

use clap::Args;
use turnhall_protocol::bowling::Sheet;

pub use arguments::escape_balls;

use self::document::Reading;
use crate::terminal::ui::text::counted;
use crate::terminal::ui::{Failure, console};

const EXAMPLES: &str = "\
Examples:
  turnhall score X 7/ 9- X -8 8/ -6 X X X81
  turnhall score Ada: 10 7 3 9 0
  turnhall score --json --file league.csv

With neither BALLS nor --file, games are read from standard input.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Score {
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Read a game from each line of a text or CSV file; - is standard input
    #[arg(long, conflicts_with = "balls")]
    file: Option<PathBuf>,
    /// One game, in pin counts or marks: X strike, / spare, - miss, F foul, (8) split.
    /// Here -- is a frame of two misses
    balls: Vec<String>,
}

pub struct Game {
    name: Option<String>,
    sheet: Sheet,
    /// What was odd about it, although it could be scored.
    remark: Option<&'static str>,
}

impl Score {
    /// Prints every game that can be read, and fails if any cannot.
    pub fn run(&self) -> Result<(), Failure> {
        if !self.balls.is_empty() {
            let game = arguments::game(&self.balls)?;
            game.remark.into_iter().for_each(console::warn);
            return self.print(&[(1, game)]);
        }
        let text = input::read(self.file.as_deref())?;
        let (mut games, mut remarks, mut refused) = (Vec::new(), Vec::new(), 0);
        for (line, reading) in document::read(&text) {
            match reading {
                Reading::Game(game) => {
                    remarks.extend(game.remark.map(|remark| format!("Line {line}: {remark}")));
                    games.push((line, game));
                }
                Reading::Figure => remarks.push(format!(
                    "Line {line}: Passed over, as a label with one number. If it is a frame, write its balls apart."
                )),
                Reading::Title => remarks.push(format!("Line {line}: Passed over as a heading.")),
                Reading::Refused(why) => {
                    remarks.push(format!("Line {line}: {why}"));
                    refused += 1;
                }
            }
        }
        self.print(&games)?;
        remarks.iter().for_each(|remark| console::warn(remark));
        match (games.len(), refused) {
            (0, 0) => {
                Err("There is no game to score. Write one on each line, as in X 7/ 9-.".into())
            }
            (_, 0) => Ok(()),
            _ => Err(format!("{} could not be scored.", counted(refused, "line")).into()),
        }
    }

    fn print(&self, games: &[(usize, Game)]) -> Result<(), Failure> {
        match self.json {
            true => console::print(games.iter().map(|(_, game)| report::json(game))),
            false => console::print(report::sheets(games)),
        }
    }
}
