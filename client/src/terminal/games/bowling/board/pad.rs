//! The scorekeeper's pad: one key for a ball, or the pins that it left.

use ratatui::text::Span;
use turnhall_protocol::bowling::{NextBall, Pins, View};

use crate::terminal::games::{Response, RoomView};
use crate::terminal::ui::text::shortened;
use crate::terminal::ui::{Hint, Pane, Press, theme};

pub const HELP: &[&str] = &[
    "One key enters a ball: 0 to 9 for the pins that fell, x for a strike, / for a spare, - for a \
     miss and f for a foul. u takes the last ball or correction back.",
    "To mark splits, press p or click a pin, pick the pins left standing (0 is the ten pin), and \
     press Enter.",
    "↑ and ↓ choose a bowler who is not up. For the chosen bowler, c corrects a frame, h sets a \
     handicap, and a marks them away or back. The menu adds a latecomer, lets someone go home, and \
     ends the game early.",
];

const ROWS: [&[u8]; 4] = [&[7, 8, 9, 10], &[4, 5, 6], &[2, 3], &[1]];

#[derive(Default)]
pub struct Pad {
    /// This is set when the arrows pick a bowler other than the one who is up.
    chosen: Option<usize>,
    /// This is set while a ball is being entered as the pins left standing.
    leave: Option<Pins>,
}

impl Pad {
    pub fn bowler(&self, view: &View) -> Option<usize> {
        self.chosen.or(view.up)
    }

    /// Keeps an entry that has been begun through others' news, unless its ball has been entered.
    pub fn show(&mut self, before: &View, view: &View, room: &RoomView) {
        let seat = self.bowler(before).filter(|_| self.chosen.is_some() || self.leave.is_some());
        let ball = |view: &View| view.sheets.get(seat?).map(|it| (it.next.clone(), it.out));
        let is_own = view.changed_by.is_none_or(|seat| room.holds(seat));
        match is_own || ball(before) != ball(view) || view.sheets.len() < before.sheets.len() {
            true => *self = Self::default(),
            false => self.chosen = seat,
        }
    }

    fn next<'a>(&self, view: &'a View) -> Option<&'a NextBall> {
        let sheet = view.sheets.get(self.bowler(view)?).filter(|sheet| !sheet.out)?;
        sheet.next.as_ref().filter(|_| view.up.is_some())
    }

    pub fn press(&mut self, press: Press, view: &View, room: &RoomView) -> Response {
        let (seat, seats) = (self.bowler(view).unwrap_or(0), view.sheets.len().max(1));
        let name = shortened(room.name(seat), 16);
        let ball = |ball: &str| Response::Line(format!("{}: {ball}", seat + 1));
        match (press, self.leave) {
            (Press::Pick(pin @ 1..=10), _) => self.toggle(pin as u8),
            (Press::Char('p'), None) if self.next(view).is_some() => {
                self.leave = Some(Pins::default())
            }
            (Press::Char('p') | Press::Esc, Some(_)) => self.leave = None,
            (Press::Char('0'), Some(_)) => self.toggle(10),
            (Press::Char(pin @ '1'..='9'), Some(_)) => self.toggle(pin as u8 - b'0'),
            (Press::Enter, Some(leave)) if leave.count() > 0 => {
                return ball(&format!("left {leave}"));
            }
            (Press::Enter, Some(_)) => {
                return ball(&self.next(view).map_or('X', |next| next.clears).to_string());
            }
            (Press::Char(key @ ('0'..='9' | 'x' | '*' | '/' | '-' | 'f')), _) => {
                return ball(&key.to_string());
            }
            (Press::Char('u') | Press::Backspace, _) => return Response::Line("/undo".into()),
            (Press::Up | Press::Down, _) => self.chosen = Some(press.cycle(seat, seats)),
            (Press::Char('c'), _) => {
                let label = format!("Correct {name}. Frame and balls, as in 3 7/ →");
                return Response::Compose(label, format!("/fix {}: ", seat + 1));
            }
            (Press::Char('h'), _) => {
                let label = format!("Handicap for {name}, as in 20 or average 133 →");
                return Response::Compose(label, format!("/handicap {}: ", seat + 1));
            }
            (Press::Char('a'), _) => {
                let is_away = view.sheets.get(seat).is_some_and(|sheet| sheet.away || sheet.gone);
                let command = if is_away { "back" } else { "skip" };
                return Response::Line(format!("/{command} {}", seat + 1));
            }
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    fn toggle(&mut self, pin: u8) {
        self.leave = Some(Pins::from_bits(self.leave.unwrap_or_default().bits() ^ 1 << (pin - 1)));
    }

    pub fn hints(&self, view: &View) -> Vec<Hint> {
        Hint::list(match (self.next(view), self.leave) {
            (None, _) => &[("u", "undo"), ("c", "correct"), ("↑↓", "bowler")],
            (_, Some(_)) => &[("1-9 0", "pins standing"), ("Enter", "done"), ("p", "cancel")],
            (_, None) => &[("0-9 x /", "ball"), ("u", "undo"), ("c", "correct"), ("↑↓", "bowler")],
        })
    }

    pub fn draw(&self, view: &View, room: &RoomView, pane: &mut Pane) {
        let Some(next) = self.next(view) else { return };
        let standing = self.leave.or(next.standing);
        for (row, pins) in (0..).zip(ROWS) {
            for (column, &pin) in (0..).zip(pins) {
                let (text, style) = match standing.map(|pins| pins.contains(pin)) {
                    Some(true) => (format!("({pin})"), theme::WARM),
                    Some(false) => (format!(" {pin} "), theme::FAINT),
                    None => (" ? ".into(), theme::FAINT),
                };
                let (x, y) = (3 + 2 * row + 4 * column, 1 + row);
                pane.button(x, y, Span::styled(text, style), Press::Pick(pin.into()));
            }
        }
        let caption = match self.leave {
            Some(_) => "Pins left standing?".into(),
            None => format!("{} standing", next.pins_left),
        };
        pane.centre(6, Span::styled(caption, theme::STRONG));
        if !room.is_seated() || self.leave.is_some() {
            return;
        }
        for (index, key) in (0..).zip("123456789-".chars().chain([next.clears, 'F'])) {
            let is_possible = key.to_digit(10).is_none_or(|pins| pins <= next.pins_left.into());
            let style = if is_possible { theme::ACCENT } else { theme::FAINT };
            let (x, y) = (3 + 6 * (index % 3), 8 + 2 * (index / 3));
            pane.button(x, y, Span::styled(format!("[ {key} ]"), style), Press::Char(key));
        }
        pane.button(3, 16, Span::styled("[ p: pins left  ]", theme::ACCENT), Press::Char('p'));
    }
}
