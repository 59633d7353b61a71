//! What a room tells a connection unasked, and which of it a slow reader skips.

use smallvec::SmallVec;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_engine::Snapshot;
use turnhall_protocol::{Envelope, Message};

use crate::limits;

/// Nearly always there is one state or nothing, which needs no allocation.
pub type Updates = SmallVec<[OutboxItem; 1]>;

#[derive(Clone, Debug, PartialEq)]
pub enum OutboxItem {
    /// A `room` message. It is whole, so a later one can stand in for it.
    State(Snapshot),
    /// A line of chat, or another message that may be lost.
    Chat(Utf8Bytes),
    /// A `left` message, which ends the membership.
    Left(Utf8Bytes),
    /// The room has moved, and the connection should enter it again.
    Moved,
    /// The room's task has failed, and the client should connect again.
    Broken,
}

impl OutboxItem {
    pub fn ends_membership(&self) -> bool {
        !matches!(self, Self::State(_) | Self::Chat(_))
    }
}

pub fn encode(id: Option<i64>, body: Message) -> String {
    serde_json::to_string(&Envelope { id, body }).expect("messages are plain data")
}

/// A reader that has fallen behind skips old states first, and then old chat.
pub fn push_within_limits(queue: &mut Updates, item: OutboxItem) {
    queue.push(item);
    while let Some(index) = first_to_skip(queue) {
        queue.remove(index);
    }
}

/// Drops every state but the newest.
pub fn skip_to_newest(queue: &mut Updates) {
    while let Some(index) = superseded_state(queue) {
        queue.remove(index);
    }
}

fn superseded_state(queue: &Updates) -> Option<usize> {
    let mut states = (0..queue.len()).filter(|&at| matches!(queue[at], OutboxItem::State(_)));
    states.next().filter(|_| states.next().is_some())
}

fn first_to_skip(queue: &Updates) -> Option<usize> {
    let size = |item: &_| if let OutboxItem::State(state) = item { state.size() } else { 0 };
    let is_behind = || {
        queue.len() > limits::OUTBOX_STATES
            || queue.iter().map(size).sum::<usize>() > limits::OUTBOX_STATE_BYTES
    };
    let oldest_chat = || queue.iter().position(|item| matches!(item, OutboxItem::Chat(_)));
    (superseded_state(queue).filter(|_| is_behind()))
        .or_else(|| (queue.len() > limits::OUTBOX_MESSAGES).then(oldest_chat)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rooms::Outbox;

    fn state(text: Utf8Bytes) -> OutboxItem {
        OutboxItem::State(Snapshot::from_json(text.to_string()))
    }

    fn overfill(first: OutboxItem, later: fn(Utf8Bytes) -> OutboxItem) -> Vec<OutboxItem> {
        let outbox = Outbox::default();
        outbox.push(first);
        (1..=2000).for_each(|n| outbox.push(later(n.to_string().into())));
        outbox.take().into_vec()
    }

    #[test]
    fn a_slow_reader_skips_to_the_newest_state_and_keeps_its_chat() {
        let items = overfill(OutboxItem::Chat("hello".into()), state);
        assert_eq!(items.len(), limits::OUTBOX_STATES);
        assert_eq!(items.first(), Some(&OutboxItem::Chat("hello".into())));
        assert_eq!(items.last(), Some(&state("2000".into())));
    }

    #[test]
    fn only_the_newest_of_large_states_waits() {
        let large = |n: Utf8Bytes| state(n.repeat(limits::OUTBOX_STATE_BYTES / 4).into());
        let items = overfill(OutboxItem::Chat("hello".into()), large);
        assert_eq!(items, [OutboxItem::Chat("hello".into()), large("2000".into())]);
    }

    #[test]
    fn skipping_to_the_newest_state_keeps_the_order_of_the_rest() {
        let chat = |text: &str| OutboxItem::Chat(text.into());
        let mut queue = vec![state("1".into()), chat("a"), state("2".into()), chat("b")].into();
        skip_to_newest(&mut queue);
        assert_eq!(queue[..], [chat("a"), state("2".into()), chat("b")]);
    }

    #[test]
    fn a_flood_of_chat_cannot_push_out_the_only_state() {
        let items = overfill(state("board".into()), OutboxItem::Chat);
        assert_eq!(items.len(), limits::OUTBOX_MESSAGES);
        assert_eq!(items.first(), Some(&state("board".into())));
    }
}
