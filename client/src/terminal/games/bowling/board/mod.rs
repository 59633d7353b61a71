//! Bowling on the full screen: the lane or the scorekeeper's pad, beside the sheet.

mod aiming;
mod card;
mod lane;
mod pad;
mod roll;

use std::collections::HashMap;
use std::time::Duration;

use turnhall_protocol::View as AnyView;
use turnhall_protocol::bowling::View;

use self::aiming::Aiming;
use self::lane::Picture;
use self::pad::Pad;
use self::roll::Roll;
use crate::terminal::games::bowling::{news, totals};
use crate::terminal::games::{Board, Interlude, Response, Table};
use crate::terminal::ui::{Hint, Pane, Press, theme};

/// The rows under the sheet that the throw's settings take.
const CONTROLS: i32 = 4;
/// The rows that the words on a ball would like.
const COMMENTARY: i32 = 4;

#[derive(Default)]
pub struct Alley {
    aiming: Aiming,
    pad: Pad,
    /// What is said of the ball bowled last.
    commentary: Vec<String>,
    /// Where each seat's last ball at a full rack arrived, which is what a bowler adjusts by.
    arrivals: HashMap<usize, String>,
    shown: Option<View>,
}

impl Board for Alley {
    fn width(&self) -> i32 {
        80
    }

    fn interlude(&self, shown: &Table, next: &Table) -> Duration {
        let roll = view(shown).zip(view(next)).and_then(|(shown, next)| Roll::between(shown, next));
        roll.map_or(Duration::ZERO, |roll| roll.duration())
    }

    fn show(&mut self, table: &Table) {
        let Some(view) = view(table) else { return };
        self.aiming.show(view, table);
        if self.shown.as_ref() == Some(view) {
            return;
        }
        self.pad = Pad::default();
        self.commentary = news::sentences(self.shown.as_ref(), view, &table.names());
        if let Some((seat, arrival)) = news::first_arrival(view) {
            self.arrivals.insert(seat, arrival);
        }
        self.shown = Some(view.clone());
    }

    fn draw(&self, table: &Table, interlude: Option<Interlude>, pane: &mut Pane) {
        let Some(view) = view(table) else { return };
        let mut pane = pane.middle(pane.width().min(88), pane.height().min(36));
        let mut left = pane.part(0, 0, lane::WIDTH, pane.height());
        let rolling = interlude.and_then(|Interlude { next, elapsed }| {
            Some((Roll::between(view, self::view(next)?)?, elapsed))
        });
        match (&view.lane, &rolling) {
            (None, _) => self.pad.draw(view, table, &mut left),
            (Some(lane), Some((roll, elapsed))) => {
                roll.draw(&mut Picture::new(lane, left), *elapsed)
            }
            (Some(lane), None) => self.aiming.draw_path(view, &mut Picture::new(lane, left)),
        }

        let mut right = pane.part(lane::WIDTH + 1, 0, pane.width(), pane.height());
        let controls = if view.lane.is_some() && table.is_playing() { CONTROLS } else { 0 };
        let rows = right.height() - controls;
        let marked = self.pad.bowler(view);
        let mut sheet = right.part(0, 0, right.width(), rows - 1);
        let y = card::draw(view, table, marked, rows - COMMENTARY, &mut sheet);
        if rolling.is_none() {
            self.comment(view, table, y, &mut right.part(1, 0, right.width() - 1, rows));
            let top = rows.min(y + COMMENTARY + 2);
            self.aiming.draw_settings(&mut right.part(0, top, right.width(), controls));
        }
    }

    fn press(&mut self, press: Press, table: &Table) -> Response {
        match view(table) {
            Some(view) if view.lane.is_some() => self.aiming.press(press, table),
            Some(view) if table.is_seated() => self.pad.press(press, view, table),
            _ => Response::Ignored,
        }
    }

    fn hints(&self, table: &Table) -> Vec<Hint> {
        match view(table) {
            Some(view) if view.lane.is_some() => self.aiming.hints(),
            Some(view) if table.is_seated() => self.pad.hints(view),
            _ => Vec::new(),
        }
    }

    fn help(&self, table: &Table) -> &'static [&'static str] {
        if view(table).is_some_and(|view| view.lane.is_some()) { aiming::HELP } else { pad::HELP }
    }

    fn badge(&self, table: &Table, seat: usize) -> String {
        let sheet = view(table).and_then(|view| view.sheets.get(seat));
        sheet.map(|sheet| totals::score(sheet).to_string()).unwrap_or_default()
    }
}

impl Alley {
    fn comment(&self, view: &View, table: &Table, mut y: i32, pane: &mut Pane) {
        let is_others = |seat| view.last.as_ref().is_some_and(|last| last.seat != seat);
        let up = table.own_turn().map(|turn| turn.seat).filter(|&seat| is_others(seat));
        let own = up.and_then(|seat| self.arrivals.get(&seat));
        let mut lines = self.commentary.iter();
        if let Some(deed) = lines.next() {
            y = pane.paragraph(y, deed, theme::STRONG);
        }
        match own {
            Some(arrival) => {
                pane.paragraph(y, &format!("Your first ball last time. {arrival}"), theme::PLAIN)
            }
            None => lines.fold(y, |y, line| pane.paragraph(y, line, theme::PLAIN)),
        };
    }
}

fn view(table: &Table) -> Option<&View> {
    match &table.room.view {
        Some(AnyView::Bowling(view)) => Some(view),
        _ => None,
    }
}
