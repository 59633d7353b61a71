//! A game from a later version, which can still be followed and played in the protocol's JSON.

use serde_json::Value;

use super::{Board, Game, Interlude, Response};
use crate::table::Table;
use crate::ui::{Hint, Pane, Press, theme};

impl Game for Value {
    fn draw(&self, _names: &[&str]) -> Vec<String> {
        vec!["This client is too old to draw this game. The server shows:".into(), self.to_string()]
    }

    fn situation(&self, _seat: usize) -> Option<String> {
        None
    }

    fn prompt(&self, _seat: usize) -> Vec<String> {
        vec!["Type the action as JSON.".into()]
    }

    fn parse(&self, _seat: usize, typed: &str) -> Result<Value, String> {
        serde_json::from_str(typed).map_err(|error| format!("That is not JSON: {error}."))
    }

    fn help(&self) -> &'static [&'static str] {
        &["A move is the game's action, as JSON on one line."]
    }

    fn result(&self, _seat: usize) -> Option<String> {
        None
    }
}

/// The lines of line mode, on the full screen.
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
