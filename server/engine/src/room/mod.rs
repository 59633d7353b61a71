//! A room: who sits where, and the match that they play.
//!
//! A command is first decided, which changes nothing and gives an event or a refusal. The event is
//! then applied, and so is each event that becomes due as a result. The caller must store the
//! resulting [`Change`] before it shows the room to anyone, and drop the room if it cannot.

mod apply;
mod assigned;
mod bots;
mod clocks;
mod event;
mod guests;
mod matches;
mod moderation;
mod moves;
mod presence;
mod record;
mod rematch;
mod replay;
mod seating;
mod series;
mod settings;
mod snapshot;
mod template;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use turnhall_protocol::{
    Amend, ErrorCode, FreeSeat, HandOver, Level, Phase, Play, Refusal, Rematch, Resign, Start,
};

pub(crate) use self::assigned::Assignment;
use self::assigned::Progress;
pub use self::assigned::Report;
pub use self::bots::{Bot, BotMove, BotTurn};
pub use self::event::{Entry, Occupant};
use self::event::{Event, Moderation, Previous, SeriesGame};
pub(crate) use self::event::{Key, Keys};
use self::matches::{Match, OpenTurn};
pub use self::presence::{Presence, Role};
pub use self::record::{Ending, MatchResult, Record};
pub use self::settings::Settings;
pub use self::snapshot::Snapshot;
use self::template::Template;
pub use self::view::Summary;
pub(crate) use self::view::name_key;
use crate::cache::Cache;
use crate::games::{AnyGame, AnyMatch, RoomRules};
use crate::{Id, Rng, Time};

/// The most events that one command or tick may cause. Forty seats that all time out make 41.
const MAX_EVENTS: usize = 10_000;

/// The state of one room, as its log gives it.
#[derive(Debug)]
pub struct Room {
    settings: Settings,
    game: Arc<dyn AnyGame>,
    rules: RoomRules,
    seq: u64,
    owner: Option<Id>,
    capacity: usize,
    seats: Vec<Seat>,
    keys: Keys,
    matches: u32,
    previous: Option<Previous>,
    /// The draws before the current match.
    draws: u32,
    /// The matches before the current one, in a room that keeps score.
    series: Vec<SeriesGame>,
    moderation: Moderation,
    current: Option<Match>,
    /// A tournament's room has this.
    progress: Option<Box<Progress>>,
    closed: bool,
    /// Why a match that is due did not start. It is not tried again until the room changes.
    failed_start: Option<Box<Refusal>>,
    /// What a move leaves unchanged of the `room` message, by the changes of presence so far.
    template: Cache<u64, Arc<Template>>,
}

#[derive(Clone, Copy, Debug)]
struct Seat {
    occupant: Occupant,
    /// A seat that was given up keeps its index for as long as the match that it played is shown.
    left: bool,
    /// Once the seat has asked for a rematch, this says whether it wants the same hand.
    rematch: Option<bool>,
    /// The seat's wins before the current match.
    wins: u32,
    /// Whether it was taken after the match had ended, and so stays out of one that is opened again.
    is_for_next: bool,
}

/// What a player asks of a room.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the request of the same name")]
pub enum Command {
    Join,
    /// Join, but only if someone is here and waiting.
    Quick,
    AddGuest {
        guest: Id,
        key: Option<String>,
    },
    AddOpenSeat {
        key: Option<String>,
    },
    AddBot {
        level: Level,
        key: Option<String>,
    },
    HandOver(HandOver),
    FreeSeat(FreeSeat),
    Remove(Id),
    Mute {
        player: Id,
        muted: bool,
    },
    Start(Start),
    Play(Play),
    Amend(Amend),
    Resign(Resign),
    Rematch(Rematch),
    Leave,
    Readmit(Id),
    Lock(bool),
    SetChat(bool),
    RenameGuest {
        old: Id,
        new: Id,
    },
    RemoveGuest(Id),
}

