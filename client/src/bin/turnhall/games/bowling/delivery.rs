//! A ball's way down the lane in a bowler's words: as it went, or as the guide expects it to.

use turnhall::protocol::bowling::{Delivery, Guide, Pins, Throw};

use super::aim::{self, Hit, rounded};
use super::throw::{Stance, written};

/// Where a ball arrived, and how much of that was its release and how much the oil.
pub fn told(guide: &Guide, delivery: &Delivery, at: Pins, asked: Option<Throw>) -> Vec<String> {
    let thrown = &delivery.throw;
    let expected = aim::arrival(guide, thrown, 1);
    let Throw { board, target, speed, spin, .. } = *thrown;
    let shown = Throw::new(rounded(board, 1), rounded(target, 1), rounded(speed, 1), spin);
    let release = match asked.map(|asked| expected - aim::arrival(guide, &asked, 1)) {
        Some(error) if error.abs() < 0.25 => ", true to the line".to_owned(),
        Some(error) => format!(", which sent it {}", sideways(error)),
        None => String::new(),
    };
    let release = format!("Released as {}{release}.", written(&shown));
    let Some(entry) = delivery.entry_board else {
        let last_x = delivery.trace.as_ref().and_then(|trace| trace.ball.last()).map(|at| at[1]);
        let is_left = last_x.map_or(expected > 20.0, |x| x < 0);
        return vec![format!("In the {} gutter.", side(is_left)), release];
    };

    let angle = delivery.entry_angle.unwrap_or(0.0);
    let arrival = match at.numbers().next().filter(|_| at != Pins::ALL) {
        None => hit(guide, entry, spin, &format!(" at {:.1} degrees", angle.abs())),
        Some(pin) => {
            let depth = |pin| aim::spot(guide, pin).map_or(0.0, |[_, y]| y);
            let drift = -(depth(pin) - depth(1)) * angle.to_radians().tan();
            pass(guide, entry + guide.board_of(drift) - guide.board_of(0.0), pin)
        }
    };
    let extra = (entry - expected) * spin.signum();
    let oil = (extra.abs() >= 0.5 && spin.abs() >= 0.1).then(|| {
        let more = if extra > 0.0 { "more" } else { "less" };
        format!("It hooked {:.1} boards {more} than the guide expects.", extra.abs())
    });
    [arrival, release].into_iter().chain(oil).collect()
}

/// Where the guide expects a throw to arrive.
pub fn preview(stance: &Stance, throw: &Throw) -> Vec<String> {
    let Stance { guide, standing, .. } = *stance;
    let is_legal = [throw.board, throw.target].iter().all(|board| Throw::BOARDS.contains(board))
        && Throw::SPEEDS.contains(&throw.speed)
        && Throw::SPINS.contains(&throw.spin);
    if !is_legal {
        return vec![super::throw::RANGES.into()];
    }
    let pin = standing.numbers().next().unwrap_or(1);
    let length = aim::spot(guide, pin).map_or(0.0, |[_, y]| y);
    let mut path = (1..=60).map(|step| guide.board_at(throw, length * f64::from(step) / 60.0));
    let board = aim::arrival(guide, throw, pin);
    let arrival = match path.find(|board| !(0.5..=39.5).contains(board)) {
        Some(board) => format!("In the {} gutter.", side(board > 20.0)),
        None if standing == Pins::ALL => hit(guide, board, throw.spin, ""),
        None => pass(guide, board, pin),
    };
    let title = format!("The guide, which ignores the oil, expects this of {}:", written(throw));
    vec![title, format!("  {arrival}")]
}

/// How a ball meets a full rack.
fn hit(guide: &Guide, board: f64, spin: f64, angle: &str) -> String {
    let name = match Hit::of(guide, board, spin) {
        Hit::Pocket => return format!("In the pocket: board {board:.1}{angle}."),
        Hit::Wide | Hit::Across => "Wide",
        Hit::Light => "Light",
        Hit::High => "High",
        Hit::Nose => "On the nose",
        Hit::Brooklyn => "Brooklyn",
    };
    let [low, high] = aim::pocket(board, spin).map(f64::from);
    let off = board - (low + high) / 2.0;
    format!("{name}: board {board:.1}{angle}, {:.1} {} of the pocket.", off.abs(), side(off > 0.0))
}

/// How a ball on this board meets a pin, or goes by it.
fn pass(guide: &Guide, board: f64, pin: u8) -> String {
    let off = board - guide.board_of(aim::spot(guide, pin).map_or(0.0, |[x, _]| x));
    match off.abs() {
        gap if gap > aim::reach(guide) => format!("Past the {pin} pin, {} of it.", sideways(off)),
        gap if gap < 1.0 => format!("Full on the {pin} pin."),
        _ => format!("On the {pin} pin, {} of its middle.", sideways(off)),
    }
}

fn sideways(boards: f64) -> String {
    format!("{:.1} boards {}", boards.abs(), side(boards > 0.0))
}

fn side(is_left: bool) -> &'static str {
    if is_left { "left" } else { "right" }
}

#[cfg(test)]
mod tests {
    use turnhall::protocol::build;

    use super::super::tests::{guide, pins};
    use super::*;

    fn delivered(throw: Throw, board: f64, angle: f64) -> Delivery {
        build!(Delivery { throw, entry_board: Some(board), entry_angle: Some(angle) })
    }

    #[test]
    fn a_miss_is_put_down_to_the_release_and_the_oil() {
        let delivery = delivered(Throw::new(20.0, 17.2, 8.0, 0.3), 19.4, 4.12);
        assert_eq!(
            told(&guide(), &delivery, Pins::ALL, Some(guide().opening)),
            [
                "High: board 19.4 at 4.1 degrees, 1.9 left of the pocket.",
                "Released as 20 17.2 8 0.3, which sent it 0.8 boards left.",
                "It hooked 1.6 boards more than the guide expects.",
            ]
        );
    }

    #[test]
    fn a_spare_ball_is_measured_against_the_foremost_pin() {
        let delivery = delivered(Throw::new(29.0, 25.0, 8.0, 0.0), 13.0, -1.0);
        let lines = told(&guide(), &delivery, pins(&[10]), None);
        assert_eq!(lines, ["Past the 10 pin, 9.4 boards left of it.", "Released as 29 25 8 0."]);
    }

    #[test]
    fn a_preview_names_the_hit_or_the_gutter() {
        let stance = Stance { guide: &guide(), line: guide().opening, standing: Pins::ALL };
        let expects = |typed| preview(&stance, &stance.parse(typed).unwrap()).pop().unwrap();
        assert_eq!(expects(""), "  In the pocket: board 17.0.");
        assert_eq!(expects("left 5"), "  Brooklyn: board 22.0, 4.5 left of the pocket.");
        assert_eq!(expects("10 5 8 1"), "  In the right gutter.");
        assert!(expects("speed 0").contains("speed 4 to 11"));
    }
}
