//! boardgame.io's protocol: events of Socket.IO, in the game's namespace.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;

use super::{Incoming, Protocol, Seated, check};
use crate::socket::{Socket, connect, post, receive};

struct Boardgame {
    id: Value,
    credentials: [Value; 2],
    /// The number of the state that the next move is for.
    state: u64,
}

pub async fn seat(address: &str) -> Result<Seated> {
    let id =
        post(address, "/games/game/create", &json!({"numPlayers": 2})).await?["matchID"].take();
    let ((first, one), (second, two)) =
        (enter(address, &id, "0").await?, enter(address, &id, "1").await?);
    Ok(([first, second], Box::new(Boardgame { id, credentials: [one, two], state: 0 })))
}

async fn enter(address: &str, id: &Value, seat: &str) -> Result<(Socket, Value)> {
    let path = format!("/games/game/{}/join", id.as_str().ok_or("no match")?);
    let mut joined = post(address, &path, &json!({"playerID": seat, "playerName": "Ada"})).await?;
    let credentials = joined["playerCredentials"].take();
    let mut socket = connect(address, "/socket.io/?EIO=4&transport=websocket").await?;
    let sync = event(json!(["sync", id, seat, credentials, 2]));
    receive(&mut socket).await?;
    for (message, awaited) in [("40/game,".into(), "40/game,"), (sync, "matchData")] {
        socket.send(message).await?;
        while !receive(&mut socket).await?.to_text()?.contains(awaited) {}
    }
    Ok((socket, credentials))
}

fn event(content: Value) -> Message {
    format!("42/game,{content}").into()
}

impl Boardgame {
    fn make_move(&mut self, seat: usize, name: &str, args: &[usize]) -> Message {
        let (player, credentials) = (seat.to_string(), &self.credentials[seat]);
        let payload =
            json!({"type": name, "args": args, "playerID": player, "credentials": credentials});
        self.state += 1;
        event(
            json!(["update", {"type": "MAKE_MOVE", "payload": payload}, self.state - 1, self.id, player]),
        )
    }
}

impl Protocol for Boardgame {
    fn play(&mut self, seat: usize, row: usize, col: usize) -> Message {
        self.make_move(seat, "play", &[row, col])
    }

    fn rematch(&mut self, seat: usize) -> Message {
        self.make_move(seat, "rematch", &[])
    }

    fn read(&mut self, frame: &Message, board: Option<&str>) -> Result<Incoming> {
        match frame.to_text()? {
            "2" => Ok(Incoming::Ping("3".into())),
            text if text.starts_with(r#"42/game,["update""#) => {
                check(board.is_none_or(|board| text.contains(board)), frame)
            }
            _ => Ok(Incoming::Other),
        }
    }
}
