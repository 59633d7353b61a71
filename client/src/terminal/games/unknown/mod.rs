//! A game from a later version, which can still be followed and played in the protocol's JSON.

pub mod board;

use serde_json::Value;

use crate::terminal::games::Game;

impl Game for Value {
    fn draw(&self, _names: &[&str]) -> Vec<String> {
        vec!["This client is too old to draw this game. The server shows:".into(), self.to_string()]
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
}
