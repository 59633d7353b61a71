//! The real server binary, over real sockets.

mod bad_input;
mod crowd;
mod links;
mod lobby;
mod origins;
mod page;
mod recovery;
mod startup;
mod transfer;
mod wire;
mod words;

use serde_json::{Value, json};
use turnhall_tests::{Peer, Server};

fn tic_tac_toe() -> Value {
    json!({"type": "create", "game": "tic-tac-toe"})
}

fn square(row: u8, col: u8) -> Value {
    json!({"row": row, "col": col})
}

/// Ada and Bob in a match that has just begun.
async fn pair(server: &Server, create: Value) -> (Peer, Peer) {
    let (mut ada, mut bob) = (server.player("Ada").await, server.player("Bob").await);
    ada.ok(create).await;
    bob.enter("join", &ada).await;
    ada.until(|room| room["phase"] == "playing").await;
    (ada, bob)
}
