//! A line of text that is being typed.

use ratatui::text::Span;
use tui_input::{Input, InputRequest};

use super::text::width;
use super::{Pane, Press, theme};

/// A line of chat may hold this many characters.
const MAX_CHARS: usize = 500;

pub struct Field {
    label: String,
    input: Input,
}

impl Field {
    pub fn new(label: &str) -> Self {
        Self { label: label.into(), input: Input::default() }
    }

    pub fn text(&self) -> &str {
        self.input.value().trim()
    }

    pub fn press(&mut self, press: Press) {
        self.input.handle(match press {
            Press::Char(c) if self.input.value().chars().count() < MAX_CHARS => {
                InputRequest::InsertChar(c)
            }
            Press::Backspace => InputRequest::DeletePrevChar,
            Press::Left => InputRequest::GoToPrevChar,
            Press::Right => InputRequest::GoToNextChar,
            Press::Edit(edit) => edit,
            _ => return,
        });
    }

    pub fn draw(&self, pane: &mut Pane) {
        let start = pane.put(1, 0, Span::styled(&self.label, theme::ACCENT)) + 1;
        let columns = usize::try_from(pane.width() - start - 1).unwrap_or(0);
        let text = self.input.value();
        let cursor = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let fits = |&from: &usize| width(&text[from..cursor]) <= columns;
        let from = text[..cursor].char_indices().map(|(at, _)| at).find(fits).unwrap_or(cursor);
        let before_cursor = pane.put(start, 0, &text[from..cursor]);
        pane.put(before_cursor, 0, &text[cursor..]);
        pane.place_cursor(before_cursor, 0);
    }
}
