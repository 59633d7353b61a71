//! What one connection has established, and the answer to each of its requests.

mod hello;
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

use self::updates::Adrift;
use super::parse::parse;
use crate::cluster::Stay;
use crate::lobby::Visitor;
use crate::net::{Allowance, Ticket};
use crate::players::transfer;
use crate::rooms::{Following, Item, encode};
use crate::runtime::wire_name;
use crate::state::Hall;
use crate::store::Player;
use crate::{limits, text};

pub struct Session {
    hall: Arc<Hall>,
    ticket: Arc<Ticket>,
    /// The player and their token, once they have said hello.
    identity: Option<(Player, String)>,
    stay: Option<Stay>,
    /// Set while the stay's room has moved, and the connection is not back in it.
    adrift: Option<Box<Adrift>>,
    /// What the room that was just left had to say. It is `Some` from then until the next room.
    parting: Option<VecDeque<Item>>,
    /// The `lobby` messages, while the connection is there.
    following: Option<Following>,
    requests: Allowance,
    /// Whether the last frame was beyond that allowance.
    pub is_flooding: bool,
}

impl Session {
    pub fn new(hall: Arc<Hall>, ticket: Arc<Ticket>) -> Self {
        hall.services.metrics.connections.inc();
        let (identity, stay, adrift, parting, following, requests) = Default::default();
        Self {
            hall,
            ticket,
            identity,
            stay,
            adrift,
            parting,
            following,
            requests,
            is_flooding: false,
        }
    }

    pub fn has_greeted(&self) -> bool {
        self.identity.is_some()
    }

    pub fn player(&self) -> Option<Id> {
        self.identity.as_ref().map(|(player, _)| player.id)
    }

    /// The one reply to a text frame.
    pub async fn answer(&mut self, text: &str) -> Utf8Bytes {
        let began = Instant::now();
        let (id, request) = parse(text);
        let is_move = matches!(request, Ok(Request::Play(_)));
        let handled = match self.spend(request.as_ref().ok(), began).and(request) {
            Ok(play @ Request::Play(_)) if self.has_greeted() => Either::Left(self.ask(play)),
            // Boxed, so that a connection's task is no bigger than a move needs.
            other => Either::Right(Box::pin(async { self.handle(other?).await })),
        };
        let reply = handled.await;
        match &reply {
            Ok(_) if is_move => self.note_move(began.elapsed()),
            Ok(_) => {}
            Err(refusal) => self.note_refusal(refusal.code),
        }
        encode(id, reply.unwrap_or_else(Message::Error))
    }

    fn note_move(&self, took: Duration) {
        let metrics = &self.hall.services.metrics;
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
        self.hall.services.metrics.count_refusal(code);
        let (room, player) = (self.room().map(display), self.player().map(display));
        tracing::debug!(room, player, code = wire_name(code), "refused");
    }

    fn room(&self) -> Option<Id> {
        self.stay.as_ref().map(|stay| stay.room)
    }

    /// Counts a frame, with its request if it has one.
    pub fn spend(&mut self, request: Option<&Request>, now: Instant) -> Result<(), Refusal> {
        if !self.hall.services.limited {
            return Ok(());
        }
        let spent = self.requests.spend(limits::REQUESTS, now, "requests");
        self.is_flooding = spent.is_err();
        match request.zip(self.player()) {
            Some((request, player)) if !self.is_flooding => {
                self.hall.admission.count(request, player, &self.ticket)
            }
            _ => spent,
        }
    }

    async fn handle(&mut self, request: Request) -> Result<Message, Refusal> {
        let player = match (&request, &self.identity) {
            (Request::Hello(hello), _) => return self.greet(hello).await,
            (_, Some((player, _))) => player,
            (_, None) => return Err(ErrorCode::HelloFirst.because("Say hello first.")),
        };
        let (lobby, visitor) = (&self.hall.lobby, Visitor { player, stay: self.stay.as_ref() });
        let (stay, entered) = match request {
            Request::Ping => return Ok(Message::Ok),
            Request::Chat(_) if self.hall.info.no_chat => {
                return Err(ErrorCode::NotAllowed.because("The host has turned chat off."));
            }
            Request::Transfer => {
                let code = transfer::offer(&self.hall.services, player.id).await?;
                return Ok(Message::TransferCode(code));
            }
            Request::List(list) => {
                return lobby.directory.page(list.after.as_deref()).await.map(Message::Rooms);
            }
            Request::Lobby => {
                let (rooms, later) = lobby.directory.follow(player.id).await?;
                self.end_stay().await;
                self.following = Some(later);
                return Ok(Message::Rooms(rooms));
            }
            Request::Create(mut create) => {
                create.key = text::key(create.key)?;
                lobby.create(visitor, &create).await?
            }
            Request::Join(enter) => lobby.join(visitor, &enter).await?,
            Request::Watch(enter) => lobby.watch(visitor, &enter).await?,
            Request::Quick(quick) => lobby.quick(visitor, &quick.game).await?,
            Request::Leave => return self.leave().await,
            other => return self.ask(other).await,
        };
        tracing::debug!(room = %stay.room, player = %player.id, "entered");
        self.end_stay().await;
        (self.stay, self.parting, self.following) = (Some(stay), None, None);
        Ok(Message::Entered(entered))
    }

    async fn leave(&mut self) -> Result<Message, Refusal> {
        if self.parting.is_none() || self.following.is_some() {
            self.ask(Request::Leave).await?;
            self.end_stay().await;
        }
        Ok(Message::Ok)
    }

    fn ask(&self, request: Request) -> impl Future<Output = Result<Message, Refusal>> {
        let not_in_room = || ErrorCode::NotInRoom.because("Enter a room first.");
        let asked = OptionFuture::from(self.stay.as_ref().map(|stay| stay.ask(request)));
        asked.map(move |done| done.ok_or_else(not_in_room)?.map(|()| Message::Ok))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.hall.services.metrics.connections.dec();
    }
}
