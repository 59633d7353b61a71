//! Turnhall's protocol, which the floor speaks too.

use futures_util::SinkExt;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;

use super::{Incoming, Protocol, Seated, check};
use crate::socket::{Socket, connect, receive};

struct Turnhall {
    turn: u64,
}

/// As much of a message as the generator looks at.
#[derive(Deserialize)]
struct Frame<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(default)]
    to_move: Vec<Turn>,
    #[serde(borrow)]
    view: Option<View<'a>>,
}

#[derive(Deserialize)]
struct Turn {
    turn: u64,
}

#[derive(Deserialize)]
struct View<'a> {
    #[serde(borrow)]
    board: [&'a str; 3],
}

/// A new player's connection.
pub async fn greet(address: &str) -> Result<Socket> {
    Ok(greet_with(address, json!({"name": "Ada"})).await?.0)
}

/// A connection that has said hello with these fields, and its welcome.
pub async fn greet_with(address: &str, mut hello: Value) -> Result<(Socket, Value)> {
    let mut socket = connect(address, "/ws").await?;
    (hello["type"], hello["protocol"]) = ("hello".into(), 1.into());
    let (welcome, _) = ask(&mut socket, hello).await?;
    Ok((socket, welcome))
}

/// Sends a request. Gives the reply, and the last state that came before it.
pub async fn ask(socket: &mut Socket, mut request: Value) -> Result<(Value, Value)> {
    request["id"] = 1.into();
    socket.send(request.to_string().into()).await?;
    let mut state = Value::Null;
    loop {
        let message: Value = serde_json::from_str(receive(socket).await?.to_text()?)?;
        match message["type"].as_str() {
            Some("error") => return Err(format!("{request} got {message}").into()),
            Some("room") => state = message,
            _ => return Ok((message, state)),
        }
    }
}

/// Seats two players in a new room, and also gives its code.
pub async fn seat([one, other]: [&str; 2]) -> Result<(Seated, Value)> {
    let (mut first, mut second) = (greet(one).await?, greet(other).await?);
    let (mut entered, _) =
        ask(&mut first, json!({"type": "create", "game": "tic-tac-toe"})).await?;
    let code = entered["room"].take();
    let (_, state) = ask(&mut second, json!({"type": "join", "room": code})).await?;
    receive(&mut first).await?;
    let turn = state["to_move"][0]["turn"].as_u64().ok_or("the match did not start")?;
    Ok((([first, second], Box::new(Turnhall { turn })), code))
}

impl Protocol for Turnhall {
    fn play(&mut self, _: usize, row: usize, col: usize) -> Message {
        let turn = self.turn;
        format!(
            r#"{{"type":"play","id":{turn},"turn":{turn},"action":{{"row":{row},"col":{col}}}}}"#
        )
        .into()
    }

    fn rematch(&mut self, _: usize) -> Message {
        r#"{"type":"rematch","id":0}"#.into()
    }

    fn read(&mut self, frame: &Message, board: Option<&str>) -> Result<Incoming> {
        let Frame { kind, to_move, view } = serde_json::from_str(frame.to_text()?)?;
        if kind == "ok" {
            return Ok(Incoming::Other);
        }
        self.turn = to_move.first().map_or(self.turn, |open| open.turn);
        let shows =
            |View { board: rows }| board.is_none_or(|it| rows == [&it[..3], &it[3..6], &it[6..]]);
        check(view.is_some_and(shows), frame)
    }
}
