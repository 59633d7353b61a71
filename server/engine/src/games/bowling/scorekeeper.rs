//! Judging what people at a real alley enter and correct.

use turnhall_protocol::bowling::{Action, Ball, Change, Rack, Sheet};

use super::Bowling;
use super::event::{Event, Fall};
use crate::games::Scorer;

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
pub fn correction(
    game: &Bowling,
    seat: usize,
    change: &Change,
    scorer: Scorer,
) -> Result<Option<Event>, String> {
    let (bowler, by) = (&game.bowlers[seat], scorer.seat);
    let Change { handicap, average, away, gone, end, .. } = *change;
    let frame = change.frame.zip(change.balls.as_deref());
    let handicapped =
        |pins| (pins != bowler.handicap).then_some(Event::Handicapped { seat, pins, by });
    Ok(match (frame, handicap, average, away, gone, end) {
        (Some((frame, balls)), None, None, None, None, None) => {
            let falls = rewritten(&bowler.sheet, frame, balls, change.was.as_deref())?;
            falls.map(|falls| Event::Corrected { seat, frame, falls, by })
        }
        (None, Some(pins), None, None, None, None) => {
            handicapped(at_most(300, "A handicap", pins)?)
        }
        (None, None, Some(average), None, None, None) => {
            let basis = at_most(300, "A basis", change.basis.unwrap_or(DEFAULT_BASIS))?;
            let percent = at_most(100, "A percentage", change.percent.unwrap_or(DEFAULT_PERCENT))?;
            handicapped(basis.saturating_sub(at_most(300, "An average", average)?) * percent / 100)
        }
        (None, None, None, Some(away), None, None) => {
            (away != bowler.away).then_some(Event::Skipped { seat, away, by })
        }
        (None, None, None, None, Some(gone), None) => {
            (gone != bowler.gone).then_some(Event::Gone { seat, gone, by })
        }
        (None, None, None, None, None, Some(_)) if scorer.is_muted => {
            return Err("While you are muted, you cannot end the game.".into());
        }
        (None, None, None, None, None, Some(ended)) => {
            let is_change = ended != game.is_ended && (!ended || game.up().is_some());
            is_change.then_some(Event::Ended { ended, by })
        }
        _ => {
            let kinds = "`frame` with `balls`, `handicap`, `average`, `away`, `gone` and `end`";
            return Err(format!("A change is one of {kinds}."));
        }
    })
}

/// A frame's balls once it is written again, or none if it reads so already.
fn rewritten(
    old: &Sheet,
    frame: usize,
    balls: &str,
    was: Option<&str>,
) -> Result<Option<Vec<Fall>>, String> {
    let (new, reads) = (old.with_frame(frame, balls), old.frame_notation(frame));
    if new.as_ref() == Ok(old) {
        return Ok(None);
    }
    if was.is_some_and(|was| was != reads) {
        let now = if reads.is_empty() { "is empty".into() } else { format!("reads {reads}") };
        return Err(format!("Frame {frame} has changed since you saw it, and now {now}."));
    }
    let new = new.map_err(|error| error.to_string())?;
    Ok(Some(new.frames().get(frame - 1).into_iter().flatten().map(|&ball| ball.into()).collect()))
}

fn at_most(most: u16, what: &str, value: u16) -> Result<u16, String> {
    if value <= most { Ok(value) } else { Err(format!("{what} is 0 to {most}, not {value}.")) }
}
