//! The terminal client: reads the command line, signs in and runs the command.

mod cli;
mod console;
mod discovery;
mod entry;
mod failure;
mod games;
mod home;
mod level;
mod line;
mod lobby;
mod login;
mod score;
mod screen;
mod servers;
mod table;
mod text;
mod tokens;
mod transfer;
mod ui;

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::cli::{Cli, Command};
use crate::failure::Failure;
use crate::line::Typist;
use crate::screen::Start;

/// Enough for a server's host to reboot. A person decides for themselves when to give up.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(300);

// The link has a thread of its own, so that heartbeats go on while a pager blocks the output.
#[tokio::main(worker_threads = 1)]
async fn main() -> ExitCode {
    let cli = Cli::parse_from(score::shield_balls(std::env::args_os()));
    run(cli).await.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

async fn run(cli: Cli) -> Result<(), Failure> {
    let typist = if stdin().is_terminal() { Typist::Person } else { Typist::Script };
    let sign_in = || login::sign_in(&cli, (typist == Typist::Script).then_some(SCRIPT_PATIENCE));
    match &cli.command {
        Some(Command::Score(score)) => score.run(),
        Some(Command::Completions { shell }) => cli::print_completions(*shell),
        Some(Command::Servers(format)) => servers::list(format.json).await,
        Some(Command::Rooms(format)) => lobby::list(&sign_in().await?.0, format.json).await,
        Some(Command::Transfer { code: Some(code), replace }) => {
            transfer::accept(&cli, code, *replace).await
        }
        Some(Command::Transfer { code: None, .. }) => {
            let (client, _, address) = sign_in().await?;
            transfer::offer(&client, &address).await
        }
        None => {
            let (client, updates, address) = sign_in().await?;
            match cli.is_plain() {
                true => lobby::greet(&client, &address).await,
                false => screen::run(&client, updates, address, Start::Lobby, !cli.no_bell).await,
            }
        }
        Some(Command::Enter(entry)) => {
            let (client, updates, address) = sign_in().await?;
            let player = entry::enter(&client, &address, entry).await?;
            if cli.is_plain() {
                return line::run(&client, updates, player, typist).await;
            }
            let start = if player.is_some() { Start::Seated } else { Start::Watching };
            screen::run(&client, updates, address, start, !cli.no_bell).await
        }
    }
}
