//! The one link to another node, which all the stays in that node's rooms share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tokio_util::sync::CancellationToken;
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Request};

use super::Contact;
use super::wire::{self, Answer, Call, Line};
use crate::limits;
use crate::rooms::{Item, MemberId, Order, Outbox, Outcome, Visit};

pub struct Link {
    pub closed: CancellationToken,
    dialled_at: Instant,
    /// Cancelled once the other node has answered.
    dialling: CancellationToken,
    calls: mpsc::Sender<Utf8Bytes>,
    lines: DashMap<Line, Slot>,
    next_line: AtomicU64,
}

struct Slot {
    outbox: Arc<Outbox>,
    reply: Option<oneshot::Sender<Answer>>,
}

/// A connection's stay in another node's room.
pub struct Relayed {
    link: Arc<Link>,
    line: Line,
    member: MemberId,
}

impl Link {
    /// Calls wait while it is being dialled.
    pub fn open(to: Contact, from: String, shutdown: &CancellationToken) -> Arc<Self> {
        let (calls, outgoing) = mpsc::channel(limits::LINK_FRAMES);
        let (closed, lines) = (shutdown.child_token(), DashMap::new());
        let (dialled_at, dialling) = (Instant::now(), CancellationToken::new());
        let link =
            Arc::new(Self { closed, dialled_at, dialling, calls, lines, next_line: 0.into() });
        let own = link.clone();
        tokio::spawn(async move {
            let work = async {
                match timeout(limits::LEASE, to.dial(&from))
                    .await
                    .unwrap_or_else(|it| Err(it.into()))
                {
                    Ok(socket) => {
                        own.dialling.cancel();
                        wire::carry(socket, outgoing, |line, answer, message| {
                            own.hear(line, answer, message)
                        })
                        .await
                    }
                    Err(error) => tracing::warn!(node = to.address, %error, "cannot reach a node"),
                }
            };
            own.closed.run_until_cancelled(work).await;
            // The queue has closed by now, so a call that this misses fails by itself.
            own.closed.cancel();
            for mut slot in own.lines.iter_mut() {
                slot.reply = None;
                slot.outbox.push(Item::Moved);
            }
        });
        link
    }

    /// Whether it is up, or comes up as soon as a sound link would.
    pub async fn is_prompt(&self) -> bool {
        timeout_at(self.dialled_at + limits::BEAT, self.dialling.cancelled()).await.is_ok()
    }

    pub async fn enter(self: &Arc<Self>, room: Id, visit: Visit) -> Outcome<(Relayed, Entered)> {
        let Visit { player, entrance, outbox, replaces } = visit;
        let mut stay = self.new_line(outbox);
        match stay.call(&Call::Enter { room, player, entrance, replaces }).await? {
            Answer::Entered(member, entered) => {
                stay.member = member;
                Some(Ok((stay, entered)))
            }
            other => outcome(other)?.err().map(Err),
        }
    }

    pub async fn order(self: &Arc<Self>, room: Id, order: Order) -> Outcome<()> {
        outcome(self.new_line(Arc::default()).call(&Call::Order { room, order }).await?)
    }

    fn new_line(self: &Arc<Self>, outbox: Arc<Outbox>) -> Relayed {
        let line = self.next_line.fetch_add(1, Ordering::Relaxed);
        self.lines.insert(line, Slot { outbox, reply: None });
        Relayed { link: self.clone(), line, member: 0 }
    }

    fn hear(&self, line: Line, answer: Option<Answer>, message: &str) {
        // Someone may be waiting for what cannot be read.
        let Some(answer) = answer else { return self.closed.cancel() };
        let Some(mut slot) = self.lines.get_mut(&line) else { return };
        match answer.into_news(message) {
            Ok(item) => slot.outbox.push(item),
            Err(answer) => drop(slot.reply.take().map(|reply| reply.send(answer))),
        }
    }
}

impl Relayed {
    /// Its number in the room, which means nothing by any other link.
    pub fn member_by(&self, link: &Arc<Link>) -> Option<MemberId> {
        Arc::ptr_eq(&self.link, link).then_some(self.member)
    }

    pub async fn ask(&self, request: Request) -> Outcome<()> {
        outcome(self.call(&Call::Ask(request)).await?)
    }

    pub async fn end(self) {
        // If the link has gone, so has the stay.
        let _ = self.link.calls.send(wire::frame(self.line, &Call::Exit, "")).await;
    }

    async fn call(&self, call: &Call) -> Option<Answer> {
        let (reply, answer) = oneshot::channel();
        self.link.lines.get_mut(&self.line)?.reply = Some(reply);
        self.link.calls.send(wire::frame(self.line, call, "")).await.ok()?;
        answer.await.ok()
    }
}

impl Drop for Relayed {
    fn drop(&mut self) {
        self.link.lines.remove(&self.line);
    }
}

fn outcome(answer: Answer) -> Outcome<()> {
    match answer {
        Answer::Done => Some(Ok(())),
        Answer::Refused(refusal) => Some(Err(refusal)),
        _ => None,
    }
}
