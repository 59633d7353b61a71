//! The reveal: what everyone made of a hand, and the best that it allowed.

use std::cmp::Reverse;

use ratatui::text::Span;
use turnhall_protocol::words::{Sequence, View};

use crate::terminal::games::words::hand::spaced;
use crate::terminal::games::words::reveal::{total, words};
use crate::terminal::games::words::standings::{excerpt, is_crowd, top_of};
use crate::terminal::games::{Response, RoomView};
use crate::terminal::ui::text::{bracketed, fit, width};
use crate::terminal::ui::{Hint, Pane, Press, theme};

/// With more players, the list may need scrolling in 18 rows.
const IN_SIGHT: usize = 6;
/// Under an excerpt, the round's top few take this many rows.
const TOP_ROWS: i32 = 3;

#[derive(Clone, Copy)]
pub struct Results {
    /// Rounds count from 0 here.
    index: usize,
    /// A crowd's table is only an excerpt until it is scrolled.
    scrolled: Option<usize>,
    /// A lone player may want to try the hand again before seeing the answer.
    has_asked_for_best: bool,
}

impl Results {
    pub fn latest(view: &View) -> Option<Self> {
        let index = view.finished.len().checked_sub(1)?;
        Some(Self { index, scrolled: None, has_asked_for_best: false })
    }

    pub fn press(&mut self, press: Press, view: &View) -> Response {
        let last = |length: usize| length.saturating_sub(1);
        match press {
            Press::Left => self.index = self.index.saturating_sub(1),
            Press::Right => self.index = (self.index + 1).min(last(view.finished.len())),
            Press::Up => self.scrolled = self.scrolled.and_then(|rows| rows.checked_sub(1)),
            Press::Down => {
                let rows = self.scrolled.map_or(0, |rows| rows + 1);
                self.scrolled = Some(rows.min(last(view.totals.len())));
            }
            Press::Char('b') if view.totals.len() == 1 => self.has_asked_for_best = true,
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    pub fn hints(&self, view: &View, room: &RoomView) -> Vec<Hint> {
        let hints = [
            (!self.shows_best(view, room), "b", "best"),
            (view.finished.len() > 1, "←→", "rounds"),
            (self.is_excerpt(view), "↓", "full table"),
            (view.totals.len() > IN_SIGHT && !self.is_excerpt(view), "↑↓", "scroll"),
        ];
        hints.into_iter().filter(|it| it.0).map(|(_, key, effect)| Hint::new(key, effect)).collect()
    }

    fn is_excerpt(&self, view: &View) -> bool {
        is_crowd(view) && self.scrolled.is_none() && self.index + 1 == view.finished.len()
    }

    fn shows_best(&self, view: &View, room: &RoomView) -> bool {
        self.has_asked_for_best || view.totals.len() > 1 || !room.is_seated()
    }

    pub fn draw(&self, view: &View, room: &RoomView, pane: &mut Pane) {
        let Some(round) = view.finished.get(self.index) else { return };
        let title = format!("Round {} of {} is over", self.index + 1, view.rounds);
        pane.put(0, 1, Span::styled(title, theme::STRONG));
        pane.right(1, Span::styled(spaced(&round.hand).to_uppercase(), theme::WARM));

        // The last table is the standings, in which someone who is out comes after those who stayed.
        let is_last = self.index + 1 == view.finished.len();
        let places = room.state.outcome.as_ref().map_or(&view.places, |it| &it.places);
        let places = if is_last && places.len() > 2 { &places[..] } else { &[] };
        pane.put(
            0,
            3,
            Span::styled(room.roster().own_place(places).unwrap_or_default(), theme::ACCENT),
        );
        let label = |seat: usize| match places.get(seat) {
            Some(place) => format!("{place:2} {}", room.name(seat)),
            None => room.name(seat).into(),
        };
        let names =
            (0..round.plays.len()).map(|seat| width(&label(seat))).fold(4, usize::max).min(17);
        let row = |pane: &mut Pane,
                   y: i32,
                   name: &str,
                   play: &Sequence,
                   total: &str,
                   out: Option<&str>,
                   style| {
            let x = pane.put(0, y, Span::styled(fit(name, names + 1) + " ", style));
            let end = pane.right(y, Span::styled(format!(" {:>5} {total:>6}", play.score), style));
            let words = words(play).collect::<Vec<_>>().join(", ") + &bracketed([out], "");
            pane.part(x, 0, end - x, pane.height()).paragraph(y, &words, theme::PLAIN)
        };
        pane.right(3, Span::styled("Score  Total", theme::FAINT));
        let out = |seat| room.forfeit_note(seat).filter(|_| is_last);
        let mut seats = Vec::from_iter(0..round.plays.len());
        seats.sort_by_key(|&seat| {
            (places.get(seat), out(seat).is_some(), Reverse(total(view, self.index, seat)))
        });
        let mut height = pane.height() - 7;
        if self.is_excerpt(view) {
            let shown = excerpt(places, room.own_seats().next());
            seats.retain(|seat| shown.contains(seat));
            height -= TOP_ROWS;
        }
        let (mut list, mut y) = (pane.part(0, 4, pane.width(), height), 0);
        for seat in seats.into_iter().skip(self.scrolled.unwrap_or_default()) {
            let style = if room.holds(seat) { theme::ACCENT } else { theme::PLAIN };
            let total = total(view, self.index, seat).to_string();
            y = row(&mut list, y, &label(seat), &round.plays[seat], &total, out(seat), style);
        }
        y = 5 + y.min(list.height());
        if self.shows_best(view, room) {
            y = row(pane, y, "Best", &round.best, "", None, theme::GOOD);
        }
        for (rank, seat) in top_of(round).filter(|_| self.is_excerpt(view)).enumerate() {
            if rank == 0 {
                y = pane.paragraph(y + 1, "Top of this round", theme::FAINT);
            }
            y = row(pane, y, room.name(seat), &round.plays[seat], "", None, theme::PLAIN);
        }
    }
}
