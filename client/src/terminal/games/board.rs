//! What the full screen needs of each game: drawing a match, and turning keys into moves.

use std::time::Duration;

use super::RoomView;
use crate::terminal::ui::{Hint, Pane, Press};

#[derive(Debug, PartialEq)]
pub enum Response {
    Ignored,
    Taken,
    Refused(String),
    /// The key stands for this line, as it would be typed in line mode.
    Line(String),
    /// The user is shown the label, and types the rest of the line that the second text begins.
    Compose(String, String),
}

impl Response {
    pub fn play(room: &RoomView, line: String) -> Self {
        room.playable_turn()
            .map_or_else(|| Self::Refused(room.why_cannot_move()), |_| Self::Line(line))
    }
}

/// An animation leads from the state that is shown to the next.
#[derive(Clone, Copy)]
pub struct Transition<'a> {
    pub next: &'a RoomView,
    pub elapsed: Duration,
}

/// A board shows one match. It keeps only what the server does not know, such as a cursor.
pub trait Board {
    /// A board may need at most 80 columns.
    fn width(&self) -> i32;

    /// Returns the length of the animation from one state to the next.
    fn transition(&self, _shown: &RoomView, _next: &RoomView) -> Duration {
        Duration::ZERO
    }

    fn show(&mut self, _room: &RoomView) {}

    /// Draws in 18 rows or more, unless the terminal is too small.
    fn draw(&self, room: &RoomView, transition: Option<Transition>, pane: &mut Pane);

    fn press(&mut self, press: Press, room: &RoomView) -> Response;

    /// Lists the keys that matter now, most useful first.
    fn hints(&self, room: &RoomView) -> Vec<Hint>;

    /// Gives paragraphs on the rules and on every key.
    fn help(&self, room: &RoomView) -> &'static [&'static str];

    /// Gives a seat's score or mark in a few characters, for the list of players.
    fn badge(&self, _room: &RoomView, _seat: usize) -> String {
        String::new()
    }
}
