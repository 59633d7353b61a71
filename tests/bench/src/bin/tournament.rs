//! What a large tournament costs: pairing a round, a move beside one in an ordinary room, and what a
//! follower is sent.

use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::StreamExt;
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;
use turnhall_engine::Rng;
use turnhall_engine::tournament::{Format, Tournament, Verdict};
use turnhall_tests::{Peer, Server, soon};

const GAME: &str = "tic-tac-toe";

/// Times tournaments of tic-tac-toe between programs that answer at once. It needs Linux.
#[derive(Parser)]
struct Args {
    /// How many play flat out; four times as many are paired and followed
    #[arg(long, default_value_t = 256, value_parser = clap::value_parser!(u16).range(2..=256))]
    bots: u16,
    /// How often each cost of a move is measured, by turns
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: u16,
}

/// What a bot has made, and been sent of its tournament.
#[derive(Default)]
struct Tally {
    moves: usize,
    bytes: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Args { bots, repeats } = Args::parse();
    let (bots, entrants) = (usize::from(bots).next_multiple_of(2), 4 * usize::from(bots));
    rlimit::increase_nofile_limit(8192)?;
    println!("slowest Swiss round of {entrants} to pair: {:.0?}", slowest_pairing(entrants)?);

    let server = Server::start().await;
    let mut players = connect(&server, bots).await;
    for matches in [1, 20] {
        let (mut ratios, mut costs) = (Vec::new(), [0.0; 2]);
        for _ in 0..repeats {
            let began = cpu_seconds(&server)?;
            let (tally, rounds) = swiss(&server, &mut players, matches).await;
            let between = cpu_seconds(&server)?;
            let ordinary = join_all(
                players.as_chunks_mut().0.iter_mut().map(|two| in_rooms(two, rounds, matches)),
            );
            let moves: usize = ordinary.await.into_iter().sum();
            let own = [
                (between - began) / tally.moves as f64,
                (cpu_seconds(&server)? - between) / moves as f64,
            ];
            costs = [0, 1].map(|it| costs[it] + 1e6 * own[it] / f64::from(repeats));
            ratios.push(own[0] / own[1]);
        }
        ratios.sort_by(f64::total_cmp);
        let (least, median, most) = (ratios[0], ratios[ratios.len() / 2], ratios[ratios.len() - 1]);
        println!(
            "CPU a move, {bots} bots, {matches} to a room: {:.0} µs against {:.0}, ratio {median:.2} ({least:.2} to {most:.2})",
            costs[0], costs[1]
        );
    }

    players.extend(connect(&server, entrants - bots).await);
    let began = Instant::now();
    let (tally, rounds) = swiss(&server, &mut players, 1).await;
    let kilobytes = tally.bytes / entrants / rounds / 1000;
    println!(
        "a Swiss of {entrants} took {:.0?}, and sent each follower {kilobytes} kB a round",
        began.elapsed()
    );
    Ok(())
}

fn slowest_pairing(entrants: usize) -> Result<Duration> {
    let (mut swiss, mut rng) =
        (Tournament::new(Format::Swiss { rounds: None }), Rng::seed_from_u64(1));
    (0..entrants).try_for_each(|_| swiss.enter(None).map(drop))?;
    let mut slowest = Duration::ZERO;
    while swiss.has_next_round() {
        let (made, began) = (swiss.pairings().len(), Instant::now());
        let count = swiss.pair().len();
        slowest = slowest.max(began.elapsed());
        for number in made..made + count {
            let places = [[1, 2], [2, 1], [1, 1]][rng.random_range(0..3)];
            swiss.settle(number, Verdict::Places(places), |_| true)?;
        }
    }
    Ok(slowest)
}

async fn connect(server: &Server, count: usize) -> Vec<Peer> {
    let mut players = Vec::new();
    for number in 0..count {
        let hello = json!({"name": format!("Player {number} of {count}"), "patches": true});
        players.push(Peer::greeted(&server.address, hello).await);
    }
    players
}

/// The time that all of the server's threads have run for, in the kernel too.
fn cpu_seconds(server: &Server) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id()))?;
    let fields = stat.rsplit_once(')').ok_or("no such process")?.1.split_whitespace();
    Ok(fields.skip(11).take(2).map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()? / 100.0)
}

