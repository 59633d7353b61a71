//! Ten-pin bowling, on a simulated lane or as a scorekeeper for a real one. A sheet is scored in
//! `protocol/src/bowling/sheet.rs`, since clients need that too.

mod apply;
mod bot;
mod event;
pub mod lane;
mod scorekeeper;
mod undo;
mod view;

use serde_json::Value;
use turnhall_protocol::bowling::{self as wire, Delivery, Mode, Pins, Sheet, Throw};
use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Level, build};

use self::event::{Event, Setup};
use self::lane::Oil;
use self::undo::UndoStack;
use super::{Feats, Game, Lineup, Mover, RoomRules, Scorer, Timeout, Viewer};
use crate::cache::Cache;
use crate::{Damaged, Rng, Time, read_json};

/// A bowler who runs out of time this often in a row forfeits.
const TIMEOUTS_TO_FORFEIT: u8 = 3;

#[derive(Debug, Default)]
pub struct Bowling {
    bowlers: Vec<Bowler>,
    /// Every ball on the sheets, in the order entered.
    order: Vec<BallEntry>,
    /// The scorekeeper has no lane, and so no oil.
    oil: Option<Oil>,
    /// The last ball, if it was thrown.
    shot: Option<Shot>,
    /// How a throw went, by the number of its ball in the match. Judging it leaves this behind. A
    /// match that is loaded runs no physics until it is shown.
    delivery: Cache<(usize, Throw), Delivery>,
    /// Whether the game was ended early.
    is_ended: bool,
    undo: UndoStack,
    /// The seat of whoever made the latest entry or change.
    changed_by: Option<usize>,
}

#[derive(Debug, Default)]
struct Bowler {
    sheet: Sheet,
    resigned: bool,
    handicap: u16,
    away: bool,
    gone: bool,
    /// How many turns in a row have timed out.
    timeouts: u8,
    /// The last throw that the bowler asked for at a full rack.
    line: Option<Throw>,
}

#[derive(Debug)]
struct BallEntry {
    seat: usize,
    frame: usize,
    /// It is 0 for a ball that a correction added.
    turn: u64,
    /// The seat of whoever entered it.
    by: Option<usize>,
}

/// What it takes to show a throw again.
#[derive(Debug)]
struct Shot {
    throw: Throw,
    /// The oil as it was before the throw.
    oil: Oil,
}

impl Bowler {
    fn is_out(&self) -> bool {
        self.resigned || self.gone
    }
}

impl Bowling {
    fn unfinished(&self) -> impl Iterator<Item = (usize, &Bowler)> {
        self.bowlers.iter().enumerate().filter(|(_, b)| !b.is_out() && !b.sheet.is_complete())
    }

    /// What a bowler keeps of a game that stopped early for them, unless they forfeited it.
    fn kept(&self, Bowler { sheet, gone, resigned, .. }: &Bowler) -> Option<u16> {
        let has_stopped = (*gone || self.is_ended) && !resigned && !sheet.is_complete();
        has_stopped.then(|| sheet.total_so_far())
    }

    fn scratch(&self, bowler: &Bowler) -> u32 {
        self.kept(bowler).unwrap_or_else(|| bowler.sheet.total()).into()
    }

    /// Whoever bowled last finishes their frame; then it is the first of those furthest behind.
    /// Those who are away come after everyone else.
    fn up(&self) -> Option<usize> {
        let last = self.order.last().map(|ball| ball.seat);
        let rank = |&(seat, bowler): &(usize, &Bowler)| {
            let goes_on = last == Some(seat) && bowler.sheet.is_mid_frame();
            (bowler.away, !goes_on, bowler.sheet.frames_done())
        };
        self.unfinished().min_by_key(rank).map(|(seat, _)| seat)
    }
}

impl Game for Bowling {
    const NAME: &str = wire::NAME;
    const QUICK_SECONDS: u32 = 60;
    const BOT_PAUSE_MS: Time = 1500;
    const ACTION_HINT: &str = "On the lane a ball is a `throw` of four numbers: `board` and \
        `target` 1 to 39, `speed` 4 to 11, and `spin` -1 to 1. With the scorekeeper it is one of \
        `pins`, `standing` and `foul`.";

    type Resources = ();
    type Options = wire::Options;
    type Action = wire::Action;
    type View = wire::View;
    type Setup = Setup;
    type Event = Event;

    fn info() -> GameInfo {
        wire::info()
    }

    fn rules(options: &wire::Options) -> Result<RoomRules, String> {
        let lane = RoomRules::new(&wire::info());
        let clock = Err("A scorekeeper has no clock, since the balls are bowled at a real alley.");
        Ok(if options.mode == Mode::Lane {
            lane
        } else {
            let bots = Err("A bot cannot play where people enter the scores.");
            RoomRules { clock, bots, scorekeeping: true, mode: Some("scorekeeper"), ..lane }
        })
    }

