//! Ten-pin bowling, on a simulated lane or as a scorekeeper for a real one. A sheet is scored in
//! `protocol/src/bowling/sheet.rs`, since clients need that too.

mod apply;
mod bot;
mod event;
pub mod lane;
mod scorekeeper;
mod view;

use serde_json::Value;
use turnhall_protocol::bowling::{self as wire, Delivery, Mode, Pins, Sheet, Throw};
use turnhall_protocol::{Level, build};

use self::event::{Event, Setup};
use self::lane::Oil;
use super::{Feats, Game, Lineup, Mover, RoomRules, Timeout, Viewer};
use crate::cache::Cache;
use crate::{Damaged, Rng, Time, read_json};

/// A bowler who runs out of time this often in a row forfeits.
const TIMEOUTS_TO_FORFEIT: u8 = 3;

#[derive(Debug)]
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
}

#[derive(Debug, Default)]
struct Bowler {
    sheet: Sheet,
    resigned: bool,
    handicap: u16,
    away: bool,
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
}

/// What it takes to show a throw again.
#[derive(Debug)]
struct Shot {
    throw: Throw,
    /// The oil as it was before the throw.
    oil: Oil,
}

impl Bowling {
    fn unfinished(&self) -> impl Iterator<Item = (usize, &Bowler)> {
        self.bowlers.iter().enumerate().filter(|(_, b)| !b.resigned && !b.sheet.is_complete())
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

    fn rules(options: &wire::Options) -> Result<RoomRules, String> {
        let lane = RoomRules::new(1..=12);
        let clock = Err("A scorekeeper has no clock, since the balls are bowled at a real alley.");
        Ok(if options.mode == Mode::Lane {
            lane
        } else {
            RoomRules { clock, scorekeeping: true, mode: Some("scorekeeper"), ..lane }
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
        Ok(Self { bowlers, order: Vec::new(), oil, shot: None, delivery: Cache::default() })
    }

    fn to_move(&self) -> Vec<usize> {
        match self.oil {
            Some(_) => self.up().into_iter().collect(),
            None => self.unfinished().map(|(seat, _)| seat).collect(),
        }
    }

    fn judge(
        &self,
        Mover { seat, turn }: Mover,
        action: &wire::Action,
        _: &(),
        rng: &mut Rng,
    ) -> Result<Event, String> {
        let rack = self.bowlers[seat].sheet.rack().ok_or("That sheet is complete.")?;
        let Some(oil) = &self.oil else {
            return Ok(Event::Entered {
                seat,
                turn,
                fall: scorekeeper::ball(action, rack)?.into(),
            });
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

    fn time_out(&self, Mover { seat, turn }: Mover) -> Timeout<Event> {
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
        let score = |bowler: &Bowler| u32::from(bowler.sheet.total()) + u32::from(bowler.handicap);
        self.unfinished().next().is_none().then(|| self.bowlers.iter().map(score).collect())
    }

    fn feats(&self, seat: usize) -> Feats {
        let Bowler { sheet, handicap, .. } = &self.bowlers[seat];
        let total = u32::from(sheet.total());
        let game = sheet.rack().is_none().then_some(total);
        Feats { points: Some(total + u32::from(*handicap)), game, best: None }
    }

    fn bot(view: &wire::View, _: usize, level: Level, _: &(), rng: &mut Rng) -> wire::Action {
        build!(wire::Action { throw: bot::throw(view, level, rng) })
    }

    fn amend(&self, seat: usize, change: &Value) -> Result<Option<Event>, String> {
        let change =
            read_json(change).map_err(|cause| format!("That is not a change: {cause}."))?;
        scorekeeper::correction(seat, &self.bowlers[seat], &change)
    }

    fn admit(&mut self) {
        self.bowlers.push(Bowler::default());
    }
}
