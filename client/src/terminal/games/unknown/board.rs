//! A game from a later version: the lines of line mode, on the full screen.

use crate::terminal::games::{Board, Interlude, Response, Table};
use crate::terminal::ui::{Hint, Pane, Press, theme};

pub struct Plain;

impl Board for Plain {
    fn width(&self) -> i32 {
        54
    }

    fn draw(&self, table: &Table, _: Option<Interlude>, pane: &mut Pane) {
        let lines = table.game().map(|game| game.draw(&table.names())).unwrap_or_default();
        lines.iter().fold(1, |y, line| pane.paragraph(y, line, theme::PLAIN));
    }

    fn press(&mut self, press: Press, table: &Table) -> Response {
        match press {
            Press::Enter if table.playable_turn().is_some() => {
                Response::Compose("Action as JSON:".into(), String::new())
            }
            _ => Response::Ignored,
        }
    }

    fn hints(&self, table: &Table) -> Vec<Hint> {
        Vec::from_iter(table.playable_turn().map(|_| Hint::new("Enter", "type a move")))
    }

    fn help(&self, _: &Table) -> &'static [&'static str] {
        &[]
    }
}
