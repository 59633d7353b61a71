//! What one connection has established, and the answer to each of its requests.

mod following;
mod hello;
mod updates;

use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use futures_util::future::{Either, OptionFuture};
use tracing::field::display;
use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Message, Refusal, Request};

use self::following::Following;
use self::updates::Rejoining;
use super::parse::parse;
use crate::cluster::Membership;
use crate::lobby::Entrant;
use crate::net::{Permit, RateLimiter};
use crate::players::transfer;
use crate::rooms::{Asked, LobbyFeed, Socket, Updates, encode};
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
    unsent_updates: Option<Box<Updates>>,
    /// The `lobby` messages, while the connection is in the lobby.
    lobby_feed: Option<Box<LobbyFeed>>,
    following: Option<Box<Following>>,
    socket: Socket,
    requests: RateLimiter,
    /// Whether the last frame was beyond the rate limit on requests.
    pub is_flooding: bool,
}

impl Session {
    pub fn new(app: Arc<AppState>, permit: Arc<Permit>, socket: Socket) -> Self {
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
            socket,
            is_flooding: false,
        }
    }

    pub fn has_said_hello(&self) -> bool {
        self.identity.is_some()
    }

    pub fn player(&self) -> Option<Id> {
        self.identity.as_ref().map(|(player, _)| player.id)
    }

    /// The one reply to a text frame, or `None` if it will come through the outbox. An `async fn`
    /// would keep the request in the connection's task.
    pub fn answer(
        &mut self,
        text: &str,
        now: Instant,
    ) -> impl Future<Output = Option<String>> + use<'_> {
        let (id, request) = parse(text);
        let request = self.spend(request.as_ref().ok(), now).and(request);
        let is_in_room = self.membership.is_some() && self.rejoining.is_none();
        match request {
            // Nearly all requests are these.
            Ok(request @ (Request::Play(_) | Request::Rematch(_))) if is_in_room => {
                let move_read_at = matches!(request, Request::Play(_)).then_some(now);
                let (asked, metrics) = (Asked { id, move_read_at }, &self.app.services.metrics);
                let posted = self.membership.as_ref().map(|it| it.post(request, asked, metrics));
                Either::Left(OptionFuture::from(posted).map(|_| None))
            }
            // This is boxed, so that a connection's task is no bigger than a move needs.
            other => Either::Right(Box::pin(async move {
                let reply = async { self.handle(other?).await }.await;
                Some(self.encode_reply(id, reply))
            })),
        }
    }

    fn encode_reply(&self, id: Option<i64>, reply: Result<Message, Refusal>) -> String {
        let reply = reply.inspect_err(|refusal| self.note_refusal(refusal.code));
        encode(id, reply.unwrap_or_else(Message::Error))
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

    async fn ask(&self, request: Request) -> Result<Message, Refusal> {
        let not_in_room = || ErrorCode::NotInRoom.because("Enter a room first.");
        self.membership.as_ref().ok_or_else(not_in_room)?.ask(request).await.map(|()| Message::Ok)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // After a panic the socket may still be lent, and the room would keep it open.
        self.membership.iter().for_each(|membership| membership.outbox.reclaim());
        self.app.services.metrics.connections.dec();
        if let Some(player) = self.player() {
            self.app.presence.depart(player);
        }
    }
}
