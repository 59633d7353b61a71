//! No move is lost or doubled through bad links, crashes, failing disks, overload or an upgrade.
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
mod tournaments;

use rand::SeedableRng;
use serde_json::{Value, json};
use turnhall_tests::{Launch, Peer, Server, eventually, soon};

use crate::play::*;
use crate::requests::*;

type Rng = rand_chacha::ChaCha8Rng;

/// A number from the environment, which the long runs set.
fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn seeded_rng() -> Rng {
    let seed = setting("SEED", 1);
    println!("SEED={seed}");
    Rng::seed_from_u64(seed)
}

/// The marks on a scorekeeper's first sheet.
fn marks(room: &Value) -> String {
    let frames = room["view"]["sheets"][0]["frames"].as_array().into_iter().flatten();
    let balls = frames.flat_map(|frame| frame["balls"].as_array().unwrap());
    balls.map(|ball| ball["mark"].as_str().unwrap()).collect()
}

/// Ada and Bob in a quick match.
async fn quick_pair(server: &Server) -> [Peer; 2] {
    let mut players = [server.player("Ada").await, server.player("Bob").await];
    for player in &mut players {
        player.ok(quick()).await;
    }
    players
}

/// Checks that a damaged room holds up neither its players nor the host, who closes it.
async fn close_damaged_room(server: &Server, [ada, bob]: &[Peer; 2]) {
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
