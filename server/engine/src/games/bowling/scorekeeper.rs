//! Judging what people at a real alley enter and correct.

use turnhall_protocol::bowling::{Action, Ball, Change, Rack};

use super::Bowler;
use super::event::Event;

const DEFAULT_BASIS: u16 = 230;
const DEFAULT_PERCENT: u16 = 90;

pub fn ball(action: &Action, rack: Rack) -> Result<Ball, String> {
    match (action.pins, action.standing, action.foul, action.throw) {
        (Some(pins), None, false, None) => rack.felling(pins),
        (None, Some(left), false, None) => rack.leaving(left),
        (None, None, true, None) => Ok(Ball::FOUL),
        _ => Err("With the scorekeeper, a ball is one of `pins`, `standing` and `foul`.".into()),
    }
}

/// The event for a correction, or none if it would change nothing.
pub fn correction(seat: usize, bowler: &Bowler, change: &Change) -> Result<Option<Event>, String> {
    let frame = change.frame.zip(change.balls.as_deref());
    let pins = match (frame, change.handicap, change.average, change.away) {
        (Some((frame, balls)), None, None, None) => {
            let sheet = bowler.sheet.with_frame(frame, balls).map_err(|error| error.to_string())?;
            let balls = sheet.frames().get(frame - 1).into_iter().flatten();
            let falls = balls.map(|&ball| ball.into()).collect();
            return Ok((sheet != bowler.sheet).then_some(Event::Corrected { seat, frame, falls }));
        }
        (None, None, None, Some(away)) => {
            return Ok((away != bowler.away).then_some(Event::Skipped { seat, away }));
        }
        (None, Some(pins), None, None) => at_most(300, "A handicap", pins)?,
        (None, None, Some(average), None) => {
            let basis = at_most(300, "A basis", change.basis.unwrap_or(DEFAULT_BASIS))?;
            let percent = at_most(100, "A percentage", change.percent.unwrap_or(DEFAULT_PERCENT))?;
            basis.saturating_sub(at_most(300, "An average", average)?) * percent / 100
        }
        _ => {
            let kinds = "`frame` with `balls`, `handicap`, `average` and `away`";
            return Err(format!("A change is one of {kinds}."));
        }
    };
    Ok((pins != bowler.handicap).then_some(Event::Handicapped { seat, pins }))
}

fn at_most(most: u16, what: &str, value: u16) -> Result<u16, String> {
    if value <= most { Ok(value) } else { Err(format!("{what} is 0 to {most}, not {value}.")) }
}
