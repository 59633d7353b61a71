//! A room that agrees with the store: loading it, and committing what it changes.

use std::collections::HashMap;
use std::time::Instant;

use turnhall_engine::{Change, Id, Room, Summary, Time};
use turnhall_protocol::{ErrorCode, Refusal};

use crate::limits;
use crate::rooms::services::Services;
use crate::store::{self, Append, Claim, Fate, Fence, Player, Standing};

pub struct Ledger {
    pub room: Room,
    fence: Fence,
    stored: Standing,
    names: HashMap<Id, String>,
}

pub fn no_such_room() -> Refusal {
    ErrorCode::NoSuchRoom.because("That room has closed.")
}

impl Ledger {
    /// Replays a claimed log. One that will not load is left as it is.
    pub async fn load(claim: Claim, services: &Services) -> Result<Self, Refusal> {
        let room = Room::load(&services.catalogue, &claim.chapter).map_err(|cause| {
            tracing::error!(room = %claim.fence.room, cause = cause.to_string(), "a room's log will not load, and is left as it is");
            store::damaged()
        })?;
        let names = services.store.names(room.people().collect()).await?;
        let stored = Standing { summary: room.summary(), expires_at: claim.expires_at };
        Ok(Self { room, fence: claim.fence, stored, names })
    }

    /// Stores a change that the room has made, and puts off its expiry. On failure the room may be
    /// ahead of the disk, which is why this takes it and gives it back only on success.
    pub async fn commit(
        mut self: Box<Self>,
        change: Change,
        services: &Services,
        now: Time,
    ) -> Result<Box<Self>, Refusal> {
        let summary = self.room.summary();
        let standing = Standing { expires_at: limits::expiry(summary.phase, now), summary };
        let fate = if self.room.is_closed() {
            Fate::Closed
        } else if standing != self.stored {
            self.stored = standing.clone();
            Fate::Changed(standing)
        } else if change.entries.is_empty() {
            return Ok(self);
        } else {
            Fate::Unchanged
        };
        let began = Instant::now();
        let stored = services.store.append(Append { fence: self.fence, change, fate }).await;
        services.metrics.commit_latency.observe(began.elapsed());
        stored
            .inspect_err(|_| tracing::warn!(room = %self.fence.room, "a change was not stored"))?;
        Ok(self)
    }

    /// Makes a write that changes nothing of note.
    pub async fn prove_writable(&mut self, services: &Services) -> Result<(), Refusal> {
        self.stored.expires_at += 1;
        let (change, fate) = (Change::default(), Fate::Changed(self.stored.clone()));
        Ok(services.store.append(Append { fence: self.fence, change, fate }).await?)
    }

    pub fn summary(&self) -> &Summary {
        &self.stored.summary
    }

    pub fn has_expired(&self, now: Time) -> bool {
        self.stored.expires_at <= now && !self.room.runs_unattended()
    }

    /// Notes the name of someone who may be about to sit down, and forgets those who have gone.
    pub fn learn(&mut self, person: &Player) {
        self.names.retain(|id, _| self.room.people().any(|seated| seated == *id));
        self.names.insert(person.id, person.name.clone());
    }

    /// Returns whether the room shows that name.
    pub fn rename(&mut self, Player { id, name }: Player) -> bool {
        self.names.get_mut(&id).map(|known| *known = name).is_some()
    }

    pub fn name_of(&self, person: Id) -> String {
        self.names.get(&person).cloned().unwrap_or_default()
    }
}
