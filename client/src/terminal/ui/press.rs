//! Keys as the screen means them. A click is the key that its target stands for.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::text::normalised;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Char(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    /// This is any other key that edits a line of text.
    Edit(InputRequest),
    /// This is a click on something that has no key, such as the third row of a list.
    Pick(usize),
    Quit,
}

impl Press {
    pub fn of(key: KeyEvent) -> Option<Self> {
        let is_plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
        Some(match key.code {
            _ if key.is_release() => return None,
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => Self::Quit,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Left if is_plain => Self::Left,
            KeyCode::Right if is_plain => Self::Right,
            _ => match to_input_request(&Event::Key(key))? {
                InputRequest::InsertChar(c) => Self::Char(c),
                InputRequest::DeletePrevChar => Self::Backspace,
                edit => Self::Edit(edit),
            },
        })
    }

    /// Steps an index back for Up or Left and forward for any other key, wrapping at `count`.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        (index + if matches!(self, Self::Up | Self::Left) { count - 1 } else { 1 }) % count
    }

    /// Gives the same key whatever the state of Caps Lock, and for a full-width letter too.
    pub fn as_command(self) -> Self {
        let Self::Char(c) = self else { return self };
        Self::Char(normalised(&c.to_string()).chars().next().unwrap_or(' '))
    }
}

pub struct Hint {
    pub key: String,
    pub effect: String,
}

impl Hint {
    pub fn new(key: impl ToString, effect: &str) -> Self {
        Self { key: key.to_string(), effect: effect.into() }
    }

    pub fn list(keys: &[(&str, &str)]) -> Vec<Self> {
        keys.iter().map(|(key, effect)| Self::new(key, effect)).collect()
    }

    /// A click on a hint presses its key, unless it names several.
    pub fn press(&self) -> Option<Press> {
        match self.key.as_str() {
            "Enter" => Some(Press::Enter),
            "Esc" => Some(Press::Esc),
            "Tab" => Some(Press::Tab),
            "←" => Some(Press::Left),
            "→" => Some(Press::Right),
            "Space" => Some(Press::Char(' ')),
            key => key.parse().ok().map(Press::Char),
        }
    }
}
