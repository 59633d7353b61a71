//! The task that owns one room. It alone changes the room, and shows a change only once the store
//! has it.

mod fanout;
mod handlers;
mod listing;
mod members;
mod people;
mod stored_room;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};
use turnhall_engine::{Change, Context, Id, Rng, Room, Time};
use turnhall_protocol::{ErrorCode, Refusal};

use self::listing::ListingUpdater;
use self::members::Members;
use self::stored_room::StoredRoom;
use super::listing::RoomList;
use super::message::RoomMessage;
use super::services::RoomServices;
use crate::limits;
use crate::runtime::{WakeFilter, fresh_rng};
use crate::store::{Claim, FencingToken, Lease, StoreError};

pub struct RoomTask {
    id: Id,
    services: Arc<RoomServices>,
    /// This is `None` until the room is loaded, and again after a failed commit.
    stored: Option<Box<StoredRoom>>,
    /// It is kept here too, so that the room can be released after a failed commit.
    fence: Option<FencingToken>,
    lease: Lease,
    /// Whether another node has the room, or may have it by now.
    has_moved: bool,
    members: Members,
    listing: ListingUpdater,
    rng: Rng,
    now: Time,
    /// When the last outage ended, as far as this room knows.
    since: Time,
    /// Whether the last commit failed.
    has_failed: bool,
    /// When the members must next be sent the state, if they have missed something.
    publish_at: Option<Time>,
    /// When the room leaves memory, if it is idle then.
    unload_at: Time,
}

impl RoomTask {
    pub fn new(id: Id, services: Arc<RoomServices>, room_list: RoomList) -> Self {
        let clock = services.clock.read();
        Self {
            id,
            lease: services.lease(),
            has_moved: false,
            services,
            stored: None,
            fence: None,
            members: Members::new(clock.since),
            listing: ListingUpdater::new(room_list),
            rng: fresh_rng(),
            now: clock.now,
            since: clock.since,
            has_failed: false,
            publish_at: None,
            unload_at: clock.now + limits::IDLE_ROOM_MS,
        }
    }

    /// Runs until the room is idle, closed or on another node, or the server stops. Whatever a move
    /// does not need is boxed, so that the task is no bigger than a move makes it.
    pub async fn run(&mut self, mailbox: &mut mpsc::Receiver<Box<RoomMessage>>) {
        let mut ended = pin!(self.lease.ended.clone().cancelled_owned());
        let (lease, mut timer) = (WakeFilter::new().await, pin!(sleep(Duration::ZERO)));
        loop {
            let wait = self.deadline().map(|at| Duration::from_millis(at.saturating_sub(self.now)));
            wait.into_iter().for_each(|wait| timer.as_mut().reset(Instant::now() + wait));
            let message = tokio::select! {
                biased;
                () = lease.wait(&mut ended) => return self.members.send_elsewhere(),
                Some(message) = mailbox.recv() => message,
                () = &mut timer, if wait.is_some() => Box::new(RoomMessage::Tick),
                () = tokio::task::yield_now(), if self.members.is_fanning_out() => Box::new(RoomMessage::Tick),
            };
            let ready = self.catch_up().await;
            if self.has_moved {
                return self.members.send_elsewhere();
            }
            self.handle(message, ready).await;
            self.publish_if_due();
            self.members.show_more();
            self.play_bot().await;
            self.empty_if_closed().await;
            if self.is_done() {
                break;
            }
        }
        Box::pin(self.release()).await;
    }

    /// Lets any node claim the room.
    async fn release(&mut self) {
        if let Some(fence) = self.fence.take() {
            // Nothing is lost if this fails: this node's next claim replaces the fence.
            let _ = self.services.store.release(fence).await;
        }
    }

    fn is_idle(&self) -> bool {
        self.members.size() == 0 && !self.stored.as_ref().is_some_and(|l| l.room.runs_unattended())
    }

    fn is_done(&self) -> bool {
        let is_gone = self.stored.as_ref().is_none_or(|stored| stored.room.is_closed());
        self.is_idle() && (is_gone || self.unload_at <= self.now)
    }

    fn deadline(&self) -> Option<Time> {
        let room = match &self.stored {
            Some(stored) => stored.room.deadline(&self.members.presence, self.now),
            None => Some(self.now + limits::RELOAD_MS),
        };
        let publish = self.publish_at.filter(|_| self.stored.is_some());
        [room, publish, self.is_idle().then_some(self.unload_at)].into_iter().flatten().min()
    }

    /// Brings the room up to the present: loads it if need be, and carries out what has fallen due.
    async fn catch_up(&mut self) -> Result<(), Refusal> {
        self.check_lease()?;
        let clock = self.services.clock.read();
        self.now = clock.now;
        if std::mem::replace(&mut self.since, clock.since) != clock.since {
            self.members.presence.restart(self.now);
            self.restart_clocks();
        }
        if self.stored.is_none() {
            Box::pin(self.load()).await?;
        }
        self.change(|room, context| Ok(room.tick(context))).await
    }

