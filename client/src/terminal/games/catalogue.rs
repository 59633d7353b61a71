//! The games that the client knows by name, and the options that a new room of each has.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use turnhall_protocol::{bowling, tic_tac_toe, words};

pub struct GameInfo {
    pub name: &'static str,
    pub title: &'static str,
    pub seats: RangeInclusive<usize>,
    /// Players cannot share a terminal in a game that has secrets.
    pub takes_guests: bool,
    pub options: &'static [Setting],
}

/// This is one of a game's own options. A value that reads as a number is sent as one.
pub struct Setting {
    pub field: &'static str,
    pub label: &'static str,
    pub values: &'static [&'static str],
    pub default: usize,
    /// Like `default` this is an index in `values`, but for a room of one seat.
    pub solo_default: usize,
    /// An option that bots cannot play every value of is hidden in a match against one.
    pub suits_bots: bool,
}

/// The mode of a room that only keeps score.
pub const SCOREKEEPER: &str = "scorekeeper";

pub const GAMES: [GameInfo; 3] = [
    GameInfo {
        name: tic_tac_toe::NAME,
        title: "Tic-tac-toe",
        seats: 2..=2,
        takes_guests: true,
        options: &[],
    },
    GameInfo {
        name: bowling::NAME,
        title: "Bowling",
        seats: 1..=12,
        takes_guests: true,
        options: &[Setting {
            field: "mode",
            label: "Mode",
            values: &["lane", SCOREKEEPER],
            default: 0,
            solo_default: 0,
            suits_bots: false,
        }],
    },
    GameInfo {
        name: words::NAME,
        title: "Words",
        seats: 1..=40,
        takes_guests: false,
        options: &[
            Setting {
                field: "rounds",
                label: "Rounds",
                values: &["1", "2", "3", "4", "5", "7", "10", "15", "20"],
                default: 2,
                solo_default: 0,
                suits_bots: true,
            },
            Setting {
                field: "hand_size",
                label: "Letters",
                values: &["3", "4", "5", "6", "7", "8", "9", "10", "11", "12"],
                default: 4,
                solo_default: 4,
                suits_bots: true,
            },
        ],
    },
];

pub fn find(name: &str) -> Option<&'static GameInfo> {
    GAMES.iter().find(|game| game.name == name)
}

pub fn title(name: &str) -> &str {
    find(name).map_or(name, |game| game.title)
}

/// A server keeps separate standings for each of these.
pub struct Ranking {
    pub title: &'static str,
    pub game: &'static str,
    pub mode: Option<&'static str>,
}

pub const RANKINGS: [Ranking; 4] = [
    Ranking { title: "Tic-tac-toe", game: tic_tac_toe::NAME, mode: None },
    Ranking { title: "Bowling", game: bowling::NAME, mode: None },
    Ranking { title: "Scorekeeper", game: bowling::NAME, mode: Some(SCOREKEEPER) },
    Ranking { title: "Words", game: words::NAME, mode: None },
];

/// Bowlers know each other by their averages, so their standings open on that.
pub fn has_averages(game: &str) -> bool {
    game == bowling::NAME
}

pub fn default_mode(name: &str) -> Option<&'static str> {
    let modes = find(name)?.options.iter().find(|option| option.field == "mode")?;
    Some(modes.values[modes.default])
}

/// Words pauses this long between rounds in a room with a clock, unless its opener says otherwise.
pub fn pause_seconds(game: &str, turn_seconds: Option<u32>) -> Option<u32> {
    (game == words::NAME && turn_seconds.is_some()).then_some(10)
}

/// A clock runs for a turn or for a hand. This goes by name, since a waiting room has no view.
pub fn clock_unit(game: &str) -> &'static str {
    if game == words::NAME { "hand" } else { "turn" }
}

/// Spells a game's name as the server does. An unknown name is left for the server to judge.
pub fn parse_name(typed: &str) -> Result<String, Infallible> {
    let letters: String = typed.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    Ok(match letters.as_str() {
        "tictactoe" | "ttt" | "noughtsandcrosses" | "xo" => tic_tac_toe::NAME.into(),
        "bowling" | "bowl" | "tenpin" => bowling::NAME.into(),
        "words" | "word" | "wordgame" => words::NAME.into(),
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
