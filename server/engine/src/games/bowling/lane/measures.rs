//! The lane's measurements, in metres. `x` runs from the middle to the bowler's right, and `y`
//! from the foul line to the pins.

pub const INCH: f64 = 0.0254;
pub const FOOT: f64 = 12.0 * INCH;
pub const GRAVITY: f64 = 9.81;

pub const BOARDS: usize = 39;
pub const WIDTH: f64 = 41.5 * INCH;
pub const BOARD: f64 = WIDTH / BOARDS as f64;
pub const ARROWS: f64 = 15.0 * FOOT;
pub const HEAD_PIN: f64 = 60.0 * FOOT;
/// Where the ball may first touch a pin.
pub const ENTRY: f64 = HEAD_PIN - BALL_RADIUS - PIN_RADIUS;
/// Where the deck ends.
pub const PIT: f64 = HEAD_PIN + 37.0 * INCH;
/// The distance from the middle of the lane to a side wall, beyond the gutter.
pub const WALL: f64 = 30.0 * INCH;
/// The distance from the middle of the lane to the middle of a gutter.
pub const GUTTER: f64 = (WIDTH / 2.0 + WALL) / 2.0;

pub const BALL_RADIUS: f64 = 4.25 * INCH;
pub const PIN_RADIUS: f64 = 2.383 * INCH;

/// A position or a velocity in the plane of the lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Adds a multiple of another vector.
    pub fn plus(self, times: f64, other: Self) -> Self {
        Self { x: self.x + times * other.x, y: self.y + times * other.y }
    }

    pub fn times(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Where a pin stands, by its number.
pub fn spot(pin: u8) -> Vector {
    const COLUMNS: [i8; 10] = [0, -1, 1, -2, 0, 2, -3, -1, 1, 3];
    const ROWS: [i8; 10] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3];
    let (column, row) = (COLUMNS[usize::from(pin - 1)], ROWS[usize::from(pin - 1)]);
    Vector { x: f64::from(column) * 6.0 * INCH, y: HEAD_PIN + f64::from(row) * 10.392 * INCH }
}

/// The `x` of a board, counted from 1 on the right.
pub fn x_of(board: f64) -> f64 {
    (20.0 - board) * BOARD
}

pub fn board_of(x: f64) -> f64 {
    20.0 - x / BOARD
}

pub fn millimetres(metres: f64) -> i32 {
    (metres * 1000.0).round() as i32
}

/// Rounds to a number of decimals, and never to minus zero.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale + 0.0
}
