//! The messages that a room has for one connection, and its reply to a request. Adding to it never
//! waits.
//!
//! A connection that is only waiting lends it the socket. The room can then write a state or an `ok`
//! itself, without waking the connection's task.

use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use turnhall_protocol::Message;

use super::message::RoomReply;
use super::socket::Socket;
use super::updates::{OutboxItem, Updates, encode, push_within_limits};

/// A request's id, and the room's reply to it.
type Answered = (Option<i64>, RoomReply<()>);

#[derive(Default)]
pub struct Outbox(Mutex<Waiting>);

#[derive(Default)]
struct Waiting {
    queue: Updates,
    reply: ReplyState,
    reader: Option<Waker>,
    socket: Option<Socket>,
    /// Whether the socket has bytes that the reader must flush.
    is_behind: bool,
}

/// The queue is held back until the reply is taken, so that the two go in one write.
#[derive(Default)]
enum ReplyState {
    #[default]
    NotAsked,
    Awaited,
    Given(Box<Answered>),
}

impl Outbox {
    /// Queues an item, and wakes the reader.
    pub fn push(&self, item: OutboxItem) {
        let mut waiting = self.lock();
        push_within_limits(&mut waiting.queue, item);
        waiting.wake_if_ready();
    }

    /// Like [`Self::push`], but writes to the socket in the caller's task if it can.
    pub fn send(&self, item: OutboxItem) {
        let mut waiting = self.lock();
        push_within_limits(&mut waiting.queue, item);
        if matches!(waiting.reply, ReplyState::NotAsked) {
            waiting.try_write(None);
        }
        waiting.wake_if_ready();
    }

    /// Gives what is queued, or nothing while a reply has yet to be taken.
    pub fn take(&self) -> Updates {
        let Waiting { queue, reply, .. } = &mut *self.lock();
        if matches!(reply, ReplyState::NotAsked) { std::mem::take(queue) } else { Updates::new() }
    }

    /// The reader must not send updates, or take anything, until it has called [`Self::reclaim`].
    pub fn lend(&self, socket: &Socket) {
        self.lock().socket = Some(socket.clone());
    }

    /// The reader must then flush the socket.
    pub fn reclaim(&self) {
        let mut waiting = self.lock();
        (waiting.socket, waiting.is_behind) = (None, false);
    }

    pub(super) fn hold_for_reply(&self) {
        self.lock().reply = ReplyState::Awaited;
    }

    /// Only an `ok` is written at once, since the connection counts and logs a refusal.
    pub(super) fn answer(&self, id: Option<i64>, reply: RoomReply<()>) {
        let mut waiting = self.lock();
        let is_written = reply == Some(Ok(())) && waiting.try_write(Some(&encode(id, Message::Ok)));
        waiting.reply =
            if is_written { ReplyState::NotAsked } else { ReplyState::Given((id, reply).into()) };
        waiting.wake_if_ready();
    }

    /// Waits for the reply to the last request. It is `None` if that has been written or taken.
    pub fn take_reply(&self) -> impl Future<Output = Option<Answered>> {
        self.wait_for(|waiting| match std::mem::take(&mut waiting.reply) {
            ReplyState::NotAsked => Poll::Ready(None),
            ReplyState::Given(reply) => Poll::Ready(Some(*reply)),
            ReplyState::Awaited => {
                waiting.reply = ReplyState::Awaited;
                Poll::Pending
            }
        })
    }

