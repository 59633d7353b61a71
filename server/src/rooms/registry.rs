//! The rooms that are in memory. Mail for any other room starts its task.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{mpsc, oneshot};
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Refusal, Request};

use super::listing::Directory;
use super::message::{Mail, MemberId, Order, Outcome, Reply, Visit};
use super::request::for_room;
use super::services::Services;
use super::task::RoomTask;
use crate::limits;

/// A task that is just leaving memory drops its mail, and the next try finds a new one.
const DELIVERIES: usize = 3;

/// Boxed, since a channel sets aside room for 32 at a time.
type Mailbox = mpsc::Sender<Box<Mail>>;

/// Mail, and where its answer will come.
type Letter<T> = (Box<Mail>, oneshot::Receiver<Result<T, Refusal>>);

#[derive(Clone)]
pub struct Registry {
    services: Arc<Services>,
    directory: Directory,
    rooms: Arc<DashMap<Id, Mailbox>>,
}

/// A stay in one of these rooms.
pub struct Local {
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
    pub fn new(services: Arc<Services>, directory: Directory) -> Self {
        Self { services, directory, rooms: Arc::default() }
    }

    pub fn loaded(&self) -> usize {
        self.rooms.len()
    }

    pub fn is_loaded(&self, room: Id) -> bool {
        self.rooms.contains_key(&room)
    }

    pub async fn enter(&self, room: Id, visit: Visit) -> Outcome<(Local, Entered)> {
        let (mailbox, answer) =
            self.deliver(room, |reply| Mail::Enter(visit.clone(), reply)).await?;
        Some(answer.map(|(member, entered)| (Local { member, mailbox }, entered)))
    }

    /// Loads a room, so that its clocks run or it expires.
    pub async fn sweep(&self, room: Id) -> Outcome<()> {
        Some(self.deliver(room, Mail::Sweep).await?.1)
    }

    pub async fn order(&self, room: Id, order: Order) -> Outcome<()> {
        Some(self.deliver(room, |reply| Mail::Order(order.clone(), reply)).await?.1)
    }

    pub fn in_memory(&self) -> Vec<Id> {
        self.rooms.iter().map(|room| *room.key()).collect()
    }

    /// Has every room look at the time. One whose mailbox is full is about to anyway.
    pub fn nudge_all(&self) {
        for mailbox in self.rooms.iter() {
            let _ = mailbox.try_send(Box::new(Mail::Nudge));
        }
    }

    async fn deliver<T>(
        &self,
        room: Id,
        mail: impl Fn(Reply<T>) -> Mail,
    ) -> Option<(Mailbox, Result<T, Refusal>)> {
        for _ in 0..DELIVERIES {
            let mailbox = self.rooms.entry(room).or_insert_with(|| self.start(room)).clone();
            if let Some(answer) = post(&mailbox, seal(&mail)).await {
                return Some((mailbox, answer));
            }
        }
        None
    }

    fn start(&self, room: Id) -> Mailbox {
        let (mailbox, mut mail) = mpsc::channel(limits::ROOM_MAIL);
        let (services, rooms) = (self.services.clone(), self.rooms.clone());
        let directory = self.directory.clone();
        self.services.tasks.spawn(async move {
            let registration = Registration(rooms, room);
            RoomTask::new(room, services, directory).run(&mut mail).await;
            // First, so that whoever is turned away finds the entry gone.
            drop(registration);
            // Merely dropping the mailbox could strand a letter that is half posted.
            mail.close();
            while mail.recv().await.is_some() {}
        });
        mailbox
    }
}

impl Local {
    /// The request is boxed at once. An `async fn` would keep a copy in each connection's task.
    pub fn ask(&self, request: Request) -> impl Future<Output = Outcome<()>> {
        let letter = for_room(request).map(|ask| seal(|reply| Mail::Ask(self.member, ask, reply)));
        async move {
            match letter {
                Ok(letter) => post(&self.mailbox, letter).await,
                Err(refusal) => Some(Err(refusal)),
            }
        }
    }

    pub async fn end(self) {
        // If the task has gone, so has the stay.
        let _ = self.mailbox.send(Box::new(Mail::Exit(self.member))).await;
    }

    pub async fn end_by_outage(self) {
        let _ = self.mailbox.send(Box::new(Mail::CutOff(self.member))).await;
    }
}

fn seal<T>(mail: impl FnOnce(Reply<T>) -> Mail) -> Letter<T> {
    let (reply, answer) = oneshot::channel();
    (Box::new(mail(reply)), answer)
}

async fn post<T>(mailbox: &Mailbox, (mail, answer): Letter<T>) -> Outcome<T> {
    mailbox.send(mail).await.ok()?;
    answer.await.ok()
}
