//! A past match, as the states that a spectator saw and what was secret then.

use turnhall_protocol::RoomState;

use super::event::Event;
use super::template::Template;
use super::{Entry, Presence, Room, Snapshot};
use crate::games::Viewer;
use crate::{Catalogue, Damaged, Id, Time};

impl Room {
    /// Plays a match's chapter through, and stops at each of its steps with the time of it.
    pub fn replay(
        catalogue: &Catalogue,
        chapter: &[Entry],
        mut step: impl FnMut(&Self, Time),
    ) -> Result<(), Damaged> {
        let mut moved_at = None;
        let room = Self::load_observing(catalogue, chapter, |room, event, at| {
            // An event that a move causes was shown together with that move, unless a pause came
            // between.
            let is_automatic = matches!(event, Event::Advanced(_) | Event::Admitted)
                && room.resumes_at().is_none();
            if let Some(at) = moved_at.take_if(|_| !is_automatic) {
                step(room, at);
            }
            if room.is_replay_step(event) {
                moved_at = Some(at);
            }
        })?;
        moved_at.into_iter().for_each(|at| step(&room, at));
        Ok(())
    }

    fn is_replay_step(&self, event: &Event) -> bool {
        match event {
            Event::Left { player } | Event::Removed { player, .. } => {
                self.playing().is_some() && self.seat_of(*player).is_some()
            }
            Event::Started { .. }
            | Event::Reseated { .. }
            | Event::GuestRenamed { .. }
            | Event::TakenOff { .. }
            | Event::Admitted
            | Event::Played { .. }
            | Event::Advanced(_)
            | Event::Amended { .. }
            | Event::TimedOut { .. }
            | Event::Resigned { .. }
            | Event::Abandoned => true,
            _ => false,
        }
    }

    /// A spectator's state of the match, with nothing that leads to the room or says who was there.
    pub fn past_state(&self, name_of: impl Fn(Id) -> String) -> RoomState {
        self.with_view(self.past_state_without_view(name_of), self.past_viewer())
    }

    /// The same as [`Room::past_state`], for comparing with the step before.
    pub fn past_snapshot(&self, name_of: impl Fn(Id) -> String) -> Snapshot {
        let mut state = self.past_state_without_view(name_of);
        let to_move = std::mem::take(&mut state.to_move);
        self.snapshot_of(&Template::of(state), &to_move, self.past_viewer())
    }

    fn past_viewer(&self) -> Viewer {
        Viewer { is_replay: true, ..self.viewer(None) }
    }

    fn past_state_without_view(&self, name_of: impl Fn(Id) -> String) -> RoomState {
        let mut state = self.state_without_view(&Presence::new(0), name_of, 0);
        (state.code, state.owner, state.opener, state.pause_ms_left) = Default::default();
        (state.muted, state.removed, state.locked, state.no_chat) = Default::default();
        (state.series, state.tournament) = (None, None);
        state.seats.truncate(self.current.as_ref().map_or(0, |current| current.seats()));
        state.seats.iter_mut().for_each(|seat| (seat.online, seat.rematch) = (true, false));
        state.to_move.iter_mut().for_each(|turn| turn.ms_left = None);
        state
    }
}
