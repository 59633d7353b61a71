//! What a connection hears without asking, and following its room from one node to another.

use std::collections::VecDeque;
use std::time::Instant;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_protocol::{ErrorCode, Refusal};

use super::Session;
use crate::limits;
use crate::lobby::Visitor;
use crate::rooms::Item;

pub struct Adrift {
    since: Instant,
    next_try: Instant,
}

impl Session {
    /// Returns when the room may have news, or with the lobby's.
    pub async fn news(&mut self) -> Option<Utf8Bytes> {
        if let Some(adrift) = &self.adrift {
            Box::pin(tokio::time::sleep_until(adrift.next_try.into())).await;
            return None;
        }
        if let Some(stay) = &self.stay {
            stay.outbox.ready().await;
            return None;
        }
        if let Some(lobby) = &mut self.following
            && let Some(text) = lobby.next().await
        {
            return Some(text);
        }
        std::future::pending().await
    }

    pub fn news_waiting(&self) -> usize {
        match &self.stay {
            Some(stay) => stay.outbox.waiting(),
            None => self.parting.as_ref().map_or(0, VecDeque::len),
        }
    }

    pub fn next_news(&mut self) -> Option<Item> {
        let item = match &self.stay {
            Some(stay) => stay.outbox.pop(),
            None => self.parting.as_mut()?.pop_front(),
        };
        match item {
            Some(Item::Left(_)) => (self.stay, self.adrift) = (None, None),
            Some(Item::Moved) if self.stay.is_some() => {
                let now = Instant::now();
                self.adrift.get_or_insert(Box::new(Adrift { since: now, next_try: now }));
            }
            _ => {}
        }
        item
    }

    pub fn is_due_back(&self) -> bool {
        let is_due = self.adrift.as_ref().is_some_and(|it| it.next_try <= Instant::now());
        is_due && !self.hall.services.shutdown.is_cancelled()
    }

    /// Tries to enter the room again, wherever it is now. It fails once the client had better try.
    pub async fn come_back(&mut self) -> Result<(), Refusal> {
        let (Some((player, _)), Some(stay), Some(adrift)) =
            (&self.identity, &self.stay, &mut self.adrift)
        else {
            return Ok(());
        };
        match self.hall.lobby.enter(Visitor { player, stay: None }, stay.room, stay.way_back).await
        {
            Ok((stay, _)) => (self.stay, self.adrift) = (Some(stay), None),
            Err(it)
                if it.code == ErrorCode::Unavailable && adrift.since.elapsed() < limits::ADRIFT =>
            {
                adrift.next_try = Instant::now() + limits::BEAT / 2;
            }
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Leaves the room without giving up any seat.
    pub async fn end_stay(&mut self) {
        self.adrift = None;
        if let Some(stay) = self.stay.take() {
            self.parting = Some(stay.outbox.take());
            stay.end().await;
        }
    }
}
