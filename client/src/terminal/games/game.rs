//! What the terminal needs of each game: drawing its view, and reading a typed move.

use serde_json::Value;
use turnhall_protocol::View;

use super::Roster;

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
    fn describe(&self, before: Option<&View>, roster: &Roster) -> Vec<String> {
        [vec![String::new()], self.draw(&roster.names), self.news(before, &roster.names)].concat()
    }

    /// Where a seat on move stands, to follow its name: `X`, or `frame 3, ball 1`.
    fn situation(&self, _seat: usize) -> Option<String> {
        None
    }

    /// What to type for this seat's move.
    fn prompt(&self, seat: usize) -> Vec<String>;

    /// The action that a typed line means, or a sentence on what is wrong with it. An empty
    /// line is a move only where the prompt offers one.
    fn parse(&self, seat: usize, typed: &str) -> Result<Value, String>;

    /// What the line asks for, if it is one of the game's own commands. They work out of turn.
    fn command(&self, _typed: &str, _company: &Roster) -> Option<Result<Intent, String>> {
        None
    }

    /// Lines on every way to type a move.
    fn help(&self) -> &'static [&'static str];

    /// What a seat ended the match with: `three in a row`, or `180`.
    fn result(&self, _seat: usize) -> Option<String> {
        None
    }

    /// A sentence on what can still be typed once the match is over.
    fn post_match_hint(&self) -> Option<&'static str> {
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
