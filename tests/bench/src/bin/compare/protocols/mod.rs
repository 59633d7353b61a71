//! Each server's wire protocol, behind one trait.

mod boardgame;
mod colyseus;
pub mod turnhall;

use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;

use crate::servers::ServerKind;
use crate::socket::Socket;

/// One room's way of writing moves and reading updates.
pub trait Protocol: Send {
    fn play(&mut self, seat: usize, row: usize, col: usize) -> Message;
    fn rematch(&mut self, seat: usize) -> Message;
    /// An update is an error unless it shows the board, where one is expected.
    fn read(&mut self, frame: &Message, board: Option<&str>) -> Result<Incoming>;
}

pub enum Incoming {
    Update,
    /// A heartbeat, with its answer.
    Ping(Message),
    Other,
}

/// Two players in a new room, with a match about to begin and nothing left to read.
pub type Seated = ([Socket; 2], Box<dyn Protocol>);

/// Seats two players in a new room. Their addresses differ only in a cluster.
pub async fn seat(kind: ServerKind, addresses: [&str; 2]) -> Result<Seated> {
    match kind {
        ServerKind::Turnhall | ServerKind::Floor => Ok(turnhall::seat(addresses).await?.0),
        ServerKind::Colyseus => colyseus::seat(addresses[0]).await,
        ServerKind::Boardgame => boardgame::seat(addresses[0]).await,
    }
}

fn check(is_right: bool, frame: &Message) -> Result<Incoming> {
    if is_right { Ok(Incoming::Update) } else { Err(format!("a wrong update: {frame:?}").into()) }
}
