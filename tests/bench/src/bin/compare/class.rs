//! The measures of a class that plays words in one room. Everyone asks for patches, and only ends
//! each hand.

use futures_util::SinkExt;
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use turnhall_bench::Result;

use crate::protocols::turnhall::{ask, greet_with};
use crate::servers::RunningServer;
use crate::socket::{Socket, receive};

struct Class {
    /// The players, in the order of their seats.
    sockets: Vec<Socket>,
    /// The first player's state, and the bytes that they have been sent in the room.
    state: Value,
    bytes: usize,
}

/// The kB that the first player is sent, from the others' arrival to the end of the match.
pub async fn kb_to_a_player(server: &RunningServer, seats: usize, rounds: usize) -> Result<f64> {
    let mut class = Class::open(server, seats, rounds).await?;
    for _ in 0..rounds {
        class.play_round().await?;
    }
    let is_over = class.state["phase"] == "finished";
    is_over.then_some(class.bytes as f64 / 1000.0).ok_or("the match did not end".into())
}

/// The CPU µs of a move in each of 20 rounds. Several classes play at once, since one's round is too
/// short to time.
pub async fn cpu_by_round(server: &RunningServer, seats: usize, rooms: usize) -> Result<Vec<f64>> {
    let mut classes = try_join_all((0..rooms).map(|_| Class::open(server, seats, 20))).await?;
    let mut rounds = Vec::new();
    for _ in 0..20 {
        let before = server.cpu_seconds()?;
        try_join_all(classes.iter_mut().map(Class::play_round)).await?;
        rounds.push(1e6 * (server.cpu_seconds()? - before) / (seats * rooms) as f64);
    }
    Ok(rounds)
}

impl Class {
    async fn open(server: &RunningServer, seats: usize, rounds: usize) -> Result<Self> {
        let greet = || greet_with(&server.address, json!({"name": "Ada", "patches": true}));
        let (mut first, options) = (greet().await?.0, json!({"rounds": rounds}));
        let create = json!({"type": "create", "game": "words", "seats": seats, "options": options});
        let (entered, state) = ask(&mut first, create).await?;
        let mut class = Self { sockets: vec![first], state, bytes: 0 };
        for seat in 1..seats {
            class.sockets.push(greet().await?.0);
            class.exchange(seat, json!({"type": "join", "room": entered["room"]})).await?;
        }
        Ok(class)
    }

    async fn play_round(&mut self) -> Result<()> {
        for seat in 0..self.sockets.len() {
            let turn = &self.state["to_move"][0]["turn"];
            let play = json!({"type": "play", "turn": turn, "action": {"done": true}});
            self.exchange(seat, play).await?;
        }
        Ok(())
    }

    /// Sends a request, and returns once everyone has its update and the sender has the reply.
    async fn exchange(&mut self, sender: usize, request: Value) -> Result<()> {
        self.sockets[sender].send(request.to_string().into()).await?;
        for seat in (0..self.sockets.len()).chain([sender]) {
            let frame = receive(&mut self.sockets[seat]).await?;
            if frame.to_text()?.starts_with(r#"{"type":"error""#) {
                return Err(format!("{request} got {frame}").into());
            }
            if seat == 0 {
                self.note(frame.to_text()?)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, text: &str) -> Result<()> {
        self.bytes += text.len();
        let mut message: Value = text.parse()?;
        match message["type"].as_str() {
            Some("room") => self.state = message,
            Some("patch") => {
                let ops: json_patch::Patch = serde_json::from_value(message["ops"].take())?;
                json_patch::patch(&mut self.state, &ops)?;
            }
            _ => {}
        }
        Ok(())
    }
}
