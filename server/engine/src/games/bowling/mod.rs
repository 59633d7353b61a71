//! Ten-pin bowling.

mod event;

use turnhall_protocol::bowling::{self as wire, Ball, Mode, Sheet};
use turnhall_protocol::{View, build};

use self::event::{Event, Setup};
use super::{Game, Lapse, Lineup, Mover, Terms, Viewer};
use crate::{Damaged, Rng};

#[derive(Debug)]
pub struct Bowling {
    bowlers: Vec<Bowler>,
    last: Option<wire::LastBall>,
}

#[derive(Clone, Debug, Default)]
struct Bowler {
    sheet: Sheet,
    resigned: bool,
}

impl Bowling {
    fn unfinished(&self) -> impl Iterator<Item = (usize, &Bowler)> {
        self.bowlers.iter().enumerate().filter(|(_, b)| !b.resigned && !b.sheet.is_complete())
    }

    /// Whoever bowled last finishes their frame; then it is the first of those furthest behind.
    fn up(&self) -> Option<usize> {
        let last = self.last.as_ref().map(|last| last.seat);
        let order = |&(seat, bowler): &(usize, &Bowler)| {
            (!(last == Some(seat) && bowler.sheet.is_mid_frame()), bowler.sheet.frames_done())
        };
        self.unfinished().min_by_key(order).map(|(seat, _)| seat)
    }
}

impl Game for Bowling {
    const NAME: &str = wire::NAME;
    const QUICK_SECONDS: u32 = 60;
    const ACTION_HINT: &str = "A ball is one of `pins`, `standing` and `foul`.";

    type Kit = ();
    type Options = wire::Options;
    type Action = wire::Action;
    type Setup = Setup;
    type Event = Event;

    fn terms(options: &wire::Options) -> Result<Terms, String> {
        if options.mode != Mode::Scorekeeper {
            return Err("Bowling needs the mode `scorekeeper`.".into());
        }
        let clock = Err("A scorekeeper has no clock, since the balls are bowled at a real alley.");
        Ok(Terms { clock, informal: true, ..Terms::open(1..=12) })
    }

    fn set_up(_: &wire::Options, _: &Lineup, _: Option<&Self>, _: &mut Rng) -> Setup {
        Setup {}
    }

    fn start(_: Setup, seats: usize) -> Result<Self, Damaged> {
        Ok(Self { bowlers: vec![Bowler::default(); seats], last: None })
    }

    fn to_move(&self) -> Vec<usize> {
        self.unfinished().map(|(seat, _)| seat).collect()
    }

    fn judge(
        &self,
        Mover { seat, turn }: Mover,
        action: &wire::Action,
        _: &(),
        _: &mut Rng,
    ) -> Result<Event, String> {
        let rack = self.bowlers[seat].sheet.rack().ok_or("That sheet is complete.")?;
        let ball = match (action.pins, action.standing, action.foul) {
            (Some(pins), None, false) => rack.felling(pins)?,
            (None, Some(left), false) => rack.leaving(left)?,
            (None, None, true) => Ball::FOUL,
            _ => return Err(Self::ACTION_HINT.into()),
        };
        Ok(Event::Entered { seat, turn, fall: ball.into() })
    }

    fn time_out(&self, _: Mover) -> Lapse<Event> {
        Lapse { event: None, forfeits: true }
    }

    fn apply(&mut self, Event::Entered { seat, turn, fall }: Event) -> Result<(), Damaged> {
        let bowler = self.bowlers.get_mut(seat).ok_or_else(|| Damaged::new("no such bowler"))?;
        fall.write_on(&mut bowler.sheet)?;
        let pins = bowler.sheet.frames().iter().flatten().last().map_or(0, |ball| ball.pins());
        let mark = bowler.sheet.marks().concat().pop().unwrap_or('-');
        self.last = Some(build!(wire::LastBall { seat, turn, pins, mark }));
        Ok(())
    }

    fn resign(&mut self, seat: usize) {
        self.bowlers[seat].resigned = true;
    }

    fn admit(&mut self) {
        self.bowlers.push(Bowler::default());
    }

    fn view(&self, viewer: Viewer) -> View {
        let up = self.up().filter(|_| !viewer.over);
        let rack = up.and_then(|seat| self.bowlers[seat].sheet.rack());
        View::Bowling(Box::new(build!(wire::View {
            mode: Mode::Scorekeeper,
            sheets: self.bowlers.iter().map(|bowler| (&bowler.sheet).into()).collect(),
            up,
            pins_left: rack.map_or(0, |rack| rack.count),
            standing: rack.and_then(|rack| rack.standing),
            last: self.last.clone(),
        })))
    }

    fn scores(&self) -> Option<Vec<u32>> {
        let totals = self.bowlers.iter().map(|bowler| bowler.sheet.total().into());
        self.unfinished().next().is_none().then(|| totals.collect())
    }
}
