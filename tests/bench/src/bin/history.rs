//! How fast a server with a long history starts and answers, and whether reading delays moves.

use std::path::Path;
use std::time::Instant;

use clap::Parser;
use tokio::sync::oneshot;
use turnhall_bench::{Pair, Result, Seeded, Timings, seed};
use turnhall_tests::{Launch, Response, Route, Server};

const STARTS: usize = 5;
/// This many matches of tic-tac-toe are played before the reader is started or stopped.
const MATCHES_PER_WINDOW: usize = 5;

/// Times a server with a long history, in a temporary directory that is removed afterwards.
#[derive(Parser)]
struct Args {
    /// How many finished matches to store; a million take about 4 GB
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1000..))]
    matches: u32,

    /// How often to time each kind of request
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    repeats: u32,
}

/// One kind of request.
#[derive(Clone)]
struct Query {
    name: String,
    paths: Vec<String>,
    /// The list in each answer that must not be empty, if there is one.
    list: Option<&'static str>,
}

#[tokio::main]
async fn main() -> Result<()> {
    let args = Args::parse();
    // An interruption returns too, so that the directory is removed.
    tokio::select! {
        biased;
        _ = tokio::signal::ctrl_c() => Err("Interrupted.".into()),
        result = run(args.matches as usize, args.repeats as usize) => result,
    }
}

async fn run(matches: usize, repeats: usize) -> Result<()> {
    let (data, began) = (tempfile::tempdir()?, Instant::now());
    let seeded = seed(data.path(), matches).await?;
    let megabytes = data.path().join("turnhall.db").metadata()?.len() / 1_000_000;
    let (people, took) = (seeded.people, began.elapsed());
    println!("{matches} matches among {people} people: {megabytes} MB, seeded in {took:.0?}\n");

    let mut starts = Timings::default();
    for _ in 0..STARTS {
        let first_answer = async {
            let server = start(data.path()).await;
            assert_eq!(server.get("/api/matches").await.status, 200);
            server
        };
        starts.time(first_answer).await.kill().await;
    }
    println!("{:<40}{:>8}{:>8}", "milliseconds", "median", "p99");
    report("start-up, to the first page", &mut starts);

    let mut server = start(data.path()).await;
    let queries = queries(&seeded, matches, repeats);
    for query in &queries {
        report(&query.name, &mut time_query(&server, query).await?);
    }

    // Reading another server takes as much of the machine, and shares nothing else with the moves.
    let (elsewhere, fewer) = (tempfile::tempdir()?, (matches / 10).max(1000));
    let others = self::queries(&seed(elsewhere.path(), fewer).await?, fewer, repeats);
    let mut other = start(elsewhere.path()).await;
    let readers = [(&server, &queries[..]), (&other, &others[..])];
    compare_moves(&server, readers, 4 * repeats.div_ceil(MATCHES_PER_WINDOW)).await?;
    other.kill().await;
    server.kill().await;
    Ok(())
}

async fn start(data: &Path) -> Server {
    Launch::unlimited().data(data).start().await
}

/// Deep pages and replays are spread out, so that SQLite's own cache does not answer them.
fn queries(seeded: &Seeded, matches: usize, repeats: usize) -> Vec<Query> {
    let mut queries = Vec::new();
    let mut add = |name, list, path: &dyn Fn(usize) -> String| {
        queries.push(Query { name, list, paths: (0..repeats).map(path).collect() });
    };
    for (name, filter, list) in [
        ("all", String::new(), Some("matches")),
        ("one game", "game=bowling".into(), Some("matches")),
        ("busy player", format!("player={}", seeded.busy), Some("matches")),
        ("player with none", format!("player={}", seeded.idle), None),
    ] {
        let deep =
            |n| format!("/api/matches?{filter}&after={}", matches / 10 + matches / 2 * n / repeats);
        add(format!("history, {name}, first"), list, &|_| format!("/api/matches?{filter}"));
        add(format!("history, {name}, deep"), list, &deep);
    }
    for (name, after) in [("first", 0), ("last", seeded.people.saturating_sub(100))] {
        let path = |_| format!("/api/standings/tic-tac-toe?after={after}");
        add(format!("standings, {name}"), Some("players"), &path);
    }
    for (game, ids) in &seeded.matches {
        let path = |n| format!("/api/matches/{}", ids[ids.len() * n / repeats]);
        add(format!("replay, {game}"), Some("steps"), &path);
    }
    queries
}