/// Plays a whole Swiss, from entering on, and gives what all made of it and how many rounds it had.
async fn swiss(server: &Server, players: &mut [Peer], matches: usize) -> (Tally, usize) {
    let mut host = server.player("Host").await;
    let create = json!({"type": "create_tournament", "game": GAME, "format": "swiss", "entered": false,
        "matches": matches, "break_seconds": 0});
    let (code, entrants) = (host.ok(create).await["tournament"].take(), players.len());
    let direct = async {
        host.until_tournament(|it| {
            it["entrants"].as_array().is_some_and(|it| it.len() == entrants)
        })
        .await;
        host.ok(json!({"type": "direct", "tournament": code, "order": {"do": "start"}})).await;
        drop(host);
    };
    let enter = json!({"type": "join_tournament", "tournament": code});
    let (tallies, ()) =
        tokio::join!(join_all(players.iter_mut().map(|it| play(it, &enter, None))), direct);
    let sum = |a: Tally, b: Tally| Tally { moves: a.moves + b.moves, bytes: a.bytes + b.bytes };
    (tallies.into_iter().fold(Tally::default(), sum), entrants.next_power_of_two().ilog2() as usize)
}

/// Two play as many rooms and matches as in a tournament, and give the number of their moves.
async fn in_rooms([first, second]: &mut [Peer; 2], rooms: usize, matches: usize) -> usize {
    let mut moves = 0;
    for _ in 0..rooms {
        first.ok(json!({"type": "create", "game": GAME, "turn_seconds": 60})).await;
        let enter = |how: &str| json!({"type": how, "room": first.entered["room"]});
        let (ping, join) = (enter("ping"), enter("join"));
        let (a, b) =
            tokio::join!(play(first, &ping, Some(matches)), play(second, &join, Some(matches)));
        moves += a.moves + b.moves;
        first.received.clear();
    }
    moves
}

/// Sends a request, and then takes the first free square until so many matches or its tournament have ended.
/// It only searches a tournament's messages, since reading them all would slow the bots and not the server.
async fn play(peer: &mut Peer, request: &Value, matches: Option<usize>) -> Tally {
    let (mut tally, mut ended, mut answered) = (Tally::default(), 0, Value::Null);
    let mut room = request["room"].as_str().unwrap_or_default().to_owned();
    let mut request = Some(request.clone());
    loop {
        if let Some(request) = request.take() {
            peer.send(&request.to_string()).await;
        }
        let Some(Ok(Message::Text(text))) = soon("a message", peer.socket.next()).await else {
            continue;
        };
        if text.starts_with(r#"{"type":"tournament"#) {
            tally.bytes += text.len();
            let field = |name: &str| {
                let (_, rest) = text
                    .split_once(&format!(r#""{name}":""#))
                    .or(text.split_once(&format!(r#"/{name}","value":""#)))?;
                rest.split('"').next()
            };
            if field("phase") == Some("finished") {
                return tally;
            }
            if let Some(next) = field("your_room").filter(|&next| next != room) {
                (room, request) = (next.into(), Some(json!({"type": "join", "room": next})));
            }
            continue;
        }
        let state: Value = text.parse().unwrap_or_default();
        assert!(state["type"] != "error" && state["type"] != "patch", "{state}");
        let (turn, now) =
            (&state["to_move"][0], json!([state["match"], state["to_move"][0]["turn"]]));
        if state["type"] != "room"
            || state["code"] != room
            || std::mem::replace(&mut answered, now.clone()) == now
        {
            continue;
        }
        if turn["seat"]
            .as_u64()
            .is_some_and(|seat| state["seats"][seat as usize]["player"] == peer.welcome["player"])
        {
            let rows =
                state["view"]["board"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let square = String::from_iter(rows).find('.').unwrap_or(0);
            request = Some(
                json!({"type": "play", "turn": turn["turn"], "action": {"row": square / 3, "col": square % 3}}),
            );
            tally.moves += 1;
        } else if let Some(matches) = matches.filter(|_| state["phase"] == "finished") {
            ended += 1;
            if ended == matches {
                return tally;
            }
            request = Some(json!({"type": "rematch"}));
        }
    }
}
