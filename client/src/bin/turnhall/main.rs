//! The terminal client: reads the command line, signs in and runs the command.

mod admin;
mod cli;
mod console;
mod date;
mod discovery;
mod entry;
mod failure;
mod flags;
mod games;
mod home;
mod level;
mod line;
mod lobby;
mod login;
mod password;
mod people;
mod records;
mod score;
mod screen;
mod servers;
mod table;
mod text;
mod tokens;
mod transfer;

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::cli::{Cli, Command};
use crate::failure::Failure;
use crate::line::Typist;
use crate::login::SignedIn;
use crate::screen::Start;
use crate::table::Venue;

/// Enough for a server's host to reboot. A person decides for themselves when to give up.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(300);

// The link has a thread of its own, so that heartbeats go on while a pager blocks the output.
#[tokio::main(worker_threads = 1)]
async fn main() -> ExitCode {
    let cli = Cli::parse_from(score::shield_balls(std::env::args_os()));
    let Err(failure) = run(cli).await else { return ExitCode::SUCCESS };
    let (lines, code) = failure.report();
    lines.iter().for_each(|line| console::warn(line));
    code
}

async fn run(cli: Cli) -> Result<(), Failure> {
    let (flags, command) = cli.into_parts();
    let typist = if stdin().is_terminal() { Typist::Person } else { Typist::Script };
    let sign_in = || login::sign_in(&flags, (typist == Typist::Script).then_some(SCRIPT_PATIENCE));
    match &command {
        Some(Command::Score(score)) => score.run(),
        Some(Command::Completions { shell }) => cli::print_completions(*shell),
        Some(Command::Servers(format)) => servers::list(&flags.roots()?, format.json).await,
        Some(Command::Rooms(format)) => lobby::list(&sign_in().await?.client, format.json).await,
        Some(Command::Admin(admin)) => admin.run(&flags).await,
        Some(Command::History(history)) => history.run(&flags).await,
        Some(Command::Standings(standings)) => {
            standings.run(&login::as_reader(&flags).await?).await
        }
        Some(Command::Replay { link }) => {
            let replay = login::as_reader(&flags).await?.replay(&link.value.id).await?;
            match flags.is_plain() {
                true => line::replay::run(replay, typist).await,
                false => screen::replay(replay).await,
            }
        }
        Some(Command::Transfer { code: Some(code), replace }) => {
            transfer::accept(&flags, &code.value, *replace).await
        }
        Some(Command::Transfer { code: None, .. }) => {
            let SignedIn { client, api, .. } = sign_in().await?;
            transfer::offer(&client, &api.address).await
        }
        None => {
            let SignedIn { client, updates, api } = sign_in().await?;
            match flags.is_plain() {
                true => lobby::greet(&client, &api.address).await,
                false => screen::run(&client, updates, &api, Start::Lobby, !flags.no_bell).await,
            }
        }
        Some(Command::Enter(entry)) => {
            let SignedIn { client, updates, api } = sign_in().await?;
            let has_joined = entry::enter(&client, &api.address, entry).await?;
            if flags.is_plain() {
                let venue = Venue::new(&api.address, client.welcome());
                return line::run(&client, updates, has_joined, venue, typist).await;
            }
            let start = if has_joined { Start::Seated } else { Start::Watching };
            screen::run(&client, updates, &api, start, !flags.no_bell).await
        }
    }
}
