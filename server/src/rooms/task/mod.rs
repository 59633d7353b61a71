//! The task that owns one room. It alone changes the room, and shows a change only once the store
//! has it.

mod fanout;
mod handlers;
mod listing;
mod members;
mod stored_room;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use turnhall_engine::{Change, Context, Id, Rng, Room, Time};
use turnhall_protocol::{ErrorCode, Refusal};

use self::listing::Herald;
use self::members::Audience;
use self::stored_room::Ledger;
use super::listing::Directory;
use super::message::Mail;
use super::services::Services;
use crate::limits;
use crate::runtime::fresh_rng;
use crate::store::{Claim, Fence, StoreError, Tenure};

pub struct RoomTask {
    id: Id,
    services: Arc<Services>,
    /// `None` until the room is loaded, and again after a failed commit.
    ledger: Option<Box<Ledger>>,
    /// The claim on the room, which outlasts the ledger when a commit fails.
    fence: Option<Fence>,
    /// Under which it runs the room.
    tenure: Tenure,
    /// Whether another node has the room, or may have it by now.
    is_elsewhere: bool,
    audience: Audience,
    herald: Herald,
    rng: Rng,
    now: Time,
    /// Since when the server has run without a break, as far as this room knows.
    since: Time,
    /// Whether the last commit failed.
    has_failed: bool,
    /// When the audience must next be shown the room, if it has missed something.
    news_at: Option<Time>,
    /// When the room leaves memory, if it is idle then.
    unload_at: Time,
}

impl RoomTask {
    pub fn new(id: Id, services: Arc<Services>, directory: Directory) -> Self {
        let clock = services.clock.read();
        Self {
            id,
            tenure: services.tenure(),
            is_elsewhere: false,
            services,
            ledger: None,
            fence: None,
            audience: Audience::new(clock.since),
            herald: Herald::new(directory),
            rng: fresh_rng(),
            now: clock.now,
            since: clock.since,
            has_failed: false,
            news_at: None,
            unload_at: clock.now + limits::LINGER_MS,
        }
    }

