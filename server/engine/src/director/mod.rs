//! Running a tournament: who is in it, the room of each pairing, and what is due next. The rules of
//! pairing and ranking are in [`crate::tournament`].
//!
//! A [`Director`] is what a tournament's log adds up to. Its driver changes a copy, stores
//! [`Director::take_entry`] unless another node got there first, and only then shows the copy.

mod event;
mod orders;
mod plan;
mod rooms;
mod view;

use std::collections::{BTreeMap, BTreeSet};

use turnhall_protocol::{Phase, Refusal};

use self::event::{Entrant, Entry, Event};
pub use self::plan::Plan;
pub use self::rooms::RoomOrder;
pub use self::view::{Evening, Listing};
use crate::room::Keys;
use crate::tournament::{Pairing, Tournament};
use crate::{Damaged, Id, Report, Time};

/// A tournament that only its owner can move on is ended after this long without a change.
const IDLE_MS: Time = 7 * 24 * 3_600_000;

/// The state of one tournament.
#[derive(Clone, Debug)]
pub struct Director {
    plan: Plan,
    seq: u64,
    rules: Tournament,
    /// These two are in the order of the rules' entrants and pairings.
    entrants: Vec<Entrant>,
    meetings: Vec<Meeting>,
    numbers: BTreeMap<Id, usize>,
    rooms: BTreeMap<Id, PairingRoom>,
    removed: BTreeSet<Id>,
    keys: Keys,
    /// Whether it waits for the tournament before it.
    is_queued: bool,
    is_started: bool,
    is_paused: bool,
    /// Whether it was stopped, so that no correction can set it going again.
    is_ended: bool,
    finished_at: Option<Time>,
    /// When the present round was made, or had its latest result.
    settled_at: Time,
    changed_at: Time,
    unstored: Vec<Event>,
}

/// Where a pairing is played, and what has been played of it.
#[derive(Clone, Debug, Default)]
struct Meeting {
    room: Option<Id>,
    matches: Vec<Id>,
    is_by_owner: bool,
}

#[derive(Clone, Debug)]
struct PairingRoom {
    pairing: usize,
    code: String,
    report: Report,
}

impl Director {
    /// A new tournament, whose first entry is yet to be stored.
    pub fn open(plan: Plan, now: Time) -> Result<Self, Refusal> {
        let mut director = Self::blank(plan.clone());
        let owner = plan.is_owner_entered.then_some(Entrant { id: plan.owner, bot: None });
        director.record(now, Event::Opened(plan.into()))?;
        owner.into_iter().try_for_each(|owner| director.record(now, Event::Entered(owner)))?;
        Ok(director)
    }

    /// Rebuilds a tournament from its log.
    pub fn load(entries: &[String]) -> Result<Self, Damaged> {
        let first = entries.first().ok_or_else(|| Damaged::new("the log is empty"))?;
        let first: Entry = serde_json::from_str(first).map_err(Damaged::new)?;
        let Some(Event::Opened(plan)) = first.events.into_iter().next() else {
            return Err(Damaged::new("the log opens without a plan"));
        };
        let mut director = Self::blank(*plan);
        director.catch_up(entries).map(|()| director)
    }

    /// Applies the entries that follow [`Self::seq`]. After an error it must be loaded again.
    pub fn catch_up(&mut self, entries: &[String]) -> Result<(), Damaged> {
        for entry in entries {
            self.seq += 1;
            let Entry { at, events } = serde_json::from_str(entry).map_err(Damaged::new)?;
            events.iter().try_for_each(|event| self.apply(at, event)).map_err(Damaged::new)?;
        }
        Ok(())
    }

    fn blank(plan: Plan) -> Self {
        Self {
            seq: 0,
            rules: Tournament::new(plan.format),
            entrants: Vec::new(),
            meetings: Vec::new(),
            numbers: BTreeMap::new(),
            rooms: BTreeMap::new(),
            removed: BTreeSet::new(),
            keys: Keys::default(),
            is_queued: plan.after.is_some(),
            is_started: false,
            is_paused: false,
            is_ended: false,
            finished_at: None,
            settled_at: 0,
            changed_at: 0,
            unstored: Vec::new(),
            plan,
        }
    }

    /// What has changed, as the next entry of its log. All of that must have been given the same time.
    pub fn take_entry(&mut self) -> Option<String> {
        let events = Some(std::mem::take(&mut self.unstored)).filter(|it| !it.is_empty())?;
        self.seq += 1;
        let entry = Entry { at: self.changed_at, events };
        Some(serde_json::to_string(&entry).expect("events are plain data"))
    }

