//! A game from a later version: the lines of line mode, on the full screen.

use crate::terminal::games::{Board, Response, RoomView, Transition};
use crate::terminal::ui::{Hint, Pane, Press, theme};

pub struct JsonBoard;

impl Board for JsonBoard {
    fn width(&self) -> i32 {
        54
    }

    fn draw(&self, room: &RoomView, _: Option<Transition>, pane: &mut Pane) {
        let lines = room.game().map(|game| game.draw(&room.names())).unwrap_or_default();
        lines.iter().fold(1, |y, line| pane.paragraph(y, line, theme::PLAIN));
    }

    fn press(&mut self, press: Press, room: &RoomView) -> Response {
        match press {
            Press::Enter if room.playable_turn().is_some() => {
                Response::Compose("Action as JSON:".into(), String::new())
            }
            _ => Response::Ignored,
        }
    }

    fn hints(&self, room: &RoomView) -> Vec<Hint> {
        Vec::from_iter(room.playable_turn().map(|_| Hint::new("Enter", "type a move")))
    }

    fn help(&self, _: &RoomView) -> &'static [&'static str] {
        &[]
    }
}
