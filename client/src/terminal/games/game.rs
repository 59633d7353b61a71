//! What the terminal needs of each game: drawing its view, and reading a typed move.

use std::convert::Infallible;

use serde_json::Value;
use turnhall_protocol::View;

use crate::protocol;

use super::Company;

/// What one of a game's own commands asks for.
#[derive(Debug, PartialEq)]
pub enum Intent {
    /// A move for a seat, which need not be the one that is up.
    Move { seat: usize, action: Value },
    /// A correction to a seat's part of the match.
    Amend { seat: usize, change: Value },
    /// Lines to show, with nothing to send.
    Answer(Vec<String>),
    /// Another match.
    Rematch { same_hand: bool },
    /// An end to playing here.
    Leave,
}

/// One entry of a menu.
pub struct Choice {
    pub key: char,
    /// What the key does, to follow "to": `deal a new hand`.
    pub effect: &'static str,
    pub intent: Intent,
}

/// A match as one view shows it. `names` and `seat` follow the room's seats, which the view's own
/// arrays may stop short of.
pub trait Game {
    /// The board or sheet, within 80 columns.
    fn draw(&self, names: &[&str]) -> Vec<String>;

    /// What has happened since an earlier view of the match or, with none, what a newcomer needs.
    fn news(&self, _before: Option<&View>, _names: &[&str]) -> Vec<String> {
        Vec::new()
    }

    /// All to tell on coming from an earlier view, or from none. It may be nothing.
    fn recount(&self, before: Option<&View>, company: &Company) -> Vec<String> {
        [vec![String::new()], self.draw(&company.names), self.news(before, &company.names)].concat()
    }

    /// Where a seat on move stands, to follow its name: `X`, or `frame 3, ball 1`.
    fn situation(&self, seat: usize) -> Option<String>;

    /// What to type for this seat's move.
    fn prompt(&self, seat: usize) -> Vec<String>;

    /// The action that a typed line means, or a sentence on what is wrong with it. An empty
    /// line is a move only where the prompt offers one.
    fn parse(&self, seat: usize, typed: &str) -> Result<Value, String>;

    /// What the line asks for, if it is one of the game's own commands. They work out of turn.
    fn command(&self, _typed: &str, _company: &Company) -> Option<Result<Intent, String>> {
        None
    }

    /// Lines on every way to type a move.
    fn help(&self) -> &'static [&'static str];

    /// What a seat ended the match with: `three in a row`, or `180`.
    fn result(&self, seat: usize) -> Option<String>;

    /// A sentence on what can still be typed once the match is over.
    fn afterword(&self) -> Option<&'static str> {
        None
    }

    /// What someone alone in the room chooses from after a match, in place of a plain rematch.
    fn solo_menu(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// Whether all seats play at once, so that one's move changes nothing for the others.
    fn is_simultaneous(&self) -> bool {
        false
    }

    /// Whether the match waits for this seat, given that it is on move.
    fn is_up(&self, _seat: usize) -> bool {
        true
    }

    /// Whether anyone seated may type the move of whoever is up.
    fn anyone_may_enter(&self) -> bool {
        false
    }
}

pub fn of(view: &View) -> &dyn Game {
    match view {
        View::TicTacToe(view) => view,
        View::Bowling(view) => view.as_ref(),
        View::Words(view) => view.as_ref(),
        View::Unknown(view) => view,
        _ => &Value::Null,
    }
}

/// What a game's clock is set for. It goes by name, since a room that is waiting has no view.
pub fn clock_span(game: &str) -> &'static str {
    if game == protocol::words::NAME { "hand" } else { "turn" }
}

/// A game's name as the server spells it. One that is not known here is left for it to judge.
pub fn parse_name(typed: &str) -> Result<String, Infallible> {
    let letters: String = typed.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    Ok(match letters.as_str() {
        "tictactoe" | "ttt" | "noughtsandcrosses" | "xo" => protocol::tic_tac_toe::NAME.into(),
        "bowling" | "bowl" | "tenpin" => protocol::bowling::NAME.into(),
        "words" | "word" | "wordgame" => protocol::words::NAME.into(),
        _ => typed.to_lowercase(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn game_names_are_forgiving() {
        for typed in ["ttt", "TicTacToe", "tic_tac_toe", "Tic Tac Toe", "tic-tac-toe"] {
            assert_eq!(parse_name(typed), Ok("tic-tac-toe".into()));
        }
        assert_eq!(parse_name("Chess"), Ok("chess".into()));
    }
}
