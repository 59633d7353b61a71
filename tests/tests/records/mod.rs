//! History, replays, standings, and the tools of owners and the host, through the real server.

mod api;
mod counting;
mod history;
mod host;
mod owners;
mod replays;
mod standings;

use serde_json::{Value, json};
use turnhall_tests::{Peer, Server};

use self::api::Api;

fn create(game: &str) -> Value {
    json!({"type": "create", "game": game})
}

/// A request with further fields.
fn with(mut request: Value, fields: Value) -> Value {
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    request
}

fn scorekeeper(seats: usize) -> Value {
    with(create("bowling"), json!({"seats": seats, "options": {"mode": "scorekeeper"}}))
}

fn words(rounds: usize) -> Value {
    with(create("words"), json!({"options": {"rounds": rounds, "hand_size": 5}}))
}

fn id(peer: &Peer) -> &str {
    peer.welcome["player"].as_str().unwrap()
}

fn match_id(peer: &Peer) -> String {
    peer.room["match"].as_str().unwrap().to_owned()
}

/// One field of each object in a list.
fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

/// Some fields of each object in a list.
fn columns(list: &Value, fields: &[&str]) -> Value {
    let row = |it: &Value| fields.iter().map(|&field| it[field].clone()).collect::<Value>();
    list.as_array().unwrap().iter().map(row).collect()
}

async fn two(server: &Server) -> (Peer, Peer) {
    (server.player("Ada").await, server.player("Bob").await)
}

/// Starts a match between two, in a room that the first owns.
async fn meet(first: &mut Peer, second: &mut Peer, create: Value) {
    first.ok(create).await;
    second.enter("join", first).await;
    first.until(|room| room["match"] == second.room["match"]).await;
}

async fn resign(peer: &mut Peer) -> String {
    peer.ok(json!({"type": "resign"})).await;
    match_id(peer)
}

async fn rematch(first: &mut Peer, second: &mut Peer, same_hand: bool) {
    first.ok(json!({"type": "rematch", "same_hand": same_hand})).await;
    second.ok(json!({"type": "rematch", "same_hand": same_hand})).await;
    first.until(|room| room["match"] == second.room["match"]).await;
}

/// Plays squares, numbered from 0, by turns from the first player, who is in seat 0.
async fn mark(players: [&mut Peer; 2], squares: &[u8]) -> Value {
    let mut last = Value::Null;
    for (n, square) in squares.iter().enumerate() {
        last =
            players[n % 2].play(n as u64 % 2, json!({"row": square / 3, "col": square % 3})).await;
    }
    last
}

/// Enters a whole game in which every ball fells the same few pins, and gives its last request.
async fn type_game(peer: &mut Peer, seat: u64, pins: u8) -> Value {
    for _ in 0..19 {
        peer.play(seat, json!({"pins": pins})).await;
    }
    peer.play(seat, json!({"pins": pins})).await
}

/// Bowls for every seat on the lane until the match ends.
async fn bowl_out(peer: &mut Peer) {
    while let Some(seat) = peer.room["view"]["up"].as_u64() {
        let throw = json!({"board": 20, "target": 19.5, "speed": 8, "spin": 0});
        peer.play(seat, json!({"throw": throw})).await;
    }
}

/// Reads until a message of this type comes.
async fn heard(peer: &mut Peer, kind: &str) -> Value {
    loop {
        let message = peer.next().await;
        if message["type"] == kind {
            return message;
        }
    }
}