    async fn load(&mut self) -> Result<(), Refusal> {
        let claimed = self.services.store.claim(self.id).await;
        // People who were on the last node, or whom the store kept out, get their full time to come
        // back.
        if !matches!(&claimed, Ok(Some(claim)) if !claim.is_inherited) {
            self.members.presence.restart(self.services.clock.now());
        }
        let claim = match claimed {
            Err(StoreError::Fenced) => return Err(self.mark_moved()),
            claimed => claimed?,
        };
        let Some(claim) = claim else {
            // Anyone who is still here was waiting for a damaged room, which the host has closed.
            self.members.send_elsewhere();
            return Err(stored_room::no_such_room());
        };
        self.fence = Some(claim.fence);
        match self.load_claimed(claim).await {
            Ok(stored) => self.listing.observe(self.stored.insert(stored)),
            Err(refusal) => {
                // Another node, perhaps of a later release, may be able to run it.
                self.release().await;
                return Err(refusal);
            }
        }
        self.restart_clocks();
        self.check_lease()
    }

    async fn load_claimed(&self, claim: Claim) -> Result<Box<StoredRoom>, Refusal> {
        let mut stored = Box::new(StoredRoom::load(claim, &self.services).await?);
        // Loading can work while writing does not, and clocks must not run until moves count.
        if self.has_failed {
            stored.prove_writable(&self.services).await?;
        }
        Ok(stored)
    }

    /// Sending a state checks no fencing token, so it needs the lease.
    fn check_lease(&mut self) -> Result<(), Refusal> {
        if self.lease.has_lapsed() { Err(self.mark_moved()) } else { Ok(()) }
    }

    fn mark_moved(&mut self) -> Refusal {
        (self.stored, self.has_moved) = (None, true);
        ErrorCode::Unavailable.because("The room is moving to another node. Try again shortly.")
    }

    /// Lets one bot move, if one is due to.
    async fn play_bot(&mut self) {
        if let Some(turn) = self.stored.as_ref().and_then(|stored| stored.room.bot_turn(self.now))
            && let Some(chosen) = Box::pin(self.services.think(turn)).await
        {
            self.now = self.services.clock.now();
            // If it cannot be stored, the bot is on move again when the room is next loaded.
            let _ = self.change(|room, context| Ok(room.play_bot(chosen, context))).await;
            self.publish_if_due();
        }
    }

    /// Starts the clocks afresh, so that an outage is charged to nobody.
    fn restart_clocks(&mut self) {
        self.now = self.services.clock.now();
        self.stored.iter_mut().for_each(|stored| stored.room.restart_clocks(self.now));
        self.publish_at = Some(self.now);
    }

    /// Lets the room change itself, and stores the change if there is one.
    async fn change(
        &mut self,
        act: impl FnOnce(&mut Room, &mut Context) -> Result<Change, Refusal>,
    ) -> Result<(), Refusal> {
        let commit = match self.with_room(act)? {
            change if change.entries.is_empty() => return Ok(()),
            change => self.begin_commit(change)?,
        };
        let committed = commit.await;
        self.end_commit(committed)?;
        self.publish_at = Some(self.now);
        Ok(())
    }

    fn with_room<T>(
        &mut self,
        act: impl FnOnce(&mut Room, &mut Context) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let stored = self.stored.as_mut().ok_or_else(stored_room::no_such_room)?;
        let (presence, rng) = (&self.members.presence, &mut self.rng);
        let seq = stored.room.seq();
        let result = act(&mut stored.room, &mut Context::new(self.now, presence, rng));
        // A room that has changed and then refused is ahead of its log.
        self.stored.take_if(|stored| result.is_err() && stored.room.seq() != seq);
        result
    }

    /// Stores the room's status, where time or presence has changed it.
    async fn store_status(&mut self) -> Result<(), Refusal> {
        let commit = self.begin_commit(Change::default())?;
        let committed = commit.await;
        self.end_commit(committed)
    }

    /// Until the commit ends, the task holds no room, so there is nothing that it could show too soon.
    fn begin_commit(
        &mut self,
        change: Change,
    ) -> Result<impl Future<Output = Result<Box<StoredRoom>, Refusal>>, Refusal> {
        let stored = self.stored.take().ok_or_else(stored_room::no_such_room)?;
        Ok(stored.commit(change, &self.services, self.now, &self.members.presence))
    }

    fn end_commit(&mut self, committed: Result<Box<StoredRoom>, Refusal>) -> Result<(), Refusal> {
        self.has_failed = committed.is_err();
        let stored = self.stored.insert(committed?);
        if self.services.held_names.release(&stored.room) {
            self.listing.refresh(stored);
        }
        self.listing.observe(stored);
        self.check_lease()?;
        let began = std::mem::replace(&mut self.now, self.services.clock.now());
        if self.now.saturating_sub(began) > limits::OUTAGE_MS {
            self.restart_clocks();
        }
        Ok(())
    }

    /// Sends everyone the state, if that is due.
    fn publish_if_due(&mut self) {
        if let Some(stored) = &self.stored
            && self.publish_at.take_if(|at| *at <= self.now).is_some()
        {
            self.members.show(stored, self.now);
        }
    }
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        // The names held here would go out of date if the room next ran on another node.
        if self.lease.is_limited() {
            self.services.held_names.forget(self.id);
        }
    }
}
