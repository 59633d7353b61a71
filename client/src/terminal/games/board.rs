//! What the full screen needs of each game: drawing a match, and turning keys into moves.

use std::time::Duration;

use super::RoomView;
use crate::terminal::ui::{Hint, Pane, Press};

/// What a key did.
#[derive(Debug, PartialEq)]
pub enum Response {
    /// It means nothing to this game.
    Ignored,
    Taken,
    /// A sentence on why it cannot be done.
    Refused(String),
    /// A move or a command, as it would be typed in line mode.
    Line(String),
    /// A label, and the start of a line for the user to finish.
    Compose(String, String),
}

impl Response {
    /// A move for the turn that is open at this terminal, if one is.
    pub fn play(room: &RoomView, line: String) -> Self {
        room.playable_turn()
            .map_or_else(|| Self::Refused(room.why_cannot_move()), |_| Self::Line(line))
    }
}

/// The way from the state that is shown to the next.
#[derive(Clone, Copy)]
pub struct Transition<'a> {
    pub next: &'a RoomView,
    pub elapsed: Duration,
}

/// One match on the screen. It keeps only what the server does not know, such as a cursor.
pub trait Board {
    /// The columns that it needs, 80 at most.
    fn width(&self) -> i32;

    /// How long it takes to show what led from one state to the next.
    fn transition(&self, _shown: &RoomView, _next: &RoomView) -> Duration {
        Duration::ZERO
    }

    /// Takes note of a state that is shown from now on.
    fn show(&mut self, _table: &RoomView) {}

    /// Draws in 18 rows or more, unless the terminal is too small.
    fn draw(&self, room: &RoomView, transition: Option<Transition>, pane: &mut Pane);

    fn press(&mut self, press: Press, room: &RoomView) -> Response;

    /// The keys that matter now, most useful first.
    fn hints(&self, room: &RoomView) -> Vec<Hint>;

    /// Paragraphs on the rules and on every key.
    fn help(&self, room: &RoomView) -> &'static [&'static str];

    /// A few characters on how a seat stands, for the list of players.
    fn badge(&self, _table: &RoomView, _seat: usize) -> String {
        String::new()
    }
}
