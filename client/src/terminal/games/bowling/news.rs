//! What happened between two views of a match: a ball, or a correction.

use turnhall_protocol::bowling::{BallView, LastBall, Pins, SheetView, View};

use super::delivery::{self, Detail};
use super::{name, oil};
use crate::terminal::games::Roster;
use crate::terminal::ui::text::counted;

pub fn so_far(view: &View, names: &[&str]) -> Vec<String> {
    let oil = view.lane.iter().filter(|_| view.up.is_some()).flat_map(oil::draw);
    oil.chain(view.last.iter().flat_map(|last| ball(view, last, names))).collect()
}

pub fn since(before: &View, view: &View, roster: &Roster) -> Vec<String> {
    let ball = rolled(before, view).into_iter().flat_map(|last| ball(view, last, &roster.names));
    with_scorer(
        corrections(before, view, &roster.names).into_iter().chain(ball).collect(),
        view,
        roster,
    )
}

/// Adds who entered the news, if it was someone else.
fn with_scorer(mut news: Vec<String>, view: &View, roster: &Roster) -> Vec<String> {
    let scorer = view.changed_by.filter(|seat| !news.is_empty() && !roster.own.contains(seat));
    news.extend(scorer.map(|seat| format!("Entered by {}.", roster.name(seat))));
    news
}

/// Gives the news without the pins and the oil, which the full screen draws itself.
pub fn sentences(before: Option<&View>, view: &View, roster: &Roster) -> Vec<String> {
    let last = before.map_or(view.last.as_ref(), |before| rolled(before, view));
    let corrections =
        before.into_iter().flat_map(|before| corrections(before, view, &roster.names));
    let ball = last.into_iter().flat_map(|last| describe(view, last, &roster.names, Detail::Brief));
    with_scorer(corrections.chain(ball).collect(), view, roster)
}

/// Returns the last ball's seat and where it arrived with the advice on that, if it was thrown at a full rack.
pub fn first_arrival(view: &View) -> Option<(usize, String)> {
    let last = view.last.as_ref().filter(|last| last.before == Some(Pins::ALL))?;
    let lines = describe(view, last, &[], Detail::Brief);
    Some((last.seat, lines.get(1..3)?.join(" ")))
}

pub fn rolled<'a>(before: &View, view: &'a View) -> Option<&'a LastBall> {
    // A ball that was written by a correction has turn 0.
    view.last
        .as_ref()
        .filter(|last| last.turn != 0 && view.sheets.len() >= before.sheets.len())
        .filter(|last| {
            let balls =
                |view: &View| view.sheets.get(last.seat).map_or(0, |sheet| balls(sheet).count());
            before.last.as_ref().is_none_or(|old| old.turn != last.turn)
                && balls(view) > balls(before)
        })
}

pub fn left_a_split(view: &View, last: &LastBall) -> bool {
    view.sheets.get(last.seat).and_then(|sheet| balls(sheet).last()).is_some_and(|ball| ball.split)
}

fn corrections(before: &View, view: &View, names: &[&str]) -> Vec<String> {
    // Those who moved up cannot be compared, and the room says who has gone.
    if view.sheets.len() < before.sheets.len() {
        return Vec::new();
    }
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
        let presence = |sheet: &SheetView| match (sheet.gone, sheet.away) {
            (true, _) => "has gone home, and keeps their pins",
            (_, true) => "is skipped until their next ball, or /back",
            _ => "is bowling again",
        };
        lines
            .extend((presence(old) != presence(new)).then(|| format!("{name} {}.", presence(new))));
    }
    lines
}

fn balls(sheet: &SheetView) -> impl Iterator<Item = &BallView> {
    sheet.frames.iter().flat_map(|frame| &frame.balls)
}

/// Writes a frame, counted from 1, as it would be typed.
pub fn notation(sheet: &SheetView, frame: usize) -> String {
    let mark =
        |ball: &BallView| if ball.split { format!("({})", ball.mark) } else { ball.mark.into() };
    sheet
        .frames
        .get(frame.wrapping_sub(1))
        .iter()
        .flat_map(|frame| &frame.balls)
        .map(mark)
        .collect()
}

fn rewritten(old: &SheetView, new: &SheetView, name: &str) -> Vec<String> {
    let read = |sheet, frame| {
        Some(notation(sheet, frame)).filter(|it| !it.is_empty()).unwrap_or("empty".into())
    };
    let change = |frame| {
        let (was, is) = (read(old, frame), read(new, frame));
        let taken_back = was.strip_prefix(&is).or((is == "empty").then_some(&was));
        (was != is).then(|| match taken_back {
            Some(balls) => format!("{name}'s {balls} in frame {frame} is taken back."),
            None => format!("{name}'s frame {frame} is now {is} (was {was})."),
        })
    };
    (1..=10).filter_map(change).collect()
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
    let drawn = rack(left).map(beside);
    drawn.into_iter().chain(lines.map(|line| format!("{:11}{line}", ""))).collect()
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
