//! What each release stored and said, from `tests/releases`. Every later version must open that
//! data whole, give those answers or fuller ones, and play the live matches on.

mod populate;
mod record;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use turnhall_tests::Postgres;

use super::load::legal_action;
use super::*;

/// In a recorded answer, this stands for a value that is random or is only wording.
const ANY: &str = "(any)";

/// Without this, the recorded rooms would have expired by now.
const KEEP_ROOMS: &str = "UPDATE rooms SET expires_at = 9000000000000";

/// This is the game of the example that the fixtures are served by.
const OUTSIDE_GAME: &str = "liars-dice";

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

/// A release's data as SQL, with each entry of a tournament dated now. Otherwise those that are under
/// way would be ended for having been left.
fn dump(release: &Path, file: &str) -> String {
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis();
    let redated = |part: &str| match part.rsplit_once(r#"{"at":"#) {
        Some((before, at)) if at.parse::<u64>().is_ok() => format!(r#"{before}{{"at":{now}"#),
        _ => part.to_owned(),
    };
    let events = r#","events":["#;
    Vec::from_iter(read(release, file).split(events).map(redated)).join(events)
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
    Launch::unlimited().example("liars_dice").flags(&["--name", "Hall"]).two_letter_words()
}

async fn server_on_sqlite(release: &Path) -> Server {
    let (mut server, copy) = (launch().start().await, tempfile::tempdir().unwrap());
    let db = rusqlite::Connection::open(copy.path().join("turnhall.db")).unwrap();
    db.execute_batch(&(dump(release, "sqlite.sql") + KEEP_ROOMS)).unwrap();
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
        let is_due = |room: &Value| room["phase"] != "playing" || room["to_move"] != json!([]);
        let room = players[0].until(is_due).await.clone();
        let Some((seat, mover)) = Peer::mover(players, &room) else { return };
        mover.play(seat, legal_action(&mover.room, seat as usize, rng)).await;
    }
}

/// Ends each live match, which is given by its room's code as JSON, and so any tournament under way.
async fn play_on(server: &Server, players: &mut [Peer; 2], live_games: BTreeMap<String, Value>) {
    let (mut games, mut rng) = (BTreeMap::new(), seeded_rng());
    for code in players[1].again().await.welcome["rooms"].as_array().unwrap() {
        for player in players.iter_mut() {
            player.ok(json!({"type": "join", "room": code})).await;
        }
        if players[0].room["phase"] == "playing" {
            play_moves(players, &mut rng, 999).await;
            let past = server.json("/api/matches").await["matches"][0].take();
            assert_eq!(past["id"], players[0].room["match"]);
            assert_eq!(past["reason"], "played");
            games.insert(code.to_string(), past["game"].clone());
        }
    }
    assert!(games.len() >= 4);
    assert_eq!(games, live_games);
    let is_over = async || {
        let all = server.json("/api/tournaments").await["tournaments"].take();
        all.as_array().unwrap().iter().all(|it| it["phase"] != "playing")
    };
    eventually("the tournaments to finish", is_over).await;
}

async fn check(release: &Path, server: &Server) {
    let (mut peers, mut live_games) = (BTreeMap::new(), Vec::new());
    for line in read(release, "exchanges.jsonl").lines() {
        let step: Value = serde_json::from_str(line).unwrap();
        let received = run_step(&step, server, &mut peers).await;
        let mut rest = received.iter();
        for recorded in step["hear"].as_array().unwrap() {
            assert!(rest.any(|actual| covers(actual, recorded)), "{line}\ngot {}", json!(received));
            let is_live = step["who"] == "Bob" && recorded["phase"] == "playing";
            live_games
                .extend(is_live.then(|| (recorded["code"].to_string(), recorded["game"].clone())));
        }
    }

    let mut players = ["Ada", "Bob"].map(|name| peers.remove(name).unwrap());
    play_on(server, &mut players, BTreeMap::from_iter(live_games)).await;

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
        database.sql(&format!("SET ROLE ada; {}", dump(&release, "postgres.sql"))).await;
        database.sql(KEEP_ROOMS).await;
        check(&release, &launch().flags(&["--database", &database.url()]).start().await).await;
    }
}
