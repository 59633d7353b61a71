//! Setting up a throw. Only Aim moves where the ball should arrive: the other settings change
//! how it gets there, so trying one never sends the ball into the gutter.

use ratatui::text::Span;
use turnhall_protocol::bowling::{Guide, Pins, Throw, View};

use super::lane::{LaneCanvas, Point};
use crate::terminal::games::bowling::aim::{arrival, depth, rounded, straight_at};
use crate::terminal::games::bowling::delivery::expected;
use crate::terminal::games::bowling::throw::{Stance, written};
use crate::terminal::games::{Response, RoomView};
use crate::terminal::ui::{Hint, Pane, Press, theme};

pub const HELP: &[&str] = &[
    "↑ and ↓ choose a setting, ← and → change it, and Enter throws. A click on the lane aims. \
     Your first ball's settings are kept from frame to frame. s lines up a straight ball at the \
     pins that stand, and s again goes back.",
    "A ball that hooks into the pocket, just beside the head pin, at 4 to 6 degrees strikes most \
     often. More spin and less speed give more angle. A fast ball is harder to place.",
    "The dotted guide ignores the oil. Pale boards are slick and dark ones hook, and the oil \
     wears as you bowl: watch where your ball arrives, and adjust. o shows the oil as a chart.",
];

const SETTINGS: [&str; 4] = ["Aim", "Stand", "Speed", "Spin"];
const SLIDER: usize = 13;
/// Clicks on the sliders are numbered from here, above those on the lane's boards.
const SLIDER_PICKS: usize = 100;

#[derive(Default)]
pub struct Aiming {
    setting: usize,
    next: Option<NextThrow>,
}

struct NextThrow {
    /// The seat, frame and ball identify a throw, so that other changes keep its settings.
    id: [usize; 3],
    guide: Guide,
    standing: Pins,
    line: Throw,
    throw: Throw,
}

impl Aiming {
    pub fn show(&mut self, view: &View, room: &RoomView) {
        let seat = room.own_turn().map(|turn| turn.seat).or(room.own_seats().next());
        let next = seat.filter(|_| room.is_playing()).and_then(|seat| {
            let ball = view.sheets.get(seat)?.next.as_ref()?;
            let Stance { guide, line, standing } = Stance::of(view, seat)?;
            let id = [seat, ball.frame, ball.ball];
            Some(NextThrow { id, guide: guide.clone(), standing, line, throw: line })
        });
        if next.as_ref().map(|next| next.id) != self.next.as_ref().map(|next| next.id) {
            (self.next, self.setting) = (next, 0);
        }
    }

