//! `turnhall bot`: a program of the user's plays, and this does all else. `program` runs it, `runner`
//! plays its matches, and `tally` counts how they went.

mod program;
mod runner;
mod tally;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use clap::Args;
use turnhall_protocol::tournament::Which;
use turnhall_protocol::{Enter, Level, Quick, Request, build};

use self::program::Program;
use self::runner::{Entrance, Runner};
use super::room_flags::RoomFlags;
use crate::Invitation;
use crate::terminal::connect::login::SignedIn;
use crate::terminal::connect::password::Pasted;
use crate::terminal::games::Catalogue;
use crate::terminal::room::command::parse_level;
use crate::terminal::ui::text::shortened;
use crate::terminal::ui::{Failure, stop_signal};

/// Giving up the seat must not keep a user waiting for a server that has gone.
const LEAVING: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct Bot {
    /// A game's name, such as ttt, bowling or words; `turnhall games` lists them
    #[arg(required_unless_present_any = ["join", "tournament"])]
    game: Option<String>,
    /// Play the server's bot: easy, medium or hard; repeat it for more [default: alone, if the game
    /// allows that, and otherwise medium]
    #[arg(long, value_name = "LEVEL", value_parser = parse_level)]
    against: Vec<Level>,
    /// Take a seat in this room, and ask for each rematch
    #[arg(long, value_name = "CODE", conflicts_with_all = ["against", "quick", "RoomFlags"])]
    pub join: Option<Pasted<Invitation>>,
    /// Enter this tournament, and play until its evening is over
    #[arg(long, value_name = "CODE", conflicts_with_all = ["game", "against", "join", "quick", "matches", "RoomFlags"])]
    pub tournament: Option<Pasted<Invitation>>,
    /// Play whoever else is waiting
    #[arg(long, conflicts_with_all = ["against", "RoomFlags"])]
    quick: bool,
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// How long the program may take over an answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    timeout: u32,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    room: RoomFlags,
    /// The program and its arguments, such as: python3 my_bot.py
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

impl Bot {
    /// A program plays under its file's name, so that its record is not its author's.
    pub fn usual_name(&self) -> String {
        let paths = self.command.iter().map(Path::new);
        let file = paths.clone().rfind(|path| path.extension().is_some() && path.is_file());
        let name = file.or(paths.clone().next()).and_then(Path::file_name).unwrap_or_default();
        shortened(&name.to_string_lossy(), 40)
    }

    pub async fn run(&self, SignedIn { client, updates, api }: SignedIn) -> Result<(), Failure> {
        let stop = stop_signal().map_err(Failure::Output)?;
        let entrance = self.entrance(&Catalogue::fetch(&api).await)?;
        let program = Program::start(&self.command, Duration::from_secs(self.timeout.into()))?;
        let mut runner = Runner::new(&client, updates, program, self.matches);
        let played = tokio::select! {
            played = runner.play(&entrance) => played,
            () = stop => Err("Interrupted.".into()),
        };
        let tally = runner.finish().await;
        // A program that has failed must not hold up every round that is left.
        let leave = match entrance {
            Entrance::Tournament(which) if played.is_err() => Request::LeaveTournament(which),
            _ => Request::Leave,
        };
        let _ = tokio::time::timeout(LEAVING, client.request(leave)).await;
        if played.is_ok() || tally.matches() > 0 {
            tally.print(&api, &client.welcome().player, self.json).await?;
        }
        played
    }

    fn entrance(&self, games: &Catalogue) -> Result<Entrance, String> {
        if let Some(room) = &self.join {
            return Ok(Entrance::Join(build!(Enter { room: room.value.code.clone() })));
        }
        if let Some(link) = &self.tournament {
            return Ok(Entrance::Tournament(Which::new(&link.value.code)));
        }
        let game = games.resolve(self.game.as_deref().unwrap_or_default());
        if self.quick {
            return Ok(Entrance::Quick(build!(Quick { game })));
        }
        let mut create = self.room.create(games, &game, Some(1 + self.against.len()))?;
        create.fast_bots = true;
        // Seats that --seats asks for are left for others to join, and those that the game needs are filled.
        let needed = games
            .find(&game)
            .filter(|_| !self.room.has_seats())
            .map_or(0, |game| game.seats[0].saturating_sub(1));
        let mut bots = self.against.clone();
        bots.resize(bots.len().max(needed), bots.last().copied().unwrap_or_default());
        Ok(Entrance::Open(create, bots))
    }
}
