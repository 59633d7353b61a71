//! A match as its room sees it: open turns, forfeits and places.

use super::event::{Accepted, Checkpoint};
use super::record::{Cause, Ending, Forfeit};
use crate::games::{AnyMatch, Clock, Mover, moved_up};
use crate::{Damaged, Id, Time};

#[derive(Debug)]
pub struct Match {
    pub id: Id,
    /// The format of its checkpoint.
    pub format: u32,
    pub game: Box<dyn AnyMatch>,
    /// The seats on move, in order.
    pub turns: Vec<OpenTurn>,
    /// When the game's pause ends, if it is at one.
    pub resumes_at: Option<Time>,
    /// The lowest turn number that the room has not given out.
    pub next_turn: u64,
    pub accepted: Vec<Accepted>,
    /// The actions of seats that were taken off. They are kept only so that a repeat is known.
    pub of_removed_seats: Vec<Accepted>,
    /// How often the game has moved on without an action.
    pub advances: u32,
    /// In a heat, the last seat that is still in plays on for its score.
    is_heat: bool,
    pub replayed: bool,
    /// Whether a bot took a seat over, or a player was put out.
    pub was_interfered_with: bool,
    pub abandoned: bool,
    pub ending: Option<Ending>,
    /// A seat that has forfeited has that event's sequence number here, and the cause.
    forfeits: Vec<Option<(u64, Forfeit)>>,
}

/// A seat that is on move.
#[derive(Clone, Copy, Debug)]
pub struct OpenTurn {
    pub seat: usize,
    pub turn: u64,
    /// When the seat got this turn.
    pub since: Time,
    /// When the seat's clock starts: in an earlier turn, or once the last action has been shown.
    pub clock_from: Time,
}

impl OpenTurn {
    pub fn mover(self) -> Mover {
        Mover { seat: self.seat, turn: self.turn, by: None }
    }
}

impl Match {
    pub fn new(
        id: Id,
        game: Box<dyn AnyMatch>,
        room: &Checkpoint,
        first_turn: u64,
        replayed: bool,
    ) -> Self {
        Self {
            id,
            format: room.format,
            game,
            turns: Vec::new(),
            resumes_at: None,
            next_turn: first_turn,
            accepted: Vec::new(),
            of_removed_seats: Vec::new(),
            advances: 0,
            is_heat: room.settings.is_heat(),
            replayed,
            was_interfered_with: false,
            abandoned: false,
            ending: None,
            forfeits: vec![None; room.seats.len()],
        }
    }

    /// How many of the room's seats are in this match. They come first in the room.
    pub fn seats(&self) -> usize {
        self.forfeits.len()
    }

    pub fn has_forfeited(&self, seat: usize) -> bool {
        self.forfeit_of(seat).is_some()
    }

    pub fn forfeit_of(&self, seat: usize) -> Option<Forfeit> {
        self.forfeits.get(seat)?.map(|(_, forfeit)| forfeit)
    }

    /// Whether the match is over, and too few took part in it for its places to mean anything. One
    /// idle pupil does not spoil a match that a class has played out.
    pub fn has_ended_unplayed(&self) -> bool {
        let Some(ending) = self.ending.as_ref().filter(|_| self.format >= 2) else { return false };
        let has_moved = |&seat: &usize| self.accepted.iter().any(|action| action.seat == seat);
        let needed = if ending.cause == Cause::Played { 2 } else { self.seats() };
        (0..self.seats()).filter(has_moved).take(needed).count() < needed
    }

    pub fn admit(&mut self) {
        self.forfeits.push(None);
        self.game.admit();
    }

    pub fn take_off(&mut self, seat: usize) -> Result<(), Damaged> {
        if seat >= self.seats() {
            return Err(Damaged::new("no such seat"));
        }
        let renumber = |other: &mut usize| moved_up(*other, seat).map(|now| *other = now).is_some();
        self.turns.retain_mut(|open| renumber(&mut open.seat));
        let removed = self.accepted.extract_if(.., |action| !renumber(&mut action.seat));
        self.of_removed_seats.extend(removed);
        self.forfeits.remove(seat);
        self.game.take_off(seat);
        Ok(())
    }

    pub fn forfeit(&mut self, seat: usize, seq: u64, cause: Forfeit) -> Result<(), Damaged> {
        let forfeit = self.forfeits.get_mut(seat).ok_or_else(|| Damaged::new("no such seat"))?;
        forfeit.get_or_insert((seq, cause));
        self.game.resign(seat);
        Ok(())
    }

    /// Brings the ending and the open turns up to date after an event. A seat that is put on move,
    /// or that `acted` and stays on move, gets a new turn number; the others keep theirs.
    pub fn update_turns(&mut self, acted: Option<usize>, clock: Option<Clock>, now: Time) {
        self.ending = self.find_ending();
        let on_move = if self.ending.is_some() { Vec::new() } else { self.game.to_move() };
        let shown_at = now + acted.map_or(0, |_| self.game.animation_ms());
        let reopen = |seat| {
            let before = self.turns.iter().find(|open| open.seat == seat);
            if let Some(&open) = before.filter(|_| acted != Some(seat)) {
                return open;
            }
            let running = before.filter(|_| clock == Some(Clock::WhileOnMove));
            self.next_turn += 1;
            OpenTurn {
                seat,
                turn: self.next_turn - 1,
                since: now,
                clock_from: running.map_or(shown_at, |o| o.clock_from),
            }
        };
        self.turns = on_move.into_iter().map(reopen).collect();
        let pause = self.game.pause_ms().filter(|_| self.ending.is_none());
        self.resumes_at = pause.map(|ms| self.resumes_at.unwrap_or(now + ms));
    }

    /// Starts every open clock again in full, and so a pause.
    pub fn restart_clocks(&mut self, now: Time) {
        self.turns.iter_mut().for_each(|open| (open.since, open.clock_from) = (now, now));
        self.resumes_at = self.resumes_at.and(self.game.pause_ms()).map(|ms| now + ms);
    }

    fn find_ending(&self) -> Option<Ending> {
        let still_in = self.forfeits.iter().filter(|forfeit| forfeit.is_none()).count();
        let is_decided = still_in <= usize::from(!self.is_heat);
        let (scores, cause) = match self.forfeits.iter().flatten().max() {
            _ if self.abandoned => (Vec::new(), Cause::Abandoned),
            Some((_, Forfeit::Timeout)) if is_decided => (Vec::new(), Cause::Timeout),
            Some(_) if is_decided => (Vec::new(), Cause::Resigned),
            _ => {
                let scores = self.game.scores()?;
                let is_blank = |seat| self.game.feats(seat).scratch == Some(0);
                match self.game.is_cut_short() {
                    // Handicaps alone win nothing.
                    true if (0..self.seats()).all(is_blank) => (Vec::new(), Cause::Unfinished),
                    true => (scores, Cause::Unfinished),
                    false => (scores, Cause::Played),
                }
            }
        };
        // Those who stayed rank by score, above those who forfeited, who rank by how long they stayed.
        let rank = |seat: usize| match self.forfeits[seat] {
            None => (true, scores.get(seat).map_or(0, |&score| score.into())),
            Some((seq, _)) => (false, seq),
        };
        let place = |seat| 1 + (0..self.seats()).filter(|&other| rank(other) > rank(seat)).count();
        Some(Ending { places: (0..self.seats()).map(place).collect(), cause })
    }
}
