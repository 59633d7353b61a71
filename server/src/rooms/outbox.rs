//! The messages that a room has for one connection. Adding to it never waits.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_protocol::{Envelope, Message};

use crate::limits;

#[derive(Default)]
pub struct Outbox {
    queue: Mutex<VecDeque<OutboxItem>>,
    ready: Notify,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OutboxItem {
    /// A `room` message. It is whole, so a later one can stand in for it.
    State(Utf8Bytes),
    Chat(Utf8Bytes),
    /// A `left` message, which ends the membership.
    Left(Utf8Bytes),
    /// The room has moved, and the connection should enter it again.
    Moved,
    /// The room's task has failed, and the client should connect again.
    Broken,
}

pub fn encode(id: Option<i64>, body: Message) -> Utf8Bytes {
    // Most states fit, and the buffer then never grows.
    let mut json = Vec::with_capacity(if matches!(body, Message::Room(_)) { 768 } else { 32 });
    serde_json::to_writer(&mut json, &Envelope { id, body }).expect("messages are plain data");
    json.try_into().expect("JSON is UTF-8")
}

impl Outbox {
    /// Queues an item. A reader that has fallen behind skips old states first, and then old chat.
    pub fn push(&self, item: OutboxItem) {
        let mut queue = self.lock();
        queue.push_back(item);
        if queue.len() > limits::OUTBOX_STATES {
            let is_state = |item: &OutboxItem| matches!(item, OutboxItem::State(_));
            let is_chat = |item: &OutboxItem| matches!(item, OutboxItem::Chat(_));
            let is_full = queue.len() > limits::OUTBOX_MESSAGES;
            let newest = queue.iter().rposition(is_state);
            let skipped = (queue.iter().position(is_state).filter(|&old| Some(old) != newest))
                .or_else(|| queue.iter().position(is_chat).filter(|_| is_full));
            skipped.and_then(|index| queue.remove(index));
        }
        drop(queue);
        self.ready.notify_one();
    }

    pub fn waiting(&self) -> usize {
        self.lock().len()
    }

    /// Unlike `take`, this keeps the queue's allocation for the next move.
    pub fn pop(&self) -> Option<OutboxItem> {
        self.lock().pop_front()
    }

    pub fn take(&self) -> VecDeque<OutboxItem> {
        std::mem::take(&mut self.lock())
    }

    /// Returns once something may have been queued.
    pub async fn ready(&self) {
        self.ready.notified().await;
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<OutboxItem>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn overfill(first: OutboxItem, later: fn(Utf8Bytes) -> OutboxItem) -> Vec<OutboxItem> {
        let outbox = Outbox::default();
        outbox.push(first);
        (1..=2000).for_each(|n| outbox.push(later(n.to_string().into())));
        outbox.take().into()
    }

    #[test]
    fn a_slow_reader_skips_to_the_newest_state_and_keeps_its_chat() {
        let items = overfill(OutboxItem::Chat("hello".into()), OutboxItem::State);
        assert_eq!(items.len(), limits::OUTBOX_STATES);
        assert_eq!(items.first(), Some(&OutboxItem::Chat("hello".into())));
        assert_eq!(items.last(), Some(&OutboxItem::State("2000".into())));
    }

    #[test]
    fn a_flood_of_chat_cannot_push_out_the_only_state() {
        let items = overfill(OutboxItem::State("board".into()), OutboxItem::Chat);
        assert_eq!(items.len(), limits::OUTBOX_MESSAGES);
        assert_eq!(items.first(), Some(&OutboxItem::State("board".into())));
    }
}
