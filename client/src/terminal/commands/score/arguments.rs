//! A game given as arguments, where a miss looks like an option.

use std::ffi::OsString;
use std::path::Path;

use super::name::{self, Names};
use super::row::Row;
use super::{Game, heuristics};
use crate::terminal::ui::console;

/// Puts a space before each of `score`'s balls that begins with a dash, so that clap takes neither
/// `-/` for an option nor `--` for the end of the options.
pub fn escape_balls(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    for argument in arguments.iter_mut().skip_while(|argument| *argument != "score") {
        if let Some(balls) = argument.to_str().filter(|text| looks_like_an_option(text)) {
            *argument = format!(" {balls}").into();
        }
    }
    arguments
}

/// Every real option has a letter that is not a mark.
fn looks_like_an_option(text: &str) -> bool {
    let mut letters = text.trim_start_matches('-').chars().take_while(char::is_ascii_alphabetic);
    text.starts_with('-') && text != "-" && letters.all(heuristics::is_mark_letter)
}

pub(super) fn game(arguments: &[String]) -> Result<Game, String> {
    let all = read(arguments);
    match arguments {
        [first, rest @ ..] if first.trim() == "--" => match read(rest) {
            Ok(game) if has_no_room(&game, rest.len() == 1 || all.is_err()) => {
                console::warn("The first -- cannot be a frame of this game, so it was left out.");
                Ok(game)
            }
            _ => all,
        },
        [path] if all.is_err() && Path::new(path).is_file() => {
            Err(format!("To read a file, write: turnhall score --file {path}"))
        }
        _ => all,
    }
}

/// No frame can come before a name or a complete game.
fn has_no_room(game: &Game, stands_alone: bool) -> bool {
    game.name.is_some() || game.sheet.is_complete() && stands_alone
}

fn read(arguments: &[String]) -> Result<Game, String> {
    name::game(&Row::new(arguments.join(" ").trim(), None), Names::Unknown)
}
