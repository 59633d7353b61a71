//! What each release stored and said, from `tests/releases`. Every later version must open that
//! data whole, give those answers or fuller ones, and play the live matches on.

mod record;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use turnhall_tests::Postgres;

use super::load::{action, word_list};
use super::*;

/// In a recorded answer it stands for any value, where that is left to chance or is only wording.
const ANY: &str = "(any)";

/// The recorded rooms would have expired by now.
const KEEP_ROOMS: &str = "UPDATE rooms SET expires_at = 9000000000000";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("releases")
}

fn releases() -> Vec<PathBuf> {
    let all: Vec<_> = folder().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!all.is_empty());
    all
}

fn read(release: &Path, file: &str) -> String {
    std::fs::read_to_string(release.join(file)).unwrap()
}

/// Whether `actual` has all that was recorded. It may have further fields.
fn covers(actual: &Value, recorded: &Value) -> bool {
    match (actual, recorded) {
        (_, Value::String(any)) if any == ANY => true,
        (Value::Object(actual), Value::Object(recorded)) => recorded
            .iter()
            .all(|(field, value)| actual.get(field).is_some_and(|it| covers(it, value))),
        (Value::Array(actual), Value::Array(recorded)) => {
            actual.len() == recorded.len() && actual.iter().zip(recorded).all(|(a, r)| covers(a, r))
        }
        _ => actual == recorded,
    }
}

async fn server_on_sqlite(release: &Path, flags: &[&str]) -> Server {
    let mut server = Server::start_with(flags).await;
    server.kill().await;
    std::fs::remove_dir_all(server.data())
        .and_then(|()| std::fs::create_dir(server.data()))
        .unwrap();
    let db = rusqlite::Connection::open(server.data().join("turnhall.db")).unwrap();
    db.execute_batch(&(read(release, "sqlite.sql") + KEEP_ROOMS)).unwrap();
    drop(db);
    server.restart().await;
    server
}

/// Takes one step: a GET, a request of the host's, or a request on someone's connection. Gives
/// all that came back.
async fn take(step: &Value, server: &Server, peers: &mut BTreeMap<String, Peer>) -> Vec<Value> {
    if let Some(path) = step["get"].as_str() {
        return vec![server.json(path).await];
    }
    let Some(who) = step["who"].as_str() else {
        return vec![
            serde_json::from_slice(&server.as_host(step["send"].clone()).await.body).unwrap(),
        ];
    };
    if !peers.contains_key(who) {
        peers.insert(who.into(), Peer::connect(&server.address).await);
    }
    let peer = peers.get_mut(who).unwrap();
    peer.ask(step["send"].clone()).await;
    std::mem::take(&mut peer.received)
}

/// Plays for whoever is on move, until the match is over.
async fn play_out(players: &mut [Peer; 2], rng: &mut Rng, most: usize) {
    for _ in 0..most {
        for player in players.iter_mut() {
            player.ok(json!({"type": "ping"})).await;
        }
        let Some(seat) = players[0].room["to_move"][0]["seat"].as_u64() else { return };
        let holder = players[0].room["seats"][seat as usize]["player"].clone();
        let mover = players.iter_mut().find(|it| it.welcome["player"] == holder).unwrap();
        mover.play(seat, action(&mover.room, seat as usize, rng)).await;
    }
}

async fn check(release: &Path, server: &Server) {
    let mut peers = BTreeMap::new();
    for line in read(release, "exchanges.jsonl").lines() {
        let step: Value = serde_json::from_str(line).unwrap();
        let heard = take(&step, server, &mut peers).await;
        let mut rest = heard.iter();
        for recorded in step["hear"].as_array().unwrap() {
            assert!(rest.any(|actual| covers(actual, recorded)), "{line}\ngot {}", json!(heard));
        }
    }

    let (mut games, mut rng) = (Vec::new(), seeded());
    let mut players = ["Ada", "Bob"].map(|name| peers.remove(name).unwrap());
    for code in players[1].again().await.welcome["rooms"].as_array().unwrap() {
        for player in &mut players {
            player.ok(json!({"type": "join", "room": code})).await;
        }
        if players[0].room["phase"] == "playing" {
            play_out(&mut players, &mut rng, 999).await;
            let past = server.json("/api/matches").await["matches"][0].take();
            assert_eq!(
                (&past["id"], &past["reason"]),
                (&players[0].room["match"], &json!("played"))
            );
            games.push(past["game"].clone());
        }
    }
    assert_eq!(json!(games), json!(["words", "bowling", "bowling", "tic-tac-toe"]));
}

#[tokio::test]
async fn every_releases_data_directory_opens_whole_answers_as_it_did_and_plays_on() {
    let words = word_list();
    for release in releases() {
        check(&release, &server_on_sqlite(&release, &record::flags(&words)).await).await;
    }
}

#[tokio::test]
async fn so_does_every_releases_postgresql_database() {
    let words = word_list();
    for release in releases() {
        let Some(database) = Postgres::start().await else { return };
        database.sql(&format!("SET ROLE ada; {}", read(&release, "postgres.sql"))).await;
        database.sql(KEEP_ROOMS).await;
        let url = database.url();
        let flags = [&record::flags(&words)[..], &["--database", &url]].concat();
        check(&release, &Server::start_with(&flags).await).await;
    }
}
