//! The far end of a link: it stands in for another node's connections in this node's rooms. It
//! never passes a call on, so a room is one hop away at most.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::wire::{self, Answer, Call, StreamId};
use crate::limits;
use crate::net::Transport;
use crate::rooms::{EnterRequest, LocalMember, Outbox, Registry, RoomReply};

/// Where the answers of one stream go.
struct RelayedStream {
    stream_id: StreamId,
    answers: mpsc::Sender<Utf8Bytes>,
}

pub async fn serve(stream: impl Transport, registry: Registry) {
    let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(wire::config())).await;
    let (answers, outgoing) = mpsc::channel(limits::LINK_FRAMES);
    let (mut streams, mut tasks) = (HashMap::<StreamId, mpsc::Sender<_>>::new(), JoinSet::new());
    wire::run(socket, outgoing, |stream_id, call: Option<Call>, _| {
        while let Some(Ok(ended)) = tasks.try_join_next() {
            streams.remove(&ended);
        }
        // A stream has at most one unanswered call, and its `exit`.
        let call = match streams.get(&stream_id) {
            Some(calls) => calls.try_send(call).err().map(|unsent| unsent.into_inner()),
            None => Some(call),
        };
        if let Some(first) = call {
            let (calls, later) = mpsc::channel(2);
            streams.insert(stream_id, calls);
            tasks.spawn(RelayedStream { stream_id, answers: answers.clone() }.serve(
                first,
                later,
                registry.clone(),
            ));
        }
    })
    .await;
    // Each must still take its member out of the room.
    tasks.detach_all();
}

impl RelayedStream {
    async fn serve(
        self,
        first: Option<Call>,
        mut later: mpsc::Receiver<Option<Call>>,
        registry: Registry,
    ) -> StreamId {
        match first {
            Some(Call::Enter { room, player, mode, replaces }) => {
                let outbox = Arc::<Outbox>::default();
                let entry = EnterRequest { player, mode, outbox: outbox.clone(), replaces };
                match registry.enter(room, entry).await {
                    Some(Ok((membership, entered))) => {
                        let answer = Answer::Entered(membership.member, entered);
                        self.relay(membership, answer, &outbox, &mut later).await;
                    }
                    other => self.reply(&answer(other.map(|it| it.map(drop)))).await,
                }
            }
            Some(Call::Order { room, order }) => {
                self.reply(&answer(registry.command(room, order).await)).await
            }
            Some(Call::Exit) => {}
            Some(Call::Ask(_)) | None => self.reply(&Answer::Gone).await,
        }
        later.close();
        if later.recv().await.is_some() {
            self.reply(&Answer::Gone).await;
        }
        self.stream_id
    }

    /// Passes requests in and updates out. A request's updates go before its reply.
    async fn relay(
        &self,
        membership: LocalMember,
        entered: Answer,
        outbox: &Outbox,
        calls: &mut mpsc::Receiver<Option<Call>>,
    ) {
        let (mut reply, mut is_over) = (Some(entered), false);
        loop {
            for item in outbox.take() {
                is_over |= item.ends_membership();
                self.send(wire::update_frame(self.stream_id, &item)).await;
            }
            if let Some(reply) = reply.take() {
                self.reply(&reply).await;
            }
            if is_over {
                return;
            }
            tokio::select! {
                () = outbox.ready() => {}
                call = calls.recv() => match call {
                    Some(Some(Call::Ask(request))) => reply = Some(answer(membership.ask(request).await)),
                    Some(Some(Call::Exit)) => return membership.end().await,
                    Some(_) => reply = Some(Answer::Gone),
                    None => return membership.end_by_outage().await,
                },
            }
        }
    }

    async fn reply(&self, answer: &Answer) {
        self.send(wire::frame(self.stream_id, answer, "")).await;
    }

    async fn send(&self, frame: Utf8Bytes) {
        // If the link has gone, the stream's calls have ended too.
        let _ = self.answers.send(frame).await;
    }
}

fn answer(outcome: RoomReply<()>) -> Answer {
    outcome.map_or(Answer::Gone, |done| done.map_or_else(Answer::Refused, |()| Answer::Done))
}
