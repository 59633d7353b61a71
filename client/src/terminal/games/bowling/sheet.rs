//! The classic scoresheet: ten boxes of marks over running totals.

use turnhall_protocol::bowling::{BallView, FrameView, SheetView};

use super::totals::scratch;
use crate::terminal::ui::text::{fit, width};

const FRAMES: usize = 10;
/// This is what the boxes leave of 80 columns, less one so that no terminal wraps the line.
const MAX_NAME_WIDTH: usize = 14;

/// Draws each named bowler's sheet, with an arrow at the one who is `up`.
pub fn draw(bowlers: &[(&str, &SheetView)], up: Option<usize>) -> Vec<String> {
    let name_width = bowlers.iter().map(|(name, _)| width(name)).max().unwrap_or(0);
    let name_width = name_width.min(MAX_NAME_WIDTH);
    let row = |arrow: char, name: &str, cell: &dyn Fn(usize) -> String, total: &str| {
        let cells: String = (0..FRAMES).map(|i| fit(&cell(i), box_width(i)) + "|").collect();
        format!("{arrow} {} |{cells}{total:>5}|", fit(name, name_width))
    };
    let boxes: String = (0..FRAMES).map(|i| "-".repeat(box_width(i)) + "+").collect();
    let rule = format!("{}+{boxes}-----+", "-".repeat(name_width + 3));

    let heading = |i| format!("{:^1$}", i + 1, box_width(i));
    let mut lines = vec![row(' ', "", &heading, "Total"), rule.clone()];
    for (seat, (name, sheet)) in bowlers.iter().enumerate() {
        let marks = |i| sheet.frames.get(i).map(|frame| marks(i, frame)).unwrap_or_default();
        let running = |i| match sheet.frames.get(i).and_then(|frame: &FrameView| frame.total) {
            Some(total) => format!("{total:>0$}", box_width(i)),
            None => String::new(),
        };
        lines.push(row(if up == Some(seat) { '>' } else { ' ' }, name, &marks, ""));
        lines.push(row(' ', "", &running, &scratch(sheet).to_string()));
        lines.push(rule.clone());
    }
    lines
}

fn box_width(frame: usize) -> usize {
    if frame == FRAMES - 1 { 9 } else { 4 }
}

/// A ball that could leave a split has room for the brackets that stand for its circle.
fn marks(index: usize, frame: &FrameView) -> String {
    let wide = |ball: &BallView| match ball.split {
        true => format!("({})", ball.mark),
        false => format!(" {} ", ball.mark),
    };
    match &frame.balls[..] {
        balls if index == FRAMES - 1 => balls.iter().map(wide).collect(),
        [strike] if strike.mark == 'X' => "   X".into(),
        [first, second] => format!("{}{}", wide(first), second.mark),
        balls => balls.iter().map(wide).collect(),
    }
}

#[cfg(test)]
mod tests {
    use turnhall_protocol::bowling::Ball;
    use turnhall_protocol::build;

    use super::super::tests::rolled;
    use super::*;

    #[test]
    fn the_sheet_has_marks_splits_running_totals_and_a_total() {
        let opening = [10, 10, 10, 7, 2].map(Ball::count).into_iter();
        let middle = [Ball::split(8), Ball::count(2), Ball::FOUL];
        let close = [9, 10, 7, 3, 9, 0, 10, 10].map(Ball::count);
        let whole = rolled(opening.chain(middle).chain(close).chain([Ball::split(8)]));
        let begun = rolled([7, 3, 4].map(Ball::count));
        assert_eq!(
            draw(&[("Ada", &whole), ("Bob", &begun)], Some(1)),
            [
                "      | 1  | 2  | 3  | 4  | 5  | 6  | 7  | 8  | 9  |   10    |Total|",
                "------+----+----+----+----+----+----+----+----+----+---------+-----+",
                "  Ada |   X|   X|   X| 7 2|(8)/| F 9|   X| 7 /| 9 -| X  X (8)|     |",
                "      |  30|  57|  76|  85|  95| 104| 124| 143| 152|      180|  180|",
                "------+----+----+----+----+----+----+----+----+----+---------+-----+",
                "> Bob | 7 /| 4  |    |    |    |    |    |    |    |         |     |",
                "      |  14|    |    |    |    |    |    |    |    |         |   14|",
                "------+----+----+----+----+----+----+----+----+----+---------+-----+",
            ]
        );
    }

    #[test]
    fn twelve_bowlers_line_up_within_80_columns_whatever_their_names_and_sheets() {
        let perfect = rolled([Ball::count(10); 12]);
        let ball = build!(BallView { mark: '\x1b', split: true });
        let frame = build!(FrameView { balls: vec![ball; 7], total: Some(u16::MAX) });
        let absurd = build!(SheetView { frames: vec![frame; 30], total: u16::MAX });
        let names =
            ["Wolfeschlegelsteinhausen", "欧阳小明欧阳小明欧阳", "a🎳👩‍👩‍👧🇯🇵❤️🎳🎳🎳🎳", "e\u{301}\n"];
        let bowlers: Vec<_> = (0..12).map(|i| (names[i % 4], [&perfect, &absurd][i / 6])).collect();
        for line in draw(&bowlers, Some(99)) {
            assert_eq!(width(&line), 79, "{line}");
        }
    }
}
