//! A room's state as this terminal sees it: which seats it plays, and which turn it may answer.

use std::time::Duration;

use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Forfeit, Phase, RoomState, Seat, Turn};

use super::{Catalogue, Choice, Game, Roster, catalogue};
use crate::terminal::ui::text::{listed_briefly, shortened};

/// A name that has a tag is cut to this, so that a narrow column does not lose the tag.
const TAGGED_NAME_WIDTH: usize = 8;

/// A key that lands this soon after someone else's entry was meant for the sheet before it.
const REACTION: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct RoomView {
    pub state: RoomState,
    /// This terminal plays the seats of this player. A spectator has none.
    pub player: Option<String>,
    /// A replay has no need of these.
    pub(super) games: Option<Catalogue>,
    /// Each seat's [`label`].
    pub(super) names: Vec<String>,
    /// Who has only just entered a move, and for how much longer that holds.
    pub(super) fresh_entry: Option<(String, Duration)>,
    /// The look-up is passed in, since every game imports this type and it must not import them.
    pub(super) game_for: fn(&RoomState) -> Option<&dyn Game>,
}

/// A seat's name, with its tag if someone else has a name like it.
pub fn label(Seat { name, tag, .. }: &Seat) -> String {
    tag.as_ref()
        .map_or(name.clone(), |tag| format!("{} #{tag}", shortened(name, TAGGED_NAME_WIDTH)))
}

/// Why a seat is out of its match, to stand beside its name.
pub fn forfeit_note(forfeit: Option<Forfeit>) -> &'static str {
    match forfeit {
        Some(Forfeit::Timeout) => "out of time",
        Some(Forfeit::Left) => "left",
        Some(Forfeit::Removed) => "removed",
        Some(Forfeit::Banned) => "banned",
        Some(Forfeit::Resigned) | None => "resigned",
        Some(_) => "out",
    }
}

impl RoomView {
    pub fn game(&self) -> Option<&dyn Game> {
        (self.game_for)(&self.state)
    }

    /// The game as the server describes it.
    pub fn info(&self) -> Option<&GameInfo> {
        self.games.as_ref()?.find(&self.state.game)
    }

    pub fn name(&self, seat: usize) -> &str {
        self.names.get(seat).map_or("Someone", String::as_str)
    }

    pub fn names(&self) -> Vec<&str> {
        self.names.iter().map(String::as_str).collect()
    }

    /// Lists the taken seats that fit, as in a sentence.
    pub fn names_where(&self, fits: impl Fn(&Seat) -> bool) -> String {
        let seats = self.state.seats.iter().zip(self.names());
        listed_briefly(seats.filter(|(it, _)| !it.left && fits(it)).map(|(_, name)| name).collect())
    }

