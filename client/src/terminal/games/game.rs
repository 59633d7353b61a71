//! What the terminal needs of each game: drawing its view, and reading a typed move.

use serde_json::Value;
use turnhall_protocol::View;

use super::Roster;

#[derive(Debug, PartialEq)]
pub enum Intent {
    /// The seat need not be the one that is up.
    Move {
        seat: usize,
        action: Value,
    },
    Amend {
        seat: usize,
        change: Value,
    },
    /// A person is asked this question first.
    Confirm(&'static str, Box<Intent>),
    Answer(Vec<String>),
    Rematch {
        same_hand: bool,
    },
    Leave,
}

pub struct Choice {
    pub key: char,
    /// This follows the word "to", as in `deal a new hand`.
    pub effect: &'static str,
    pub intent: Intent,
}

/// Each game's view implements this. `names` and `seat` follow the room's seats, of which there may
/// be more than the view's own arrays hold.
pub trait Game {
    /// Draws the board or sheet within 80 columns.
    fn draw(&self, names: &[&str]) -> Vec<String>;

    /// Gives all the lines to print for this view after the earlier one, which may be none.
    fn describe(&self, _before: Option<&View>, roster: &Roster) -> Vec<String> {
        [vec![String::new()], self.draw(&roster.names)].concat()
    }

    /// Gives a note to follow the name of a seat on move: `X`, or `frame 3, ball 1`.
    fn situation(&self, _seat: usize) -> Option<String> {
        None
    }

    fn prompt(&self, seat: usize) -> Vec<String>;

    /// Reads a typed line as an action. An empty line is a move only where the prompt offers one.
    fn parse(&self, seat: usize, typed: &str) -> Result<Value, String>;

    /// Reads the line if it is one of the game's own commands, which work out of turn.
    fn command(&self, _typed: &str, _roster: &Roster) -> Option<Result<Intent, String>> {
        None
    }

    /// Lists every way to type a move.
    fn help(&self) -> &'static [&'static str];

    /// Says what a seat ended the match with: `three in a row`, or `180`.
    fn result(&self, _seat: usize) -> Option<String> {
        None
    }

    /// Says what can still be typed once the match is over.
    fn post_match_hint(&self) -> Option<&'static str> {
        None
    }

    /// Someone who is alone after a match chooses from these, in place of a plain rematch.
    fn solo_menu(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// If all seats play at once, one's move changes nothing for the others.
    fn is_simultaneous(&self) -> bool {
        false
    }

    /// A seat may have an open turn although the match is not waiting for it.
    fn is_up(&self, _seat: usize) -> bool {
        true
    }

    /// Says who else has entered a move since the earlier view, where anyone may enter any.
    fn entry_by_another(&self, _before: &View, _roster: &Roster) -> Option<String> {
        None
    }

    /// Whether the match is waiting only for people who are away.
    fn is_held_up(&self) -> bool {
        false
    }

    /// If this is true, anyone seated may type the move of whoever is up.
    fn anyone_may_enter(&self) -> bool {
        false
    }
}