    /// Returns once there is something to take or to flush.
    pub fn ready(&self) -> impl Future<Output = ()> {
        self.wait_for(|waiting| if waiting.is_ready() { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Only one task may wait.
    fn wait_for<T>(&self, poll: impl Fn(&mut Waiting) -> Poll<T>) -> impl Future<Output = T> {
        poll_fn(move |context| {
            let (mut waiting, waker) = (self.lock(), context.waker());
            waiting.reader.get_or_insert_with(|| waker.clone()).clone_from(waker);
            poll(&mut waiting)
        })
    }

    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Waiting {
    /// Writes the queue and then `last`. It returns false if the socket is not lent or is behind, or
    /// if the reader must act on one of the items.
    fn try_write(&mut self, last: Option<&str>) -> bool {
        let is_free = !self.is_behind && !self.queue.iter().any(OutboxItem::ends_membership);
        let Some(socket) = self.socket.as_ref().filter(|_| is_free) else { return false };
        socket.send(std::mem::take(&mut self.queue), last);
        self.is_behind = socket.is_behind();
        true
    }

    fn is_ready(&self) -> bool {
        match self.reply {
            ReplyState::NotAsked => self.is_behind || !self.queue.is_empty(),
            ReplyState::Awaited => false,
            ReplyState::Given(_) => true,
        }
    }

    fn wake_if_ready(&self) {
        self.reader.iter().filter(|_| self.is_ready()).for_each(Waker::wake_by_ref);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use futures_util::{FutureExt, SinkExt, StreamExt};
    use tokio::io::{AsyncWriteExt, DuplexStream};
    use tokio_tungstenite::WebSocketStream;
    use tokio_tungstenite::tungstenite::Message as Frame;
    use tokio_tungstenite::tungstenite::protocol::Role;
    use turnhall_engine::Snapshot;
    use turnhall_protocol::ErrorCode;

    use super::*;
    use crate::limits;
    use crate::rooms::{Asked, ReplyTo};
    use crate::runtime::Metrics;

    const OK: &str = r#"{"id":7,"type":"ok"}"#;

    struct Lent {
        outbox: Arc<Outbox>,
        socket: Socket,
        client: WebSocketStream<DuplexStream>,
    }

    impl Lent {
        /// The socket takes this many bytes before the client reads.
        async fn taking(bytes: usize) -> Self {
            let (near, far) = tokio::io::duplex(bytes);
            let (outbox, socket) = (Arc::<Outbox>::default(), Socket::new(near));
            outbox.lend(&socket);
            let client = WebSocketStream::from_raw_socket(far, Role::Client, None).await;
            Self { outbox, socket, client }
        }

        fn ask(&self) -> ReplyTo {
            ReplyTo::new(&self.outbox, Asked { id: Some(7), move_read_at: None })
        }

        fn received(&mut self) -> Vec<String> {
            let frames = std::iter::from_fn(|| self.client.next().now_or_never()?);
            frames.map(|frame| frame.unwrap().to_string()).collect()
        }

        fn needs_reader(&self) -> bool {
            self.outbox.ready().now_or_never().is_some()
        }
    }

    fn state(text: &str) -> OutboxItem {
        OutboxItem::State(Snapshot::from_json(text.into()))
    }

    #[tokio::test]
    async fn a_room_writes_to_a_socket_only_while_it_is_lent() {
        let mut lent = Lent::taking(1000).await;
        lent.outbox.push(OutboxItem::Chat("hello".into()));
        lent.outbox.send(state("1"));
        assert_eq!(lent.received(), ["hello", "1"]);
        assert!(!lent.needs_reader());

        lent.outbox.reclaim();
        lent.outbox.send(state("2"));
        lent.ask().send(Ok(()), &Metrics::default());
        assert!(lent.received().is_empty() && lent.needs_reader());
        assert_eq!(lent.outbox.take_reply().await, Some((Some(7), Some(Ok(())))));
        assert_eq!(lent.outbox.take()[..], [state("2")]);
    }

    #[tokio::test]
    async fn an_ok_follows_the_newest_state_and_needs_no_reader() {
        let mut lent = Lent::taking(1000).await;
        let reply = lent.ask();
        lent.outbox.send(state("1"));
        lent.outbox.send(state("2"));
        assert!(lent.received().is_empty() && lent.outbox.take().is_empty());
        assert_eq!(lent.outbox.take_reply().now_or_never(), None);

        reply.send(Ok(()), &Metrics::default());
        assert_eq!(lent.received(), ["2", OK]);
        assert!(!lent.needs_reader());
        assert_eq!(lent.outbox.take_reply().await, None);
    }

    #[tokio::test]
    async fn the_reader_gets_a_refusal_and_hears_of_a_room_that_went_away() {
        let mut lent = Lent::taking(1000).await;
        let refusal = ErrorCode::NotYourTurn.because("Wait.");
        lent.ask().refuse(refusal.clone());
        assert_eq!(lent.outbox.take_reply().await, Some((Some(7), Some(Err(refusal)))));
        drop(lent.ask());
        assert!(lent.received().is_empty() && lent.needs_reader());
        assert_eq!(lent.outbox.take_reply().await, Some((Some(7), None)));
    }

    #[tokio::test]
    async fn nothing_is_written_past_the_end_of_a_membership() {
        for end in [OutboxItem::Left("left".into()), OutboxItem::Moved, OutboxItem::Broken] {
            let mut lent = Lent::taking(1000).await;
            let reply = lent.ask();
            lent.outbox.push(end.clone());
            reply.send(Ok(()), &Metrics::default());
            assert!(lent.received().is_empty() && lent.needs_reader());
            assert!(lent.outbox.take_reply().await.is_some());
            assert_eq!(lent.outbox.take()[..], [end]);
        }
    }

    #[tokio::test]
    async fn a_half_written_state_is_finished_first_while_later_ones_wait_within_the_limit() {
        let mut lent = Lent::taking(4).await;
        lent.outbox.send(state("longer than four bytes"));
        assert!(lent.needs_reader());
        (1..=2000).for_each(|n| lent.outbox.send(state(&n.to_string())));
        lent.outbox.reclaim();
        let later = lent.outbox.take();
        assert_eq!(later.len(), limits::OUTBOX_STATES);

        let mut server = WebSocketStream::from_raw_socket(lent.socket, Role::Server, None).await;
        let writing = async {
            server.send(Frame::Pong("pong".into())).await.unwrap();
            server.get_ref().send(later, Some(OK));
            server.get_mut().flush().await.unwrap();
        };
        let reading = (&mut lent.client).take(4).map(Result::unwrap).collect::<Vec<_>>();
        let pong = Frame::Pong("pong".into());
        let expected = ["longer than four bytes".into(), pong, "2000".into(), OK.into()];
        assert_eq!(tokio::join!(writing, reading).1, expected);
    }

    #[tokio::test]
    async fn a_write_that_fails_is_reported_to_the_reader() {
        let Lent { outbox, mut socket, client } = Lent::taking(1000).await;
        drop(client);
        outbox.send(state("1"));
        assert!(outbox.ready().now_or_never().is_some());
        assert!(socket.flush().await.is_err());
    }
}