    pub fn press(&mut self, press: Press, room: &RoomView) -> Response {
        if press == Press::Char('o') {
            return Response::Line("/oil".into());
        }
        let Some(next) = &mut self.next else { return Response::Ignored };
        match press {
            Press::Up | Press::Down => self.setting = press.cycle(self.setting, SETTINGS.len()),
            Press::Left => next.nudge(self.setting, -1.0),
            Press::Right => next.nudge(self.setting, 1.0),
            Press::Pick(board @ ..SLIDER_PICKS) => next.aim_at(board as f64 - 0.5),
            Press::Pick(pick) => {
                self.setting = ((pick - SLIDER_PICKS) / 2).min(3);
                next.nudge(self.setting, if pick % 2 == 0 { -1.0 } else { 1.0 });
            }
            Press::Char('s') => {
                let spare = straight_at(&next.guide, next.standing);
                let spare =
                    spare.filter(|&spare| spare != next.throw && next.standing != Pins::ALL);
                next.throw = spare.unwrap_or(next.line);
            }
            Press::Enter | Press::Char(' ') => return Response::play(room, written(&next.throw)),
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    pub fn hints(&self) -> Vec<Hint> {
        let Some(next) = &self.next else { return Vec::new() };
        let last = if next.standing == Pins::ALL { ("o", "oil") } else { ("s", "aim at spare") };
        Hint::list(&[("Enter", "throw"), ("←→", "adjust"), ("↑↓", "setting"), last])
    }

    pub fn draw_path(&self, view: &View, canvas: &mut LaneCanvas) {
        if let Some(next) = self.next.as_ref().filter(|next| view.up == Some(next.id[0])) {
            let at = |y| Point { board: next.guide.board_at(&next.throw, y), y };
            let length = depth(&next.guide, next.pin());
            let points = (0..=400).map(|step| at(length * f64::from(step) / 400.0));
            canvas.path(points.take_while(|point| (0.0..40.0).contains(&point.board)));
            canvas.ball(at(0.0));
        }
        let left = view.last.as_ref().and_then(|last| last.standing).filter(|_| view.up.is_none());
        canvas.pins(left.or(view.standing).unwrap_or(Pins::ALL));
    }

    pub fn draw_settings(&self, pane: &mut Pane) {
        let Some(next) = &self.next else { return };
        let Throw { board, speed, spin, .. } = next.throw;
        let hook = match spin {
            0.01.. => format!("{spin:.2}, hooks left"),
            ..=-0.01 => format!("{:.2}, hooks right", -spin),
            _ => "none".into(),
        };
        let rows = [
            ((39.0 - next.arrival()) / 38.0, expected(&next.guide, &next.throw, next.standing)),
            ((39.0 - board) / 38.0, format!("board {}", rounded(board, 1))),
            ((speed - 4.0) / 7.0, format!("{speed:.1} m/s")),
            ((1.0 - spin) / 2.0, hook),
        ];
        for (index, (along, reading)) in rows.into_iter().enumerate() {
            let (y, pick) = (index as i32, SLIDER_PICKS + 2 * index);
            let (label, rail) = match index == self.setting {
                true => (theme::CHOSEN, theme::ACCENT),
                false => (theme::PLAIN, theme::FAINT),
            };
            let knob = ((along * (SLIDER - 1) as f64).round() as usize).min(SLIDER - 1);
            let (before, after) = ("─".repeat(knob), "─".repeat(SLIDER - 1 - knob));
            let x = pane.put(0, y, Span::styled(format!(" {:6}", SETTINGS[index]), label));
            let x = pane.button(x, y, Span::styled(format!(" ◂{before}"), rail), Press::Pick(pick));
            let x = pane.put(x, y, Span::styled("●", rail));
            let x = pane.button(x, y, Span::styled(after + "▸ ", rail), Press::Pick(pick + 1));
            pane.put(x, y, reading);
        }
    }
}

impl NextThrow {
    fn pin(&self) -> u8 {
        self.standing.numbers().next().unwrap_or(1)
    }

    fn arrival(&self) -> f64 {
        arrival(&self.guide, &self.throw, self.pin())
    }

    /// Moves a setting one step, to the right if `direction` is 1. Boards count from the right.
    fn nudge(&mut self, setting: usize, direction: f64) {
        let within = |value: f64, range: std::ops::RangeInclusive<f64>| {
            rounded(value, 2).clamp(*range.start(), *range.end())
        };
        let (mut goal, throw) = (self.arrival(), &mut self.throw);
        match setting {
            0 => goal = (goal * 2.0 - direction).round() / 2.0,
            1 => throw.board = within(throw.board - direction, Throw::BOARDS),
            2 => throw.speed = within(throw.speed + direction * 0.5, Throw::SPEEDS),
            _ => throw.spin = within(throw.spin - direction * 0.05, Throw::SPINS),
        }
        self.aim_at(goal);
    }

    /// Sets the target so that the guide expects the ball on this board at the foremost pin.
    fn aim_at(&mut self, board: f64) {
        let mut further = self.throw;
        further.target += 1.0;
        let gain = (arrival(&self.guide, &further, self.pin()) - self.arrival()).max(1.0);
        let target = self.throw.target + (board.clamp(1.0, 39.0) - self.arrival()) / gain;
        self.throw.target = rounded(target, 2).clamp(*Throw::BOARDS.start(), *Throw::BOARDS.end());
    }
}
