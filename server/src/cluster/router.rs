//! Reaching a room, whether it is on this server or on another node. The ways to another node are
//! boxed, so that a single server's tasks are no bigger for them.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::Either;
use tokio::time::{Instant, timeout};
use turnhall_engine::Id;
use turnhall_protocol::{Entered, ErrorCode, Refusal, Request};

use super::{Cluster, Link, Relayed};
use crate::limits;
use crate::rooms::{Entrance, Local, MemberId, Order, Outbox, Outcome, Registry, Services, Visit};
use crate::store::Player;

pub struct Router {
    pub services: Arc<Services>,
    pub registry: Registry,
    pub cluster: Option<Arc<Cluster>>,
}

/// A connection's stay in a room, which keeps the room in memory until [`Stay::end`].
pub struct Stay {
    pub room: Id,
    pub outbox: Arc<Outbox>,
    /// How to come back in, after the room has moved.
    pub way_back: Entrance,
    tie: Tie,
}

enum Tie {
    Here(Local),
    There(Relayed),
}

impl Router {
    pub async fn enter(
        &self,
        room: Id,
        player: &Player,
        entrance: Entrance,
        earlier: Option<&Stay>,
    ) -> Result<(Stay, Entered), Refusal> {
        let way_back = if entrance == Entrance::Watch { entrance } else { Entrance::Return };
        let enter = |link: Option<Arc<Link>>| async move {
            let replaces =
                earlier.filter(|stay| stay.room == room).and_then(|it| it.member_by(link.as_ref()));
            let outbox = Arc::<Outbox>::default();
            let visit =
                Visit { player: player.clone(), entrance, outbox: outbox.clone(), replaces };
            let entry = match link {
                None => self
                    .registry
                    .enter(room, visit)
                    .await?
                    .map(|(it, entered)| (Tie::Here(it), entered)),
                Some(link) => Box::pin(link.enter(room, visit))
                    .await?
                    .map(|(it, entered)| (Tie::There(it), entered)),
            };
            Some(entry.map(|(tie, entered)| (Stay { room, outbox, way_back, tie }, entered)))
        };
        self.reach(room, enter).await
    }

    pub async fn order(&self, room: Id, order: &Order) -> Result<(), Refusal> {
        let give = |link: Option<Arc<Link>>| async move {
            match link {
                None => self.registry.order(room, order.clone()).await,
                Some(link) => Box::pin(link.order(room, order.clone())).await,
            }
        };
        self.reach(room, give).await
    }

    /// Whether someone could be waiting in a room, and be joined without delay.
    pub async fn is_at_hand(&self, room: Id) -> Result<bool, Refusal> {
        if let Some(cluster) = &self.cluster
            && let Some(link) = Box::pin(cluster.link_for(room)).await?
        {
            return Ok(link.is_prompt().await);
        }
        Ok(self.registry.is_loaded(room))
    }

    /// In a cluster it waits out a takeover, so that a client does not have to guess when to ask again.
    async fn reach<T, F: Future<Output = Outcome<T>>>(
        &self,
        room: Id,
        attempt: impl Fn(Option<Arc<Link>>) -> F,
    ) -> Result<T, Refusal> {
        let Some(cluster) = &self.cluster else {
            return attempt(None).await.ok_or_else(interrupted)?;
        };
        let (began, mut nodes) = (Instant::now(), cluster.nodes.subscribe());
        while !self.services.tenure().has_lapsed() && began.elapsed() < limits::TAKEOVER {
            if let Some(answer) = attempt(Box::pin(cluster.link_for(room)).await?).await {
                return answer;
            }
            let pause = began.elapsed().clamp(limits::BEAT / 25, limits::BEAT);
            let _ = timeout(pause, nodes.changed()).await;
        }
        Err(interrupted())
    }
}

impl Stay {
    pub fn ask(&self, request: Request) -> impl Future<Output = Result<(), Refusal>> {
        let outcome = match &self.tie {
            Tie::Here(stay) => Either::Left(stay.ask(request)),
            Tie::There(stay) => Either::Right(Box::pin(stay.ask(request))),
        };
        outcome.map(|outcome| outcome.ok_or_else(interrupted)?)
    }

    pub async fn end(self) {
        match self.tie {
            Tie::Here(stay) => stay.end().await,
            Tie::There(stay) => stay.end().await,
        }
    }

    fn member_by(&self, link: Option<&Arc<Link>>) -> Option<MemberId> {
        match (&self.tie, link) {
            (Tie::Here(stay), None) => Some(stay.member),
            (Tie::There(stay), Some(link)) => stay.member_by(link),
            _ => None,
        }
    }
}

fn interrupted() -> Refusal {
    ErrorCode::Unavailable.because("The room was interrupted. Try again shortly.")
}
