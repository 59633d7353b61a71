//! A room that agrees with the store: loading it, and committing what it changes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use turnhall_engine::{Change, Id, Presence, Room, Summary, Time};
use turnhall_protocol::{ErrorCode, Phase, Refusal};

use crate::limits;
use crate::rooms::held_names::HeldNames;
use crate::rooms::services::RoomServices;
use crate::store::{self, Append, Claim, FencingToken, Player, RoomStatus, RowChange};

pub struct StoredRoom {
    pub room: Room,
    fence: FencingToken,
    status: RoomStatus,
    names: HashMap<Id, String>,
    held_names: Arc<HeldNames>,
}

pub fn no_such_room() -> Refusal {
    ErrorCode::NoSuchRoom.because("That room has closed.")
}

impl StoredRoom {
    /// Replays a claimed log. One that will not load is left as it is.
    pub async fn load(claim: Claim, services: &RoomServices) -> Result<Self, Refusal> {
        let room = Room::load(&services.catalogue, &claim.chapter).map_err(|cause| {
            if let Some(cause) = cause.missing_game() {
                tracing::warn!(room = %claim.fence.room, cause, "a room is left as it is");
                return ErrorCode::NotFound.because(cause);
            }
            tracing::error!(room = %claim.fence.room, cause = cause.to_string(), "a room's log will not load, and is left as it is");
            store::damaged()
        })?;
        let names = services.store.players().names(room.known_people().collect()).await?;
        let held_names = services.held_names.clone();
        names.iter().for_each(|(&person, name)| held_names.hold(&room, person, name));
        // The row of a room that was finished or deserted says so, and the next change must undo that.
        let is_dormant = room.phase() == Phase::Finished || room.is_deserted(&Presence::new(0));
        let status =
            RoomStatus { summary: room.summary(), expires_at: claim.expires_at, is_dormant };
        Ok(Self { room, fence: claim.fence, status, names, held_names })
    }

    /// Stores a change that the room has made, and puts off its expiry. On failure the room may be
    /// ahead of the disk, which is why this takes it and gives it back only on success.
    /// An `async fn` would keep the change in the room's task.
    pub fn commit<'a>(
        mut self: Box<Self>,
        change: Change,
        services: &'a RoomServices,
        now: Time,
        presence: &Presence,
    ) -> impl Future<Output = Result<Box<Self>, Refusal>> + use<'a> {
        let row_change = self.update_status(now, presence);
        let is_row_changed = !matches!(row_change, RowChange::Unchanged);
        let (began, fence) = (Instant::now(), self.fence);
        let writing = (is_row_changed || !change.entries.is_empty())
            .then(|| services.store.append(Append { fence, change, row_change }));
        OptionFuture::from(writing).map(move |stored| {
            let Some(stored) = stored else { return Ok(self) };
            services.metrics.commit_latency.observe(began.elapsed());
            stored
                .inspect_err(|_| tracing::warn!(room = %fence.room, "a change was not stored"))?;
            Ok(self)
        })
    }

    fn update_status(&mut self, now: Time, presence: &Presence) -> RowChange {
        let mut summary = self.room.summary();
        summary.listed &= !self.room.is_deserted(presence);
        let is_dormant = presence.is_empty() && summary.phase == Phase::Finished;
        let new =
            RoomStatus { expires_at: limits::expiry(summary.phase, now), summary, is_dormant };
        let row_change =
            if self.room.is_closed() { RowChange::Closed } else { self.status.change_to(&new) };
        self.status = new;
        row_change
    }

    /// Makes a trivial write, to find out whether the store takes writes again.
    pub async fn prove_writable(&mut self, services: &RoomServices) -> Result<(), Refusal> {
        self.status.expires_at += 1;
        let (change, row_change) = (Change::default(), RowChange::Progressed(self.status.clone()));
        Ok(services.store.append(Append { fence: self.fence, change, row_change }).await?)
    }

    pub fn summary(&self) -> &Summary {
        &self.status.summary
    }

    pub fn has_expired(&self, now: Time) -> bool {
        self.status.expires_at <= now && !self.room.runs_unattended()
    }

    /// Notes the name of someone who may be about to sit down, and forgets those who have gone.
    pub fn note_name(&mut self, person: &Player) {
        self.names.retain(|&id, _| self.room.involves(id) || self.room.people().any(|it| it == id));
        self.names.insert(person.id, person.name.clone());
        self.held_names.hold(&self.room, person.id, &person.name);
        self.room.note_names_changed();
    }

    /// Returns whether the room knows that person.
    pub fn rename(&mut self, Player { id, name }: &Player) -> bool {
        self.room.note_names_changed();
        self.names.get_mut(id).map(|known| known.clone_from(name)).is_some()
    }

    pub fn held_name(&self, person: Id) -> Option<String> {
        self.held_names.get(self.room.settings().id, person)
    }

    pub fn name_of(&self, person: Id) -> String {
        self.held_name(person).or_else(|| self.names.get(&person).cloned()).unwrap_or_default()
    }
}
