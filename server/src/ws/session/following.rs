//! The requests about tournaments, and the one that a connection follows.

use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll};

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use turnhall_engine::Id;
use turnhall_protocol::{Message, Refusal, Request};

use super::Session;

pub struct Following {
    /// The first state, until it has gone out ahead of the reply.
    pub first: Option<String>,
    /// The lock is never taken. It only lets a session be shared between threads.
    later: Mutex<BoxStream<'static, String>>,
}

impl Following {
    pub fn poll_next(&mut self, context: &mut Context) -> Poll<String> {
        let later = self.later.get_mut().unwrap_or_else(PoisonError::into_inner);
        match later.poll_next_unpin(context) {
            Poll::Ready(Some(text)) => Poll::Ready(text),
            _ => Poll::Pending,
        }
    }
}

impl Session {
    /// Any request that is not about a tournament is for the connection's room.
    pub(super) async fn ask_tournament(
        &mut self,
        player: Id,
        request: Request,
    ) -> Result<Message, Refusal> {
        let all = &self.app.tournaments;
        let feed = match request {
            Request::CreateTournament(create) => all.create(player, *create).await?,
            Request::JoinTournament(it) => all.follow(&it.tournament, player, true).await?,
            Request::WatchTournament(it) => all.follow(&it.tournament, player, false).await?,
            Request::LeaveTournament(it) => {
                return all.leave(&it.tournament, player).await.map(|()| Message::Ok);
            }
            Request::Direct(direct) => {
                return all.direct(player, direct).await.map(|()| Message::Ok);
            }
            other => return self.ask(other).await,
        };
        let (reply, first) = (feed.following(), Some(feed.whole()));
        let wants_patches = self.socket.states(|states| states.wants_patches);
        let later = feed.into_stream(wants_patches).fuse().boxed().into();
        self.following = Some(Box::new(Following { first, later }));
        Ok(Message::Following(reply))
    }
}