    /// Why a seat is out of the match, if it is.
    pub fn forfeit_note(&self, seat: usize) -> Option<&'static str> {
        self.state.seats.get(seat).filter(|it| it.resigned).map(|it| forfeit_note(it.forfeit))
    }

    pub fn roster(&self) -> Roster<'_> {
        Roster { names: self.names(), own: self.own_seats().collect() }
    }

    pub fn taken_seats(&self) -> impl Iterator<Item = &Seat> {
        self.state.seats.iter().filter(|seat| !seat.left)
    }

    /// A player holds their own seat and those of their guests.
    pub fn holds(&self, seat: usize) -> bool {
        self.player.as_ref().is_some_and(|player| self.state.is_held_by(seat, player))
    }

    pub fn own_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.state.seats.len()).filter(|&seat| self.holds(seat))
    }

    pub fn is_seated(&self) -> bool {
        self.own_seats().next().is_some()
    }

    /// A player whose seats have all resigned is no longer playing.
    pub fn is_playing(&self) -> bool {
        let mut seats = self.own_seats().map(|seat| &self.state.seats[seat]);
        self.state.phase == Phase::Playing && seats.any(|seat| !seat.resigned)
    }

    pub fn is_owner(&self) -> bool {
        self.player.is_some() && self.player == self.state.owner
    }

    /// An owner who only stands in for the room's opener can start matches, and little else.
    pub fn is_in_charge(&self) -> bool {
        self.is_owner() && self.state.opener.is_none()
    }

    /// Whether the player has a seat for themselves, and not only for guests.
    pub fn has_own_seat(&self) -> bool {
        self.own_seats().any(|seat| !self.state.seats[seat].guest)
    }

    /// A host is an owner who has no seat.
    pub fn is_hosting(&self) -> bool {
        self.is_owner() && !self.is_seated() && !self.has_stand_in()
    }

    /// A stand-in is a bot that was handed the player's seat.
    pub fn has_stand_in(&self) -> bool {
        self.player.is_some() && self.taken_seats().any(|seat| seat.stands_in_for == self.player)
    }

    pub fn has_asked_for_rematch(&self) -> bool {
        self.own_seats().any(|seat| self.state.seats[seat].rematch)
    }

    /// Names the people who have asked for a rematch, or else those who have not.
    pub fn rematch_names(&self, have_asked: bool) -> String {
        self.names_where(|seat| !seat.guest && seat.bot.is_none() && seat.rematch == have_asked)
    }

    /// The game's own menu is open only to a player who is alone after a match.
    pub fn menu(&self) -> Option<Vec<Choice>> {
        let is_alone =
            self.is_seated() && self.taken_seats().count() == 1 && self.state.tournament.is_none();
        let is_open = self.state.phase == Phase::Finished && !self.has_asked_for_rematch();
        let game = self.game().filter(|_| is_alone && is_open)?;
        Some(game.solo_menu()).filter(|menu| !menu.is_empty())
    }

    pub fn is_simultaneous(&self) -> bool {
        self.game().is_some_and(Game::is_simultaneous)
    }

    /// Counts down the clocks, which a state gives only as they stood when it was sent.
    pub fn count_down(&mut self, elapsed: Duration) {
        let elapsed_ms = u64::try_from(elapsed.as_millis()).unwrap_or(u64::MAX);
        let fresh = self.fresh_entry.take().filter(|(_, left)| *left > elapsed);
        self.fresh_entry = fresh.map(|(who, left)| (who, left - elapsed));
        let clocks = self.state.to_move.iter_mut().filter_map(|turn| turn.ms_left.as_mut());
        for ms_left in clocks.chain(&mut self.state.pause_ms_left) {
            *ms_left = ms_left.saturating_sub(elapsed_ms);
        }
    }

    /// Notes whether someone else has entered a move since the state before.
    pub fn follow(&mut self, before: &Self) {
        let is_same_match = before.state.match_id == self.state.match_id;
        let views = self.game().zip(before.state.view.as_ref()).filter(|_| is_same_match);
        let entry =
            views.and_then(|(game, earlier)| game.entry_by_another(earlier, &self.roster()));
        self.fresh_entry = entry.map(|who| (who, REACTION)).or(before.fresh_entry.clone());
    }

    /// Refuses an entry that cannot have been meant for this state.
    pub fn check_seen(&self) -> Result<(), String> {
        match &self.fresh_entry {
            Some((who, _)) => Err(format!("Not entered: {who} was first. Look at the sheet.")),
            None => Ok(()),
        }
    }

    /// Whether the room only records games that are played elsewhere. It then has no clock or bot,
    /// and being offline means nothing.
    pub fn keeps_score(&self) -> bool {
        let mode = self.state.options.as_ref().and_then(|options| options["mode"].as_str());
        mode == Some(catalogue::SCOREKEEPER)
    }

    pub fn is_absent(&self, seat: &Seat) -> bool {
        !seat.online && !self.keeps_score()
    }

    /// What is left on a clock, which waits while the move before is shown.
    pub fn ms_left(&self, turn: &Turn) -> Option<u64> {
        let most = self.state.turn_seconds.map_or(u64::MAX, |seconds| 1000 * u64::from(seconds));
        turn.ms_left.map(|ms| ms.min(most))
    }

    /// The match goes on by itself, with nobody on move until then.
    pub fn is_paused(&self) -> bool {
        self.state.phase == Phase::Playing && self.state.to_move.is_empty()
    }

    /// A latecomer sat down after the last match had ended.
    pub fn is_latecomer(&self) -> bool {
        let played = self.state.outcome.as_ref().map(|outcome| outcome.places.len());
        self.own_seats().next().zip(played).is_some_and(|(first, played)| first >= played)
    }

    /// The match may be waiting for fewer turns than are open.
    pub fn awaited(&self) -> impl Iterator<Item = &Turn> {
        let game = self.game();
        self.state.to_move.iter().filter(move |turn| game.is_some_and(|game| game.is_up(turn.seat)))
    }

    pub fn offline_seat(&self) -> Option<usize> {
        let is_offline =
            |&seat: &usize| self.state.seats.get(seat).is_some_and(|seat| self.is_absent(seat));
        self.awaited().map(|turn| turn.seat).find(is_offline)
    }

    pub fn own_turn(&self) -> Option<&Turn> {
        self.awaited().find(|turn| self.holds(turn.seat))
    }

    /// A move typed now is for this terminal's own turn, or for another's if the game allows that.
    pub fn playable_turn(&self) -> Option<&Turn> {
        let for_others = self.is_seated() && self.game().is_some_and(Game::anyone_may_enter);
        self.own_turn().or_else(|| self.awaited().next().filter(|_| for_others))
    }

    pub fn why_cannot_move(&self) -> String {
        String::from(match self.state.phase {
            _ if self.has_stand_in() => "A bot has your seat.",
            _ if self.is_hosting() => "You are hosting.",
            _ if !self.is_seated() => "You are only watching.",
            Phase::Waiting => "The match has not started.",
            Phase::Playing if self.is_paused() => "The round is over. Wait for the next.",
            Phase::Playing if self.is_simultaneous() => "Others are still playing.",
            Phase::Playing => "It is not your turn.",
            Phase::Finished => "The match is over.",
        })
    }

    /// Says how to return, if quitting now would leave a match unfinished.
    pub fn exit_message(&self) -> Option<String> {
        (self.is_seated() && self.state.phase != Phase::Finished).then(|| self.rejoin_advice())
    }

    pub fn rejoin_advice(&self) -> String {
        format!("Your seat is kept: join {} under the same name to return.", self.state.code)
    }
}
