//! The command line of `turnhall-server`. It is public only for the binary, and is no part of the API.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use tokio::runtime::{Builder, Runtime};

use crate::runtime::{Logging, console, stop_signal};
use crate::{Catalogue, Config, Medium, Server};

/// A server for turn-based games, where pulling the plug loses no move.
#[derive(Parser)]
#[command(name = "turnhall-server", version)]
struct CommandLine {
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    logging: Logging,
    /// Open the host's desk in a browser (the default on Windows and macOS when there are no
    /// arguments, as after a double click)
    #[arg(long, env = "TURNHALL_OPEN", default_value_t = console::is_double_click())]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    open: bool,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Copy the players and matches to a new file, even while a server is using them
    Backup {
        /// The file to make
        file: PathBuf,
    },
    /// Copy a stopped server's players, matches and rooms into the empty --database of a cluster
    Import {
        /// That server's data directory
        #[arg(value_name = "DIR")]
        directory: PathBuf,
    },
}

pub fn main() -> ExitCode {
    main_with(Catalogue::standard())
}

/// Runs a whole server with these games. It has the flags and subcommands of `turnhall-server`.
pub fn main_with(catalogue: Catalogue) -> ExitCode {
    let has_colour = console::has_colour();
    let CommandLine { config, logging, open, task } = match CommandLine::try_parse() {
        Ok(line) => line,
        Err(error) if error.use_stderr() => {
            let _ = error.print();
            return console::fail(2);
        }
        Err(help) => help.exit(),
    };
    let log = logging.start(std::io::stderr().is_terminal() && has_colour);
    let medium = match std::io::stdout().is_terminal() {
        true if has_colour => Medium::Terminal,
        true => Medium::Monochrome,
        false => Medium::Log,
    };
    let outcome = runtime().map_err(Into::into).and_then(|runtime| {
        runtime.spawn(log.keep_counting_drops());
        runtime.block_on(run(config, catalogue, task, |server| greet(server, medium, open)))
    });
    log.finish();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "{error}");
            console::fail(1)
        }
    }
}

/// On one core, the scheduler without work stealing is cheaper, and runs like work together.
fn runtime() -> std::io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut builder =
        if cores == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    // Bots and the store's readers are bounded already, and each further thread costs memory.
    builder.max_blocking_threads(cores + 3).enable_all().build()
}

async fn run(
    config: Config,
    catalogue: Catalogue,
    task: Option<Task>,
    greet: impl FnOnce(&Server),
) -> Result<(), Box<dyn std::error::Error>> {
    let stop = stop_signal()?;
    match task {
        Some(Task::Backup { file }) => {
            return Ok(crate::backup(&config, &file, stop).await?);
        }
        Some(Task::Import { directory }) => {
            return tokio::select! {
                imported = import(&directory, &config) => imported,
                () = stop => Err("Interrupted. The database has all of the import or none.".into()),
            };
        }
        None => {}
    }
    let server = Server::start_with(config, catalogue).await?;
    greet(&server);
    server.serve_until(stop).await;
    Ok(())
}

/// Prints the banner, and opens the desk if asked to. The desk's link never goes into a log.
fn greet(server: &Server, medium: Medium, opens_desk: bool) {
    let (mut banner, desk) = (server.greeting(medium), server.desk_link());
    if medium != Medium::Log {
        banner +=
            &format!("\nHost's desk:  {desk}\n{:14}It works once, and is for you alone.\n", "");
        banner +=
            "\nKeep this window open. Closing it, or Ctrl+C, stops the server and loses nothing.\n";
    }
    // Neither a paused standard output nor a closed one is a reason not to serve.
    std::thread::spawn(move || write!(std::io::stdout(), "{banner}"));
    if opens_desk {
        // The error would quote the link.
        let warn = |_| tracing::warn!("cannot open a browser at the host's desk");
        std::thread::spawn(move || open::that(desk).unwrap_or_else(warn));
    }
}

async fn import(directory: &Path, config: &Config) -> Result<(), Box<dyn std::error::Error>> {
    let mut told = Instant::now();
    let report = |table: &str, copied, all| {
        if copied == all || told.elapsed().as_secs() >= 2 {
            told = Instant::now();
            let _ = writeln!(std::io::stdout(), "{table}: {copied} of {all}");
        }
    };
    crate::import(directory, config, report).await?;
    let _ = writeln!(std::io::stdout(), "Imported, and every count agrees. Start the nodes.");
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_setting_is_a_flag_and_a_variable_and_is_in_the_manual() {
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/host/flags-and-limits.md");
        let manual = std::fs::read_to_string(manual).unwrap();
        for setting in CommandLine::command().get_arguments() {
            let flag = setting.get_long().unwrap();
            // The client's TURNHALL_NAME is the player's.
            let name = if flag == "name" { "server-name" } else { flag };
            let variable = format!("TURNHALL_{}", name.to_uppercase().replace('-', "_"));
            assert_eq!(setting.get_env(), Some(variable.as_ref()));
            assert!(manual.contains(&format!("| `{variable}` |")), "{variable}");
        }
    }
}
