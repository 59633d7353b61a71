//! The one WebSocket to another node, which all memberships of that node's rooms share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tokio_util::sync::CancellationToken;
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Request};

use super::NodeInfo;
use super::wire::{self, Answer, Call, StreamId};
use crate::limits;
use crate::rooms::{AdminCommand, EnterRequest, MemberId, Outbox, OutboxItem, RoomReply};

pub struct NodeLink {
    pub closed: CancellationToken,
    dialled_at: Instant,
    /// This is cancelled once the other node has answered.
    connected: CancellationToken,
    calls: mpsc::Sender<Utf8Bytes>,
    streams: DashMap<StreamId, Stream>,
    next_stream: AtomicU64,
}

struct Stream {
    outbox: Arc<Outbox>,
    reply: Option<oneshot::Sender<Answer>>,
}

/// A connection's membership of another node's room.
pub struct RemoteMember {
    link: Arc<NodeLink>,
    stream_id: StreamId,
    member: MemberId,
}

impl NodeLink {
    /// Starts to connect. Calls wait until it has.
    pub fn open(to: NodeInfo, from: String, shutdown: &CancellationToken) -> Arc<Self> {
        let (calls, outgoing) = mpsc::channel(limits::LINK_FRAMES);
        let (closed, streams) = (shutdown.child_token(), DashMap::new());
        let (dialled_at, connected) = (Instant::now(), CancellationToken::new());
        let link =
            Arc::new(Self { closed, dialled_at, connected, calls, streams, next_stream: 0.into() });
        let own = link.clone();
        tokio::spawn(async move {
            let work = async {
                match timeout(limits::LEASE, to.dial(&from))
                    .await
                    .unwrap_or_else(|it| Err(it.into()))
                {
                    Ok(socket) => {
                        own.connected.cancel();
                        wire::run(socket, outgoing, |stream_id, answer, message| {
                            own.receive(stream_id, answer, message)
                        })
                        .await
                    }
                    Err(error) => tracing::warn!(node = to.address, %error, "cannot reach a node"),
                }
            };
            own.closed.run_until_cancelled(work).await;
            // The queue has closed by now, so a call that this misses fails by itself.
            own.closed.cancel();
            for mut stream in own.streams.iter_mut() {
                stream.reply = None;
                stream.outbox.push(OutboxItem::Moved);
            }
        });
        link
    }

    /// Whether the link is up, or comes up as soon as a healthy one would.
    pub async fn is_responsive(&self) -> bool {
        timeout_at(self.dialled_at + limits::NODE_HEARTBEAT, self.connected.cancelled())
            .await
            .is_ok()
    }

    pub async fn enter(
        self: &Arc<Self>,
        room: Id,
        entry: EnterRequest,
    ) -> RoomReply<(RemoteMember, Entered)> {
        let EnterRequest { player, mode, outbox, replaces } = entry;
        let mut membership = self.new_stream(outbox);
        match membership.call(&Call::Enter { room, player, mode, replaces }).await? {
            Answer::Entered(member, entered) => {
                membership.member = member;
                Some(Ok((membership, entered)))
            }
            other => outcome(other)?.err().map(Err),
        }
    }

    pub async fn command(self: &Arc<Self>, room: Id, order: AdminCommand) -> RoomReply<()> {
        outcome(self.new_stream(Arc::default()).call(&Call::Order { room, order }).await?)
    }

    fn new_stream(self: &Arc<Self>, outbox: Arc<Outbox>) -> RemoteMember {
        let stream_id = self.next_stream.fetch_add(1, Ordering::Relaxed);
        self.streams.insert(stream_id, Stream { outbox, reply: None });
        RemoteMember { link: self.clone(), stream_id, member: 0 }
    }

    fn receive(&self, stream_id: StreamId, answer: Option<Answer>, message: &str) {
        // An unreadable answer may be someone's reply, and closing the link fails their call.
        let Some(answer) = answer else { return self.closed.cancel() };
        let Some(mut stream) = self.streams.get_mut(&stream_id) else { return };
        match answer.into_update(message) {
            Ok(item) => stream.outbox.push(item),
            Err(answer) => drop(stream.reply.take().map(|reply| reply.send(answer))),
        }
    }
}

impl RemoteMember {
    /// Gives its member id, which is valid only on the link that it came by.
    pub fn member_by(&self, link: &Arc<NodeLink>) -> Option<MemberId> {
        Arc::ptr_eq(&self.link, link).then_some(self.member)
    }

    pub async fn ask(&self, request: Request) -> RoomReply<()> {
        outcome(self.call(&Call::Ask(request)).await?)
    }

    pub async fn end(self) {
        // If the link has gone, so has the membership.
        let _ = self.link.calls.send(wire::frame(self.stream_id, &Call::Exit, "")).await;
    }

    async fn call(&self, call: &Call) -> Option<Answer> {
        let (reply, answer) = oneshot::channel();
        self.link.streams.get_mut(&self.stream_id)?.reply = Some(reply);
        self.link.calls.send(wire::frame(self.stream_id, call, "")).await.ok()?;
        answer.await.ok()
    }
}

impl Drop for RemoteMember {
    fn drop(&mut self) {
        self.link.streams.remove(&self.stream_id);
    }
}

fn outcome(answer: Answer) -> RoomReply<()> {
    match answer {
        Answer::Done => Some(Ok(())),
        Answer::Refused(refusal) => Some(Err(refusal)),
        _ => None,
    }
}
