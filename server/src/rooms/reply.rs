//! How a room answers a member's request.

use std::sync::Arc;
use std::time::Instant;

use turnhall_protocol::Refusal;

use super::outbox::Outbox;
use crate::runtime::Metrics;

/// What the reply to a request must know of it.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    pub id: Option<i64>,
    /// A move has the time at which it was read.
    pub move_read_at: Option<Instant>,
}

/// Where the reply to one request goes. Dropping it unused says that the room went away.
pub struct ReplyTo {
    outbox: Option<Arc<Outbox>>,
    asked: Asked,
}

impl ReplyTo {
    /// Begins a request. The last one's reply must have been taken.
    pub fn new(outbox: &Arc<Outbox>, asked: Asked) -> Self {
        outbox.hold_for_reply();
        Self { outbox: Some(outbox.clone()), asked }
    }

    pub fn send(mut self, reply: Result<(), Refusal>, metrics: &Metrics) {
        if let (Ok(()), Some(read_at)) = (&reply, self.asked.move_read_at) {
            metrics.count_move(read_at.elapsed());
        }
        self.answer(Some(reply));
    }

    pub fn refuse(mut self, refusal: Refusal) {
        self.answer(Some(Err(refusal)));
    }

    fn answer(&mut self, reply: Option<Result<(), Refusal>>) {
        if let Some(outbox) = self.outbox.take() {
            outbox.answer(self.asked.id, reply);
        }
    }
}

impl Drop for ReplyTo {
    fn drop(&mut self) {
        self.answer(None);
    }
}
