//! How each server is spoken to.

mod boardgame;
mod colyseus;
pub mod turnhall;

use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;

use crate::servers::Contender;
use crate::socket::Socket;

/// One room's way of writing moves and reading updates.
pub trait Dialect: Send {
    fn play(&mut self, seat: usize, row: usize, col: usize) -> Message;
    fn rematch(&mut self, seat: usize) -> Message;
    /// An update is an error unless it shows the board, where one is expected.
    fn read(&mut self, frame: &Message, board: Option<&str>) -> Result<Heard>;
}

pub enum Heard {
    Update,
    /// A heartbeat, with its answer.
    Ping(Message),
    Other,
}

/// Two players in a new room, with a match about to begin and nothing left to read.
pub type Seated = ([Socket; 2], Box<dyn Dialect>);

/// The players' addresses differ only in a cluster.
pub async fn seat(contender: Contender, addresses: [&str; 2]) -> Result<Seated> {
    match contender {
        Contender::Turnhall | Contender::Floor => Ok(turnhall::seat(addresses).await?.0),
        Contender::Colyseus => colyseus::seat(addresses[0]).await,
        Contender::Boardgame => boardgame::seat(addresses[0]).await,
    }
}

fn check(is_right: bool, frame: &Message) -> Result<Heard> {
    if is_right { Ok(Heard::Update) } else { Err(format!("a wrong update: {frame:?}").into()) }
}
