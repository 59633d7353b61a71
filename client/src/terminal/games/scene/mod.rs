//! Every game of someone's own, drawn from its scene. `layout` sets a scene out in lines for both
//! modes, and `choices` says what can be typed.

pub mod board;
mod choices;
mod layout;

use serde_json::Value;
use turnhall_protocol::scene::Part;

use crate::terminal::games::Game;
use crate::terminal::ui::text::COLUMNS;

impl Game for Vec<Part> {
    fn draw(&self, names: &[&str]) -> Vec<String> {
        let text = |line: Vec<layout::Piece>| String::from_iter(line.into_iter().map(|it| it.text));
        layout::lines(self, names, COLUMNS, false)
            .into_iter()
            .map(|line| text(line).trim_end().into())
            .collect()
    }

    fn prompt(&self, _seat: usize) -> Vec<String> {
        choices::prompt(self)
    }

    fn parse(&self, _seat: usize, typed: &str) -> Result<Value, String> {
        choices::read(self, typed)
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "c4              choose the cell in column c and row 4",
            "c               choose column c, if all of it does the same",
            "c3 d4           move from one cell to another",
            "TEXT            choose [TEXT], by all of it or its start; or fill the box",
            "FIELD: TEXT     fill that box, whatever the text",
            "=JSON           send the action as it is",
        ]
    }
}
