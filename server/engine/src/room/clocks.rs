//! Turn clocks, and the one moment at which a room next needs attention.

use super::event::Event;
use super::matches::{Match, Open};
use super::{Presence, Room};
use crate::Time;
use crate::games::Lapse;

impl Room {
    /// When [`Room::tick`] or [`Room::bot_turn`] next has something to do, unless a command or a change of presence
    /// comes first.
    pub fn deadline(&self, presence: &Presence, now: Time) -> Option<Time> {
        let open = self.current.iter().flat_map(|current| &current.open);
        (open.filter_map(|open| self.flag_falls(open)))
            .chain(self.bots_on_move().map(|(at, ..)| at))
            .chain(self.rematch_deadline(presence, now))
            .chain(self.succession(presence).map(|(at, _)| at))
            .min()
    }

    /// Whether the match goes on with nobody there, so that the room must stay in memory.
    pub fn runs_unattended(&self) -> bool {
        let has_clock = self.playing().is_some() && self.settings.turn_seconds.is_some();
        has_clock || self.bots_on_move().next().is_some()
    }

    /// Starts every open clock again in full, so that an outage is charged to nobody.
    pub fn restart_clocks(&mut self, now: Time) {
        let open = self.current.iter_mut().flat_map(|current| &mut current.open);
        open.for_each(|open| (open.since, open.clock_from) = (now, now));
    }

    pub(super) fn flag_falls(&self, open: &Open) -> Option<Time> {
        Some(open.clock_from + 1000 * Time::from(self.settings.turn_seconds?))
    }

    pub(super) fn time_out_due(&self, current: &Match, now: Time) -> Option<Event> {
        let is_late = |open: &&Open| self.flag_falls(open).is_some_and(|at| at <= now);
        let open = current.open.iter().find(is_late)?;
        let Lapse { event, forfeits } = current.game.time_out(open.mover());
        Some(Event::TimedOut { seat: open.seat, event, forfeits })
    }
}
