//! The updates that a connection gets without asking, and rejoining its room on another node.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use std::time::Instant;

use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_protocol::{ErrorCode, Message, Refusal};

use super::Session;
use crate::limits;
use crate::lobby::Entrant;
use crate::rooms::{OutboxItem, Updates};

pub struct Rejoining {
    since: Instant,
    next_try: Instant,
}

impl Session {
    /// Lets the room write to the socket while the connection waits.
    pub fn lend_socket(&self) {
        self.membership.iter().for_each(|membership| membership.outbox.lend(&self.socket));
    }

    /// Ends that, and waits for the reply to the last request if the room has not written it.
    pub async fn reclaim_socket(&self) -> Option<String> {
        let membership = self.membership.as_ref()?;
        membership.outbox.reclaim();
        let (id, done) = membership.take_reply().await?;
        Some(self.encode_reply(id, done.map(|()| Message::Ok)))
    }

    /// Waits until the room may have updates, or until the lobby or a tournament has a message, which it
    /// returns.
    pub async fn next_wakeup(&mut self) -> Option<Utf8Bytes> {
        let Self { following, rejoining, membership, lobby_feed, .. } = self;
        let mut from_room = pin!(async {
            if let Some(rejoining) = rejoining {
                Box::pin(tokio::time::sleep_until(rejoining.next_try.into())).await;
                return None;
            }
            if let Some(membership) = membership {
                membership.outbox.ready().await;
                return None;
            }
            if let Some(lobby) = lobby_feed
                && let Some(text) = lobby.next().await
            {
                return Some(text);
            }
            std::future::pending().await
        });
        poll_fn(|context| match following.as_mut().map(|it| it.poll_next(context)) {
            Some(Poll::Ready(text)) => Poll::Ready(Some(text.into())),
            _ => from_room.as_mut().poll(context),
        })
        .await
    }

    /// Takes the updates that are waiting.
    pub fn take_updates(&mut self) -> Updates {
        let mut updates = self.take_room_updates();
        if let Some(state) = self.following.as_mut().and_then(|it| it.first.take()) {
            updates.push(OutboxItem::Chat(state.into()));
        }
        updates
    }

    /// It also follows what they say of the room.
    fn take_room_updates(&mut self) -> Updates {
        let Some(membership) = &self.membership else {
            return self.unsent_updates.as_deref_mut().map(std::mem::take).unwrap_or_default();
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
        self.socket.states(|states| states.start_over());
        if let Some(membership) = self.membership.take() {
            self.unsent_updates = Some(membership.outbox.take().into());
            membership.end().await;
        }
    }
}
