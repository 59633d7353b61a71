//! A ball's way down the lane in a bowler's words: as it went, or as the guide expects it to.

use turnhall_protocol::bowling::{Delivery, Guide, Pins, Throw};

use super::aim::{self, Hit, rounded};
use super::throw::{Stance, written};

#[derive(Clone, Copy)]
pub enum Detail {
    /// The throw's four numbers are given too, for someone who types them.
    Numbers,
    Brief,
}

pub fn describe(
    guide: &Guide,
    delivery: &Delivery,
    at: Pins,
    asked: Option<Throw>,
    detail: Detail,
) -> Vec<String> {
    let thrown = &delivery.throw;
    let expected = aim::arrival(guide, thrown, 1);
    let Throw { board, target, speed, spin, .. } = *thrown;
    let shown = Throw::new(rounded(board, 1), rounded(target, 1), rounded(speed, 1), spin);
    let error = asked.map(|asked| expected - aim::arrival(guide, &asked, 1));
    let released = format!("Released as {}", written(&shown));
    let release = match (detail, error.map(|error| (error.abs() >= 0.25).then(|| sideways(error))))
    {
        (Detail::Numbers, None) => Some(format!("{released}.")),
        (Detail::Numbers, Some(None)) => Some(format!("{released}, true to the line.")),
        (Detail::Numbers, Some(Some(off))) => Some(format!("{released}, which sent it {off}.")),
        (Detail::Brief, off) => off.flatten().map(|off| format!("The release was {off}.")),
    };
    let Some(entry) = delivery.entry_board else {
        let last_x = delivery.trace.as_ref().and_then(|trace| trace.ball.last()).map(|at| at[1]);
        let is_left = last_x.map_or(expected > 20.0, |x| x < 0);
        let gutter = format!("In the {} gutter.", side(is_left));
        return [gutter, format!("Aim well to the {}.", side(!is_left))]
            .into_iter()
            .chain(release)
            .collect();
    };

    let angle = delivery.entry_angle.unwrap_or(0.0);
    let arrival = match at.numbers().next().filter(|_| at != Pins::ALL) {
        None => hit(guide, entry, spin, &format!(" at {:.1} degrees", angle.abs())),
        Some(pin) => {
            let drift = -(aim::depth(guide, pin) - aim::depth(guide, 1)) * angle.to_radians().tan();
            pass(guide, entry + guide.board_of(drift) - guide.board_of(0.0), pin)
        }
    };
    let extra = (entry - expected) * spin.signum();
    let oil = (extra.abs() >= 0.5 && spin.abs() >= 0.1).then(|| {
        let more = if extra > 0.0 { "more" } else { "less" };
        format!("It hooked {:.1} boards {more} than the guide expects.", extra.abs())
    });
    let advice = match at.numbers().next().filter(|_| at != Pins::ALL) {
        None if Hit::of(guide, entry, spin) == Hit::Pocket => {
            Some("Keep that line for a full rack.".into())
        }
        None => {
            let aimed = entry - error.unwrap_or(0.0);
            let [low, high] = aim::pocket(aimed, spin).map(f64::from);
            Some(correction(aimed - (low + high) / 2.0).replace("Aim", "At a full rack, aim"))
        }
        Some(pin) => Some(off_pin(guide, entry, pin))
            .filter(|off| off.abs() > aim::reach(guide))
            .map(correction),
    };
    [arrival].into_iter().chain(advice).chain(release).chain(oil).collect()
}

/// Says what to change about an aim that was this many boards to the left.
fn correction(boards: f64) -> String {
    match boards.abs() {
        ..0.9 => "The hand slipped: keep your aim.".into(),
        0.9..2.5 => format!("Aim a little to the {}.", side(boards < 0.0)),
        _ => format!("Aim well to the {}.", side(boards < 0.0)),
    }
}

pub fn preview(stance: &Stance, throw: &Throw) -> Vec<String> {
    let Stance { guide, standing, .. } = *stance;
    let is_legal = [throw.board, throw.target].iter().all(|board| Throw::BOARDS.contains(board))
        && Throw::SPEEDS.contains(&throw.speed)
        && Throw::SPINS.contains(&throw.spin);
    if !is_legal {
        return vec![super::throw::RANGES.into()];
    }
    let (pin, board) = foremost(guide, throw, standing);
    let arrival = match gutter(guide, throw, pin) {
        Some(side) => format!("In the {side} gutter."),
        None if standing == Pins::ALL => hit(guide, board, throw.spin, ""),
        None => pass(guide, board, pin),
    };
    let title = format!("The guide, which ignores the oil, expects this of {}:", written(throw));
    vec![title, format!("  {arrival}")]
}

