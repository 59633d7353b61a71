//! How long `quick` takes for a player who has finished many rooms.

use futures_util::future::try_join_all;
use serde_json::json;
use turnhall_bench::{Result, Timings};

use crate::protocols::turnhall::{ask, greet, greet_with};
use crate::servers::RunningServer;
use crate::socket::Socket;

const MADE_AT_ONCE: usize = 25;

/// Two players who meet again and again. The first one's requests are timed.
pub struct Regulars {
    sockets: [Socket; 2],
    pub timings: Timings,
}

impl Regulars {
    /// Connects them, and gives the first a seat in this many finished rooms.
    pub async fn connect(server: &RunningServer, finished: usize) -> Result<Self> {
        let (first, welcome) = greet_with(&server.address, json!({"name": "Ada"})).await?;
        let finish_rooms = async |nth: usize| {
            let hello = json!({"token": welcome["token"]});
            let (mut socket, _) = greet_with(&server.address, hello).await?;
            for _ in (nth..finished).step_by(MADE_AT_ONCE) {
                ask(&mut socket, json!({"type": "create", "game": "bowling", "seats": 1})).await?;
                ask(&mut socket, json!({"type": "resign"})).await?;
            }
            Result::Ok(())
        };
        try_join_all((0..MADE_AT_ONCE).map(finish_rooms)).await?;
        Ok(Self { sockets: [first, greet(&server.address).await?], timings: Timings::default() })
    }

    pub async fn meet(&mut self) -> Result<()> {
        let ([first, second], quick) =
            (&mut self.sockets, json!({"type": "quick", "game": "tic-tac-toe"}));
        self.timings.time(ask(first, quick.clone())).await?;
        ask(second, quick).await?;
        ask(first, json!({"type": "resign"})).await.map(drop)
    }
}
