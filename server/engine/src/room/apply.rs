//! How events change a room. Live play, recovery and replay all come through here.

use super::event::{Checkpoint, Event, FORMAT, Keys, Moderation};
use super::matches::Match;
use super::record::Forfeit;
use super::{Entry, Occupant, Room, Seat};
use crate::{Catalogue, Damaged, Id, Time};

impl Room {
    /// Rebuilds a room from a chapter of its log, or from the start of one.
    pub fn load(catalogue: &Catalogue, chapter: &[Entry]) -> Result<Self, Damaged> {
        Self::load_observing(catalogue, chapter, |_, _, _| {})
    }

    /// Loads a room, and calls `observe` before each event with the room, the event and its time.
    pub(super) fn load_observing(
        catalogue: &Catalogue,
        chapter: &[Entry],
        mut observe: impl FnMut(&Self, &Event, Time),
    ) -> Result<Self, Damaged> {
        let locate = |entry: &Entry, cause: Damaged| match cause.missing_game() {
            Some(_) => cause,
            None => Damaged::new(format!("event {}: {cause}", entry.seq)),
        };
        let read = |entry: &Entry| serde_json::from_str(&entry.event).map_err(Damaged::new);
        let first = chapter.first().ok_or_else(|| Damaged::new("the log is empty"))?;
        let mut room = read(first)
            .and_then(|event| Self::blank(catalogue, &event, first.seq.saturating_sub(1)))
            .map_err(|cause| locate(first, cause))?;
        for entry in chapter {
            if entry.seq != room.seq + 1 {
                return Err(Damaged::new(format!("event {} is missing", room.seq + 1)));
            }
            let event = read(entry).map_err(|cause| locate(entry, cause))?;
            observe(&room, &event, entry.at);
            room.apply(entry.at, &event).map_err(|cause| locate(entry, cause))?;
        }
        Ok(room)
    }

    /// A room that is ready to apply the first event of a chapter.
    pub(super) fn blank(catalogue: &Catalogue, first: &Event, seq: u64) -> Result<Self, Damaged> {
        let (Event::Opened(checkpoint) | Event::Started { room: checkpoint, .. }) = first else {
            return Err(Damaged::new("the chapter opens without a checkpoint"));
        };
        if checkpoint.format > FORMAT {
            return Err(Damaged::new("it was written by a newer version"));
        }
        let settings = checkpoint.settings.clone();
        let game = catalogue.find(&settings.game).map_err(|_| {
            let name = &settings.game;
            Damaged::for_want_of_game(format!(
                "That needs the game {name}, which this server does not have."
            ))
        })?;
        let (rules, _) = game.rules(&settings.options).map_err(Damaged::new)?;
        Ok(Self {
            progress: settings.assignment.as_ref().map(|_| Box::default()),
            settings,
            game,
            rules,
            seq,
            owner: None,
            capacity: 0,
            seats: Vec::new(),
            keys: Keys::default(),
            matches: 0,
            previous: None,
            draws: 0,
            series: Vec::new(),
            moderation: Moderation::default(),
            current: None,
            closed: false,
            failed_start: None,
            template: Default::default(),
        })
    }

    /// The log entry of the event that was just applied.
    pub(super) fn entry(&self, at: Time, event: &Event) -> Entry {
        let event = serde_json::to_string(event).expect("events are plain data");
        Entry { chapter: self.chapter(), seq: self.seq, at, event }
    }

    pub(super) fn chapter(&self) -> Id {
        self.current.as_ref().map_or(self.settings.id, |current| current.id)
    }

