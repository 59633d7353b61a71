//! The least that a WebSocket server can do for the benchmark's exchange: Turnhall's messages for
//! tic-tac-toe, with no storage, identities, limits or timers.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use turnhall_bench::Result;

const OUTBOX: usize = 64;

type Rooms = Rc<RefCell<Vec<Room>>>;

#[derive(Default)]
struct Room {
    members: Vec<mpsc::Sender<Utf8Bytes>>,
    board: [Option<char>; 9],
    seq: u64,
    matches: usize,
    rematch_requests: usize,
}

#[derive(Deserialize)]
struct Request<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    id: u64,
    room: Option<&'a str>,
    action: Option<Square>,
}

#[derive(Deserialize)]
struct Square {
    row: usize,
    col: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let (listener, rooms) = (socket.listen(4096)?, Rooms::default());
    println!("listening on http://{}", listener.local_addr()?);
    let accept = async {
        loop {
            tokio::task::spawn_local(serve(listener.accept().await?.0, rooms.clone()));
        }
    };
    tokio::task::LocalSet::new().run_until(accept).await
}

async fn serve(stream: TcpStream, rooms: Rooms) -> Result<()> {
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let mut socket = tokio_tungstenite::accept_async_with_config(stream, Some(config)).await?;
    let (outbox, mut states) = mpsc::channel(OUTBOX);
    let mut code = 0;
    loop {
        tokio::select! {
            Some(state) = states.recv() => socket.send(Message::Text(state)).await?,
            frame = socket.next() => {
                let frame = frame.ok_or("closed")??;
                let request: Request = serde_json::from_str(frame.to_text()?)?;
                code = handle(&request, code, &mut rooms.borrow_mut(), &outbox).ok_or("refused")?;
                // The state and the reply go in one write.
                while let Ok(state) = states.try_recv() {
                    socket.feed(Message::Text(state)).await?;
                }
                let reply = format!(r#"{{"id":{},"type":"ok","room":"{code}"}}"#, request.id);
                socket.send(reply.into()).await?;
            }
        }
    }
}

/// Handles a request, and gives the room that the connection is in afterwards.
fn handle(
    request: &Request,
    code: usize,
    rooms: &mut Vec<Room>,
    outbox: &mpsc::Sender<Utf8Bytes>,
) -> Option<usize> {
    let code = match request.kind {
        "hello" => return Some(code),
        "create" => rooms.len(),
        _ => request.room.map_or(Some(code), |code| code.parse().ok())?,
    };
    rooms.resize_with(rooms.len().max(code + 1), Room::default);
    let room = &mut rooms[code];
    match (request.kind, &request.action) {
        ("play", Some(Square { row, col })) => {
            let mark = ['X', 'O'][room.board.iter().flatten().count() % 2];
            *room.board.get_mut(3 * row + col).filter(|square| square.is_none())? = Some(mark);
        }
        ("rematch", _) if room.rematch_requests == 0 => room.rematch_requests = 1,
        ("rematch", _) => {
            (room.board, room.rematch_requests, room.matches) = ([None; 9], 0, room.matches + 1)
        }
        (kind, _) => {
            room.members.push(outbox.clone());
            if kind == "watch" {
                return outbox.try_send(room.state(code)).ok().map(|()| code);
            }
        }
    }
    room.seq += 1;
    let state = room.state(code);
    room.members.iter().for_each(|member| drop(member.try_send(state.clone())));
    Some(code)
}

impl Room {
    /// The fields that the protocol's core gives a `room` message.
    fn state(&self, code: usize) -> Utf8Bytes {
        const ID: &str = "01JFZ3Q8W5X0000000000000AB";
        let board: String = self.board.iter().map(|square| square.unwrap_or('.')).collect();
        let (top, middle, bottom, seq) = (&board[..3], &board[3..6], &board[6..], self.seq);
        let seat = (self.matches + self.board.iter().flatten().count()) % 2;
        let spectators = self.members.len().saturating_sub(2);
        format!(
            concat!(
                r#"{{"type":"room","code":"{}","seq":{},"game":"tic-tac-toe","phase":"playing","#,
                r#""match":"{id}","seats":[{{"name":"Ada","player":"{id}","online":true}},"#,
                r#"{{"name":"Bob","player":"{id}","online":true}}],"spectators":{},"#,
                r#""to_move":[{{"seat":{},"turn":{}}}],"view":{{"board":["{}","{}","{}"],"#,
                r#""marks":["X","O"]}},"outcome":null}}"#
            ),
            code,
            seq,
            spectators,
            seat,
            seq,
            top,
            middle,
            bottom,
            id = ID
        )
        .into()
    }
}
