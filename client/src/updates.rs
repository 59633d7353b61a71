//! Updates for the caller, in a bounded queue that never makes the connection wait.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use futures_util::Stream;
use tokio::sync::mpsc;
use turnhall_protocol::tournament::TournamentState;
use turnhall_protocol::{Announcement, Chat, Left, People, Renamed, RoomState, Rooms};

use crate::{Error, LinkError};

/// This is more than a whole match of one bowler, or the chat that a room remembers.
const CAPACITY: usize = 256;

/// Something that happened without being asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// The whole state of the room. It is never older than the one before, unless the connection
    /// broke between the two and the server was restored from a backup meanwhile.
    Room(Box<RoomState>),
    /// A line of chat, also from shortly before entering or from while the connection was down.
    Chat(Chat),
    /// The first page of rooms and the player's own, after a `lobby` request and on each change.
    Lobby(Rooms),
    /// The server put this client out of its room, or the room was gone on reconnecting.
    Left(Left),
    /// The server's host has something to tell everyone.
    Announcement(Announcement),
    /// The connection broke. The client is reconnecting, and requests wait for that.
    LinkLost(LinkError),
    /// The connection works again. The room's present state has come just before this.
    LinkRestored,
    /// The client has given up reconnecting. Nothing follows.
    Closed(Error),
    /// The room's watchers and those who are muted or removed, after a `people` request.
    People(People),
    /// The player has a new name, from another device or from the server's host.
    Renamed(Renamed),
    /// The whole state of the tournament that this client follows. Its `your_room` is for `join`.
    Tournament(Box<TournamentState>),
}

/// The [`Update`]s of one [`Client`](crate::Client), in order. It is also a [`Stream`].
///
/// A reader that falls far behind misses the older states and then the older chat, but never
/// the newest state. The state that shows a request's effect is here before the request returns.
#[derive(Debug)]
pub struct Updates {
    queue: Queue,
    wake: mpsc::Receiver<()>,
}

pub(crate) struct Publisher {
    queue: Queue,
    wake: mpsc::Sender<()>,
}

#[derive(Clone, Debug, Default)]
struct Queue(Arc<Mutex<VecDeque<Update>>>);

impl Queue {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Update>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn channel() -> (Publisher, Updates) {
    let (queue, (waker, wake)) = (Queue::default(), mpsc::channel(1));
    (Publisher { queue: queue.clone(), wake: waker }, Updates { queue, wake })
}

impl Publisher {
    pub fn publish(&self, update: Update) {
        let mut queue = self.queue.lock();
        queue.push_back(update);
        if queue.len() > CAPACITY {
            let dropped = index_to_drop(&queue);
            queue.remove(dropped);
        }
        // This fails if a wake-up is pending already or nobody listens, and both are fine.
        let _ = self.wake.try_send(());
    }
}

fn index_to_drop(queue: &VecDeque<Update>) -> usize {
    let is_room = |update: &Update| matches!(update, Update::Room(_));
    let is_tournament = |update: &Update| matches!(update, Update::Tournament(_));
    let superseded = |is_state: &dyn Fn(&Update) -> bool| {
        queue
            .iter()
            .position(is_state)
            .filter(|&oldest| Some(oldest) != queue.iter().rposition(is_state))
    };
    (superseded(&is_tournament).or_else(|| superseded(&is_room)))
        .or_else(|| queue.iter().position(|update| matches!(update, Update::Chat(_))))
        .or_else(|| queue.iter().position(|update| !is_room(update) && !is_tournament(update)))
        .unwrap_or(0)
}

impl Updates {
    /// The next update, or `None` once the client has stopped. Cancelling this loses none.
    pub async fn next(&mut self) -> Option<Update> {
        poll_fn(|context| Pin::new(&mut *self).poll_next(context)).await
    }
}

impl Stream for Updates {
    type Item = Update;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Update>> {
        loop {
            if let Some(update) = self.queue.lock().pop_front() {
                return Poll::Ready(Some(update));
            }
            if ready!(self.wake.poll_recv(context)).is_none() {
                return Poll::Ready(self.queue.lock().pop_front());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::StreamExt;
    use turnhall_protocol::build;

    use super::*;

    #[tokio::test]
    async fn a_reader_far_behind_keeps_the_newest_state_the_newest_chat_and_other_news() {
        let (publisher, updates) = channel();
        publisher.publish(Update::LinkRestored);
        (0..1000).for_each(|seq| publisher.publish(Update::Room(build!(RoomState { seq }).into())));
        (0..1000).for_each(|at| publisher.publish(Update::Chat(build!(Chat { at }))));
        drop(publisher);

        let kept: Vec<Update> = updates.collect().await;
        assert_eq!(kept.len(), CAPACITY);
        assert!(
            matches!(&kept[..], [Update::LinkRestored, Update::Room(room), .., Update::Chat(chat)]
            if room.seq == 999 && chat.at == 999)
        );
    }
}
