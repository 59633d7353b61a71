//! Deciding moves, corrections and resignations.

use turnhall_protocol::{Amend, ErrorCode, Play, Refusal, Resign};

use super::event::{Accepted, Event};
use super::matches::Match;
use super::{Decision, Room, refuse_if};
use crate::games::{Mover, Scorer};
use crate::{Id, Rng};

impl Room {
    pub(super) fn play(&self, player: Id, play: &Play, rng: &mut Rng) -> Decision {
        if self.is_repeat(player, play) {
            return Ok(None);
        }
        let current = self.in_progress()?;
        let Some(open) = current.turns.iter().find(|open| open.turn == play.turn) else {
            return Err(match (1..current.next_turn).contains(&play.turn) {
                true => ErrorCode::StaleTurn.because("That turn is over: the match has moved on."),
                false => ErrorCode::NotYourTurn.because("That turn has not been given out."),
            });
        };
        if self.seat_of(player).is_none() {
            return Err(ErrorCode::NotYourTurn.because("You have no seat: you are only watching."));
        }
        if !self.rules.scorekeeping && !self.seats[open.seat].is_held_by(player) {
            return Err(ErrorCode::NotYourTurn.because("It is not your turn."));
        }
        self.check_may_score(player, open.seat)?;
        let mover = Mover { by: self.own_seat(player), ..open.mover() };
        let (action, event) = (current.game.judge(mover, &play.action, rng))
            .map_err(|cause| ErrorCode::IllegalAction.because(cause))?;
        let accepted = Accepted { seat: open.seat, turn: open.turn, by: Some(player), action };
        Ok(Some(Event::Played { accepted, event }))
    }

    /// In a room that keeps score, the player who entered the action for a turn.
    pub fn who_entered(&self, turn: u64) -> Option<Id> {
        let current = self.current.as_ref().filter(|_| self.rules.scorekeeping)?;
        current.accepted.iter().find(|accepted| accepted.turn == turn)?.by
    }

    fn is_repeat(&self, player: Id, play: &Play) -> bool {
        if self.open_turns().any(|open| open.turn == play.turn) {
            return false;
        }
        let now = self.current.iter().flat_map(|it| it.accepted.iter().chain(&it.of_removed_seats));
        let before = self.previous.iter().flat_map(|previous| &previous.last);
        now.chain(before).find(|accepted| accepted.turn == play.turn).is_some_and(|accepted| {
            accepted.by == Some(player)
                && self.game.canonical(&play.action).as_ref() == Some(&accepted.action)
        })
    }

    pub(super) fn amend(&self, player: Id, amend: &Amend) -> Decision {
        let cause = "The server judges this game, so there is nothing to correct.";
        refuse_if(!self.rules.scorekeeping, cause)?;
        let Some(key) = self.keys.unused(player, &amend.key) else { return Ok(None) };
        if self.owner != Some(player) {
            self.require_seat(player)?;
        }
        let current = (self.current.as_ref())
            .filter(|current| current.id.is(&amend.match_id))
            .ok_or_else(not_the_current_match)?;
        if current.abandoned {
            return Err(ErrorCode::WrongPhase.because("That match was abandoned."));
        }
        let seat = amend.seat;
        if seat >= current.seats() {
            return Err(ErrorCode::BadRequest.because(format!("The match has no seat {seat}.")));
        }
        self.check_may_score(player, seat)?;
        let is_muted = self.muted().contains(&player);
        refuse_if(
            is_muted && self.playing().is_none(),
            "While you are muted, you cannot reopen a match.",
        )?;
        let scorer = Scorer { seat: self.own_seat(player), is_muted };
        let event = (current.game.amend(seat, &amend.change, scorer))
            .map_err(|cause| ErrorCode::IllegalAction.because(cause))?;
        Ok(event.map(|event| Event::Amended { seat, by: player, key, event }))
    }

    pub(super) fn resign(&self, player: Id, resign: &Resign) -> Decision {
        let first = self.require_seat(player)?;
        let seat = resign.seat.or(self.own_seat(player)).unwrap_or(first);
        if let Some(id) = &resign.match_id {
            let is_current = self.is_current(id)?;
            if !is_current || self.playing().is_none() {
                return Ok(None);
            }
        }
        let is_theirs = self.seats.get(seat).is_some_and(|seat| seat.is_held_by(player));
        refuse_if(!is_theirs, "You can resign only your own seat or one of your guests'.")?;
        if self.current.as_ref().is_some_and(|current| current.has_forfeited(seat)) {
            return Ok(None);
        }
        if seat >= self.in_progress()?.seats() {
            return Err(ErrorCode::NotSeated.because("That seat is waiting for the next match."));
        }
        Ok(Some(Event::Resigned { seat }))
    }

    /// What lets a player who leaves keep the scores of their seats, where the game allows that.
    pub(super) fn excuses_to_leave(&self, player: Id) -> Vec<Event> {
        let excuse = |seat| {
            let event = self.playing()?.game.excuse(seat)?;
            Some(Event::Amended { seat, by: player, key: None, event })
        };
        self.seats_of(player)
            .filter(|&seat| self.has_more_to_play(seat))
            .filter_map(excuse)
            .collect()
    }

    /// Whether an id names the current match or the previous one. Any other id is refused.
    pub(super) fn is_current(&self, id: &str) -> Result<bool, Refusal> {
        match (&self.current, &self.previous) {
            (Some(current), _) if current.id.is(id) => Ok(true),
            (_, Some(previous)) if previous.id.is(id) => Ok(false),
            _ => Err(not_the_current_match()),
        }
    }

    pub(super) fn in_progress(&self) -> Result<&Match, Refusal> {
        self.playing().ok_or_else(|| {
            ErrorCode::WrongPhase.because(match self.current {
                None => "The match has not started yet.",
                Some(_) => "The match is over.",
            })
        })
    }
}

fn not_the_current_match() -> Refusal {
    ErrorCode::WrongPhase.because("That is not the room's current match.")
}
