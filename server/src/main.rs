//! The `turnhall-server` command.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use clap::Parser;
use turnhall_server::{Config, Medium, Server};

#[tokio::main]
async fn main() -> ExitCode {
    let config = Config::parse();
    let colour = std::io::stderr().is_terminal() && wants_colour();
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_ansi(colour).init();
    match run(config).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(config: Config) -> Result<(), Box<dyn std::error::Error>> {
    let stop = stop_signal()?;
    let server = Server::start(config).await?;
    let medium = match std::io::stdout().is_terminal() {
        true if wants_colour() => Medium::Terminal,
        true => Medium::Monochrome,
        false => Medium::Log,
    };
    // A closed standard output is no reason to stop serving.
    let _ = write!(std::io::stdout(), "{}", server.greeting(medium));
    server.serve_until(stop).await;
    Ok(())
}

fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Takes over the signals at once, so that one sent during start-up is not lost.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
