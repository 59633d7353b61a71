//! The entry point: it reads the command line, signs in and runs the command.

mod args;

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use turnhall_protocol::Request;

use self::args::{Cli, Command};
use crate::terminal::commands::{enter, games, rooms, score, transfer};
use crate::terminal::connect::login::{self, SignedIn};
use crate::terminal::connect::{Flags, servers};
use crate::terminal::games::Catalogue;
use crate::terminal::line::{self, InputSource};
use crate::terminal::screen::{self, Start};
use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{can_ask, warn};

/// This is enough for a server's host to reboot. A person decides for themselves when to give up.
const SCRIPT_RECONNECT_LIMIT: Duration = Duration::from_secs(300);

/// Runs the `turnhall` command. The connection has a thread of its own, so that heartbeats go on
/// while a pager blocks the output.
#[tokio::main(worker_threads = 1)]
pub async fn main() -> ExitCode {
    let cli = Cli::parse_from(score::escape_balls(std::env::args_os()));
    let Err(failure) = run(cli).await else { return ExitCode::SUCCESS };
    let code = failure.report();
    // After a double click, Windows would close the window before the error could be read.
    if cfg!(windows) && std::env::args_os().len() == 1 && can_ask() {
        warn("Press Enter to close.");
        let _ = stdin().read_line(&mut String::new());
    }
    code
}

async fn run(cli: Cli) -> Result<(), Failure> {
    let (flags, command) = cli.into_parts();
    let source = if stdin().is_terminal() { InputSource::Person } else { InputSource::Script };
    let give_up_after = (source == InputSource::Script).then_some(SCRIPT_RECONNECT_LIMIT);
    let sign_in = || login::sign_in(&flags, give_up_after);
    let sign_in_to_play = || login::sign_in_to_play(&flags, give_up_after);
    match &command {
        Some(Command::Score(score)) => score.run(),
        Some(Command::Completions { shell }) => args::print_completions(*shell),
        Some(Command::Servers(format)) => servers::list(&flags.roots()?, format.json).await,
        Some(Command::Rooms(format)) => rooms::list(&sign_in().await?.client, format.json).await,
        Some(Command::Games(format)) => {
            games::list(&login::public_api(&flags).await?, format).await
        }
        Some(Command::Tournaments(list)) => list.run(&login::public_api(&flags).await?).await,
        Some(Command::WordList) => games::word_list(&login::public_api(&flags).await?).await,
        Some(Command::Bot(bot)) => {
            bot.run(login::sign_in_aside(&flags, SCRIPT_RECONNECT_LIMIT).await?).await
        }
        Some(Command::Admin(admin)) => admin.run(&flags).await,
        Some(Command::History(history)) => history.run(&flags).await,
        Some(Command::Standings(standings)) => {
            standings.run(&login::public_api(&flags).await?).await
        }
        Some(Command::Replay { link }) => {
            let api = login::public_api(&flags).await?;
            let replay = api.recording(&link.value.id).await?;
            match flags.is_plain() {
                true => line::replay::run(replay, source).await,
                false => screen::replay(replay, &Catalogue::fetch(&api).await).await,
            }
        }
        Some(Command::Transfer { code: Some(code), replace }) => {
            transfer::redeem(&flags, &code.value, *replace).await
        }
        Some(Command::Transfer { code: None, .. }) => {
            let SignedIn { client, api, .. } = sign_in().await?;
            transfer::create_code(&client, &api.address).await
        }
        None if flags.is_plain() => {
            let SignedIn { client, api, .. } = sign_in().await?;
            rooms::greet(&client, &api.address).await
        }
        None => play(&flags, sign_in_to_play().await?, Start::Lobby, source).await,
        Some(Command::Enter(command)) => {
            let signed_in = sign_in_to_play().await?;
            let has_joined = enter::enter(&signed_in.client, &signed_in.api, command).await?;
            let start = if has_joined { Start::Seated } else { Start::Watching };
            play(&flags, signed_in, start, source).await
        }
    }
}

/// Runs line mode or the full screen. If the server's password changes meanwhile, it asks for the
/// new one and returns to the room.
async fn play(
    flags: &Flags,
    mut signed_in: SignedIn,
    mut start: Start,
    source: InputSource,
) -> Result<(), Failure> {
    loop {
        let SignedIn { client, updates, api } = signed_in;
        let result = if flags.is_plain() {
            line::run(&client, updates, &api, start == Start::Seated, source).await
        } else {
            screen::run(&client, updates, &api, start, !flags.no_bell).await
        };
        if !result.as_ref().is_err_and(Failure::needs_sign_in) {
            return result;
        }
        signed_in = login::sign_in_again(flags, &api).await?;
        let (request, back) = match client.way_back() {
            Some(request @ Request::Join(_)) => (request, Start::Seated),
            Some(request @ Request::Watch(_)) => (request, Start::Watching),
            _ => (Request::Ping, Start::Lobby),
        };
        start = match signed_in.client.request(request).await {
            Ok(_) => back,
            Err(error) if flags.is_plain() => return Err(error.into()),
            Err(_) => Start::Lobby,
        };
    }
}
