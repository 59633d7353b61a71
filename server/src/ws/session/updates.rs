//! The updates that a connection gets without asking, and rejoining its room on another node.

use std::collections::VecDeque;
use std::time::Instant;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_protocol::{ErrorCode, Refusal};

use super::Session;
use crate::limits;
use crate::lobby::Entrant;
use crate::rooms::OutboxItem;

pub struct Rejoining {
    since: Instant,
    next_try: Instant,
}

impl Session {
    /// Waits until the room may have updates, or until the lobby has a message, which it returns.
    pub async fn next_wakeup(&mut self) -> Option<Utf8Bytes> {
        if let Some(rejoining) = &self.rejoining {
            Box::pin(tokio::time::sleep_until(rejoining.next_try.into())).await;
            return None;
        }
        if let Some(membership) = &self.membership {
            membership.outbox.ready().await;
            return None;
        }
        if let Some(lobby) = &mut self.lobby_feed
            && let Some(text) = lobby.next().await
        {
            return Some(text);
        }
        std::future::pending().await
    }

    /// Takes the updates that are waiting, and follows what they say of the room.
    pub fn take_updates(&mut self) -> VecDeque<OutboxItem> {
        let Some(membership) = &self.membership else {
            return self.unsent_updates.as_mut().map(std::mem::take).unwrap_or_default();
        };
        let updates = membership.outbox.take();
        if updates.iter().any(|item| matches!(item, OutboxItem::Left(_))) {
            (self.membership, self.rejoining) = (None, None);
        } else if updates.contains(&OutboxItem::Moved) {
            let now = Instant::now();
            self.rejoining.get_or_insert(Box::new(Rejoining { since: now, next_try: now }));
        }
        updates
    }

    pub fn should_rejoin(&self) -> bool {
        let is_due = self.rejoining.as_ref().is_some_and(|it| it.next_try <= Instant::now());
        is_due && !self.app.services.shutdown.is_cancelled()
    }

    /// Tries to enter the room again, wherever it is now. It fails when the client should reconnect
    /// instead.
    pub async fn rejoin(&mut self) -> Result<(), Refusal> {
        let (Some((player, _)), Some(membership), Some(rejoining)) =
            (&self.identity, &self.membership, &mut self.rejoining)
        else {
            return Ok(());
        };
        match self
            .app
            .lobby
            .enter(Entrant { player, membership: None }, membership.room, membership.rejoin_mode)
            .await
        {
            Ok((membership, _)) => (self.membership, self.rejoining) = (Some(membership), None),
            Err(it)
                if it.code == ErrorCode::Unavailable
                    && rejoining.since.elapsed() < limits::REJOIN =>
            {
                rejoining.next_try = Instant::now() + limits::NODE_HEARTBEAT / 2;
            }
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    /// Leaves the room without giving up any seat.
    pub async fn end_membership(&mut self) {
        self.rejoining = None;
        self.states.start_over();
        if let Some(membership) = self.membership.take() {
            self.unsent_updates = Some(membership.outbox.take());
            membership.end().await;
        }
    }
}