    fn set_up(
        options: &wire::Options,
        lineup: &Lineup,
        last: Option<&Self>,
        rng: &mut Rng,
    ) -> Setup {
        let handicap = |was: &Option<usize>| Some(last?.bowlers.get((*was)?)?.handicap);
        Setup {
            oil: (options.mode == Mode::Lane).then(|| Oil::lay(rng)),
            handicaps: lineup.seats.iter().map(|was| handicap(was).unwrap_or(0)).collect(),
        }
    }

    fn start(Setup { oil, handicaps }: Setup, seats: usize) -> Result<Self, Damaged> {
        if handicaps.len() != seats {
            return Err(Damaged::new("the handicaps do not match the seats"));
        }
        let bowler = |handicap| Bowler { handicap, ..Bowler::default() };
        let bowlers = handicaps.into_iter().map(bowler).collect();
        Ok(Self { bowlers, oil, ..Self::default() })
    }

    fn to_move(&self) -> Vec<usize> {
        match self.oil {
            Some(_) => self.up().into_iter().collect(),
            None => self.unfinished().map(|(seat, _)| seat).collect(),
        }
    }

    fn judge(
        &self,
        Mover { seat, turn, by }: Mover,
        action: &wire::Action,
        _: &(),
        rng: &mut Rng,
    ) -> Result<Event, String> {
        let rack = self.bowlers[seat].sheet.rack().ok_or("That sheet is complete.")?;
        let Some(oil) = &self.oil else {
            let fall = scorekeeper::ball(action, rack)?.into();
            return Ok(Event::Entered { seat, turn, fall, by });
        };
        let (Some(asked), None, None, false) =
            (action.throw, action.pins, action.standing, action.foul)
        else {
            return Err(Self::ACTION_HINT.into());
        };
        lane::check(&asked)?;
        let delivered = lane::release(&asked, rng);
        let (left, wear, delivery) =
            lane::bowl_traced(&delivered, oil, rack.standing.unwrap_or(Pins::ALL));
        self.delivery.set((self.order.len() + 1, delivered), delivery);
        let (asked, delivered, fall) = (asked.into(), delivered.into(), rack.leaving(left)?.into());
        Ok(Event::Thrown { seat, turn, asked, delivered, fall, wear })
    }

    fn time_out(&self, Mover { seat, turn, .. }: Mover) -> Timeout<Event> {
        let forfeits = self.bowlers[seat].timeouts + 1 >= TIMEOUTS_TO_FORFEIT;
        Timeout { event: Some(Event::Lapsed { seat, turn }), forfeits }
    }

    fn apply(&mut self, event: Event) -> Result<(), Damaged> {
        self.apply_event(event)
    }

    fn resign(&mut self, seat: usize) {
        self.bowlers[seat].resigned = true;
    }

    fn view(&self, viewer: Viewer) -> wire::View {
        self.show(viewer.over)
    }

    fn scores(&self) -> Option<Vec<u32>> {
        let score = |bowler: &Bowler| self.scratch(bowler) + u32::from(bowler.handicap);
        let is_over = self.is_ended || self.unfinished().next().is_none();
        is_over.then(|| self.bowlers.iter().map(score).collect())
    }

    fn feats(&self, seat: usize) -> Feats {
        let bowler = &self.bowlers[seat];
        let scratch = self.scratch(bowler);
        let (points, game) = (scratch + u32::from(bowler.handicap), bowler.sheet.is_complete());
        Feats {
            points: Some(points),
            game: game.then_some(scratch),
            scratch: Some(scratch),
            best: None,
        }
    }

    fn bot(view: &wire::View, _: usize, level: Level, _: &(), rng: &mut Rng) -> wire::Action {
        build!(wire::Action { throw: bot::throw(view, level, rng) })
    }

    fn amend(&self, seat: usize, change: &Value, by: Scorer) -> Result<Option<Event>, String> {
        let change =
            read_json(change).map_err(|cause| format!("That is not a change: {cause}."))?;
        scorekeeper::correction(self, seat, &change, by)
    }

    fn admit(&mut self) {
        self.bowlers.push(Bowler::default());
    }

    fn take_off(&mut self, seat: usize) {
        self.remove_bowler(seat);
    }

    fn excuse(&self, seat: usize) -> Option<Event> {
        self.oil.is_none().then_some(Event::Gone { seat, gone: true, by: None })
    }

    fn has_gone(&self, seat: usize) -> bool {
        self.bowlers[seat].gone
    }

    fn is_cut_short(&self) -> bool {
        self.unfinished().next().is_some() || !self.bowlers.iter().any(|it| it.sheet.is_complete())
    }

    fn animation_ms(&self) -> Time {
        self.shot.as_ref().map_or(0, |shot| lane::showing_ms(&shot.throw))
    }
}
