//! A room that agrees with the store: loading it, and committing what it changes.

use std::collections::HashMap;
use std::time::Instant;

use turnhall_engine::{Change, Id, Presence, Room, Summary, Time};
use turnhall_protocol::{ErrorCode, Phase, Refusal};

use crate::limits;
use crate::rooms::services::RoomServices;
use crate::store::{self, Append, Claim, FencingToken, Player, RoomStatus, RowChange};

pub struct StoredRoom {
    pub room: Room,
    fence: FencingToken,
    status: RoomStatus,
    names: HashMap<Id, String>,
    /// Those who may not chat are shown under the names that they had, or they could talk by renaming.
    held_names: HashMap<Id, String>,
}

pub fn no_such_room() -> Refusal {
    ErrorCode::NoSuchRoom.because("That room has closed.")
}

impl StoredRoom {
    /// Replays a claimed log. One that will not load is left as it is.
    pub async fn load(claim: Claim, services: &RoomServices) -> Result<Self, Refusal> {
        let room = Room::load(&services.catalogue, &claim.chapter).map_err(|cause| {
            tracing::error!(room = %claim.fence.room, cause = cause.to_string(), "a room's log will not load, and is left as it is");
            store::damaged()
        })?;
        let people = room.people().chain(room.muted().iter().copied());
        let names = services.store.players().names(people.collect()).await?;
        let mut held_names = names.clone();
        held_names.retain(|id, _| room.check_voice(*id).is_err());
        // The row of a room that was finished or deserted says so, and the next change must undo that.
        let is_dormant = room.phase() == Phase::Finished || room.is_deserted(&Presence::new(0));
        let status =
            RoomStatus { summary: room.summary(), expires_at: claim.expires_at, is_dormant };
        Ok(Self { room, fence: claim.fence, status, names, held_names })
    }

    /// Stores a change that the room has made, and puts off its expiry. On failure the room may be
    /// ahead of the disk, which is why this takes it and gives it back only on success.
    pub async fn commit(
        mut self: Box<Self>,
        change: Change,
        services: &RoomServices,
        now: Time,
        presence: &Presence,
    ) -> Result<Box<Self>, Refusal> {
        self.held_names.retain(|id, _| self.room.check_voice(*id).is_err());
        let mut summary = self.room.summary();
        summary.listed &= !self.room.is_deserted(presence);
        let is_dormant = presence.is_empty() && summary.phase == Phase::Finished;
        let new =
            RoomStatus { expires_at: limits::expiry(summary.phase, now), summary, is_dormant };
        let row_change = match self.status.change_to(&new) {
            _ if self.room.is_closed() => RowChange::Closed,
            RowChange::Unchanged if change.entries.is_empty() => return Ok(self),
            row_change => row_change,
        };
        self.status = new;
        let began = Instant::now();
        let stored = services.store.append(Append { fence: self.fence, change, row_change }).await;
        services.metrics.commit_latency.observe(began.elapsed());
        stored
            .inspect_err(|_| tracing::warn!(room = %self.fence.room, "a change was not stored"))?;
        Ok(self)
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
        self.names.retain(|id, _| self.room.people().any(|seated| seated == *id));
        self.names.insert(person.id, person.name.clone());
        self.hold_name(person.clone());
        self.room.note_names_changed();
    }

    /// Returns whether the room knows that person.
    pub fn rename(&mut self, Player { id, name }: &Player, is_by_host: bool) -> bool {
        self.room.note_names_changed();
        let held = self.held_names.get_mut(id).filter(|_| is_by_host);
        self.names.get_mut(id).into_iter().chain(held).map(|known| known.clone_from(name)).count()
            > 0
    }

    /// Keeps the name of someone who may not chat, until they may again.
    pub fn hold_name(&mut self, Player { id, name }: Player) {
        let has_room =
            self.held_names.len() < limits::NAMES_HELD || self.room.muted().contains(&id);
        if has_room && self.room.check_voice(id).is_err() {
            self.held_names.entry(id).or_insert(name);
        }
    }

    pub fn held_names(&self) -> &HashMap<Id, String> {
        &self.held_names
    }

    pub fn held_name(&self, person: Id) -> Option<&String> {
        self.held_names.get(&person)
    }

    pub fn name_of(&self, person: Id) -> String {
        self.held_name(person).or(self.names.get(&person)).cloned().unwrap_or_default()
    }
}
