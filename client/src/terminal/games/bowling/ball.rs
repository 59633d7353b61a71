//! Reading one typed ball: a count, a mark, or the pins left standing.

use turnhall_protocol::bowling::{Action, NextBall, Pins};
use turnhall_protocol::build;

use crate::terminal::ui::text::normalised;

const NOT_A_BALL: &str = "That is not a ball. Type one at a time; /help shows how.";

/// Only the server judges whether that many pins can fall.
pub fn parse(typed: &str, next: &NextBall) -> Result<Action, String> {
    let count = |pins: u8| build!(Action { pins: Some(pins.into()) });
    let typed = normalised(typed);
    match typed.as_str() {
        "x" | "*" | "×" | "strike" if next.clears != 'X' => {
            Err("This is the second ball at these pins, so felling them all is a spare: type /."
                .into())
        }
        "/" | "spare" if next.clears != '/' => {
            Err("This is the first ball at these pins, so felling them all is a strike: type X."
                .into())
        }
        "x" | "*" | "×" | "strike" | "/" | "spare" => Ok(count(next.pins_left)),
        "-" | "g" | "miss" | "gutter" => Ok(count(0)),
        "f" | "foul" => Ok(build!(Action { foul: true })),
        number if is_number(number) => number.parse().map(count).map_err(|_| NOT_A_BALL.into()),
        other => leave(other).map(|pins| build!(Action { standing: Some(pins) })),
    }
}

/// Reads `left 7 10` or `7-10`.
fn leave(typed: &str) -> Result<Pins, String> {
    let named = typed.strip_prefix("left");
    let words: Vec<&str> = match named {
        Some(list) => list.split([' ', ',', '-']).filter(|word| !word.is_empty()).collect(),
        None => typed.split('-').collect(),
    };
    let numbers = words.iter().map(|word| word.parse().ok().filter(|_| is_number(word)));
    // Bowlers name a leave in rising order, so `7-2` is more likely a frame's two balls.
    let numbers = (numbers.collect::<Option<Vec<u8>>>())
        .filter(|pins| !pins.is_empty() && (named.is_some() || pins.is_sorted()))
        .ok_or(NOT_A_BALL)?;
    Pins::try_from(numbers).map_err(|cause| format!("Those cannot be the pins left: {cause}."))
}

/// `07` is not a number: on a sheet it is a miss and then seven.
fn is_number(word: &str) -> bool {
    word == "0" || !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(typed: &str, pins_left: u8, clears: char) -> Result<Value, String> {
        parse(typed, &build!(NextBall { pins_left, clears })).map(|action| json!(action))
    }

    #[test]
    fn counts_and_marks_become_pins() {
        for (typed, pins) in [
            ("7", 7),
            ("10", 10),
            ("X", 10),
            ("ｘ", 10),
            ("*", 10),
            ("-", 0),
            ("—", 0),
            ("0", 0),
            ("G", 0),
        ] {
            assert_eq!(read(typed, 10, 'X'), Ok(json!({ "pins": pins })), "{typed}");
        }
        assert_eq!(read("/", 3, '/'), Ok(json!({"pins": 3})));
        assert_eq!(read("F", 3, '/'), Ok(json!({"foul": true})));
    }

    #[test]
    fn a_mark_that_does_not_fit_names_the_one_that_does() {
        assert!(read("X", 10, '/').unwrap_err().ends_with("type /."));
        assert!(read("/", 10, 'X').unwrap_err().ends_with("type X."));
    }

    #[test]
    fn a_leave_names_the_pins_standing() {
        for typed in ["7-10", "left 7 10", "Left 10, 7", "left 7-10"] {
            assert_eq!(read(typed, 10, 'X'), Ok(json!({"standing": [7, 10]})), "{typed}");
        }
        assert_eq!(read("left 10", 10, 'X'), Ok(json!({"standing": [10]})));
        assert!(read("7-11", 10, 'X').unwrap_err().contains("no pin 11"));
    }

    #[test]
    fn what_could_be_two_balls_is_never_guessed_at() {
        for typed in ["7 2", "7-2", "7-", "-7", "07", "7/", "+7", "left", "", "999"] {
            assert_eq!(read(typed, 10, 'X'), Err(NOT_A_BALL.into()), "{typed}");
        }
    }
}