/// Says in a few words where the guide expects a throw to arrive.
pub fn expected(guide: &Guide, throw: &Throw, standing: Pins) -> String {
    let (pin, board) = foremost(guide, throw, standing);
    let off = off_pin(guide, board, pin);
    match gutter(guide, throw, pin) {
        Some(side) => format!("into the {side} gutter"),
        None if standing == Pins::ALL => {
            format!("{}, board {board:.1}", hit_name(Hit::of(guide, board, throw.spin)))
        }
        None if off.abs() > aim::reach(guide) => {
            format!("passes {} of the {pin} pin", side(off > 0.0))
        }
        None if off.abs() < 1.0 => format!("full on the {pin} pin"),
        None => format!("{} side of the {pin} pin", side(off > 0.0)),
    }
}

/// Returns the pin that a throw comes to first, and the board that it should be on there.
fn foremost(guide: &Guide, throw: &Throw, standing: Pins) -> (u8, f64) {
    let pin = standing.numbers().next().unwrap_or(1);
    (pin, aim::arrival(guide, throw, pin))
}

/// Returns the side on which a throw should leave the lane before the pin, if it should.
fn gutter(guide: &Guide, throw: &Throw, pin: u8) -> Option<&'static str> {
    let length = aim::depth(guide, pin);
    let mut path = (1..=60).map(|step| guide.board_at(throw, length * f64::from(step) / 60.0));
    path.find(|board| !(0.5..=39.5).contains(board)).map(|board| side(board > 20.0))
}

fn hit_name(hit: Hit) -> &'static str {
    match hit {
        Hit::Pocket => "In the pocket",
        Hit::Wide | Hit::Across => "Wide",
        Hit::Light => "Light",
        Hit::High => "High",
        Hit::Nose => "On the nose",
        Hit::Brooklyn => "Brooklyn",
    }
}

/// The result is in boards, and is positive to the left of the pin.
fn off_pin(guide: &Guide, board: f64, pin: u8) -> f64 {
    board - guide.board_of(aim::spot(guide, pin).map_or(0.0, |[x, _]| x))
}

fn hit(guide: &Guide, board: f64, spin: f64, angle: &str) -> String {
    let hit = Hit::of(guide, board, spin);
    let name = hit_name(hit);
    if hit == Hit::Pocket {
        return format!("{name}: board {board:.1}{angle}.");
    }
    let [low, high] = aim::pocket(board, spin).map(f64::from);
    let off = board - (low + high) / 2.0;
    format!("{name}: board {board:.1}{angle}, {:.1} {} of the pocket.", off.abs(), side(off > 0.0))
}

fn pass(guide: &Guide, board: f64, pin: u8) -> String {
    let off = off_pin(guide, board, pin);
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
    use turnhall_protocol::build;

    use super::super::tests::{guide, pins};
    use super::*;

    fn delivered(throw: Throw, board: f64, angle: f64) -> Delivery {
        build!(Delivery { throw, entry_board: Some(board), entry_angle: Some(angle) })
    }

    #[test]
    fn a_miss_is_put_down_to_the_release_and_the_oil() {
        let delivery = delivered(Throw::new(20.0, 17.2, 8.0, 0.3), 19.4, 4.12);
        assert_eq!(
            describe(&guide(), &delivery, Pins::ALL, Some(guide().opening), Detail::Numbers),
            [
                "High: board 19.4 at 4.1 degrees, 1.9 left of the pocket.",
                "At a full rack, aim a little to the right.",
                "Released as 20 17.2 8 0.3, which sent it 0.8 boards left.",
                "It hooked 1.6 boards more than the guide expects.",
            ]
        );
    }

    #[test]
    fn a_spare_ball_is_measured_against_the_foremost_pin() {
        let delivery = delivered(Throw::new(29.0, 25.0, 8.0, 0.0), 13.0, -1.0);
        let lines = describe(&guide(), &delivery, pins(&[10]), None, Detail::Numbers);
        assert_eq!(
            lines,
            [
                "Past the 10 pin, 9.4 boards left of it.",
                "Aim well to the right.",
                "Released as 29 25 8 0."
            ]
        );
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
