//! The lane from above, with the pins at the top: two boards to a column, and dots for a path.

use std::collections::BTreeMap;

use ratatui::style::{Color, Style};
use ratatui::text::Span;
use turnhall_protocol::bowling::{Guide, Lane, Pins};

use crate::terminal::games::bowling::aim::{depth, spot};
use crate::terminal::ui::{Pane, Press, theme};

/// This includes the two gutters.
pub const WIDTH: i32 = 22;
/// The pit and the four rows of pins each take a row, which is far larger than to scale.
const DECK_ROWS: i32 = 5;

// The lane brings its own background, so these need not suit the terminal's.
const DECK: Style = Style::new().bg(Color::Indexed(236)).fg(Color::Indexed(242));
const PIN: Style = theme::STRONG.fg(Color::Indexed(231));
const FALLEN: Style = theme::STRONG.fg(Color::Indexed(203));
const ARROW: Style = Style::new().fg(Color::Indexed(94));
const INK: Style = theme::STRONG.fg(Color::Indexed(19));
const BALL_ON_DECK: Style = theme::STRONG.fg(Color::Indexed(75));
/// These colours run from dry boards to the slickest.
const WOOD: [u8; 4] = [179, 180, 223, 230];

/// `y` is in millimetres from the foul line.
#[derive(Clone, Copy)]
pub struct Point {
    pub board: f64,
    pub y: f64,
}

pub struct LaneCanvas<'a> {
    pub guide: &'a Guide,
    pane: Pane<'a>,
}

impl<'a> LaneCanvas<'a> {
    /// Draws the empty lane. A click on it picks a board.
    pub fn new(lane: &'a Lane, mut pane: Pane<'a>) -> Self {
        pane.tint(DECK);
        let mut canvas = Self { guide: &lane.guide, pane };
        for row in 0..canvas.pane.height() {
            canvas.pane.put(0, row, "▕");
            canvas.pane.right(row, "▏");
        }
        for column in 1..WIDTH - 1 {
            let board = 41 - 2 * column as usize;
            let mut strip = canvas.pane.part(column, 0, 1, i32::MAX);
            strip.on_click(Press::Pick(board));
            for row in DECK_ROWS..canvas.pane.height() {
                let wood = WOOD[oil(lane, board, canvas.distance(row)) * WOOD.len() / 100];
                canvas.pane.part(column, row, 1, 1).tint(Style::new().bg(Color::Indexed(wood)));
            }
        }
        for board in (5..=35).step_by(5) {
            canvas.mark(Point { board: board.into(), y: lane.guide.arrows.into() }, "^", ARROW);
        }
        canvas
    }

    pub fn point(&self, [x, y]: [f64; 2]) -> Point {
        Point { board: self.guide.board_of(x), y }
    }

    pub fn pins(&mut self, standing: Pins) {
        for (pin, spot) in (1..=10).filter_map(|pin| Some((pin, spot(self.guide, pin)?))) {
            let (mark, style) = if standing.contains(pin) { ("▲", PIN) } else { ("·", DECK) };
            self.mark(self.point(spot), mark, style);
        }
    }

    pub fn fallen_pin(&mut self, point: Point, mark: &str) {
        self.mark(point, mark, FALLEN);
    }

    pub fn ball(&mut self, point: Point) {
        self.mark(point, "●", self.ink(self.dot(point).1 / 4));
    }

    /// Draws a line through these points, which must lie closer together than its dots.
    pub fn path(&mut self, points: impl Iterator<Item = Point>) {
        const BRAILLE: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let mut cells = BTreeMap::new();
        for (x, y) in points.map(|point| self.dot(point)).filter(|&(_, y)| y >= 0) {
            *cells.entry((x / 2, y / 4)).or_insert(0x2800) |=
                BRAILLE[x as usize % 2][y as usize % 4];
        }
        for ((column, row), dots) in cells {
            let dots = char::from_u32(dots).unwrap_or(' ').to_string();
            self.pane.put(column, row, Span::styled(dots, self.ink(row)));
        }
    }

    pub fn banner(&mut self, text: &str) {
        let style = theme::CHOSEN.fg(Color::Indexed(19)).bg(Color::Indexed(231));
        self.pane.centre(DECK_ROWS + 2, Span::styled(format!("  {text}  "), style));
    }

    fn ink(&self, row: i32) -> Style {
        if row < DECK_ROWS { BALL_ON_DECK } else { INK }
    }

    fn mark(&mut self, point: Point, mark: &str, style: Style) {
        let (x, y) = self.dot(point);
        self.pane.put(x / 2, y.div_euclid(4), Span::styled(mark, style));
    }

    /// Converts a point to Braille dots, which are two by four to a cell.
    fn dot(&self, Point { board, y }: Point) -> (i32, i32) {
        let (deck, pitch) = self.deck();
        let rows = match y >= deck {
            true => f64::from(DECK_ROWS) - (y - deck) / pitch,
            false => f64::from(self.pane.height()) - y.max(1.0) / deck * self.approach_rows(),
        };
        ((41.5 - board).clamp(0.0, f64::from(2 * WIDTH - 1)) as i32, (rows * 4.0).floor() as i32)
    }

    /// Returns the distance from the foul line to the middle of a row.
    fn distance(&self, row: i32) -> f64 {
        (f64::from(self.pane.height() - row) - 0.5) / self.approach_rows() * self.deck().0
    }

    /// Returns where the head pin's row begins, and the distance between rows of pins.
    fn deck(&self) -> (f64, f64) {
        let y = |pin| depth(self.guide, pin);
        let pitch = (y(2) - y(1)).max(1.0);
        (y(1) - pitch / 2.0, pitch)
    }

    fn approach_rows(&self) -> f64 {
        (self.pane.height() - DECK_ROWS).max(1).into()
    }
}

/// The level of oil runs from 0 to 99.
fn oil(lane: &Lane, board: usize, y: f64) -> usize {
    let stretch = y / f64::from(lane.oil_length) * lane.oil.len() as f64;
    let level = lane.oil.get(stretch as usize).and_then(|levels| levels.get(board - 1));
    level.map_or(0, |&level| level.min(99).into())
}