    pub(super) fn apply(&mut self, at: Time, event: &Event) -> Result<(), Damaged> {
        (self.seq, self.failed_start) = (self.seq + 1, None);
        let (seq, mut acted) = (self.seq, None);
        match event {
            Event::Opened(checkpoint) => self.restore(checkpoint),
            Event::Started { room, id, first_turn, replayed, setup } => {
                self.restore(room);
                let game = self.game.clone().start(setup, room.seats.len())?;
                self.current = Some(Match::new(*id, game, room, *first_turn, *replayed));
            }
            Event::Seated { occupant, key } => {
                self.keys.keep(key);
                self.seat(*occupant);
            }
            Event::Reseated { seat, occupant } => {
                let seat = self.seats.get_mut(*seat).ok_or_else(|| Damaged::new("no such seat"))?;
                seat.occupant = *occupant;
                self.current_mut()?.was_interfered_with = true;
            }
            Event::GuestRenamed { seat, guest } => {
                let occupant = self.seats.get_mut(*seat).map(|seat| &mut seat.occupant);
                let Some(Occupant::Guest { id, .. }) = occupant else {
                    return Err(Damaged::new("no guest has that seat"));
                };
                let old = std::mem::replace(id, *guest);
                self.rename_in_series(old, *guest);
            }
            Event::Adopted { seat, host } => {
                let Some(Seat { occupant: Occupant::Guest { host: old, .. }, left, .. }) =
                    self.seats.get_mut(*seat)
                else {
                    return Err(Damaged::new("no guest has that seat"));
                };
                (*old, *left) = (*host, false);
                self.capacity = self.capacity.max(self.taken().count());
            }
            Event::TakenOff { seat } => {
                self.current_mut()?.take_off(*seat)?;
                self.seats.remove(*seat);
            }
            Event::Widened { key } => {
                self.keys.keep(key);
                self.capacity += 1;
            }
            Event::Admitted => self.current_mut()?.admit(),
            Event::Left { player } => self.unseat(*player, Forfeit::Left)?,
            Event::NewOwner(owner) => self.owner = Some(*owner),
            Event::Removed { player, banned } => {
                // Otherwise an owner could win a rated match by removing the opponents.
                let counts = |it: &Match, seat| it.format < 2 || !it.has_forfeited(seat);
                if self.playing().is_some_and(|it| self.seats_of(*player).any(|s| counts(it, s))) {
                    self.current_mut()?.was_interfered_with = true;
                }
                self.unseat(*player, if *banned { Forfeit::Banned } else { Forfeit::Removed })?;
                self.moderation.removed.push(*player);
            }
            Event::Readmitted { player } => {
                self.moderation.removed.retain(|other| other != player);
                let admitted = self.moderation.admitted.iter_mut();
                admitted.filter(|all| !all.contains(player)).for_each(|all| all.push(*player));
            }
            Event::Locked { admitted } => self.moderation.admitted = Some(admitted.clone()),
            Event::Unlocked => self.moderation.admitted = None,
            Event::ChatSet { on } => self.moderation.no_chat = !on,
            Event::Freed { seat, key } => {
                self.keys.keep(key);
                self.vacate(*seat, Forfeit::Removed)?;
            }
            Event::Muted { player, muted } => {
                self.moderation.muted.retain(|other| other != player);
                self.moderation.muted.extend(muted.then_some(player));
            }
            Event::Played { accepted, event } => {
                let current = self.current_mut()?;
                current.game.apply(event)?;
                current.accepted.push(accepted.clone());
                acted = Some(accepted.seat);
            }
            Event::Advanced(event) => {
                let current = self.current_mut()?;
                current.game.apply(event)?;
                current.advances += 1;
            }
            Event::Amended { seat, key, event, .. } => {
                self.keys.keep(key);
                self.current_mut()?.game.apply(event)?;
                acted = Some(*seat);
            }
            Event::TimedOut { seat, event, forfeits } => {
                let current = self.current_mut()?;
                event.iter().try_for_each(|event| current.game.apply(event))?;
                if *forfeits {
                    current.forfeit(*seat, seq, Forfeit::Timeout)?;
                }
                current.turns.retain(|open| open.seat != *seat);
            }
            Event::Resigned { seat } => {
                self.current_mut()?.forfeit(*seat, seq, Forfeit::Resigned)?
            }
            Event::AskedRematch { player, same_hand } => {
                let own = self.seats.iter_mut().filter(|seat| seat.is_held_by(*player));
                own.for_each(|seat| seat.rematch = Some(*same_hand));
            }
            Event::Abandoned => self.current_mut()?.abandoned = true,
            Event::Closed => self.closed = true,
            Event::Missed { players } => {
                players.iter().try_for_each(|&player| self.unseat(player, Forfeit::Left))?
            }
            Event::Arrived { .. } | Event::Revealed => {}
        }
        if let Some(current) = &mut self.current {
            current.update_turns(acted, self.rules.clock.ok(), at);
            if current.ending.is_none() {
                self.seats.iter_mut().for_each(|seat| seat.rematch = None);
            }
        }
        if !matches!(event, Event::Played { .. } | Event::Advanced(_)) || self.playing().is_none() {
            self.template.clear();
            self.note_progress(at, event);
        }
        Ok(())
    }

    fn current_mut(&mut self) -> Result<&mut Match, Damaged> {
        self.current.as_mut().ok_or_else(|| Damaged::new("there is no match"))
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        self.owner = checkpoint.owner;
        self.capacity = checkpoint.capacity;
        self.seats = checkpoint.seats.iter().copied().map(Seat::new).collect();
        self.seats.iter_mut().zip(&checkpoint.wins).for_each(|(seat, &wins)| seat.wins = wins);
        (self.draws, self.moderation) = (checkpoint.draws, checkpoint.moderation.clone());
        self.keys = checkpoint.keys.clone();
        (self.matches, self.series) = (checkpoint.matches, checkpoint.series.clone());
        self.previous = checkpoint.previous.clone();
    }

    fn seat(&mut self, occupant: Occupant) {
        // Whoever leaves and comes back gets the seat that has their result.
        match self.seats.iter().position(|seat| seat.left && seat.occupant == occupant) {
            Some(index) => self.seats[index].left = false,
            None => self
                .seats
                .push(Seat { is_for_next: self.ending().is_some(), ..Seat::new(occupant) }),
        }
        self.capacity = self.capacity.max(self.taken().count());
    }

    fn unseat(&mut self, player: Id, cause: Forfeit) -> Result<(), Damaged> {
        for index in self.seats_of(player).rev().collect::<Vec<_>>() {
            self.vacate(index, cause)?;
        }
        self.owner.take_if(|owner| *owner == player);
        self.moderation.opener.take_if(|opener| *opener == player);
        Ok(())
    }

    fn vacate(&mut self, index: usize, cause: Forfeit) -> Result<(), Damaged> {
        let seat = self.seats.get_mut(index).ok_or_else(|| Damaged::new("no such seat"))?;
        (seat.left, seat.rematch) = (true, None);
        if index >= self.current.as_ref().map_or(0, Match::seats) {
            self.seats.remove(index);
        }
        if self.has_more_to_play(index) {
            let seq = self.seq;
            self.current_mut()?.forfeit(index, seq, cause)?;
        }
        Ok(())
    }

    /// At a real alley, someone who has finished may go home and keep their score.
    pub(super) fn has_more_to_play(&self, seat: usize) -> bool {
        self.playing().is_some_and(|current| {
            let is_on_move = current.turns.iter().any(|open| open.seat == seat);
            seat < current.seats() && (is_on_move || !self.rules.scorekeeping)
        })
    }
}
