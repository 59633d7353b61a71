//! The rooms that are in memory. A message for any other room starts its task.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{mpsc, oneshot};
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Refusal, Request};

use super::listing::RoomList;
use super::message::{AdminCommand, EnterRequest, MemberId, Reply, RoomMessage, RoomReply};
use super::request::for_room;
use super::services::RoomServices;
use super::task::RoomTask;
use crate::limits;

/// A task that is just ending drops its messages, and the next try starts a new one.
const DELIVERY_TRIES: usize = 3;

/// The messages are boxed, since a channel sets aside room for 32 at a time.
type Mailbox = mpsc::Sender<Box<RoomMessage>>;

/// A message, and where its reply will come.
type Outgoing<T> = (Box<RoomMessage>, oneshot::Receiver<Result<T, Refusal>>);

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
        Some(answer.map(|(member, entered)| (LocalMember { member, mailbox }, entered)))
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
            if let Some(answer) = send(&mailbox, with_reply(&message)).await {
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
    /// The request is boxed at once. An `async fn` would keep a copy in each connection's task.
    pub fn ask(&self, request: Request) -> impl Future<Output = RoomReply<()>> {
        let outgoing = for_room(request)
            .map(|ask| with_reply(|reply| RoomMessage::Player(self.member, ask, reply)));
        async move {
            match outgoing {
                Ok(outgoing) => send(&self.mailbox, outgoing).await,
                Err(refusal) => Some(Err(refusal)),
            }
        }
    }

    pub async fn end(self) {
        // If the task has gone, so has the membership.
        let _ = self.mailbox.send(Box::new(RoomMessage::Exit(self.member))).await;
    }

    pub async fn end_by_outage(self) {
        let _ = self.mailbox.send(Box::new(RoomMessage::CutOff(self.member))).await;
    }
}

fn with_reply<T>(message: impl FnOnce(Reply<T>) -> RoomMessage) -> Outgoing<T> {
    let (reply, answer) = oneshot::channel();
    (Box::new(message(reply)), answer)
}

async fn send<T>(mailbox: &Mailbox, (message, answer): Outgoing<T>) -> RoomReply<T> {
    mailbox.send(message).await.ok()?;
    answer.await.ok()
}
