//! Tic-tac-toe on the full screen: a grid played by arrows, digits or the mouse.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use turnhall_protocol::View as AnyView;
use turnhall_protocol::tic_tac_toe::View;

use crate::terminal::games::{Board, Response, RoomView, Transition};
use crate::terminal::ui::{Hint, Pane, Press, theme};

const CROSS: [&str; 3] = ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"];
const NOUGHT: [&str; 3] = ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"];
const SQUARE_WIDTH: i32 = 11;

pub struct TicTacToeBoard {
    /// This is a row and a column.
    cursor: [usize; 2],
}

impl Default for TicTacToeBoard {
    fn default() -> Self {
        Self { cursor: [1, 1] }
    }
}

impl Board for TicTacToeBoard {
    fn width(&self) -> i32 {
        3 * SQUARE_WIDTH + 6
    }

    fn draw(&self, room: &RoomView, _: Option<Transition>, pane: &mut Pane) {
        let Some(view) = view(room) else { return };
        let height = [5, 3].into_iter().find(|rows| 3 * rows + 2 <= pane.height()).unwrap_or(1);
        let mut grid = pane.middle(3 * SQUARE_WIDTH + 2, 3 * height + 2);
        let across = vec!["─".repeat(SQUARE_WIDTH as usize); 3].join("┼");
        let down = vec![" ".repeat(SQUARE_WIDTH as usize); 3].join("│");
        for y in 0..grid.height() {
            let rule = if (y + 1) % (height + 1) == 0 { &across } else { &down };
            grid.put(0, y, Span::styled(rule, theme::FAINT));
        }
        for (index, digit) in (0..9).zip('1'..) {
            let (x, y) = (index % 3 * (SQUARE_WIDTH + 1), index / 3 * (height + 1));
            let mut square = grid.part(x, y, SQUARE_WIDTH, height);
            let place = [index as usize / 3, index as usize % 3];
            square.on_click(Press::Char(digit));
            draw_square(view, place, digit, &mut square);
            if place == self.cursor && room.playable_turn().is_some() {
                corners(&mut square, ["┏━", "━┓", "┗━", "━┛"], theme::GOOD);
            }
        }
    }

    fn press(&mut self, press: Press, room: &RoomView) -> Response {
        let [row, col] = self.cursor;
        let play = |[row, col]: [usize; 2]| Response::play(room, format!("{row} {col}"));
        self.cursor = match press {
            Press::Up | Press::Down => [press.cycle(row, 3), col],
            Press::Left | Press::Right => [row, press.cycle(col, 3)],
            Press::Enter | Press::Char(' ') => return play(self.cursor),
            Press::Char(digit @ '1'..='9') => {
                let index = usize::from(digit as u8 - b'1');
                self.cursor = [index / 3, index % 3];
                return play(self.cursor);
            }
            _ => return Response::Ignored,
        };
        Response::Taken
    }

    fn hints(&self, room: &RoomView) -> Vec<Hint> {
        let keys = [("1-9", "mark a square"), ("←↑↓→", "move"), ("Enter", "mark")];
        if room.is_playing() { Hint::list(&keys) } else { Vec::new() }
    }

    fn help(&self, _: &RoomView) -> &'static [&'static str] {
        &[
            "Three in a row, column or diagonal wins. X moves first, and marks swap on a rematch.",
            "Press a square's digit, click it, or move to it with the arrows and press Enter.",
        ]
    }

    fn badge(&self, room: &RoomView, seat: usize) -> String {
        view(room).and_then(|view| view.marks.get(seat)).map(char::to_string).unwrap_or_default()
    }
}

fn view(room: &RoomView) -> Option<&View> {
    match &room.state.view {
        Some(AnyView::TicTacToe(view)) => Some(view),
        _ => None,
    }
}

fn draw_square(view: &View, place @ [row, col]: [usize; 2], digit: char, square: &mut Pane) {
    let middle = square.height() / 2;
    let (letter, picture, style) = match view.board[row].chars().nth(col) {
        Some('X') => ("X", CROSS, theme::ACCENT),
        Some('O') => ("O", NOUGHT, theme::WARM),
        _ => return square.centre(middle, Span::styled(digit.to_string(), theme::FAINT)),
    };
    let picture = if square.height() < 3 { &[letter][..] } else { &picture };
    for (y, line) in (middle - picture.len() as i32 / 2..).zip(picture) {
        square.centre(y, Span::styled(*line, style));
    }
    match view.line {
        Some(line) if line.contains(&place) => square.tint(style.add_modifier(Modifier::REVERSED)),
        None if view.last == Some(place) => corners(square, ["·"; 4], style),
        _ => {}
    }
}

fn corners(square: &mut Pane, marks: [&str; 4], style: Style) {
    let [top_left, top_right, left, right] = marks.map(|mark| Span::styled(mark, style));
    let mut inside = square.middle(SQUARE_WIDTH - 2, square.height());
    let bottom = inside.height() - 1;
    inside.put(0, 0, top_left);
    inside.right(0, top_right);
    inside.put(0, bottom, left);
    inside.right(bottom, right);
}