    /// Runs until the room is idle, closed or elsewhere, or the server stops. Whatever a move does not need
    /// is boxed, so that the task is no bigger than a move makes it.
    pub async fn run(&mut self, mailbox: &mut mpsc::Receiver<Box<Mail>>) {
        let mut ended = std::pin::pin!(self.tenure.ended.clone().cancelled_owned());
        loop {
            let wait = self.deadline().map(|at| Duration::from_millis(at.saturating_sub(self.now)));
            let mail = tokio::select! {
                biased;
                () = &mut ended => return self.audience.disband(),
                Some(mail) = mailbox.recv() => *mail,
                () = async { tokio::time::sleep(wait.unwrap_or_default()).await }, if wait.is_some() => Mail::Nudge,
                () = tokio::task::yield_now(), if self.audience.is_touring() => Mail::Nudge,
            };
            let ready = self.catch_up().await;
            if self.is_elsewhere {
                return self.audience.disband();
            }
            self.open(mail, ready).await;
            self.spread_news();
            self.audience.show_more();
            self.play_bot().await;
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
        self.audience.size() == 0 && !self.ledger.as_ref().is_some_and(|l| l.room.runs_unattended())
    }

    fn is_done(&self) -> bool {
        let is_gone = self.ledger.as_ref().is_none_or(|ledger| ledger.room.is_closed());
        self.is_idle() && (is_gone || self.unload_at <= self.now)
    }

    fn deadline(&self) -> Option<Time> {
        let room = match &self.ledger {
            Some(ledger) => ledger.room.deadline(&self.audience.presence, self.now),
            None => Some(self.now + limits::RELOAD_MS),
        };
        let news = self.news_at.filter(|_| self.ledger.is_some());
        [room, news, self.is_idle().then_some(self.unload_at)].into_iter().flatten().min()
    }

    /// Brings the room up to the present: loads it if need be, and carries out what has fallen due.
    async fn catch_up(&mut self) -> Result<(), Refusal> {
        self.check_tenure()?;
        let clock = self.services.clock.read();
        self.now = clock.now;
        if std::mem::replace(&mut self.since, clock.since) != clock.since {
            self.audience.presence.restart(self.now);
            self.resume();
        }
        if self.ledger.is_none() {
            Box::pin(self.load()).await?;
        }
        self.change(|room, context| Ok(room.tick(context))).await
    }

    async fn load(&mut self) -> Result<(), Refusal> {
        let claimed = self.services.store.claim(self.id).await;
        // Those who were with the last node, or were kept out by the store, have their time again.
        if !matches!(&claimed, Ok(Some(claim)) if !claim.is_inherited) {
            self.audience.presence.restart(self.services.clock.now());
        }
        let claim = match claimed {
            Err(StoreError::Fenced) => return Err(self.give_up()),
            claimed => claimed?,
        };
        let Some(claim) = claim else {
            // Anyone who is still here was waiting for a damaged room, which the host has closed.
            self.audience.disband();
            return Err(stored_room::no_such_room());
        };
        self.fence = Some(claim.fence);
        match self.replay(claim).await {
            Ok(ledger) => self.herald.observe(self.ledger.insert(ledger)),
            Err(refusal) => {
                // Another node, perhaps of a later release, may be able to run it.
                self.release().await;
                return Err(refusal);
            }
        }
        self.resume();
        self.check_tenure()
    }

    async fn replay(&self, claim: Claim) -> Result<Box<Ledger>, Refusal> {
        let mut ledger = Box::new(Ledger::load(claim, &self.services).await?);
        // Loading can work while writing does not, and clocks must not run until moves count.
        if self.has_failed {
            ledger.prove_writable(&self.services).await?;
        }
        Ok(ledger)
    }

    /// Showing a room touches no fence, so it needs the lease.
    fn check_tenure(&mut self) -> Result<(), Refusal> {
        if self.tenure.has_lapsed() { Err(self.give_up()) } else { Ok(()) }
    }

    fn give_up(&mut self) -> Refusal {
        (self.ledger, self.is_elsewhere) = (None, true);
        ErrorCode::Unavailable.because("The room is moving to another node. Try again shortly.")
    }

    /// Lets one bot move, if one is due to.
    async fn play_bot(&mut self) {
        if let Some(turn) = self.ledger.as_ref().and_then(|ledger| ledger.room.bot_turn(self.now))
            && let Some(chosen) = Box::pin(self.services.think(turn)).await
        {
            self.now = self.services.clock.now();
            // If it cannot be stored, the bot is on move again when the room is next loaded.
            let _ = self.change(|room, context| Ok(room.play_bot(chosen, context))).await;
            self.spread_news();
        }
    }

    /// Starts the clocks afresh, so that an outage is charged to nobody.
    fn resume(&mut self) {
        self.now = self.services.clock.now();
        self.ledger.iter_mut().for_each(|ledger| ledger.room.restart_clocks(self.now));
        self.news_at = Some(self.now);
    }

    /// Lets the room change itself, and stores the change if there is one.
    async fn change(
        &mut self,
        act: impl FnOnce(&mut Room, &mut Context) -> Result<Change, Refusal>,
    ) -> Result<(), Refusal> {
        let change = self.consult(act)?;
        if !change.entries.is_empty() {
            self.commit(change).await?;
            self.news_at = Some(self.now);
        }
        Ok(())
    }

    fn consult<T>(
        &mut self,
        ask: impl FnOnce(&mut Room, &mut Context) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let ledger = self.ledger.as_mut().ok_or_else(stored_room::no_such_room)?;
        let (presence, rng) = (&self.audience.presence, &mut self.rng);
        ask(&mut ledger.room, &mut Context::new(self.now, presence, rng))
    }

    /// While this waits, the task holds no room, so there is nothing that it could show too soon.
    async fn commit(&mut self, change: Change) -> Result<(), Refusal> {
        let ledger = self.ledger.take().ok_or_else(stored_room::no_such_room)?;
        let committed = ledger.commit(change, &self.services, self.now).await;
        self.has_failed = committed.is_err();
        self.herald.observe(self.ledger.insert(committed?));
        self.check_tenure()?;
        let began = std::mem::replace(&mut self.now, self.services.clock.now());
        if self.now.saturating_sub(began) > limits::OUTAGE_MS {
            self.resume();
        }
        Ok(())
    }

    /// Shows everyone the room, if they are due to see it.
    fn spread_news(&mut self) {
        if let Some(ledger) = &self.ledger
            && self.news_at.take_if(|at| *at <= self.now).is_some()
        {
            self.audience.show(ledger, self.now);
        }
    }
}
