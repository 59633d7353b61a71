//! What one connection has established, and the answer to each of its requests.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::Either;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use tracing::field::display;
use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Hello, Message, Refusal, Request, VERSION, Welcome, build};

use super::parse::parse;
use crate::admission::Ticket;
use crate::hall::Hall;
use crate::lobby::{Following, Visitor};
use crate::metrics::wire_name;
use crate::outbox::{Item, encode};
use crate::rate::Allowance;
use crate::room::mail::Order;
use crate::router::Stay;
use crate::store::Player;
use crate::{limits, password, players, text, transfer};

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

struct Adrift {
    since: Instant,
    next_try: Instant,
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

    async fn greet(&mut self, hello: &Hello) -> Result<Message, Refusal> {
        if hello.protocol != VERSION {
            let cause = format!("This server speaks protocol {VERSION}, not {}.", hello.protocol);
            return Err(ErrorCode::UnsupportedProtocol.because(cause));
        }
        if !self.has_greeted() {
            let (given, token) = (hello.password.as_deref(), hello.token.as_deref());
            password::check(&self.hall, &self.ticket, given, token).await?;
        }
        let (player, token) = self.identify(hello).await?;
        if let Some(stay) = self.stay.as_ref().filter(|_| hello.name.is_some()) {
            self.hall.lobby.router.order(stay.room, &Order::Rename(player.clone())).await?;
        }
        let welcome = build!(Welcome {
            player: player.id.to_string(),
            name: player.name.clone(),
            token: token.clone(),
            server: self.hall.info.clone(),
            rooms: self.hall.lobby.seated_in(player.id).await?,
        });
        tracing::debug!(player = %player.id, address = %self.ticket.address(), "hello");
        self.identity = Some((player, token));
        Ok(Message::Welcome(welcome))
    }

    /// The player whom a `hello` makes this connection, and their token.
    async fn identify(&self, hello: &Hello) -> Result<(Player, String), Refusal> {
        let services = &self.hall.services;
        let name = hello.name.as_deref().map(text::name).transpose()?;
        let own = self.identity.as_ref().map(|(_, token)| token);
        let taken =
            || ErrorCode::NotAllowed.because("This connection is already someone's. Open another.");
        match (own, &hello.token, &hello.code) {
            (_, Some(_), Some(_)) => {
                Err(ErrorCode::BadRequest.because("Give a token or a code, not both."))
            }
            (Some(own), Some(token), None) if token != own => Err(taken()),
            (Some(_), None, Some(_)) => Err(taken()),
            (Some(token), _, None) | (None, Some(token), None) => {
                Ok((players::recognise(services, token, name).await?, token.clone()))
            }
            (None, None, Some(code)) => {
                self.ticket.guess(transfer::accept(services, code, name)).await
            }
            (None, None, None) => {
                let name = name.ok_or(ErrorCode::BadRequest.because("Give a name or a token."))?;
                self.ticket.count_new_player()?;
                players::register(services, name).await
            }
        }
    }

    async fn leave(&mut self) -> Result<Message, Refusal> {
        if self.parting.is_none() || self.following.is_some() {
            self.ask(Request::Leave).await?;
            self.end_stay().await;
        }
        Ok(Message::Ok)
    }

    async fn ask(&self, request: Request) -> Result<Message, Refusal> {
        let not_in_room = || ErrorCode::NotInRoom.because("Enter a room first.");
        self.stay.as_ref().ok_or_else(not_in_room)?.ask(request).await.map(|()| Message::Ok)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.hall.services.metrics.connections.dec();
    }
}
