//! Turnhall beside its peers and a floor, under one load generator. `tests/bench/run` starts it.

mod class;
#[cfg(unix)]
mod cluster;
mod counts;
mod crowd;
mod driver;
mod load;
mod protocols;
mod quick;
mod report;
mod rooms;
mod round;
mod servers;
mod socket;
mod solo;

use std::time::Duration;

use clap::Parser;
use turnhall_bench::{Result, seed};

use self::report::Report;
use self::round::{Figures, Measure, Round};
use self::servers::ServerKind;

/// How long one measure may take, besides its windows. It only keeps a failure from hanging.
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// Measures servers in interleaved rounds, on loopback. Progress goes to standard error.
#[derive(Parser)]
pub struct Args {
    /// How often to make each measure
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=100))]
    rounds: u32,
    /// Which measures to make
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "cpu,wide,stored,costs,counts,latency,memory,crowd,class,quick"
    )]
    only: Vec<Measure>,
    /// Which servers to measure
    #[arg(long, value_delimiter = ',', default_value = "turnhall,floor,colyseus,boardgame")]
    servers: Vec<ServerKind>,
    /// How long each timed window lasts; the warm-up is three quarters of that
    #[arg(long, alias = "spell-ms", default_value_t = 4000, value_parser = clap::value_parser!(u64).range(100..=600_000))]
    window_ms: u64,
    /// Divide all counts by this, to check that it runs; the figures then mean nothing
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    shrink: u32,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let args = Args::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    // An interruption returns too, so that servers are stopped and directories removed.
    let rounds = tokio::select! {
        _ = tokio::signal::ctrl_c() => return Err("Interrupted.".into()),
        rounds = run(&args) => rounds?,
    };
    let report = Report::of(&rounds);
    if args.json {
        println!("{}", serde_json::to_string_pretty(&report)?);
    } else {
        report.print();
    }
    Ok(())
}

async fn run(args: &Args) -> Result<Vec<Figures>> {
    let stored = tempfile::tempdir()?;
    if args.only.contains(&Measure::Stored) {
        eprintln!("Storing a long history...");
        seed(stored.path(), 1_000_000 / args.shrink as usize).await?;
    }
    let (mut rounds, mut servers) = (Vec::new(), args.servers.clone());
    for number in 1..=args.rounds {
        eprintln!("Round {number} of {}", args.rounds);
        let mut round = Round { args, stored: Some(stored.path()), figures: Figures::new() };
        for (&measure, &server) in
            args.only.iter().flat_map(|it| servers.iter().map(move |server| (it, server)))
        {
            let limit = TIME_LIMIT + Duration::from_millis(10 * args.window_ms);
            let measured = tokio::time::timeout(limit, round.measure(measure, server)).await;
            measured
                .unwrap_or_else(|late| Err(late.into()))
                .map_err(|error| format!("{}: {error}", server.name()))?;
        }
        rounds.push(round.figures);
        // The order changes, so that no server always goes first.
        servers.rotate_left(1);
    }
    Ok(rounds)
}
