//! A ball's way down the lane and the pins' fall, played from the server's trace.

use std::time::Duration;

use turnhall_protocol::bowling::{LastBall, Pins, Trace, View};

use super::lane::LaneCanvas;
use crate::terminal::games::bowling::news;
use crate::terminal::ui::text::counted;

/// The settled pins and the caption stay this long before the sheet moves on.
const HOLD_MS: f64 = 700.0;
/// No real trace is longer, and no false one may hold up the screen.
const LONGEST_MS: i32 = 10_000;
const TUMBLE: [&str; 4] = ["╲", "─", "╱", "│"];

pub struct Roll<'a> {
    ball: &'a LastBall,
    trace: &'a Trace,
    is_split: bool,
}

impl<'a> Roll<'a> {
    pub fn between(shown: &View, next: &'a View) -> Option<Self> {
        let ball = news::rolled(shown, next)?;
        let trace = ball.delivery.as_ref()?.trace.as_ref()?;
        Some(Self { ball, trace, is_split: news::left_a_split(next, ball) })
    }

    pub fn duration(&self) -> Duration {
        Duration::from_secs_f64((self.settled_ms() + HOLD_MS) / 1000.0)
    }

    fn settled_ms(&self) -> f64 {
        self.trace.ms.clamp(0, LONGEST_MS).into()
    }

    pub fn draw(&self, canvas: &mut LaneCanvas, elapsed: Duration) {
        let now = (elapsed.as_secs_f64() * 1000.0).min(self.settled_ms());
        let moments = (0..now as i32).step_by(10);
        let trail = moments.filter_map(|ms| position(&self.trace.ball, ms.into()));
        canvas.path(trail.map(|at| canvas.point(at)).collect::<Vec<_>>().into_iter());

        let struck = self.trace.pins.iter().filter(|pin| has_begun(&pin.path, now));
        let down = Pins::try_from(struck.clone().map(|pin| pin.pin).collect::<Vec<_>>());
        let standing = self.ball.before.unwrap_or(Pins::ALL).without(down.unwrap_or_default());
        canvas.pins(standing);
        if now >= self.settled_ms() {
            return canvas.banner(&self.caption());
        }
        for (pin, at) in struck.filter_map(|pin| Some((pin.pin, position(&pin.path, now)?))) {
            let turn = (now / 70.0) as usize + usize::from(pin);
            canvas.fallen_pin(canvas.point(at), TUMBLE[turn % TUMBLE.len()]);
        }
        if let Some(at) = position(&self.trace.ball, now) {
            canvas.ball(canvas.point(at));
        }
    }

    fn caption(&self) -> String {
        let is_in_gutter = self.ball.delivery.as_ref().is_some_and(|it| it.entry_board.is_none());
        match self.ball.mark {
            'X' => "STRIKE!".into(),
            '/' => "SPARE!".into(),
            _ if is_in_gutter => "Gutter".into(),
            '-' => "Miss".into(),
            _ if self.is_split => "Split".into(),
            _ => counted(self.ball.pins.into(), "pin"),
        }
    }
}

fn has_begun(path: &[[i32; 3]], ms: f64) -> bool {
    path.first().is_some_and(|&[start, ..]| f64::from(start) <= ms)
}

fn position(path: &[[i32; 3]], ms: f64) -> Option<[f64; 2]> {
    let leg = path.windows(2).find(|leg| ms <= f64::from(leg[1][0]))?;
    let ([start, x0, y0], [end, x1, y1]) = (leg[0].map(f64::from), leg[1].map(f64::from));
    let along = ((ms - start) / (end - start).max(1.0)).max(0.0);
    Some([x0 + (x1 - x0) * along, y0 + (y1 - y0) * along])
}
