//! What happened between two views of a match: a ball, or a correction.

use turnhall_protocol::bowling::{BallView, LastBall, Pins, SheetView, View};

use super::delivery::{self, Detail};
use super::{name, oil};
use crate::terminal::ui::text::counted;

pub fn so_far(view: &View, names: &[&str]) -> Vec<String> {
    let oil = view.lane.iter().filter(|_| view.up.is_some()).flat_map(oil::draw);
    oil.chain(view.last.iter().flat_map(|last| ball(view, last, names))).collect()
}

pub fn since(before: &View, view: &View, names: &[&str]) -> Vec<String> {
    let ball = rolled(before, view).into_iter().flat_map(|last| ball(view, last, names));
    corrections(before, view, names).into_iter().chain(ball).collect()
}

/// Gives the news without the pins and the oil, which the full screen draws itself.
pub fn sentences(before: Option<&View>, view: &View, names: &[&str]) -> Vec<String> {
    let last = before.map_or(view.last.as_ref(), |before| rolled(before, view));
    let corrections = before.into_iter().flat_map(|before| corrections(before, view, names));
    corrections
        .chain(last.into_iter().flat_map(|last| describe(view, last, names, Detail::Brief)))
        .collect()
}

/// Returns the last ball's seat and where it arrived, if it was thrown at a full rack.
pub fn first_arrival(view: &View) -> Option<(usize, String)> {
    let last = view.last.as_ref().filter(|last| last.before == Some(Pins::ALL))?;
    Some((last.seat, describe(view, last, &[], Detail::Brief).into_iter().nth(1)?))
}

pub fn rolled<'a>(before: &View, view: &'a View) -> Option<&'a LastBall> {
    // A ball that was written by a correction has turn 0.
    view.last.as_ref().filter(|last| last.turn != 0).filter(|last| {
        let balls =
            |view: &View| view.sheets.get(last.seat).map_or(0, |sheet| balls(sheet).count());
        before.last.as_ref().is_none_or(|old| old.turn != last.turn) && balls(view) > balls(before)
    })
}

pub fn left_a_split(view: &View, last: &LastBall) -> bool {
    view.sheets.get(last.seat).and_then(|sheet| balls(sheet).last()).is_some_and(|ball| ball.split)
}

fn corrections(before: &View, view: &View, names: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    for (seat, (old, new)) in before.sheets.iter().zip(&view.sheets).enumerate() {
        let name = name(names, seat);
        let only_grew = balls(old).eq(balls(new).take(balls(old).count()));
        if !(only_grew && rolled(before, view).is_some()) {
            lines.extend(rewritten(old, new, name));
        }
        if old.handicap != new.handicap {
            lines
                .push(format!("{name}'s handicap is now {} (was {}).", new.handicap, old.handicap));
        }
        match (old.away, new.away) {
            (false, true) => {
                lines.push(format!("{name} is skipped until their next ball, or /back."))
            }
            (true, false) => lines.push(format!("{name} is bowling again.")),
            _ => {}
        }
    }
    lines
}

fn balls(sheet: &SheetView) -> impl Iterator<Item = &BallView> {
    sheet.frames.iter().flat_map(|frame| &frame.balls)
}

fn rewritten(old: &SheetView, new: &SheetView, name: &str) -> Vec<String> {
    let read = |sheet: &SheetView, frame: usize| {
        let mark = |ball: &BallView| match ball.split {
            true => format!("({})", ball.mark),
            false => ball.mark.to_string(),
        };
        let balls = sheet.frames.get(frame).map(|frame| &frame.balls[..]).unwrap_or_default();
        if balls.is_empty() { "empty".into() } else { balls.iter().map(mark).collect::<String>() }
    };
    let change = |frame| {
        let (was, is) = (read(old, frame), read(new, frame));
        let taken_back = was.strip_prefix(&is).or((is == "empty").then_some(&was));
        (was != is).then(|| match taken_back {
            Some(balls) => format!("{name}'s {balls} in frame {} is taken back.", frame + 1),
            None => format!("{name}'s frame {} is now {is} (was {was}).", frame + 1),
        })
    };
    (0..10).filter_map(change).collect()
}

fn describe(view: &View, last: &LastBall, names: &[&str], detail: Detail) -> Vec<String> {
    let sheet = view.sheets.get(last.seat);
    let mut lines =
        vec![format!("{} {}", name(names, last.seat), summary(last, left_a_split(view, last)))];
    if let Some((lane, delivery)) = view.lane.as_ref().zip(last.delivery.as_ref()) {
        let at = last.before.unwrap_or(Pins::ALL);
        // Only a rack's first throw is kept as it was asked for.
        let asked = sheet.filter(|sheet| began_a_rack(sheet)).and_then(|sheet| sheet.line);
        lines.extend(delivery::describe(&lane.guide, delivery, at, asked, detail));
    }
    lines
}

fn ball(view: &View, last: &LastBall, names: &[&str]) -> Vec<String> {
    let lines = describe(view, last, names, Detail::Numbers);
    let is_worth_drawing = |&left: &Pins| view.lane.is_some() || (1..10).contains(&left.count());
    let Some(left) = last.standing.filter(is_worth_drawing) else { return lines };
    let mut lines = lines.into_iter();
    let beside = |row| format!("{row:11}{}", lines.next().unwrap_or_default()).trim_end().into();
    rack(left).map(beside).into()
}

fn began_a_rack(sheet: &SheetView) -> bool {
    let earlier = sheet.frames.last().and_then(|frame| frame.balls.iter().nth_back(1));
    earlier.is_none_or(|ball| matches!(ball.mark, 'X' | '/'))
}

fn summary(ball: &LastBall, is_split: bool) -> String {
    let felled = counted(ball.pins.into(), "pin");
    match (ball.mark, ball.standing) {
        _ if ball.timed_out => "ran out of time, which counts as a miss.".into(),
        ('X', _) => "bowled a strike!".into(),
        ('/', _) => "made the spare.".into(),
        ('-', _) => "missed.".into(),
        ('F', _) => "fouled.".into(),
        (_, Some(left)) if is_split => format!("felled {felled}, leaving the {left} split."),
        (_, Some(left)) => format!("felled {felled}, leaving the {left}."),
        (_, None) => format!("felled {felled}."),
    }
}

/// Draws the pins from the back row to the head pin, with a dot for each that is down.
fn rack(standing: Pins) -> [String; 4] {
    let pin = |pin: u8| if standing.contains(pin) { format!(" {pin}") } else { " .".into() };
    [(0, 7..=10), (1, 4..=6), (2, 2..=3), (3, 1..=1)]
        .map(|(indent, row)| " ".repeat(indent) + &row.map(pin).collect::<String>())
}
