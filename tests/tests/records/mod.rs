//! History, replays, standings, and the tools of owners and the host, through the real server.

mod api;
mod counting;
mod desk;
mod history;
mod host;
mod names;
mod owners;
mod replays;
mod standings;

use serde_json::{Value, json};
use turnhall_tests::{Peer, Server};

use self::api::*;
use crate::play::*;
use crate::requests::*;

fn id(peer: &Peer) -> &str {
    peer.welcome["player"].as_str().unwrap()
}

fn match_id(peer: &Peer) -> String {
    peer.room["match"].as_str().unwrap().to_owned()
}

async fn resign(peer: &mut Peer) -> String {
    peer.ok(json!({"type": "resign"})).await;
    match_id(peer)
}

/// Has both make a move in tic-tac-toe, without which the match would not be rated.
async fn both_move(first: &mut Peer, second: &mut Peer) {
    play_squares([first, second], &[0, 1]).await;
}

async fn rematch(first: &mut Peer, second: &mut Peer, same_hand: bool) {
    first.ok(json!({"type": "rematch", "same_hand": same_hand})).await;
    second.ok(json!({"type": "rematch", "same_hand": same_hand})).await;
    first.until(|room| room["match"] == second.room["match"]).await;
}

/// Enters a whole game in which every ball fells the same few pins.
async fn enter_game(peer: &mut Peer, seat: u64, pins: u8) {
    for _ in 0..20 {
        peer.play(seat, json!({"pins": pins})).await;
    }
}

/// Bowls for every seat on the lane until the match ends.
async fn bowl_to_the_end(peer: &mut Peer) {
    while let Some(seat) = peer.room["view"]["up"].as_u64() {
        let throw = json!({"board": 20, "target": 19.5, "speed": 8, "spin": 0});
        peer.play(seat, json!({"throw": throw})).await;
    }
}
