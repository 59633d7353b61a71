//! Colyseus's protocol: binary frames with an opcode first, and MessagePack from the client.

use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;

use super::{Incoming, Protocol, Seated, check};
use crate::socket::{Socket, connect, post, receive};

const JOINED: u8 = 10;
const DATA: u8 = 13;
const FULL_STATE: u8 = 14;
const PATCH: u8 = 15;

struct Colyseus;

pub async fn seat(address: &str) -> Result<Seated> {
    let first = post(address, "/matchmake/create/game", &json!({})).await?;
    let path = format!("/matchmake/joinById/{}", first["roomId"].as_str().ok_or("no room")?);
    let (first, second) = (enter(address, &first).await?, post(address, &path, &json!({})).await?);
    Ok(([first, enter(address, &second).await?], Box::new(Colyseus)))
}

async fn enter(address: &str, reservation: &Value) -> Result<Socket> {
    let [process, room, session] =
        ["processId", "roomId", "sessionId"].map(|it| reservation[it].as_str().unwrap_or_default());
    let mut socket = connect(address, &format!("/{process}/{room}?sessionId={session}")).await?;
    loop {
        match receive(&mut socket).await?.into_data().first() {
            Some(&JOINED) => socket.send(vec![JOINED].into()).await?,
            Some(&FULL_STATE) => return Ok(socket),
            other => return Err(format!("opcode {other:?} on joining").into()),
        }
    }
}

impl Protocol for Colyseus {
    fn play(&mut self, _: usize, row: usize, col: usize) -> Message {
        [&[DATA][..], b"\xa4play\x82\xa3row", &[row as u8], b"\xa3col", &[col as u8]]
            .concat()
            .into()
    }

    fn rematch(&mut self, _: usize) -> Message {
        [&[DATA][..], b"\xa7rematch"].concat().into()
    }

    fn read(&mut self, frame: &Message, board: Option<&str>) -> Result<Incoming> {
        let Message::Binary(bytes) = frame else { return check(false, frame) };
        let shows = |board: &str| bytes.windows(9).any(|part| part == board.as_bytes());
        check(bytes.first() == Some(&PATCH) && board.is_none_or(shows), frame)
    }
}
