//! Bots in a room: seating them, and giving them their turns.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use turnhall_protocol::{ErrorCode, HandOver, Level, Refusal};

use super::event::{Accepted, Event};
use super::matches::OpenTurn;
use super::{Change, Context, Decision, Occupant, Room, refuse_if};
use crate::games::Thinker;
use crate::{Id, Rng, Time};

/// A bot in a seat. It is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    /// The room's bots of each skill are numbered from 1.
    number: usize,
    /// The player whose seat it was handed.
    pub(super) stands_in_for: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Skill {
    Easy,
    Medium,
    Hard,
}

/// A bot's turn. It uses only what the seat may know, and can be thought about on any thread.
pub struct BotTurn {
    turn: u64,
    is_slow: bool,
    thinker: Thinker,
}

/// What a bot has decided.
pub struct BotMove {
    turn: u64,
    action: Value,
}

impl BotTurn {
    /// Whether it may take far longer than some milliseconds, as an outside game's search does.
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    /// Chooses an action.
    pub fn think(self, rng: &mut Rng) -> BotMove {
        BotMove { turn: self.turn, action: (self.thinker)(rng) }
    }
}

impl Bot {
    /// The bot of a level with the lowest number that is not in use.
    pub(crate) fn new(
        level: Level,
        stands_in_for: Option<Id>,
        is_used: impl Fn(Self) -> bool,
    ) -> Self {
        let skill = match level {
            Level::Easy => Skill::Easy,
            Level::Medium => Skill::Medium,
            Level::Hard => Skill::Hard,
        };
        let numbered = |number| Self { skill, number, stands_in_for };
        numbered((1..).find(|&number| !is_used(numbered(number))).unwrap_or(1))
    }

    pub(crate) fn level(self) -> Level {
        match self.skill {
            Skill::Easy => Level::Easy,
            Skill::Medium => Level::Medium,
            Skill::Hard => Level::Hard,
        }
    }

    pub(super) fn name(self, name_of: impl Fn(Id) -> String) -> String {
        match (self.stands_in_for, self.number) {
            (Some(player), _) => format!("Bot for {}", name_of(player)),
            (None, 1) => format!("{:?} bot", self.skill),
            (None, number) => format!("{:?} bot {number}", self.skill),
        }
    }
}

impl Room {
    /// The turn of a bot that has paused for long enough.
    pub fn bot_turn(&self, now: Time) -> Option<BotTurn> {
        let (_, open, bot) =
            self.bots_on_move().min_by_key(|&(at, ..)| at).filter(|it| it.0 <= now)?;
        let thinker = self.playing()?.game.bot(open.seat, bot.level());
        let is_slow = self.rules.has_scenes && bot.skill != Skill::Easy;
        Some(BotTurn { turn: open.turn, is_slow, thinker })
    }

    /// Plays a bot's move, which is judged like anyone's. A bot that breaks the rules resigns,
    /// since it would only try the same again.
    pub fn play_bot(&mut self, BotMove { turn, action }: BotMove, context: &mut Context) -> Change {
        let open = self.bots_on_move().map(|(_, open, _)| open).find(|open| open.turn == turn);
        let event = self.playing().zip(open).map(|(current, open)| {
            match current.game.judge(open.mover(), &action, context.rng) {
                Ok((action, event)) => {
                    let accepted = Accepted { seat: open.seat, turn, by: None, action };
                    Event::Played { accepted, event }
                }
                Err(_) => Event::Resigned { seat: open.seat },
            }
        });
        self.apply_all(event, context)
    }

    /// Each bot that is on move, with the time at which it acts.
    pub(super) fn bots_on_move(&self) -> impl Iterator<Item = (Time, OpenTurn, Bot)> {
        self.open_turns().filter_map(|&open| {
            let bot = self.seats.get(open.seat)?.occupant.bot()?;
            // The pause varies, as a person's does, and is never long enough to lose on time.
            let usual = if self.settings.fast_bots { 0 } else { self.game.bot_pause_ms() };
            let pause = usual + usual * (open.turn * 7 % 11) / 20;
            let most =
                self.settings.turn_seconds.map_or(pause, |seconds| Time::from(seconds) * 100);
            Some((open.since + pause.min(most), open, bot))
        })
    }

    pub(super) fn add_bot(&self, player: Id, level: Level, key: &Option<String>) -> Decision {
        let Some(key) = self.keys.unused(player, key) else { return Ok(None) };
        let occupant = self.new_bot(player, level, None)?;
        self.check_unlocked_for(player)?;
        // A stand-in may need an opponent, but must not fill the seats that the opener meant for others.
        if self.taken().count() > 1 {
            self.check_in_charge(player)?;
        }
        if self.free() == 0 {
            return Err(self.no_further_seat());
        }
        Ok(Some(Event::Seated { occupant, key }))
    }

    pub(super) fn hand_over(&self, player: Id, request: &HandOver, context: &Context) -> Decision {
        let seat = request.seat;
        let holder = self.seats.get(seat).map(|seat| seat.occupant);
        let stands_in_for =
            holder.and_then(|it| it.holder().filter(|&id| it == Occupant::Player(id)));
        let occupant = self.new_bot(player, request.bot, stands_in_for)?;
        let holder = holder
            .ok_or_else(|| ErrorCode::BadRequest.because(format!("There is no seat {seat}.")))?;
        let (true, Some(holder)) = (self.is_current(&request.match_id)?, holder.holder()) else {
            return Ok(None);
        };
        refuse_if(self.in_progress()?.has_forfeited(seat), "That seat is out of the match.")?;
        let refuse = |cause: String| Err(ErrorCode::NotAllowed.because(cause));
        let deadline = context.presence.offline_deadline(holder);
        match deadline.map(|at| at.saturating_sub(context.now).div_ceil(1000)) {
            Some(0) => Ok(Some(Event::Reseated { seat, occupant })),
            Some(seconds) => refuse(format!("They get a minute to come back: {seconds} s more.")),
            None => refuse("That player is online.".into()),
        }
    }

    /// Gives a player back the seat that a bot was handed.
    pub(super) fn reclaim(&self, player: Id) -> Option<Event> {
        let is_theirs = |bot: Bot| bot.stands_in_for == Some(player);
        let seat = (self.seats.iter())
            .position(|seat| !seat.left && seat.occupant.bot().is_some_and(is_theirs))?;
        Some(Event::Reseated { seat, occupant: Occupant::Player(player) })
    }

    fn new_bot(
        &self,
        asker: Id,
        level: Level,
        stands_in_for: Option<Id>,
    ) -> Result<Occupant, Refusal> {
        refuse_if(self.owner != Some(asker), "Only the room's owner can seat a bot.")?;
        self.rules.bots.map_err(|reason| ErrorCode::NotAllowed.because(reason))?;
        let is_used = |bot| self.seats.iter().any(|seat| seat.occupant == Occupant::Bot(bot));
        Ok(Occupant::Bot(Bot::new(level, stands_in_for, is_used)))
    }
}
