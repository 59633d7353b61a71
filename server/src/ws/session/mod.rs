//! What one connection has established, and the answer to each of its requests.

mod following;
mod hello;
mod states;
mod updates;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::{Either, OptionFuture};
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tracing::field::display;
use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Message, Refusal, Request};

use self::following::Following;
pub use self::states::StateEncoder;
use self::updates::Rejoining;
use super::parse::parse;
use crate::cluster::Membership;
use crate::lobby::Entrant;
use crate::net::{Permit, RateLimiter};
use crate::players::transfer;
use crate::rooms::{LobbyFeed, OutboxItem, encode};
use crate::runtime::wire_name;
use crate::state::AppState;
use crate::store::Player;
use crate::{limits, text};

pub struct Session {
    app: Arc<AppState>,
    permit: Arc<Permit>,
    /// The player and their token, once they have said hello.
    identity: Option<(Player, String)>,
    membership: Option<Membership>,
    /// This is set while the room has moved, and the connection is not back in it.
    rejoining: Option<Box<Rejoining>>,
    /// The unsent updates of the room that was just left. It is `Some` from then until the next
    /// room.
    unsent_updates: Option<VecDeque<OutboxItem>>,
    /// The `lobby` messages, while the connection is in the lobby.
    lobby_feed: Option<Box<LobbyFeed>>,
    following: Option<Box<Following>>,
    pub states: StateEncoder,
    requests: RateLimiter,
    /// Whether the last frame was beyond the rate limit on requests.
    pub is_flooding: bool,
}

impl Session {
    pub fn new(app: Arc<AppState>, permit: Arc<Permit>) -> Self {
        app.services.metrics.connections.inc();
        let (identity, membership, rejoining, unsent_updates, lobby_feed, requests) =
            Default::default();
        Self {
            app,
            permit,
            identity,
            membership,
            rejoining,
            unsent_updates,
            lobby_feed,
            requests,
            following: None,
            states: StateEncoder::default(),
            is_flooding: false,
        }
    }

    pub fn has_said_hello(&self) -> bool {
        self.identity.is_some()
    }

    pub fn player(&self) -> Option<Id> {
        self.identity.as_ref().map(|(player, _)| player.id)
    }

    /// The one reply to a text frame.
    pub async fn answer(&mut self, text: Utf8Bytes, began: Instant) -> String {
        let (id, is_move, handled) = self.begin(text, began);
        let reply = handled.await;
        match &reply {
            Ok(_) if is_move => self.note_move(began.elapsed()),
            Ok(_) => {}
            Err(refusal) => self.note_refusal(refusal.code),
        }
        encode(id, reply.unwrap_or_else(Message::Error))
    }

    /// Gives a request's id, whether it is a move, and its handling. Apart from [`Self::answer`], it
    /// keeps the request out of the connection's task.
    fn begin(
        &mut self,
        text: Utf8Bytes,
        now: Instant,
    ) -> (Option<i64>, bool, impl Future<Output = Result<Message, Refusal>>) {
        let (id, request) = parse(&text);
        match self.spend(request.as_ref().ok(), now).and(request) {
            Ok(play @ Request::Play(_)) if self.has_said_hello() => {
                (id, true, Either::Left(self.ask(play)))
            }
            // This is boxed, so that a connection's task is no bigger than a move needs.
            other => (id, false, Either::Right(Box::pin(async { self.handle(other?).await }))),
        }
    }

    fn note_move(&self, took: Duration) {
        let metrics = &self.app.services.metrics;
        metrics.moves.inc();
        metrics.move_latency.observe(took);
        tracing::trace!(
            room = self.room().map(display),
            player = self.player().map(display),
            "move"
        );
    }

    /// The sentence is not logged, since it can quote the request.
    fn note_refusal(&self, code: ErrorCode) {
        self.app.services.metrics.count_refusal(code);
        let (room, player) = (self.room().map(display), self.player().map(display));
        tracing::debug!(room, player, code = wire_name(code), "refused");
    }

    fn room(&self) -> Option<Id> {
        self.membership.as_ref().map(|membership| membership.room)
    }

    /// Counts a frame, with its request if it has one.
    pub fn spend(&mut self, request: Option<&Request>, now: Instant) -> Result<(), Refusal> {
        if !self.app.services.limited {
            return Ok(());
        }
        let spent = self.requests.spend(limits::REQUESTS, now, "requests");
        self.is_flooding = spent.is_err();
        match request.zip(self.player()) {
            Some((request, player)) if !self.is_flooding => {
                self.app.admission.count(request, player, &self.permit)
            }
            _ => spent,
        }
    }

    async fn handle(&mut self, request: Request) -> Result<Message, Refusal> {
        let player = match (&request, &self.identity) {
            (Request::Hello(hello), _) => return self.hello(hello).await,
            (_, Some((player, _))) => player,
            (_, None) => return Err(ErrorCode::HelloFirst.because("Say hello first.")),
        };
        let (lobby, entrant) =
            (&self.app.lobby, Entrant { player, membership: self.membership.as_ref() });
        let (membership, entered) = match request {
            Request::Ping => return Ok(Message::Ok),
            Request::Chat(_) if self.app.info.no_chat => {
                return Err(ErrorCode::NotAllowed.because("The host has turned chat off."));
            }
            Request::Transfer => {
                let services = &self.app.services;
                let code =
                    transfer::offer(services.store.players(), player.id, services.clock.now())
                        .await?;
                return Ok(Message::TransferCode(code));
            }
            Request::List(list) => {
                return lobby.room_list.page(&list).await.map(Message::Rooms);
            }
            Request::Lobby => {
                let (rooms, later) = lobby.room_list.subscribe(player.id).await?;
                self.end_membership().await;
                self.lobby_feed = Some(Box::new(later));
                return Ok(Message::Rooms(rooms));
            }
            Request::Create(mut create) => {
                create.key = text::key(create.key)?;
                lobby.create(entrant, &create).await?
            }
            Request::Join(enter) => lobby.join(entrant, &enter).await?,
            Request::Watch(enter) => lobby.watch(entrant, &enter).await?,
            Request::Quick(quick) => lobby.quick(entrant, &quick.game).await?,
            Request::Leave => return self.leave().await,
            other => return self.ask_tournament(player.id, other).await,
        };
        tracing::debug!(room = %membership.room, player = %player.id, "entered");
        self.end_membership().await;
        (self.membership, self.unsent_updates, self.lobby_feed) = (Some(membership), None, None);
        Ok(Message::Entered(entered))
    }

    async fn leave(&mut self) -> Result<Message, Refusal> {
        if self.unsent_updates.is_none() || self.lobby_feed.is_some() {
            self.ask(Request::Leave).await?;
            self.end_membership().await;
        }
        Ok(Message::Ok)
    }

    fn ask(&self, request: Request) -> impl Future<Output = Result<Message, Refusal>> {
        let not_in_room = || ErrorCode::NotInRoom.because("Enter a room first.");
        let asked =
            OptionFuture::from(self.membership.as_ref().map(|membership| membership.ask(request)));
        asked.map(move |done| done.ok_or_else(not_in_room)?.map(|()| Message::Ok))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.app.services.metrics.connections.dec();
        if let Some(player) = self.player() {
            self.app.presence.depart(player);
        }
    }
}
