//! The rooms that are in memory. A message for any other room starts its task.

use std::sync::Arc;

use dashmap::DashMap;
use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use tokio::sync::{mpsc, oneshot};
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Refusal, Request};

use super::listing::RoomList;
use super::message::{AdminCommand, EnterRequest, MemberId, Reply, RoomMessage, RoomReply};
use super::outbox::Outbox;
use super::reply::{Asked, ReplyTo};
use super::request::for_room;
use super::services::RoomServices;
use super::task::RoomTask;
use crate::limits;

/// A task that is just ending drops its messages, and the next try starts a new one.
const DELIVERY_TRIES: usize = 3;

/// The messages are boxed, since a channel sets aside room for 32 at a time.
type Mailbox = mpsc::Sender<Box<RoomMessage>>;

#[derive(Clone)]
pub struct Registry {
    services: Arc<RoomServices>,
    room_list: RoomList,
    rooms: Arc<DashMap<Id, Mailbox>>,
}

/// A connection's membership of a room on this node.
pub struct LocalMember {
    pub member: MemberId,
    mailbox: Mailbox,
    outbox: Arc<Outbox>,
}

/// Takes a room out of the registry when its task ends, even by a panic.
struct Registration(Arc<DashMap<Id, Mailbox>>, Id);

impl Drop for Registration {
    fn drop(&mut self) {
        self.0.remove(&self.1);
    }
}

impl Registry {
    pub fn new(services: Arc<RoomServices>, room_list: RoomList) -> Self {
        Self { services, room_list, rooms: Arc::default() }
    }

    pub fn loaded(&self) -> usize {
        self.rooms.len()
    }

    pub fn is_loaded(&self, room: Id) -> bool {
        self.rooms.contains_key(&room)
    }

    pub async fn enter(&self, room: Id, entry: EnterRequest) -> RoomReply<(LocalMember, Entered)> {
        let (mailbox, answer) =
            self.deliver(room, |reply| RoomMessage::Enter(entry.clone(), reply)).await?;
        let outbox = entry.outbox;
        Some(answer.map(|(member, entered)| (LocalMember { member, mailbox, outbox }, entered)))
    }

    /// Loads a room, so that its clocks run or it expires.
    pub async fn sweep(&self, room: Id) -> RoomReply<()> {
        Some(self.deliver(room, RoomMessage::Sweep).await?.1)
    }

    pub async fn command(&self, room: Id, command: AdminCommand) -> RoomReply<()> {
        Some(self.deliver(room, |reply| RoomMessage::Admin(command.clone(), reply)).await?.1)
    }

    pub fn in_memory(&self) -> Vec<Id> {
        self.rooms.iter().map(|room| *room.key()).collect()
    }

    /// Has every room carry out what has fallen due. One whose mailbox is full is about to anyway.
    pub fn tick_all(&self) {
        for mailbox in self.rooms.iter() {
            let _ = mailbox.try_send(Box::new(RoomMessage::Tick));
        }
    }

    async fn deliver<T>(
        &self,
        room: Id,
        message: impl Fn(Reply<T>) -> RoomMessage,
    ) -> Option<(Mailbox, Result<T, Refusal>)> {
        for _ in 0..DELIVERY_TRIES {
            let mailbox = self.rooms.entry(room).or_insert_with(|| self.start(room)).clone();
            let (reply, answer) = oneshot::channel();
            // A message that cannot be sent is dropped, which answers it below.
            let _ = mailbox.send(Box::new(message(reply))).await;
            if let Ok(answer) = answer.await {
                return Some((mailbox, answer));
            }
        }
        None
    }

    fn start(&self, room: Id) -> Mailbox {
        let (mailbox, mut inbox) = mpsc::channel(limits::ROOM_MESSAGES);
        let mut task = RoomTask::new(room, self.services.clone(), self.room_list.clone());
        let rooms = self.rooms.clone();
        self.services.tasks.spawn(async move {
            let registration = Registration(rooms, room);
            task.run(&mut inbox).await;
            drop(task);
            // This goes first, so that a sender who is turned away finds the entry gone.
            drop(registration);
            // Merely dropping the receiver could strand a message that is half sent.
            inbox.close();
            while inbox.recv().await.is_some() {}
        });
        mailbox
    }
}

impl LocalMember {
    pub async fn ask(&self, request: Request) -> RoomReply<()> {
        self.post(request, Asked::default()).await;
        self.outbox.take_reply().await?.1
    }

    /// Sends a request, whose reply comes through the outbox. It is boxed at once, since an
    /// `async fn` would keep a copy in each connection's task.
    pub fn post(&self, request: Request, asked: Asked) -> impl Future<Output = ()> {
        let reply = ReplyTo::new(&self.outbox, asked);
        let sending = match for_room(request) {
            Ok(it) => {
                Some(self.mailbox.send(Box::new(RoomMessage::Player(self.member, it, reply))))
            }
            Err(refusal) => {
                reply.refuse(refusal);
                None
            }
        };
        OptionFuture::from(sending).map(drop)
    }

    pub async fn end(self) {
        // If the task has gone, so has the membership.
        let _ = self.mailbox.send(Box::new(RoomMessage::Exit(self.member))).await;
    }

    pub async fn end_by_outage(self) {
        let _ = self.mailbox.send(Box::new(RoomMessage::CutOff(self.member))).await;
    }
}
