//! What each release stored and said, from `tests/releases`. Every later version must open that
//! data whole, give those answers or fuller ones, and play the live matches on.

mod record;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use turnhall_tests::Postgres;

use super::load::legal_action;
use super::*;

/// In a recorded answer, this stands for a value that is random or is only wording.
const ANY: &str = "(any)";

/// Without this, the recorded rooms would have expired by now.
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

/// How the recorded servers were started, and so how they must be started again.
fn launch() -> Launch {
    Launch::unlimited().flags(&["--name", "Hall"]).two_letter_words()
}

async fn server_on_sqlite(release: &Path) -> Server {
    let (mut server, copy) = (launch().start().await, tempfile::tempdir().unwrap());
    let db = rusqlite::Connection::open(copy.path().join("turnhall.db")).unwrap();
    db.execute_batch(&(read(release, "sqlite.sql") + KEEP_ROOMS)).unwrap();
    drop(db);
    server.restore(copy.path()).await;
    server
}

/// Takes one step: a GET, a request of the host's, or a request on someone's connection. Gives
/// all that came back.
async fn run_step(step: &Value, server: &Server, peers: &mut BTreeMap<String, Peer>) -> Vec<Value> {
    if let Some(path) = step["get"].as_str() {
        return vec![server.json(path).await];
    }
    let Some(who) = step["who"].as_str() else {
        return vec![server.as_host(step["send"].clone()).await.json()];
    };
    if !peers.contains_key(who) {
        peers.insert(who.into(), Peer::connect(&server.address).await);
    }
    let peer = peers.get_mut(who).unwrap();
    peer.ask(step["send"].clone()).await;
    std::mem::take(&mut peer.received)
}

/// Plays for whoever is on move, until the match is over or `most` moves have been made.
async fn play_moves(players: &mut [Peer; 2], rng: &mut Rng, most: usize) {
    for _ in 0..most {
        for player in players.iter_mut() {
            player.ok(json!({"type": "ping"})).await;
        }
        let room = players[0].room.clone();
        let Some((seat, mover)) = Peer::mover(players, &room) else { return };
        mover.play(seat, legal_action(&mover.room, seat as usize, rng)).await;
    }
}

async fn check(release: &Path, server: &Server) {
    let mut peers = BTreeMap::new();
    for line in read(release, "exchanges.jsonl").lines() {
        let step: Value = serde_json::from_str(line).unwrap();
        let received = run_step(&step, server, &mut peers).await;
        let mut rest = received.iter();
        for recorded in step["hear"].as_array().unwrap() {
            assert!(rest.any(|actual| covers(actual, recorded)), "{line}\ngot {}", json!(received));
        }
    }

    let (mut games, mut rng) = (Vec::new(), seeded_rng());
    let mut players = ["Ada", "Bob"].map(|name| peers.remove(name).unwrap());
    for code in players[1].again().await.welcome["rooms"].as_array().unwrap() {
        for player in &mut players {
            player.ok(json!({"type": "join", "room": code})).await;
        }
        if players[0].room["phase"] == "playing" {
            play_moves(&mut players, &mut rng, 999).await;
            let past = server.json("/api/matches").await["matches"][0].take();
            assert_eq!(past["id"], players[0].room["match"]);
            assert_eq!(past["reason"], "played");
            games.push(past["game"].clone());
        }
    }
    assert_eq!(json!(games), json!(["words", "bowling", "bowling", "tic-tac-toe"]));

    // The tables that tournaments need have been added, and the old players can hold one.
    let [ada, bob] = &mut players;
    ada.ok(with(tournament("tic-tac-toe", "knockout"), json!({"entered": true}))).await;
    bob.ok(about("join", &ada.tournament)).await;
    ada.ok(direct(&ada.tournament, json!({"do": "start"}))).await;
    bob.ok(about("leave", &ada.tournament)).await;
    let table = &bob.until_tournament(|it| it["phase"] == "finished").await["entrants"];
    assert_eq!((&table[0]["name"], &table[0]["points"]), (&json!("Ada"), &json!(1.0)));
}

#[tokio::test]
async fn every_releases_data_directory_opens_whole_answers_as_it_did_and_plays_on() {
    for release in releases() {
        check(&release, &server_on_sqlite(&release).await).await;
    }
}

#[tokio::test]
async fn every_releases_postgresql_database_opens_whole_answers_as_it_did_and_plays_on() {
    for release in releases() {
        let Some(database) = Postgres::start().await else { return };
        database.sql(&format!("SET ROLE ada; {}", read(&release, "postgres.sql"))).await;
        database.sql(KEEP_ROOMS).await;
        check(&release, &launch().flags(&["--database", &database.url()]).start().await).await;
    }
}
