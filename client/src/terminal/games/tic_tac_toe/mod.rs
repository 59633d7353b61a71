//! Tic-tac-toe in lines: a board with labelled axes, and a move as row and column or as
//! the digit that the full screen shows.

pub mod board;

use serde_json::{Value, json};
use turnhall_protocol::tic_tac_toe::{Action, View};

use crate::terminal::games::Game;
use crate::terminal::ui::text::normalised;

impl Game for View {
    fn draw(&self, names: &[&str]) -> Vec<String> {
        let mut players =
            self.marks.iter().zip(names).map(|(mark, name)| format!("   {mark}: {name}"));
        let mut lines = vec!["   col 0   1   2".to_owned()];
        for (row, marks) in self.board.iter().enumerate() {
            let squares = [0, 1, 2].map(|col| {
                let mark = marks.chars().nth(col).unwrap_or('?');
                match (self.line, self.last) {
                    (Some(line), _) if line.contains(&[row, col]) => format!("[{mark}]"),
                    (None, Some(last)) if last == [row, col] => format!("({mark})"),
                    _ => format!(" {mark} "),
                }
            });
            lines.extend((row > 0).then(|| "      ---+---+---".to_owned()));
            let line =
                format!("row {row} {}{}", squares.join("|"), players.next().unwrap_or_default());
            lines.push(line.trim_end().to_owned());
        }
        lines
    }

    fn situation(&self, seat: usize) -> Option<String> {
        self.marks.get(seat).map(char::to_string)
    }

    fn prompt(&self, _seat: usize) -> Vec<String> {
        vec!["Type the row and the column, such as 1 2. Or type a square, from 1 to 9.".into()]
    }

    fn parse(&self, _seat: usize, typed: &str) -> Result<Value, String> {
        let typed = normalised(typed);
        let is_gap = |c: char| c.is_whitespace() || ",;()".contains(c);
        let digits: Vec<_> =
            typed.chars().filter(|&c| !is_gap(c)).map(|c| c.to_digit(10)).collect();
        match digits[..] {
            [Some(row), Some(col)] => Ok(json!(Action::new(row.into(), col.into()))),
            [Some(digit @ 1..)] => {
                Ok(json!(Action::new(((digit - 1) / 3).into(), ((digit - 1) % 3).into())))
            }
            _ => Err("A move is two numbers, each from 0 to 2, or a square from 1 to 9.".into()),
        }
    }

    fn help(&self) -> &'static [&'static str] {
        &[
            "1 2 or 1,2      mark row 1, column 2; both count from 0",
            "5               mark a square: 1 is top left, and 9 bottom right",
        ]
    }

    fn result(&self, _seat: usize) -> Option<String> {
        self.line.map(|_| "three in a row".into())
    }
}

#[cfg(test)]
mod tests {
    use turnhall_protocol::build;

    use super::*;

    #[test]
    fn a_move_is_read_as_people_type_it() {
        for typed in ["1 2", "1,2", " 1, 2 ", "(1, 2)", "12", "１，２", "6"] {
            assert_eq!(View::default().parse(0, typed), Ok(json!({"row": 1, "col": 2})), "{typed}");
        }
        for typed in ["0", "1 2 0", "a b", "-1 2", "1.2", "10 2"] {
            assert!(View::default().parse(0, typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn the_board_has_labelled_axes_and_shows_the_winning_line() {
        let view = build!(View {
            board: ["XO.", "OX.", "..X"].map(String::from),
            marks: ['X', 'O'],
            line: Some([[0, 0], [1, 1], [2, 2]]),
        });
        assert_eq!(
            view.draw(&["Ada", "Bob", "Latecomer"]),
            [
                "   col 0   1   2",
                "row 0 [X]| O | .    X: Ada",
                "      ---+---+---",
                "row 1  O |[X]| .    O: Bob",
                "      ---+---+---",
                "row 2  . | . |[X]",
            ]
        );
    }

    #[test]
    fn a_board_of_the_wrong_shape_is_still_drawn() {
        let view = build!(View { board: ["X", "", "OOOOO"].map(String::from), last: Some([9, 9]) });
        assert_eq!(view.draw(&[])[1], "row 0  X | ? | ?");
    }
}
