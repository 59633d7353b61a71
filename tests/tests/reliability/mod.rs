//! The promise, against the real binary: through bad links, crashes, failing disks and overload.
#![cfg(target_os = "linux")]

mod cluster;
mod crash;
mod files;
mod links;
mod load;
mod overload;
mod releases;
mod soak;
mod storage;

use rand::SeedableRng;
use serde_json::{Value, json};
use turnhall_tests::{Peer, Server, soon};

type Rng = rand_chacha::ChaCha8Rng;

/// A number from the environment, for the long runs of docs/reliability.md.
fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

fn seeded() -> Rng {
    let seed = setting("SEED", 1);
    println!("SEED={seed}");
    Rng::seed_from_u64(seed)
}

fn alley(seats: usize) -> Value {
    json!({"type": "create", "game": "bowling", "seats": seats, "options": {"mode": "scorekeeper"}})
}

/// The marks on a scorekeeper's first sheet.
fn marks(room: &Value) -> String {
    let frames = room["view"]["sheets"][0]["frames"].as_array().into_iter().flatten();
    let balls = frames.flat_map(|frame| frame["balls"].as_array().unwrap());
    balls.map(|ball| ball["mark"].as_str().unwrap()).collect()
}

/// Ada, alone at an alley.
async fn bowler(server: &Server) -> Peer {
    let mut ada = server.player("Ada").await;
    ada.ok(alley(1)).await;
    ada
}

/// A line of `/proc/PID/status` in KiB, such as `VmRSS`.
fn memory(server: &Server, field: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

fn quick() -> Value {
    json!({"type": "quick", "game": "tic-tac-toe"})
}

/// Ada and Bob in a quick match.
async fn quick_pair(server: &Server) -> [Peer; 2] {
    let mut players = [server.player("Ada").await, server.player("Bob").await];
    for player in &mut players {
        player.ok(quick()).await;
    }
    players
}

/// Checks that their room, now damaged, holds up neither them nor the host.
async fn get_rid_of_damaged_room(server: &Server, [ada, bob]: &[Peer; 2]) {
    let (code, mut again) = (&ada.entered["room"], ada.again().await);
    assert_ne!(&again.ok(quick()).await["room"], code);
    let ban = json!({"type": "ban", "player": bob.welcome["player"]});
    let close = json!({"type": "close", "room": code});
    for (request, status) in [(ban, 200), (close.clone(), 200), (close, 404)] {
        assert_eq!(server.as_host(request.clone()).await.status, status, "{request}");
    }
    again.refused("no_such_room", json!({"type": "join", "room": code})).await;
    assert_eq!(ada.again().await.welcome["rooms"], json!([again.entered["room"]]));
    let rooms = server.as_host(json!({"type": "rooms"})).await;
    assert_eq!(rooms.text().matches("tic-tac-toe").count(), 1, "{}", rooms.text());
}
