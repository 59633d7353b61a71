//! Aiming by the guide: where a throw should arrive, and the straight ball that meets given pins.

use turnhall_protocol::bowling::{Guide, Pins, Throw};

const MIDDLE: f64 = 20.0;
/// This is half the sideways gap between pins, in millimetres. A ball there takes both pins.
const BETWEEN_PINS: f64 = 76.0;
/// Less spin than this is a straight ball, or the release error of one.
const LEAST_HOOK: f64 = 0.08;

pub fn spot(guide: &Guide, pin: u8) -> Option<[f64; 2]> {
    guide.pins.get(usize::from(pin).checked_sub(1)?).map(|spot| spot.map(f64::from))
}

/// Returns a pin's distance from the foul line, in millimetres.
pub fn depth(guide: &Guide, pin: u8) -> f64 {
    spot(guide, pin).map_or(0.0, |[_, y]| y)
}

/// Returns the board that the guide expects a throw to be on when it comes within reach of a pin.
pub fn arrival(guide: &Guide, throw: &Throw, pin: u8) -> f64 {
    guide.board_at(throw, depth(guide, pin) - reach_mm(guide))
}

/// A ball touches a pin if their middles are within this many boards of each other.
pub fn reach(guide: &Guide) -> f64 {
    MIDDLE - guide.board_of(reach_mm(guide))
}

fn reach_mm(guide: &Guide) -> f64 {
    f64::from(guide.ball_radius) + f64::from(guide.pin_radius)
}

/// Aims a straight ball at the foremost of the pins, on the side of it where the others stand.
pub fn straight_at(guide: &Guide, pins: Pins) -> Option<Throw> {
    let spots: Vec<[f64; 2]> = pins.numbers().filter_map(|pin| spot(guide, pin)).collect();
    let &[front, y] = spots.first()?;
    let centre = spots.iter().map(|[x, _]| x).sum::<f64>() / spots.len() as f64;
    let x = front + (centre - front).clamp(-BETWEEN_PINS, BETWEEN_PINS);
    // A corner pin is met on its inside, which leaves room for error short of the gutter.
    let edge = f64::from(guide.width) / 2.0 - f64::from(guide.ball_radius);
    let goal = guide.board_of(x.min(edge).max(-edge));
    // Bowling from the far side keeps the ball away from the gutter for longest.
    let board = (MIDDLE + (MIDDLE - goal) * 0.6).round();
    let target = board + (goal - board) * f64::from(guide.arrows) / y.max(1.0);
    Some(Throw::new(board, rounded(target, 1), Throw::default().speed, 0.0))
}

/// A ball meets a full rack in one of these ways, in order from the bowler's side. `Wide` and
/// `Across` miss the head pin, and `Brooklyn` hits its far side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Wide,
    Light,
    Pocket,
    High,
    Nose,
    Brooklyn,
    Across,
}

impl Hit {
    pub fn of(guide: &Guide, board: f64, spin: f64) -> Self {
        let short = (MIDDLE - board) * if plays_left(board, spin) { -1.0 } else { 1.0 };
        match short {
            _ if short > reach(guide) => Self::Wide,
            _ if short < -reach(guide) => Self::Across,
            _ if short > 3.5 => Self::Light,
            _ if short >= 1.5 => Self::Pocket,
            _ if short > 0.5 => Self::High,
            _ if short >= -0.5 => Self::Nose,
            _ => Self::Brooklyn,
        }
    }
}

pub fn pocket(board: f64, spin: f64) -> [u8; 2] {
    if plays_left(board, spin) { [22, 23] } else { [17, 18] }
}

/// A ball that hooks right comes from the left, and a straight one has a pocket on either side.
fn plays_left(board: f64, spin: f64) -> bool {
    if spin.abs() < LEAST_HOOK { board > MIDDLE } else { spin < 0.0 }
}

/// The result is never a negative zero, which would print as `-0`.
pub fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    let rounded = (number * scale).round() / scale + 0.0;
    if rounded.is_finite() { rounded } else { number }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{guide, pins};
    use super::*;

    #[test]
    fn a_ball_aimed_at_any_leave_is_legal_and_meets_its_foremost_pin() {
        let guide = guide();
        for leave in (1..1024).map(Pins::from_bits) {
            let throw = straight_at(&guide, leave).unwrap();
            let pin = leave.numbers().next().unwrap();
            let off = arrival(&guide, &throw, pin) - guide.board_of(spot(&guide, pin).unwrap()[0]);
            assert!(off.abs() < reach(&guide) / 2.0, "{leave}: {throw:?}");
            assert!(Throw::BOARDS.contains(&throw.board) && Throw::BOARDS.contains(&throw.target));
        }
    }

    #[test]
    fn a_corner_pin_is_bowled_at_from_across_the_lane() {
        assert_eq!(straight_at(&guide(), pins(&[10])), Some(Throw::new(29.0, 23.1, 8.0, 0.0)));
        assert_eq!(straight_at(&guide(), pins(&[7])), Some(Throw::new(11.0, 16.9, 8.0, 0.0)));
    }

    #[test]
    fn hits_are_mirrored_for_a_ball_that_hooks_right() {
        use Hit::*;
        let boards = [12.0, 15.0, 17.5, 19.0, 20.0, 22.5, 28.0];
        let hits = [Wide, Light, Pocket, High, Nose, Brooklyn, Across];
        assert_eq!(boards.map(|board| Hit::of(&guide(), board, 0.5)), hits);
        assert_eq!(boards.map(|board| Hit::of(&guide(), 40.0 - board, -0.5)), hits);
        assert_eq!([17.5, 22.5].map(|board| Hit::of(&guide(), board, 0.01)), [Pocket; 2]);
    }
}
