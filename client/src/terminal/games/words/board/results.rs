//! The reveal: what everyone made of a hand, and the best that it allowed.

use std::cmp::Reverse;

use ratatui::text::Span;
use turnhall_protocol::words::{Sequence, View};

use crate::terminal::games::words::hand::spaced;
use crate::terminal::games::words::reveal::{total, words};
use crate::terminal::games::{Response, RoomView};
use crate::terminal::ui::text::{bracketed, fit, width};
use crate::terminal::ui::{Hint, Pane, Press, theme};

/// With more players, the list may need scrolling in 18 rows.
const IN_SIGHT: usize = 6;

#[derive(Clone, Copy)]
pub struct Results {
    /// Rounds count from 0 here.
    index: usize,
    scrolled: usize,
    /// A lone player may want to try the hand again before seeing the answer.
    has_asked_for_best: bool,
}

impl Results {
    pub fn latest(view: &View) -> Option<Self> {
        let index = view.finished.len().checked_sub(1)?;
        Some(Self { index, scrolled: 0, has_asked_for_best: false })
    }

    pub fn press(&mut self, press: Press, view: &View) -> Response {
        let last = |length: usize| length.saturating_sub(1);
        match press {
            Press::Left => self.index = self.index.saturating_sub(1),
            Press::Right => self.index = (self.index + 1).min(last(view.finished.len())),
            Press::Up => self.scrolled = self.scrolled.saturating_sub(1),
            Press::Down => self.scrolled = (self.scrolled + 1).min(last(view.totals.len())),
            Press::Char('b') if view.totals.len() == 1 => self.has_asked_for_best = true,
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    pub fn hints(&self, view: &View, room: &RoomView) -> Vec<Hint> {
        let hints = [
            (!self.shows_best(view, room), "b", "best"),
            (view.finished.len() > 1, "←→", "rounds"),
            (view.totals.len() > IN_SIGHT, "↑↓", "scroll"),
        ];
        hints.into_iter().filter(|it| it.0).map(|(_, key, effect)| Hint::new(key, effect)).collect()
    }

    fn shows_best(&self, view: &View, room: &RoomView) -> bool {
        self.has_asked_for_best || view.totals.len() > 1 || !room.is_seated()
    }

    pub fn draw(&self, view: &View, room: &RoomView, pane: &mut Pane) {
        let Some(round) = view.finished.get(self.index) else { return };
        let title = format!("Round {} of {} is over", self.index + 1, view.rounds);
        pane.put(0, 1, Span::styled(title, theme::STRONG));
        pane.right(1, Span::styled(spaced(&round.hand).to_uppercase(), theme::WARM));

        let names = room.names().into_iter().map(width).fold(4, usize::max).min(14);
        let row = |pane: &mut Pane,
                   y: i32,
                   name: &str,
                   play: &Sequence,
                   total: &str,
                   out: Option<&str>,
                   style| {
            let x = pane.put(0, y, Span::styled(fit(name, names + 2), style));
            let end = pane.right(y, Span::styled(format!(" {:>5} {total:>6}", play.score), style));
            let words = words(play).collect::<Vec<_>>().join(", ") + &bracketed([out], "");
            pane.part(x, 0, end - x, pane.height()).paragraph(y, &words, theme::PLAIN)
        };
        pane.right(3, Span::styled("Score  Total", theme::FAINT));
        let mut plays: Vec<_> = round.plays.iter().enumerate().collect();
        // The last table is the result, in which someone who is out comes after those who stayed.
        let is_last = self.index + 1 == view.finished.len();
        let places = room.state.outcome.as_ref().filter(|_| is_last).map(|it| &it.places);
        let out = |seat| room.forfeit_note(seat).filter(|_| is_last);
        plays.sort_by_key(|&(seat, _)| {
            (
                places.and_then(|it| it.get(seat)),
                out(seat).is_some(),
                Reverse(total(view, self.index, seat)),
            )
        });
        let mut list = pane.part(0, 4, pane.width(), pane.height() - 7);
        let mut y = 0;
        for (seat, play) in plays.into_iter().skip(self.scrolled) {
            let style = if room.holds(seat) { theme::ACCENT } else { theme::PLAIN };
            let total = total(view, self.index, seat).to_string();
            y = row(&mut list, y, room.name(seat), play, &total, out(seat), style);
        }
        let y = 5 + y.min(list.height());
        if self.shows_best(view, room) {
            row(pane, y, "Best", &round.best, "", None, theme::GOOD);
        }
    }
}
