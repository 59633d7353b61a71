//! Reading a typed throw: four numbers, or words that change the bowler's line.

use turnhall_protocol::bowling::{Guide, Pins, Throw, View};

use super::aim::{rounded, straight_at};
use crate::terminal::ui::text::normalised;

const NOT_A_THROW: &str = "That is not a throw. /help shows the ways to type one.";
pub const RANGES: &str =
    "Board and target are numbers from 1 to 39, speed 4 to 11, and spin -1 to 1.";

pub struct Stance<'a> {
    pub guide: &'a Guide,
    /// A bowler's line is their last throw at a full rack, or at first the guide's opening one.
    pub line: Throw,
    pub standing: Pins,
}

impl<'a> Stance<'a> {
    pub fn of(view: &'a View, seat: usize) -> Option<Self> {
        let (guide, sheet) = (&view.lane.as_ref()?.guide, view.sheets.get(seat)?);
        let standing = sheet.next.as_ref().and_then(|next| next.standing).unwrap_or(Pins::ALL);
        Some(Self { guide, line: sheet.line.unwrap_or(guide.opening), standing })
    }

    /// Applies each typed word in turn to the bowler's line. The server judges the ranges.
    pub fn parse(&self, typed: &str) -> Result<Throw, String> {
        let typed = normalised(typed);
        let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let mut words = typed.split(is_gap).filter(|word| !word.is_empty()).peekable();
        let mut throw = self.line;
        while words.peek().is_some() {
            let word = words.next_if(|word| word.parse::<f64>().is_err()).unwrap_or_default();
            let mut numbers = Vec::new();
            while let Some(number) = words.peek().and_then(|word| word.parse().ok()) {
                numbers.push(number);
                words.next();
            }
            throw = self.change(throw, word, &numbers)?;
        }
        let is_finite = numbers(&throw).iter().all(|number| number.is_finite());
        if is_finite { Ok(throw) } else { Err(RANGES.into()) }
    }

    fn change(&self, throw: Throw, word: &str, values: &[f64]) -> Result<Throw, String> {
        let [board, target, speed, spin] = numbers(&throw);
        let side = if word.starts_with('l') { 1.0 } else { -1.0 };
        let moved = |feet: f64, mark: f64| {
            let (board, target) = (board + side * feet, target + side * mark);
            Throw::new(rounded(board, 2), rounded(target, 2), speed, spin)
        };
        Ok(match (word, values) {
            ("", &[board, target]) => Throw::new(board, target, speed, spin),
            ("", &[board, target, speed]) => Throw::new(board, target, speed, spin),
            ("", &[board, target, speed, spin]) => Throw::new(board, target, speed, spin),
            ("", _) => {
                return Err("A throw is two to four numbers: board target speed spin.".into());
            }
            ("board", &[board]) => Throw::new(board, target, speed, spin),
            ("target", &[target]) => Throw::new(board, target, speed, spin),
            ("speed", &[speed]) => Throw::new(board, target, speed, spin),
            ("spin", &[spin]) => Throw::new(board, target, speed, spin),
            ("left" | "l" | "right" | "r", []) => moved(1.0, 1.0),
            ("left" | "l" | "right" | "r", &[both]) => moved(both, both),
            ("left" | "l" | "right" | "r", &[feet, mark]) => moved(feet, mark),
            ("again", []) => throw,
            ("opening", []) => self.guide.opening,
            // A straight ball at the middle of a full rack would only leave a split.
            ("spare" | "s", []) if self.standing == Pins::ALL => throw,
            ("spare" | "s", []) => straight_at(self.guide, self.standing).ok_or(NOT_A_THROW)?,
            ("at", [_, ..]) => straight_at(self.guide, self.pins(values)?).ok_or(NOT_A_THROW)?,
            _ => return Err(NOT_A_THROW.into()),
        })
    }

    fn pins(&self, numbers: &[f64]) -> Result<Pins, String> {
        let pin = |&number: &f64| match (1..=10).find(|&pin| f64::from(pin) == number) {
            Some(pin) if self.standing.contains(pin) => Ok(pin),
            Some(pin) => Err(format!("Pin {pin} is already down.")),
            None => Err("The pins are numbered 1 to 10.".to_owned()),
        };
        let pins = numbers.iter().map(pin).collect::<Result<Vec<u8>, _>>()?;
        Pins::try_from(pins).map_err(|cause| format!("Cannot aim there: {cause}."))
    }
}

pub fn written(throw: &Throw) -> String {
    numbers(throw).map(|number| rounded(number, 2).to_string()).join(" ")
}

fn numbers(throw: &Throw) -> [f64; 4] {
    [throw.board, throw.target, throw.speed, throw.spin]
}

#[cfg(test)]
mod tests {
    use super::super::tests::{guide, pins};
    use super::*;

    fn read(typed: &str, standing: Pins) -> Result<String, String> {
        let stance = Stance { guide: &guide(), line: Throw::new(15.0, 12.1, 7.5, 0.6), standing };
        stance.parse(typed).map(|throw| written(&throw))
    }

    #[test]
    fn what_is_not_typed_keeps_the_line() {
        for (typed, throw) in [
            ("20 17 8 0.3", "20 17 8 0.3"),
            ("20, 17,8,−.3", "20 17 8 -0.3"),
            ("２０　１７", "20 17 7.5 0.6"),
            ("20 17 9", "20 17 9 0.6"),
            ("", "15 12.1 7.5 0.6"),
            ("Again", "15 12.1 7.5 0.6"),
            ("spare", "15 12.1 7.5 0.6"),
            ("left 2", "17 14.1 7.5 0.6"),
            ("r", "14 11.1 7.5 0.6"),
            ("left 2 1 speed 8", "17 13.1 8 0.6"),
            ("target 13 spin 1", "15 13 7.5 1"),
            ("opening", "20 17 8 0.3"),
            ("99 0", "99 0 7.5 0.6"),
        ] {
            assert_eq!(read(typed, Pins::ALL), Ok(throw.into()), "{typed}");
        }
    }

    #[test]
    fn a_spare_is_aimed_at_pins_that_stand() {
        assert_eq!(read("spare", pins(&[10])), read("at 10", pins(&[7, 10])));
        assert_eq!(read("spare right 1", pins(&[10])), Ok("28 22.1 8 0".into()));
        assert_eq!(read("at 7", pins(&[10])), Err("Pin 7 is already down.".into()));
        assert!(read("at 11", Pins::ALL).unwrap_err().contains("1 to 10"));
    }

    #[test]
    fn what_is_not_a_number_is_refused_with_the_ranges() {
        for typed in ["NaN 17", "20 17 inf", "20 17 8 -infinity", "left 1e999"] {
            assert_eq!(read(typed, Pins::ALL), Err(RANGES.into()), "{typed}");
        }
    }

    #[test]
    fn half_a_throw_is_never_guessed_at() {
        for typed in ["7", "X", "20 17 8 0,3", "20 fast", "at", "speed", "left 1 2 3", "again 2"] {
            assert!(read(typed, Pins::ALL).is_err(), "{typed}");
        }
    }
}
