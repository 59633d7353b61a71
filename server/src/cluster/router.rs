//! Reaching a room, whether it is on this server or on another node. The calls to another node are
//! boxed, so that a single server's tasks are no bigger for them.

use std::sync::Arc;

use futures_util::future::Either;
use tokio::time::{Instant, timeout};
use turnhall_engine::Id;
use turnhall_protocol::{Entered, ErrorCode, Refusal, Request};

use super::{Cluster, NodeLink, RemoteMember};
use crate::limits;
use crate::rooms::{
    AdminCommand, Asked, EnterMode, EnterRequest, LocalMember, MemberId, Outbox, Registry, ReplyTo,
    RoomReply, RoomServices,
};
use crate::runtime::Metrics;
use crate::store::Player;

pub struct Router {
    pub services: Arc<RoomServices>,
    pub registry: Registry,
    pub cluster: Option<Arc<Cluster>>,
}

/// A connection's membership of a room, which keeps the room in memory until [`Membership::end`].
pub struct Membership {
    pub room: Id,
    pub outbox: Arc<Outbox>,
    /// How to enter again if the room moves.
    pub rejoin_mode: EnterMode,
    location: Location,
}

enum Location {
    Local(LocalMember),
    Remote(RemoteMember),
}

impl Router {
    pub async fn enter(
        &self,
        room: Id,
        player: &Player,
        mode: EnterMode,
        earlier: Option<&Membership>,
    ) -> Result<(Membership, Entered), Refusal> {
        let rejoin_mode = if mode == EnterMode::Watch { mode } else { EnterMode::Return };
        let enter = |link: Option<Arc<NodeLink>>| async move {
            let replaces = earlier
                .filter(|membership| membership.room == room)
                .and_then(|it| it.member_by(link.as_ref()));
            let outbox = Arc::<Outbox>::default();
            let request =
                EnterRequest { player: player.clone(), mode, outbox: outbox.clone(), replaces };
            let entry = match link {
                None => self
                    .registry
                    .enter(room, request)
                    .await?
                    .map(|(it, entered)| (Location::Local(it), entered)),
                Some(link) => Box::pin(link.enter(room, request))
                    .await?
                    .map(|(it, entered)| (Location::Remote(it), entered)),
            };
            Some(entry.map(|(location, entered)| {
                (Membership { room, outbox, rejoin_mode, location }, entered)
            }))
        };
        self.reach(room, enter).await
    }

    pub async fn command(&self, room: Id, command: &AdminCommand) -> Result<(), Refusal> {
        let send = |link: Option<Arc<NodeLink>>| async move {
            match link {
                None => self.registry.command(room, command.clone()).await,
                Some(link) => Box::pin(link.command(room, command.clone())).await,
            }
        };
        self.reach(room, send).await
    }

    /// Whether someone could be waiting in a room, and be joined without delay.
    pub async fn is_reachable(&self, room: Id) -> Result<bool, Refusal> {
        if let Some(cluster) = &self.cluster
            && let Some(link) = Box::pin(cluster.link_for(room)).await?
        {
            return Ok(link.is_responsive().await);
        }
        Ok(self.registry.is_loaded(room))
    }

    /// In a cluster it waits out a takeover, so that a client does not have to guess when to ask again.
    async fn reach<T, F: Future<Output = RoomReply<T>>>(
        &self,
        room: Id,
        attempt: impl Fn(Option<Arc<NodeLink>>) -> F,
    ) -> Result<T, Refusal> {
        let Some(cluster) = &self.cluster else {
            return attempt(None).await.ok_or_else(interrupted)?;
        };
        let (began, mut nodes) = (Instant::now(), cluster.nodes.subscribe());
        while !self.services.lease().has_lapsed() && began.elapsed() < limits::TAKEOVER {
            if let Some(answer) = attempt(Box::pin(cluster.link_for(room)).await?).await {
                return answer;
            }
            let pause = began.elapsed().clamp(limits::NODE_HEARTBEAT / 25, limits::NODE_HEARTBEAT);
            let _ = timeout(pause, nodes.changed()).await;
        }
        Err(interrupted())
    }
}

impl Membership {
    pub async fn ask(&self, request: Request) -> Result<(), Refusal> {
        let outcome = match &self.location {
            Location::Local(membership) => membership.ask(request).await,
            Location::Remote(membership) => membership.ask(request).await,
        };
        outcome.ok_or_else(interrupted)?
    }

    /// Sends a request, whose reply comes through the outbox.
    pub fn post(
        &self,
        request: Request,
        asked: Asked,
        metrics: &Metrics,
    ) -> impl Future<Output = ()> {
        match &self.location {
            Location::Local(membership) => Either::Left(membership.post(request, asked)),
            Location::Remote(membership) => Either::Right(Box::pin(async move {
                let reply = ReplyTo::new(&self.outbox, asked);
                if let Some(done) = membership.ask(request).await {
                    reply.send(done, metrics);
                }
            })),
        }
    }

    /// Waits for the reply to a posted request, unless the room has written it to the socket.
    pub async fn take_reply(&self) -> Option<(Option<i64>, Result<(), Refusal>)> {
        let (id, outcome) = self.outbox.take_reply().await?;
        Some((id, outcome.unwrap_or_else(|| Err(interrupted()))))
    }

    pub async fn end(self) {
        match self.location {
            Location::Local(membership) => membership.end().await,
            Location::Remote(membership) => membership.end().await,
        }
    }

    fn member_by(&self, link: Option<&Arc<NodeLink>>) -> Option<MemberId> {
        match (&self.location, link) {
            (Location::Local(membership), None) => Some(membership.member),
            (Location::Remote(membership), Some(link)) => membership.member_by(link),
            _ => None,
        }
    }
}

fn interrupted() -> Refusal {
    ErrorCode::Unavailable.because("The room was interrupted. Try again shortly.")
}
