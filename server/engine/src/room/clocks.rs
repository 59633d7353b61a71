//! Turn clocks and pauses, and the one moment at which a room next needs attention.

use super::event::Event;
use super::matches::{Match, OpenTurn};
use super::{Presence, Room};
use crate::games::Timeout;
use crate::{Rng, Time};

impl Room {
    /// When [`Room::tick`] or [`Room::bot_turn`] next has something to do, unless a command or a
    /// change of presence comes first.
    pub fn deadline(&self, presence: &Presence, now: Time) -> Option<Time> {
        (self.open_turns().filter_map(|open| self.timeout_at(open)))
            .chain(self.resumes_at())
            .chain(self.bots_on_move().map(|(at, ..)| at))
            .chain(self.start_deadline(presence, now))
            .chain(self.next_owner(presence).map(|(at, _)| at))
            .min()
    }

    /// Whether the match goes on with nobody there, so that the room must stay in memory.
    pub fn runs_unattended(&self) -> bool {
        let has_clock = self.playing().is_some() && self.settings.turn_seconds.is_some();
        has_clock || self.resumes_at().is_some() || self.bots_on_move().next().is_some()
    }

    /// Starts every open clock again in full, so that an outage is charged to nobody.
    pub fn restart_clocks(&mut self, now: Time) {
        self.current.iter_mut().for_each(|current| current.restart_clocks(now));
        self.progress.iter_mut().for_each(|progress| progress.since = now);
    }

    pub(super) fn resumes_at(&self) -> Option<Time> {
        self.current.as_ref().and_then(|current| current.resumes_at).or_else(|| self.starts_at())
    }

    pub(super) fn timeout_at(&self, open: &OpenTurn) -> Option<Time> {
        Some(open.clock_from + 1000 * Time::from(self.settings.turn_seconds?))
    }

    pub(super) fn time_out_due(&self, current: &Match, now: Time, rng: &mut Rng) -> Option<Event> {
        let is_late = |open: &&OpenTurn| self.timeout_at(open).is_some_and(|at| at <= now);
        let open = current.turns.iter().find(is_late)?;
        let Timeout { event, forfeits } = current.game.time_out(open.mover(), rng);
        Some(Event::TimedOut { seat: open.seat, event, forfeits })
    }
}