/// All that a decision may depend on besides the room.
#[non_exhaustive]
pub struct Context<'a> {
    /// The time.
    pub now: Time,
    /// Who is connected.
    pub presence: &'a Presence,
    /// The source of randomness.
    pub rng: &'a mut Rng,
}

impl<'a> Context<'a> {
    /// The context of one decision.
    pub fn new(now: Time, presence: &'a Presence, rng: &'a mut Rng) -> Self {
        Self { now, presence, rng }
    }
}

/// What must be stored, in one transaction, before the room is shown again.
#[derive(Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct Change {
    /// The new end of the log. Empty if nothing changed.
    pub entries: Vec<Entry>,
    /// The match's result, if it has been reached, corrected or withdrawn.
    pub record: Option<Record>,
    /// A tournament's id, and what its room has to tell it.
    pub report: Option<Box<(Id, Report)>>,
}

/// An event to store, nothing to do, or a refusal.
type Decision = Result<Option<Event>, Refusal>;

fn refuse_if(is_refused: bool, cause: &str) -> Result<(), Refusal> {
    if is_refused { Err(ErrorCode::NotAllowed.because(cause)) } else { Ok(()) }
}

impl Room {
    /// Carries out a player's command. A refusal changes nothing, unless the command led to a match
    /// that an outside game then failed to start. The room is then ahead of its log, as
    /// [`Room::seq`] shows, and must be loaded again.
    pub fn handle(
        &mut self,
        player: Id,
        command: &Command,
        context: &mut Context,
    ) -> Result<Change, Refusal> {
        let event = self.decide(player, command, context)?;
        let earlier = match event {
            Some(Event::Removed { player: other, .. }) => {
                self.resignations_to_remove(player, other)
            }
            Some(Event::Left { .. }) => self.excuses_to_leave(player),
            Some(Event::Amended { seat, .. }) => Vec::from_iter(self.adoption(player, seat)),
            _ => Vec::new(),
        };
        let asks_for_match =
            matches!(event, Some(Event::Seated { .. } | Event::AskedRematch { .. }));
        let change = self.apply_all(earlier.into_iter().chain(event), context);
        self.failed_start.clone().filter(|_| asks_for_match).map_or(Ok(change), |why| Err(*why))
    }

    /// Whether a command would change the room, or why it would be refused.
    pub fn would_change(
        &self,
        player: Id,
        command: &Command,
        context: &mut Context,
    ) -> Result<bool, Refusal> {
        Ok(self.decide(player, command, context)?.is_some())
    }

    /// Carries out whatever time or presence has made due. Call it at [`Room::deadline`].
    pub fn tick(&mut self, context: &mut Context) -> Change {
        self.apply_all(None, context)
    }

    /// Gives up on a room that nobody came back to: ends its match, or closes it if there is none.
    pub fn expire(&mut self, context: &mut Context) -> Change {
        let event = if self.playing().is_some() { Event::Abandoned } else { Event::Closed };
        self.apply_all(Some(event), context)
    }

    /// Ends any match, and closes the room whoever is in it.
    pub fn close(&mut self, context: &mut Context) -> Change {
        let mut change = self.expire(context);
        if !self.closed {
            let closing = self.expire(context);
            change.entries.extend(closing.entries);
            change.report = closing.report.or(change.report);
        }
        change
    }

    /// The number of its last event.
    pub fn seq(&self) -> u64 {
        self.seq
    }

    /// The room's phase.
    pub fn phase(&self) -> Phase {
        match &self.current {
            None => Phase::Waiting,
            Some(current) if current.ending.is_none() => Phase::Playing,
            Some(_) => Phase::Finished,
        }
    }

