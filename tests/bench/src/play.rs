//! Two players who play whole matches.

use serde_json::{Value, json};
use turnhall_tests::Peer;

use crate::Timings;

/// Two connections, in the order of their seats.
pub struct Pair(pub [Peer; 2]);

impl Pair {
    /// Connects two new players.
    pub async fn connect(address: &str) -> Self {
        let player = |name| Peer::greeted(address, json!({"name": name}));
        Self([player("Ada").await, player("Bob").await])
    }

    /// Plays a match in a new room, times each move from request to reply, and gives the last state.
    pub async fn play(&mut self, game: &str, private: bool, moves: &mut Timings) -> Value {
        let [first, second] = &mut self.0;
        first.ok(json!({"type": "create", "game": game, "private": private})).await;
        second.enter("join", first).await;
        let (mut room, mut made) = (second.room.clone(), 0);
        while let Some((_, peer)) = Peer::mover(&mut self.0, &room) {
            let turn = &room["to_move"][0]["turn"];
            let play = json!({"type": "play", "turn": turn, "action": action(game, made)});
            moves.time(peer.ok(play)).await;
            peer.received.clear();
            (room, made) = (peer.room.clone(), made + 1);
        }
        room
    }
}

fn action(game: &str, made: usize) -> Value {
    match game {
        "bowling" => json!({"throw": {"board": 20, "target": 19.5, "speed": 8, "spin": 0}}),
        "words" => json!({"done": true}),
        _ => json!({"row": made / 3, "col": made % 3}),
    }
}
