//! Running tournaments. Each that is under way or followed has a `task` on this node, which stores
//! every change through `stored` and sends followers its state through `feed`. Any node may have one
//! for the same tournament. The rules are in the `turnhall-engine` crate.

mod create;
mod feed;
mod stored;
mod task;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use turnhall_engine::{Id, Time};
use turnhall_protocol::tournament::{self as wire, Direct, TournamentState};
use turnhall_protocol::{ErrorCode, Refusal, build};

pub use self::feed::Feed;
use self::stored::Action;
use self::task::{Call, Task, Visit};
use crate::lobby::Lobby;
use crate::rooms::RoomServices;
use crate::store::{TournamentFilter, TournamentRow, TournamentStore, end_page};
use crate::{limits, text};

/// A task that is just ending drops its calls, and the next try starts a new one.
const DELIVERY_TRIES: usize = 3;

pub struct Tournaments {
    lobby: Arc<Lobby>,
    tasks: DashMap<Id, mpsc::Sender<Call>>,
    /// Tasks run here, whichever thread first asks for them.
    runtime: Handle,
    /// How often anyone has been renamed, banned or erased.
    people_changes: AtomicU64,
}

impl Tournaments {
    /// It must be called in a Tokio runtime.
    pub fn new(lobby: Arc<Lobby>) -> Arc<Self> {
        Arc::new(Self {
            lobby,
            tasks: DashMap::new(),
            runtime: Handle::current(),
            people_changes: 0.into(),
        })
    }

    /// Follows a tournament, or the one that its evening has got to, and enters it if asked to.
    pub async fn follow(
        self: &Arc<Self>,
        name: &str,
        player: Id,
        enters: bool,
    ) -> Result<Feed, Refusal> {
        let action = if enters { Action::Enter(player) } else { Action::Look };
        Ok(Feed::new(
            self.clone(),
            player,
            self.visit_latest(self.find(name).await?.id, action).await?,
        ))
    }

    pub async fn leave(self: &Arc<Self>, name: &str, player: Id) -> Result<(), Refusal> {
        self.visit_latest(self.find(name).await?.id, Action::Withdraw(player)).await.map(drop)
    }

    pub async fn direct(self: &Arc<Self>, player: Id, mut direct: Direct) -> Result<(), Refusal> {
        direct.key = text::key(direct.key)?;
        let id = self.find(&direct.tournament).await?.id;
        self.visit(id, Action::Direct(player, direct), false).await.map(drop)
    }

    /// Ends a tournament for the server's host.
    pub async fn end(self: &Arc<Self>, name: &str) -> Result<Id, Refusal> {
        let id = self.find(name).await?.id;
        self.visit(id, Action::End, false).await.map(|_| id)
    }

    /// A tournament's state, with the pairings of every round.
    pub async fn record(self: &Arc<Self>, name: &str) -> Result<TournamentState, Refusal> {
        let missing = |refusal: Refusal| match refusal.code {
            ErrorCode::NoSuchRoom => ErrorCode::NotFound.because(refusal.message),
            _ => refusal,
        };
        let id = self.find(name).await.map_err(missing)?.id;
        Ok(self.visit(id, Action::Look, true).await.map_err(missing)?.record.unwrap_or_default())
    }

    pub async fn list(&self, after: Option<&str>) -> Result<wire::Tournaments, Refusal> {
        let (before, most) = (text::cursor(after)?, limits::TOURNAMENTS_LISTED);
        let filter = TournamentFilter::Listed { before, with_finished: true, most: most + 1 };
        let mut rows = self.store().find_tournaments(filter).await?;
        let next = end_page(&mut rows, most).map(|row| row.id.to_string());
        let tournaments = rows.into_iter().filter_map(TournamentRow::show).collect();
        Ok(build!(wire::Tournaments { tournaments, next }))
    }

    /// The newest that have not finished, private ones too.
    pub async fn list_for_host(&self) -> Result<Vec<wire::TournamentListing>, Refusal> {
        let filter = TournamentFilter::Unfinished(limits::TOURNAMENTS_LISTED);
        let mut rows = self.store().find_tournaments(filter).await?;
        for row in rows.iter_mut().filter(|row| row.listing.is_none()) {
            // One damaged log must not hide the rest.
            row.listing = self.store().load(row.id).await.ok().flatten().map(|it| it.summary());
        }
        Ok(rows.into_iter().filter_map(TournamentRow::show).collect())
    }

    /// Starts a task for each tournament that is under way, or has been left for too long by this time.
    pub async fn sweep(self: &Arc<Self>, by: Time) {
        match self.store().find_tournaments(TournamentFilter::Due(by)).await {
            Ok(due) => due.into_iter().for_each(|row| drop(self.task(row.id))),
            Err(error) => tracing::error!(%error, "cannot sweep tournaments"),
        }
    }

    /// Has every tournament read its entrants' names and bans again.
    pub fn note_people_changed(&self) {
        self.people_changes.fetch_add(1, Ordering::SeqCst);
    }

    fn services(&self) -> &RoomServices {
        &self.lobby.router.services
    }

    fn store(&self) -> &dyn TournamentStore {
        self.services().store.tournaments()
    }

    async fn find(&self, name: &str) -> Result<TournamentRow, Refusal> {
        self.store()
            .find(TournamentFilter::Named(text::code(name)))
            .await?
            .ok_or_else(no_such_tournament)
    }

    /// One link serves a whole evening, so this goes on to whichever tournament has taken over.
    async fn visit_latest(self: &Arc<Self>, mut id: Id, action: Action) -> Result<Visit, Refusal> {
        loop {
            let visit = self.visit(id, action.clone(), false).await?;
            let Some(next) = visit.state.moved_to else { return Ok(visit) };
            id = next;
        }
    }

    async fn visit(
        self: &Arc<Self>,
        id: Id,
        action: Action,
        wants_record: bool,
    ) -> Result<Visit, Refusal> {
        for _ in 0..DELIVERY_TRIES {
            let (reply, answer) = oneshot::channel();
            let _ = self.task(id).send(Call { action: action.clone(), wants_record, reply }).await;
            if let Ok(answer) = answer.await {
                return answer;
            }
        }
        Err(ErrorCode::Unavailable.because("The tournament was interrupted. Try again shortly."))
    }

    fn task(self: &Arc<Self>, id: Id) -> mpsc::Sender<Call> {
        let start = || {
            let (sender, mut calls) = mpsc::channel(limits::TOURNAMENT_CALLS);
            let tournaments = self.clone();
            let run = async move {
                let registration = Registration(tournaments.clone(), id);
                Task::new(id, tournaments).run(&mut calls).await;
                // This goes first, so that a caller who is turned away finds the entry gone.
                drop(registration);
                calls.close();
                while calls.recv().await.is_some() {}
            };
            let RoomServices { tasks, shutdown, .. } = self.services();
            tasks.spawn_on(shutdown.clone().run_until_cancelled_owned(run), &self.runtime);
            sender
        };
        self.tasks.entry(id).or_insert_with(start).clone()
    }
}

/// Takes a tournament out of the map when its task ends, even by a panic.
struct Registration(Arc<Tournaments>, Id);

impl Drop for Registration {
    fn drop(&mut self) {
        self.0.tasks.remove(&self.1);
    }
}

fn no_such_tournament() -> Refusal {
    ErrorCode::NoSuchRoom.because("No tournament has that code.")
}