    /// Whether the room is closed, by expiry or by the host.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    fn playing(&self) -> Option<&Match> {
        self.current.as_ref().filter(|current| current.ending.is_none())
    }

    fn open_turns(&self) -> impl Iterator<Item = &OpenTurn> {
        self.current.iter().flat_map(|current| &current.turns)
    }

    pub(crate) fn game_in_progress(&self) -> Option<&dyn AnyMatch> {
        Some(&*self.playing()?.game)
    }

    pub(crate) fn turn_of(&self, seat: usize) -> Option<u64> {
        self.open_turns().find(|open| open.seat == seat).map(|open| open.turn)
    }

    fn decide(&self, player: Id, command: &Command, context: &mut Context) -> Decision {
        self.check_assigned(player, command)?;
        match command {
            Command::Join => self.join(player, context.presence),
            Command::Quick => self.join_quick(player, context.presence),
            Command::AddGuest { guest, key } => self.add_guest(player, *guest, key),
            Command::RenameGuest { old, new } => self.rename_guest(player, *old, *new),
            Command::RemoveGuest(guest) => self.remove_guest(player, *guest),
            Command::AddOpenSeat { key } => self.add_open_seat(player, key),
            Command::AddBot { level, key } => self.add_bot(player, *level, key),
            Command::HandOver(request) => self.hand_over(player, request, context),
            Command::FreeSeat(request) => self.free_seat(player, request, context),
            Command::Remove(other) => self.remove(player, *other),
            Command::Mute { player: other, muted } => self.mute(player, *other, *muted),
            Command::Readmit(other) => self.readmit(player, *other),
            Command::Lock(locked) => self.lock(player, *locked, context.presence),
            Command::SetChat(on) => self.set_chat(player, *on),
            Command::Start(start) => self.start(player, start, context),
            Command::Play(play) => self.play(player, play, context.rng),
            Command::Amend(amend) => self.amend(player, amend),
            Command::Resign(resign) => self.resign(player, resign),
            Command::Rematch(rematch) => self.rematch(player, rematch),
            Command::Leave => Ok(self.involves(player).then_some(Event::Left { player })),
        }
    }

    /// The next thing that happens without anyone asking.
    fn next_due(&mut self, context: &mut Context) -> Option<Event> {
        let event = match self.playing() {
            _ if self.closed => return None,
            Some(current) if current.resumes_at.is_some_and(|at| context.now < at) => None,
            Some(current) => (self.latecomer_due(current))
                .or_else(|| self.advance_due(current, context.rng))
                .or_else(|| self.time_out_due(current, context.now, context.rng)),
            None => self.start_due(context).unwrap_or_else(|why| {
                self.failed_start = Some(why.into());
                None
            }),
        };
        event.or_else(|| self.new_owner_due(context))
    }

    fn advance_due(&self, current: &Match, rng: &mut Rng) -> Option<Event> {
        let mut shared = self.shared_rng(self.matches, 1 + current.advances);
        current.game.advance(shared.as_mut().unwrap_or(rng)).map(Event::Advanced)
    }

    /// Applies events and all that follow from them. A match whose events would never stop coming is
    /// abandoned, since it would hold its thread and fill the memory.
    fn apply_all(
        &mut self,
        events: impl IntoIterator<Item = Event>,
        context: &mut Context,
    ) -> Change {
        let (mut change, mut events) = (Change::default(), events.into_iter().fuse());
        while let Some(event) = events.next().or_else(|| match change.entries.len() {
            ..MAX_EVENTS => self.next_due(context),
            _ => self.playing().map(|_| Event::Abandoned),
        }) {
            let was = self.phase();
            self.apply(context.now, &event).expect("an event that was just decided applies");
            let finished = |phase| phase == Phase::Finished;
            let is_amended = matches!(event, Event::Amended { .. } | Event::GuestRenamed { .. });
            if finished(self.phase()) && !finished(was) || finished(was) && is_amended {
                change.record = self.record(context.now);
            }
            change.entries.push(self.entry(context.now, &event));
        }
        change.report = self.take_report().filter(|_| !change.entries.is_empty());
        change
    }
}
