//! The oil on the lane as a chart, seen from where the bowler stands.

use turnhall_protocol::bowling::Lane;

const FOOT_MM: f64 = 304.8;
/// More stretches than this would push the sheet off the screen.
const MAX_ROWS: usize = 6;

/// Each board of each stretch is a digit, with the far end on top and board 1 on the right.
pub fn draw(lane: &Lane) -> Vec<String> {
    let length = f64::from(lane.oil_length) / FOOT_MM;
    let feet = |stretch: usize| length * stretch as f64 / lane.oil.len() as f64;
    let row = |(stretch, levels): (usize, &Vec<u8>)| {
        let mut row = format!("{:2.0}-{:2.0} ft ", feet(stretch), feet(stretch + 1));
        for board in (1..=39).rev() {
            row.extend((board % 5 == 0).then_some(' '));
            row.push(
                levels.get(board - 1).map_or('?', |level| char::from(b'0' + level.min(&99) / 10)),
            );
        }
        row
    };
    let rows = lane.oil.iter().enumerate().rev().step_by(lane.oil.len().div_ceil(MAX_ROWS).max(1));
    let title = format!(
        "Oil covers {length:.0} of the 60 ft. A ball skids on 9, and hooks on 0 and past the oil."
    );
    let boards = "   board 39   35    30    25    20    15    10    5   1".to_owned();
    [title].into_iter().chain(rows.map(row)).chain([boards]).collect()
}

#[cfg(test)]
mod tests {
    use turnhall_protocol::build;

    use super::*;

    #[test]
    fn the_far_end_is_on_top_and_board_1_on_the_right() {
        let (mut near, far) = (vec![99; 39], vec![45; 38]);
        (near[0], near[19]) = (5, 255);
        near[9] = 20;
        assert_eq!(
            draw(&build!(Lane { oil_length: 12192, oil: vec![near, far] }))[1..],
            [
                "20-40 ft ?444 44444 44444 44444 44444 44444 44444 44444",
                " 0-20 ft 9999 99999 99999 99999 99999 99999 29999 99990",
                "   board 39   35    30    25    20    15    10    5   1",
            ]
        );
    }
}
