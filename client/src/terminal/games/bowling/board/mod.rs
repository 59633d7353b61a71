//! Bowling on the full screen: the lane or the scorekeeper's pad, beside the sheet.

mod aiming;
mod lane;
mod pad;
mod roll;
mod sheet;

use std::collections::HashMap;
use std::time::Duration;

use turnhall_protocol::View as AnyView;
use turnhall_protocol::bowling::View;

use self::aiming::Aiming;
use self::lane::LaneCanvas;
use self::pad::Pad;
use self::roll::Roll;
use crate::terminal::games::bowling::{news, totals};
use crate::terminal::games::{Board, Response, RoomView, Transition};
use crate::terminal::ui::{Hint, Pane, Press, theme};

/// The throw's settings take this many rows under the sheet.
const CONTROLS: i32 = 4;
/// The sheet leaves this many rows for the commentary, if it can.
const COMMENTARY: i32 = 4;

#[derive(Default)]
pub struct BowlingBoard {
    aiming: Aiming,
    pad: Pad,
    commentary: Vec<String>,
    /// A bowler adjusts by where their last ball at a full rack arrived, so that is kept for each
    /// seat.
    arrivals: HashMap<usize, String>,
    shown: Option<View>,
}

impl Board for BowlingBoard {
    fn width(&self) -> i32 {
        80
    }

    fn transition(&self, shown: &RoomView, next: &RoomView) -> Duration {
        let roll = view(shown).zip(view(next)).and_then(|(shown, next)| Roll::between(shown, next));
        roll.map_or(Duration::ZERO, |roll| roll.duration() / pace(next))
    }

    fn show(&mut self, room: &RoomView) {
        let Some(view) = view(room) else { return };
        self.aiming.show(view, room);
        if self.shown.as_ref() == Some(view) {
            return;
        }
        self.shown.iter().for_each(|before| self.pad.show(before, view, room));
        self.commentary = news::sentences(self.shown.as_ref(), view, &room.roster());
        if let Some((seat, arrival)) = news::first_arrival(view) {
            self.arrivals.insert(seat, arrival);
        }
        self.shown = Some(view.clone());
    }

    fn draw(&self, room: &RoomView, transition: Option<Transition>, pane: &mut Pane) {
        let Some(view) = view(room) else { return };
        let mut pane = pane.middle(pane.width().min(88), pane.height().min(36));
        // The keys work without the picture, so in a narrow window that goes before any frame does.
        let has_picture = pane.width() > lane::WIDTH + sheet::LEAST_WIDTH;
        let columns = if has_picture { lane::WIDTH } else { 0 };
        let mut left = pane.part(0, 0, columns, pane.height());
        let rolling = transition.and_then(|Transition { next, elapsed }| {
            Some((Roll::between(view, self::view(next)?)?, elapsed * pace(next)))
        });
        match (&view.lane, &rolling) {
            _ if !has_picture => {}
            (None, _) => self.pad.draw(view, room, &mut left),
            (Some(lane), Some((roll, elapsed))) => {
                roll.draw(&mut LaneCanvas::new(lane, left), *elapsed)
            }
            (Some(lane), None) => self.aiming.draw_path(view, &mut LaneCanvas::new(lane, left)),
        }

        let mut right = pane.part(columns + 1, 0, pane.width(), pane.height());
        let controls = if view.lane.is_some() && room.is_playing() { CONTROLS } else { 0 };
        let rows = right.height() - controls;
        let marked = self.pad.bowler(view);
        let mut sheet = right.part(0, 0, right.width(), rows - 1);
        let y = sheet::draw(view, room, marked, rows - COMMENTARY, &mut sheet);
        if rolling.is_none() {
            self.comment(view, room, y, &mut right.part(1, 0, right.width() - 1, rows));
            let top = rows.min(y + COMMENTARY + 2);
            self.aiming.draw_settings(&mut right.part(0, top, right.width(), controls));
        }
    }

    fn press(&mut self, press: Press, room: &RoomView) -> Response {
        match view(room) {
            Some(view) if view.lane.is_some() => self.aiming.press(press, room),
            Some(view) if room.is_seated() => self.pad.press(press, view, room),
            _ => Response::Ignored,
        }
    }

    fn hints(&self, room: &RoomView) -> Vec<Hint> {
        match view(room) {
            Some(view) if view.lane.is_some() => self.aiming.hints(),
            Some(view) if room.is_seated() => self.pad.hints(view),
            _ => Vec::new(),
        }
    }

    fn help(&self, room: &RoomView) -> &'static [&'static str] {
        if view(room).is_some_and(|view| view.lane.is_some()) { aiming::HELP } else { pad::HELP }
    }

    fn badge(&self, room: &RoomView, seat: usize) -> String {
        let sheet = view(room).and_then(|view| view.sheets.get(seat));
        sheet.map(|sheet| totals::score(sheet).to_string()).unwrap_or_default()
    }
}

impl BowlingBoard {
    fn comment(&self, view: &View, room: &RoomView, mut y: i32, pane: &mut Pane) {
        let is_others = |seat| view.last.as_ref().is_some_and(|last| last.seat != seat);
        let up = room.own_turn().map(|turn| turn.seat).filter(|&seat| is_others(seat));
        let own = up.and_then(|seat| self.arrivals.get(&seat));
        let mut lines = self.commentary.iter();
        if let Some(summary) = lines.next() {
            y = pane.paragraph(y, summary, theme::STRONG);
        }
        match own {
            Some(arrival) => {
                pane.paragraph(y, &format!("Your first ball last time. {arrival}"), theme::PLAIN)
            }
            None => lines.fold(y, |y, line| pane.paragraph(y, line, theme::PLAIN)),
        };
    }
}

/// A bot's ball is shown faster, since someone is waiting to bowl.
fn pace(room: &RoomView) -> u32 {
    let seat = view(room).and_then(|view| room.state.seats.get(view.last.as_ref()?.seat));
    if seat.is_some_and(|seat| seat.bot.is_some()) { 3 } else { 1 }
}

fn view(room: &RoomView) -> Option<&View> {
    match &room.state.view {
        Some(AnyView::Bowling(view)) => Some(view),
        _ => None,
    }
}
