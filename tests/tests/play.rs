//! Seating players and playing matches.

use serde_json::{Value, json};
use turnhall_tests::{Peer, Server};

use crate::requests::{scorekeeper, square, tic_tac_toe};

/// Ada and Bob, who have said hello.
pub async fn two_players(server: &Server) -> (Peer, Peer) {
    (server.player("Ada").await, server.player("Bob").await)
}

/// Seats two players in a new room that the first owns. If that fills it, the match has begun.
pub async fn seat_both(first: &mut Peer, second: &mut Peer, create: Value) {
    first.ok(create).await;
    second.enter("join", first).await;
    first.until(|room| room["match"] == second.room["match"]).await;
}

/// Ada and Bob, seated in a new room.
pub async fn pair(server: &Server, create: Value) -> (Peer, Peer) {
    let (mut ada, mut bob) = two_players(server).await;
    seat_both(&mut ada, &mut bob, create).await;
    (ada, bob)
}

/// A new server, with Ada and Bob at the start of tic-tac-toe.
pub async fn start_tic_tac_toe() -> (Server, Peer, Peer) {
    let server = Server::start().await;
    let (ada, bob) = pair(&server, tic_tac_toe()).await;
    (server, ada, bob)
}

/// Ada, alone in a new scorekeeper's room.
pub async fn bowler(server: &Server) -> Peer {
    let mut ada = server.player("Ada").await;
    ada.ok(scorekeeper(1)).await;
    ada
}

/// Plays squares, numbered from 0, by turns from the first player, who is in seat 0.
pub async fn play_squares(players: [&mut Peer; 2], squares: &[u8]) {
    for (n, number) in squares.iter().enumerate() {
        players[n % 2].play(n as u64 % 2, square(number / 3, number % 3)).await;
    }
}

/// Plays a whole match of five moves in a new room, which the first player wins.
pub async fn play_a_match(ada: &mut Peer, bob: &mut Peer) {
    seat_both(ada, bob, tic_tac_toe()).await;
    play_squares([ada, bob], &[0, 3, 1, 4, 2]).await;
    let room = bob.until(|room| room["phase"] == "finished").await;
    assert_eq!(room["outcome"]["places"], json!([1, 2]));
}
