//! Rows that come from the server a page at a time, under a line of tabs.

use ratatui::text::Span;

use crate::terminal::ui::text::width;
use crate::terminal::ui::{Pane, Press, theme};

/// The next page is asked for when the chosen row is this near the end.
const LOOK_AHEAD: usize = 25;
const JUMP_ROWS: usize = 15;
/// Clicks on tabs count from here, and those on rows from 0.
const FIRST_TAB: usize = usize::MAX / 2;

pub const LOADING: &str = "Asking the server...";

pub struct List<T> {
    pub rows: Vec<T>,
    pub tab: usize,
    /// The next page's cursor is `None` both before the first page and after the last.
    pub next: Option<String>,
    has_begun: bool,
    chosen: usize,
}

impl<T> List<T> {
    pub fn new(tab: usize) -> Self {
        Self { rows: Vec::new(), tab, next: None, has_begun: false, chosen: 0 }
    }

    pub fn wants_page(&self) -> bool {
        !self.has_begun || self.next.is_some() && self.chosen + LOOK_AHEAD >= self.rows.len()
    }

    pub fn extend(&mut self, rows: Vec<T>, next: Option<String>) {
        (self.has_begun, self.next) = (true, next.filter(|_| !rows.is_empty()));
        self.rows.extend(rows);
    }

    /// Returns the row that the key opens, if any. Moving to another of the `tabs` empties the
    /// list.
    pub fn press(&mut self, press: Press, tabs: usize) -> Option<&T> {
        let last = self.rows.len().saturating_sub(1);
        match press {
            Press::Left | Press::Right => *self = Self::new(press.cycle(self.tab, tabs)),
            Press::Up => self.chosen = self.chosen.saturating_sub(1),
            Press::Down => self.chosen = last.min(self.chosen + 1),
            Press::Char(' ') => self.chosen = last.min(self.chosen + JUMP_ROWS),
            Press::Pick(pick @ FIRST_TAB..) if pick - FIRST_TAB < tabs => {
                *self = Self::new(pick - FIRST_TAB)
            }
            Press::Pick(pick) if pick <= last => {
                self.chosen = pick;
                return self.rows.get(pick);
            }
            Press::Enter => return self.rows.get(self.chosen),
            _ => {}
        }
        None
    }

    pub fn draw_tabs<'t>(&self, tabs: impl Iterator<Item = &'t str>, pane: &mut Pane) {
        // With many games, those before the chosen one go out of sight.
        let tabs: Vec<_> = tabs.collect();
        let columns =
            |first: &usize| tabs[*first..=self.tab].iter().map(|it| width(it) + 3).sum::<usize>();
        let first = (0..self.tab).find(|first| columns(first) as i32 + 10 <= pane.width());
        tabs.into_iter().enumerate().skip(first.unwrap_or(self.tab)).fold(0, |x, (index, tab)| {
            let style =
                if index == self.tab { theme::ACCENT.patch(theme::CHOSEN) } else { theme::PLAIN };
            let label = Span::styled(format!(" {tab} "), style);
            1 + pane.button(x, 0, label, Press::Pick(FIRST_TAB + index))
        });
        if !self.rows.is_empty() {
            let more = if self.next.is_some() { "+" } else { "" };
            let place = format!("{} of {}{more}", self.chosen + 1, self.rows.len());
            pane.right(0, Span::styled(place, theme::FAINT));
        }
    }

    /// Draws the rows in sight by their index, or says `empty` if there are none.
    pub fn draw(&self, line: impl Fn(usize) -> String, empty: &str, pane: &mut Pane) {
        if self.rows.is_empty() {
            let note = if self.has_begun { empty } else { LOADING };
            pane.put(1, 0, Span::styled(note, theme::FAINT));
        }
        let height = pane.height().max(1) as usize;
        let first = self.chosen / height * height;
        for (y, index) in (0..pane.height()).zip(first..self.rows.len()) {
            let mut row = pane.row(y);
            row.put(1, 0, line(index));
            row.on_click(Press::Pick(index));
            if index == self.chosen {
                row.tint(theme::CHOSEN);
            }
        }
    }
}
