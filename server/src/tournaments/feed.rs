//! The `tournament` messages for one connection. A state is encoded once for all followers, and only
//! `your_room` is each one's own.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::{Stream, stream};
use tokio::sync::watch;
use tokio::time::sleep;
use turnhall_engine::{Id, Snapshot};
use turnhall_protocol::tournament::Following;
use turnhall_protocol::{ErrorCode, Message, build};

use super::Tournaments;
use super::stored::{Action, StoredTournament};
use super::task::Visit;
use crate::limits;
use crate::rooms::encode;

/// This is the first field of the message, so it is never found in someone's name.
const NO_ROOM: &str = r#""your_room":null"#;

pub struct SharedState {
    id: Id,
    code: String,
    message: Snapshot,
    rooms: HashMap<Id, String>,
    /// The tournament of the same evening that has taken over its followers.
    pub moved_to: Option<Id>,
}

impl SharedState {
    pub fn of(stored: &StoredTournament, all: &Tournaments) -> Arc<Self> {
        let (director, state) = (&stored.director, stored.state(all, false));
        Arc::new(Self {
            id: director.plan().settings.id,
            code: state.code.clone(),
            message: Snapshot::from_json(encode(None, Message::Tournament(state.into()))),
            rooms: director
                .rooms_of_players()
                .map(|(player, code)| (player, code.into()))
                .collect(),
            moved_to: stored.moved_to(all.services().clock.now()),
        })
    }

    /// A player's `your_room`, as JSON.
    fn room_of(&self, player: Id) -> String {
        serde_json::json!(self.rooms.get(&player)).to_string()
    }
}

pub struct Feed {
    all: Arc<Tournaments>,
    player: Id,
    /// The last state that was sent.
    state: Arc<SharedState>,
    later: watch::Receiver<Option<Arc<SharedState>>>,
}

impl Feed {
    pub(super) fn new(
        all: Arc<Tournaments>,
        player: Id,
        Visit { state, later, .. }: Visit,
    ) -> Self {
        Self { all, player, state, later }
    }

    pub fn following(&self) -> Following {
        build!(Following {
            tournament: self.state.code.clone(),
            tournament_id: self.state.id.to_string()
        })
    }

    /// The present state, whole.
    pub fn whole(&self) -> String {
        let own = format!(r#""your_room":{}"#, self.state.room_of(self.player));
        self.state.message.json().replacen(NO_ROOM, &own, 1)
    }

    /// The messages that come after [`Self::whole`]. A slow reader skips to the newest.
    pub fn into_stream(self, wants_patches: bool) -> impl Stream<Item = String> + Send {
        stream::unfold(self, move |mut feed| async move {
            loop {
                let state = feed.next_state().await?;
                let earlier = std::mem::replace(&mut feed.state, state);
                if earlier.message != feed.state.message {
                    let patch = wants_patches.then(|| feed.patch_since(&earlier)).flatten();
                    return Some((patch.unwrap_or_else(|| feed.whole()), feed));
                }
            }
        })
    }

    /// It ends only if the tournament is no longer to be had.
    async fn next_state(&mut self) -> Option<Arc<SharedState>> {
        if self.state.moved_to.is_none() && self.later.changed().await.is_ok() {
            return self.later.borrow_and_update().clone();
        }
        loop {
            let id = self.state.moved_to.unwrap_or(self.state.id);
            match self.all.visit_latest(id, Action::Look).await {
                Ok(Visit { state, later, .. }) => {
                    self.later = later;
                    return Some(state);
                }
                Err(it) if it.code == ErrorCode::Unavailable => {
                    sleep(limits::TOURNAMENT_RETRY).await
                }
                Err(_) => return None,
            }
        }
    }

    fn patch_since(&self, earlier: &SharedState) -> Option<String> {
        let message = &self.state.message;
        let ops = message.ops_since(&earlier.message).filter(|ops| ops.len() < message.size());
        let ops = ops.filter(|_| earlier.id == self.state.id)?;
        let (shared, room) = (ops.strip_suffix(']')?, self.state.room_of(self.player));
        // A player's room changes only with something that all can see, so the list is not empty.
        let own = match room == earlier.room_of(self.player) {
            true => String::new(),
            false => format!(r#",{{"op":"replace","path":"/your_room","value":{room}}}"#),
        };
        Some(format!(r#"{{"type":"tournament_patch","ops":{shared}{own}]}}"#))
    }
}