/// Opens a connection that is kept alive, and gives a function that makes a successful GET on it.
async fn connect(address: &str) -> Result<impl AsyncFnMut(&str) -> Response> {
    let route = Route::to(address).with("Connection", "keep-alive");
    let mut stream = route.open().await?;
    Ok(async move |path: &str| {
        let response = route.http_on(&mut stream, &format!("GET {path}"), &[], "").await;
        assert_eq!(response.status, 200, "{path}");
        response
    })
}

async fn time_query(server: &Server, Query { paths, list, .. }: &Query) -> Result<Timings> {
    let (mut get, mut timings) = (connect(&server.address).await?, Timings::default());
    for path in paths {
        let answer = timings.time(get(path)).await.json();
        if list.is_some_and(|list| answer[list][0].is_null()) {
            return Err(format!("{path} found nothing: {answer}").into());
        }
    }
    Ok(timings)
}

/// Times moves with no reader and beside each reader. The three take turns, so that other load on
/// the machine falls on all alike.
async fn compare_moves(
    server: &Server,
    readers: [(&Server, &[Query]); 2],
    windows: usize,
) -> Result<()> {
    let mut pair = Pair::connect(&server.address).await;
    let mut play = async |moves: &mut Timings| {
        for _ in 0..MATCHES_PER_WINDOW {
            pair.play("tic-tac-toe", false, moves).await;
        }
    };
    let (mut alone, mut beside) = (Timings::default(), <[(Timings, usize); 2]>::default());
    for _ in 0..windows {
        play(&mut alone).await;
        for ((read, queries), (moves, answers)) in readers.iter().zip(&mut beside) {
            let (stop, stopped) = oneshot::channel();
            let (address, queries, count) = (read.address.clone(), queries.to_vec(), *answers);
            let reading = move || at_low_priority(read_until(stopped, address, queries, count));
            let reader = std::thread::spawn(reading);
            play(moves).await;
            drop(stop);
            *answers = reader.join().map_err(|_| "The reader panicked.")??;
        }
    }
    report("move, with no reader", &mut alone);
    let [(mut own, reads), (mut other, others)] = beside;
    report(&format!("move, beside {reads} reads"), &mut own);
    report(&format!("move, beside {others} of another server"), &mut other);
    let [median, p99] = [50, 99].map(|it| own.percentile(it) / other.percentile(it));
    println!("{:<40}{median:>8.2}{p99:>8.2}", "ratio of those two");
    Ok(())
}

/// A real reader is on another machine, so its own work must not hold up the players'.
fn at_low_priority(reading: impl Future<Output = Result<usize>>) -> Result<usize> {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(reading)
}

/// Sends every kind of query by turns until it is stopped, and gives the new count of answers.
async fn read_until(
    mut stopped: oneshot::Receiver<()>,
    address: String,
    queries: Vec<Query>,
    mut answers: usize,
) -> Result<usize> {
    let mut get = connect(&address).await?;
    while stopped.try_recv() == Err(oneshot::error::TryRecvError::Empty) {
        let paths = &queries[answers % queries.len()].paths;
        get(&paths[answers / queries.len() % paths.len()]).await;
        answers += 1;
    }
    Ok(answers)
}

fn report(name: &str, timings: &mut Timings) {
    println!("{name:<40}{:>8.2}{:>8.2}", timings.percentile(50), timings.percentile(99));
}
