//! The task that drives one tournament on this node. Twice a second, and for each batch of requests, it
//! takes a step. It then tells followers and rooms what they need to know.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt, stream};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use turnhall_engine::Id;
use turnhall_engine::director::RoomOrder;
use turnhall_protocol::tournament::TournamentState;
use turnhall_protocol::{ErrorCode, Refusal};

use super::Tournaments;
use super::feed::SharedState;
use super::stored::{Action, StoredTournament};
use crate::limits;
use crate::lobby::Lobby;
use crate::rooms::AdminCommand;

pub struct Call {
    pub action: Action,
    pub wants_record: bool,
    pub reply: oneshot::Sender<Result<Visit, Refusal>>,
}

/// The state after a visitor's action, and those that come later.
pub struct Visit {
    pub state: Arc<SharedState>,
    pub later: watch::Receiver<Option<Arc<SharedState>>>,
    /// The state with the pairings of every round, if that was asked for.
    pub record: Option<TournamentState>,
}

pub struct Task {
    id: Id,
    all: Arc<Tournaments>,
    /// This is `None` until it is loaded, and again after a failure.
    stored: Option<StoredTournament>,
    states: watch::Sender<Option<Arc<SharedState>>>,
    /// When followers may next be sent a state.
    publish_from: Instant,
    /// One batch of orders is on its way to rooms at a time. It gives the rooms that have gone.
    orders: JoinSet<Vec<Id>>,
}

impl Task {
    pub fn new(id: Id, all: Arc<Tournaments>) -> Self {
        let (states, orders) = Default::default();
        Self { id, all, stored: None, states, publish_from: Instant::now(), orders }
    }

    /// Runs for as long as the tournament is under way or followed.
    pub async fn run(mut self, inbox: &mut mpsc::Receiver<Call>) {
        let mut wake_at = Instant::now();
        loop {
            let mut calls = Vec::new();
            tokio::select! {
                biased;
                _ = inbox.recv_many(&mut calls, limits::TOURNAMENT_CALLS) => {}
                () = sleep_until(wake_at) => {}
            }
            let is_visited = !calls.is_empty();
            wake_at = match self.step(calls).await {
                Ok(stored) => self.announce(stored),
                // The next sweep tries again.
                Err(refusal) if refusal.code != ErrorCode::Unavailable => return,
                Err(_) => Instant::now() + limits::TOURNAMENT_RETRY,
            };
            let is_at_rest = |it: &StoredTournament| it.director.due_at() != Some(0);
            if !is_visited
                && self.states.is_closed()
                && self.stored.as_ref().is_some_and(is_at_rest)
            {
                return;
            }
        }
    }

    /// Carries out the calls and all that is due, and answers each call.
    async fn step(&mut self, calls: Vec<Call>) -> Result<StoredTournament, Refusal> {
        let lost =
            self.orders.try_join_next().into_iter().flatten().flatten().map(Action::NoteLost);
        let actions = Vec::from_iter(calls.iter().map(|call| call.action.clone()).chain(lost));
        let stepped = async {
            let mut stored = match self.stored.take() {
                Some(stored) => stored,
                None => StoredTournament::load(self.id, &self.all).await?,
            };
            stored.step(&actions, &self.all).await.map(|outcomes| (stored, outcomes))
        };
        match stepped.await {
            Ok((stored, outcomes)) => {
                let state = std::cell::LazyCell::new(|| SharedState::of(&stored, &self.all));
                for (call, outcome) in calls.into_iter().zip(outcomes) {
                    let _ = call.reply.send(outcome.map(|()| Visit {
                        state: Arc::clone(&state),
                        later: self.states.subscribe(),
                        record: call.wants_record.then(|| stored.state(&self.all, true)),
                    }));
                }
                drop(state);
                Ok(stored)
            }
            Err(refusal) => {
                calls.into_iter().for_each(|call| drop(call.reply.send(Err(refusal.clone()))));
                Err(refusal)
            }
        }
    }

    /// Tells followers and rooms what is due, and gives the time of the next step.
    fn announce(&mut self, mut stored: StoredTournament) -> Instant {
        let (now, services) = (Instant::now(), self.all.services());
        let has_moved = stored.moved_to(services.clock.now()).is_some();
        if (stored.has_news || has_moved) && self.publish_from <= now {
            if !self.states.is_closed() {
                self.states.send_replace(Some(SharedState::of(&stored, &self.all)));
            }
            (stored.has_news, self.publish_from) = (false, now + *limits::TOURNAMENT_UPDATE);
            // The time to show up counts from when a room is loaded, so that waits until now.
            for room in stored.new_rooms.drain(..) {
                let registry = self.all.lobby.router.registry.clone();
                services.spawn(async move { drop(registry.sweep(room).await) });
            }
        }
        let orders = Vec::from_iter(stored.director.room_orders());
        if self.orders.is_empty() && !orders.is_empty() {
            self.orders.spawn(give_orders(self.all.lobby.clone(), orders));
        }
        let wake_at =
            if stored.has_news { self.publish_from } else { now + *limits::TOURNAMENT_UPDATE };
        self.stored = Some(stored);
        wake_at
    }
}

/// Gives the rooms that are no longer there. An order that fails is still due, and is given again.
async fn give_orders(lobby: Arc<Lobby>, orders: Vec<(Id, RoomOrder)>) -> Vec<Id> {
    let give = |(room, order)| {
        let lobby = lobby.clone();
        async move {
            let refusal =
                lobby.router.command(room, &AdminCommand::Tournament(order)).await.err()?;
            if refusal.code != ErrorCode::NoSuchRoom {
                sleep(limits::TOURNAMENT_RETRY).await;
            }
            (refusal.code == ErrorCode::NoSuchRoom).then_some(room)
        }
    };
    let outcomes = stream::iter(orders).map(give).buffer_unordered(limits::SWEPT_AT_ONCE);
    outcomes.collect::<Vec<_>>().map(|rooms| rooms.into_iter().flatten().collect()).await
}
