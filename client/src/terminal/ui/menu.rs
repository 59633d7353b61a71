//! The boxes that open over a page: a list to choose from, and text to read.

use std::cell::Cell;

use ratatui::text::Span;

use super::text::{fit, width};
use super::{Pane, Press, theme};

/// An item with this key is reached only by the arrows or the mouse.
pub const NO_KEY: char = ' ';
/// Page Up and Page Down scroll by this many lines.
const PAGE_LINES: usize = 10;

#[derive(Clone)]
pub struct Item<T> {
    pub key: char,
    pub label: String,
    pub value: T,
}

#[derive(Clone)]
pub struct Menu<T> {
    title: String,
    items: Vec<Item<T>>,
    chosen: usize,
}

impl<T> Menu<T> {
    pub fn new(title: impl Into<String>, items: Vec<Item<T>>) -> Self {
        Self { title: title.into(), items, chosen: 0 }
    }

    pub fn press(&mut self, press: Press) -> Option<&T> {
        let item = match press {
            Press::Up | Press::Down => {
                self.chosen = press.cycle(self.chosen, self.items.len().max(1));
                None
            }
            Press::Enter => self.items.get(self.chosen),
            Press::Pick(index) => self.items.get(index),
            Press::Char(NO_KEY) => None,
            _ => self.items.iter().find(|item| Press::Char(item.key) == press.as_command()),
        };
        item.map(|item| &item.value)
    }

    pub fn draw(&self, pane: &mut Pane) {
        let labels = self.items.iter().map(|item| width(&item.label));
        let widest = labels.fold(width(&self.title), usize::max).clamp(24, 60);
        let mut inside = pane.dialog(&self.title, widest as i32 + 5, self.items.len() as i32);
        let (rows, count) = (inside.height().max(1) as usize, self.items.len());
        let first = (self.chosen + 2).min(count).saturating_sub(rows).min(self.chosen);
        for (y, (index, item)) in (0..).zip(self.items.iter().enumerate().skip(first).take(rows)) {
            let (key, label) = match index == self.chosen {
                true => (theme::CHOSEN, theme::CHOSEN),
                false => (theme::ACCENT, theme::PLAIN),
            };
            let key = Span::styled(format!(" {}  ", item.key), key);
            let label = Span::styled(fit(&item.label, widest + 1), label);
            inside.button(0, y, vec![key, label], Press::Pick(index));
        }
        if first + rows < count {
            inside.right(rows as i32 - 1, Span::styled(" ↓ more", theme::FAINT));
        }
    }
}

pub struct Pager {
    title: &'static str,
    paragraphs: Vec<String>,
    scrolled: usize,
    /// This many lines did not fit when it was last drawn.
    hidden: Cell<usize>,
}

impl Pager {
    pub fn new(title: &'static str, paragraphs: Vec<String>) -> Self {
        Self { title, paragraphs, scrolled: 0, hidden: Cell::new(0) }
    }

    pub fn at_end(self) -> Self {
        Self { scrolled: usize::MAX, ..self }
    }

    /// Scrolls on the arrows and by pages. Any other key closes it.
    pub fn stays_open(&mut self, press: Press) -> bool {
        let scrolled = self.scrolled.min(self.hidden.get());
        self.scrolled = match press {
            Press::Up => scrolled.saturating_sub(1),
            Press::PageUp => scrolled.saturating_sub(PAGE_LINES),
            Press::Down => scrolled + 1,
            Press::PageDown => scrolled + PAGE_LINES,
            _ => return false,
        };
        true
    }

    pub fn draw(&self, pane: &mut Pane) {
        let columns = pane.width().min(80) - 4;
        let measure = pane.part(0, 0, columns, 1);
        let lines: Vec<_> = self.paragraphs.iter().flat_map(|it| measure.wrapped(it)).collect();
        let mut inside = pane.dialog(self.title, columns, lines.len() as i32 + 1);
        let rows = inside.height() - 1;
        self.hidden.set(lines.len().saturating_sub(rows.max(0) as usize));
        for (y, line) in (0..rows).zip(lines.into_iter().skip(self.scrolled.min(self.hidden.get())))
        {
            inside.put(0, y, line);
        }
        let scrolls = self.hidden.get() > 0;
        let keys = if scrolls { "↑↓ scroll, any other key closes" } else { "Any key closes" };
        inside.right(rows, Span::styled(keys, theme::FAINT));
        inside.on_click(Press::Esc);
    }
}