    fn record(&mut self, now: Time, event: Event) -> Result<(), Refusal> {
        self.apply(now, &event).map(|()| self.unstored.push(event))
    }

    /// Records an event that may turn out not to apply, and is then left out.
    fn try_record(&mut self, now: Time, event: Event) {
        let _ = self.record(now, event);
    }

    /// What never changes about it.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How many entries its log has.
    pub fn seq(&self) -> u64 {
        self.seq
    }

    /// Whether it is before its start, under way or over.
    pub fn phase(&self) -> Phase {
        match (self.finished_at, self.is_started) {
            (Some(_), _) => Phase::Finished,
            (None, true) => Phase::Playing,
            (None, false) => Phase::Waiting,
        }
    }

    /// Whether it is over.
    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }

    /// The players who have entered, without the bots.
    pub fn players(&self) -> impl Iterator<Item = Id> {
        self.entrants.iter().filter(|it| it.bot.is_none()).map(|it| it.id)
    }

    /// Whether it is under way, with no pairing open.
    pub fn is_between_rounds(&self) -> bool {
        self.phase() == Phase::Playing && self.rules.is_round_over()
    }

    /// When the next round is due. An outage that ended at `since` starts the break again.
    pub fn next_round_at(&self, since: Time) -> Option<Time> {
        if !self.is_between_rounds() {
            return None;
        }
        match self.rules.round() > 0 && self.rules.has_next_round() {
            true => (!self.is_paused).then(|| self.settled_at.max(since) + self.break_ms()),
            false => Some(0),
        }
    }

    /// The work of pairing the next round, which can be done on any thread.
    pub fn pairer(&self) -> impl FnOnce() -> Vec<Pairing> + Send + use<> {
        let mut rules = self.rules.clone();
        move || rules.pair().to_vec()
    }

    /// Begins the round that [`Self::pairer`] gave, or finishes if that was empty.
    pub fn begin_round(&mut self, pairings: Vec<Pairing>, now: Time) {
        let event = if pairings.is_empty() { Event::Finished } else { Event::Paired(pairings) };
        self.try_record(now, event);
    }

    /// When it next needs a driver even with nobody following: at once while it runs, and otherwise
    /// to be ended for having been left.
    pub fn due_at(&self) -> Option<Time> {
        let is_running = !self.rules.is_round_over() || self.next_round_at(0).is_some();
        match self.phase() {
            _ if self.room_orders().next().is_some() => Some(0),
            Phase::Finished => None,
            _ if is_running => Some(0),
            _ => Some(self.changed_at + IDLE_MS),
        }
    }

    /// Whether nobody has done anything with it for so long that it should be ended.
    pub fn has_expired(&self, now: Time) -> bool {
        !self.is_finished() && self.changed_at + IDLE_MS <= now
    }

    /// Whether its followers should move to the next of its evening. They are first left the length of
    /// a break to see how it ended, unless the next was made only afterwards.
    pub fn hands_over_to(&self, next: Id, now: Time) -> bool {
        let is_time = |at| !self.is_started || at <= next.time() || at + self.break_ms() <= now;
        self.finished_at.is_some_and(is_time)
    }

    /// Whether it still waits for the tournaments before it, though they have finished.
    pub fn can_take_over(&self, earlier: &[Self]) -> bool {
        self.is_queued && earlier.iter().all(Self::is_finished)
    }

    /// Enters those who were still in at the end of the tournament before, and keeps out the removed.
    pub fn take_over(&mut self, earlier: &[Self], now: Time) {
        // One that was called off before its turn has no entrants to pass on.
        if let Some(last) = earlier.iter().rfind(|it| !it.is_queued) {
            let plan = &self.plan;
            let fits = |it: &Entrant| match it.bot {
                Some(_) => plan.no_bots.is_none(),
                None => it.id != plan.owner && !self.numbers.contains_key(&it.id),
            };
            let staying = last.rules.active().into_iter().map(|number| last.entrants[number]);
            for entrant in Vec::from_iter(staying.filter(fits)) {
                let bot = entrant.bot.map(|bot| self.unused_bot(bot.level(), Some(bot)));
                self.try_record(now, Event::Entered(Entrant { bot, ..entrant }));
            }
            last.removed.iter().for_each(|&id| self.try_record(now, Event::Removed(id)));
        }
        self.try_record(now, Event::TookOver);
    }

    fn break_ms(&self) -> Time {
        1000 * Time::from(self.plan.break_seconds)
    }
}
