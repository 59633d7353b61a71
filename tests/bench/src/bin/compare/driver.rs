//! The work, the same for every server: two players who draw in nine moves, and then a rematch.

use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use tokio_tungstenite::tungstenite::Message;
use turnhall_bench::Result;

use crate::protocols::{self, Incoming, Protocol, Seated};
use crate::servers::RunningServer;
use crate::socket::{Socket, receive};

const SQUARES: [usize; 9] = [0, 1, 2, 4, 3, 5, 7, 6, 8];
/// The board after each number of moves.
const BOARDS: [&str; 10] = [
    ".........",
    "X........",
    "XO.......",
    "XOX......",
    "XOX.O....",
    "XOXXO....",
    "XOXXOO...",
    "XOXXOO.X.",
    "XOXXOOOX.",
    "XOXXOOOXX",
];
const OPENED_AT_ONCE: usize = 64;

pub struct RoomDriver {
    sockets: [Socket; 2],
    protocol: Box<dyn Protocol>,
    /// The moves made in this match.
    moves: usize,
    matches: usize,
}

impl From<Seated> for RoomDriver {
    fn from((sockets, protocol): Seated) -> Self {
        Self { sockets, protocol, moves: 0, matches: 0 }
    }
}

impl RoomDriver {
    /// Opens rooms, and hands over each as soon as it is ready.
    pub async fn open(
        server: &RunningServer,
        rooms: usize,
        mut take: impl FnMut(Self),
    ) -> Result<()> {
        let addresses = server.nodes().cycle().map(|node| &*node.address);
        let pairs = addresses.clone().zip(addresses.skip(1));
        let rooms_opening =
            stream::iter(pairs).map(|pair| protocols::seat(server.kind, pair.into()));
        let mut seated = rooms_opening.take(rooms).buffer_unordered(OPENED_AT_ONCE);
        while let Some(seated) = seated.try_next().await? {
            take(seated.into());
        }
        Ok(())
    }

    /// The board after this many more moves.
    pub fn board_after(&self, ahead: usize) -> &'static str {
        BOARDS[self.moves + ahead]
    }

    /// Returns once both players have the update, and have checked it.
    pub async fn play(&mut self) -> Result<()> {
        let (seat, square) = ((self.matches + self.moves) % 2, SQUARES[self.moves]);
        let play = self.protocol.play(seat, square / 3, square % 3);
        self.moves += 1;
        self.exchange(seat, play, Some(BOARDS[self.moves])).await
    }

    /// Once the match is over, each player asks for a rematch, and both wait for each update.
    pub async fn rematch_if_over(&mut self) -> Result<()> {
        if self.moves == SQUARES.len() {
            for (seat, board) in [(0, None), (1, Some(BOARDS[0]))] {
                let ask = self.protocol.rematch(seat);
                self.exchange(seat, ask, board).await?;
            }
            (self.moves, self.matches) = (0, self.matches + 1);
        }
        Ok(())
    }

    async fn exchange(&mut self, seat: usize, message: Message, board: Option<&str>) -> Result<()> {
        self.sockets[seat].send(message).await?;
        for seat in [seat, 1 - seat] {
            let socket = &mut self.sockets[seat];
            loop {
                match self.protocol.read(&receive(socket).await?, board)? {
                    Incoming::Update => break,
                    Incoming::Ping(answer) => socket.send(answer).await?,
                    Incoming::Other => {}
                }
            }
        }
        Ok(())
    }

    /// Answers heartbeats and ignores any updates, until it is cancelled.
    pub async fn idle(&mut self) -> Result<()> {
        loop {
            let [first, second] = &mut self.sockets;
            let (seat, frame) = tokio::select! {
                frame = receive(first) => (0, frame?),
                frame = receive(second) => (1, frame?),
            };
            if let Incoming::Ping(answer) = self.protocol.read(&frame, None)? {
                self.sockets[seat].send(answer).await?;
            }
        }
    }
}
