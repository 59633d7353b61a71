//! Every notation that people type, what is refused, and writing a frame again.
#![expect(clippy::unwrap_used)]

use turnhall_protocol::bowling::{Pins, Sheet};

const NINE_MISSES: &str = "-- -- -- -- -- -- -- -- --";

fn sheet(text: &str) -> Sheet {
    text.parse().unwrap()
}

fn refusal(text: &str) -> String {
    text.parse::<Sheet>().unwrap_err().to_string()
}

/// The sheet after balls that each left these pins standing.
fn leaving(mut sheet: Sheet, leaves: &[&[u8]]) -> Sheet {
    for leave in leaves {
        let left = Pins::try_from(leave.to_vec()).unwrap();
        sheet.roll(sheet.rack().unwrap().leaving(left).unwrap()).unwrap();
    }
    sheet
}

#[test]
fn reference_games_have_their_running_totals() {
    for (text, totals) in [
        ("14 45 6/ 5/ X 01 7/ 6/ X 2/6", [5, 14, 29, 49, 60, 61, 77, 97, 117, 133]),
        ("X X X 72 (8)/ F9 X 7/ 9- XX8", [30, 57, 76, 85, 95, 104, 124, 143, 152, 180]),
        ("-- -- -- -- -- -- -- -- X X72", [0, 0, 0, 0, 0, 0, 0, 0, 27, 46]),
        ("5/ X 6- -- -- -- -- -- -- --", [20, 36, 42, 42, 42, 42, 42, 42, 42, 42]),
    ] {
        assert_eq!(sheet(text).totals(), totals.map(Some), "{text}");
    }
    assert_eq!((sheet(&"X".repeat(12)).total(), sheet(&"5".repeat(21)).total()), (300, 150));
}

#[test]
fn every_form_of_a_mark_and_a_separator_reads_the_same() {
    for text in [
        "x,7/,9G,S8 1,f/",
        "*;73;90;s81;F/",
        "×\t7/\t9–\t⑧1\tF/",
        "| X | 7/ | 9— | (8)1 | F/ |",
        "X7/9−(8)1F/",
        "X 7 / 9 g (8) 1 F /",
        "Ｘ　７／，９ー、（８）１；Ｆ／",
    ] {
        assert_eq!(sheet(text).to_string(), "X 7/ 9- (8)1 F/", "{text}");
    }
}

#[test]
fn the_tenth_may_be_grouped_in_any_way() {
    for tenth in ["X7/", "X 7 /", "X||73", "X 7/", "X7 /", "X|7|3||"] {
        assert_eq!(sheet(&format!("{NINE_MISSES} {tenth}")).total(), 20, "{tenth}");
    }
}

#[test]
fn numbers_alone_are_pin_counts() {
    assert_eq!(sheet("10 7 3 9 0 0 10").to_string(), "X 7/ 9- -/");
    assert_eq!(sheet("１０，１，０").to_string(), "X 1-");
    assert_eq!(sheet("01 00 11").to_string(), "-1 -- 11");
    assert_eq!(sheet(" "), Sheet::default());
}

#[test]
fn ten_among_marks_is_refused_with_both_ways_to_write_it() {
    let advice = "Frame 2: Among marks, 10 could be a strike or a one and a miss. Write X or 1-.";
    for text in ["X 10 7/", "72 10", "X109-", "01 10"] {
        assert_eq!(refusal(text), advice, "{text}");
    }
    assert!(refusal("-10").contains("a spare or a one and a miss"));
    assert_eq!(sheet("8109").to_string(), "81 -9");
}

#[test]
fn an_impossible_game_is_refused_by_frame_and_cause() {
    for (text, start) in [
        ("X 78", "Frame 2: Only 3 pins are standing"),
        ("X /5", "Frame 2: A first ball cannot be a spare"),
        ("-X", "Frame 1: A second ball cannot be a strike"),
        ("X 5 23 44", "Frame 2: The second ball is missing"),
        ("X5 2 33", "Frame 2: The second ball is missing"),
        ("X (9)/", "Frame 2: Only a first ball that fells 1 to 8"),
        ("X (8", "Frame 2: A split is one digit in brackets"),
        ("X 7\x1b", "Frame 2: `\\u{1b}` is not a mark"),
        ("+5 2", "Frame 1: `+` is not a mark"),
        ("X|X||XX", "Frame 3: Only the tenth frame's bonus balls"),
        ("XXXXXXXXX X56", "Frame 10: Only 5 pins are standing"),
        ("XXXXXXXXX X6X", "Frame 10: A second ball cannot be a strike"),
        ("XXXXXXXXX 72 1", "Frame 10: The game is over"),
    ] {
        assert!(refusal(text).starts_with(start), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_frame_is_written_again_in_any_notation() {
    for (frame, balls, after) in [
        (1, "7 3", "7/ 72 9-"),
        (2, "10", "X X 9-"),
        (2, "(8)1", "X (8)1 9-"),
        (3, "4", "X 72 4"),
        (3, "", "X 72"),
        (4, "F", "X 72 9- F"),
    ] {
        assert_eq!(sheet("X 72 9-").with_frame(frame, balls).unwrap().to_string(), after);
    }
    assert_eq!(sheet(&"X".repeat(12)).with_frame(10, "X X 7").unwrap().total(), 297);
}

#[test]
fn a_frame_cannot_spill_leave_a_gap_or_run_ahead() {
    for (frame, balls, cause) in [
        (1, "X X", "more than one frame"),
        (1, "72/", "more than one frame"),
        (1, "7", "needs all its balls"),
        (2, "", "needs all its balls"),
        (2, "78", "Only 3 pins"),
        (4, "X", "Frame 3 must be finished"),
        (0, "X", "no such frame"),
        (usize::MAX, "X", "no such frame"),
    ] {
        let error = sheet("X 72 9").with_frame(frame, balls).unwrap_err();
        assert!(error.frame == frame && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn taking_back_a_ball_restores_the_very_rack() {
    let before = leaving(sheet(NINE_MISSES), &[&[], &[7, 10]]);
    let after = leaving(before.clone(), &[&[7]]);
    assert_eq!(after.without_last_ball(), Some((10, "X(8)".into())));
    assert_eq!(after.with_frame(10, "X(8)"), Ok(before));
    assert_eq!(after.with_frame(10, "").unwrap(), sheet(NINE_MISSES));
    assert_eq!(Sheet::default().without_last_ball(), None);
}

#[test]
fn a_plain_mark_drops_a_split_unless_the_standing_pins_prove_it() {
    let proven = leaving(Sheet::default(), &[&[7, 10], &[7]]);
    assert_eq!(proven.with_frame(1, "8/").unwrap().to_string(), "(8)/");
    assert_eq!(proven.with_frame(1, "7").unwrap().rack().unwrap().standing, None);
    assert_eq!(sheet("(8)1").with_frame(1, "8/").unwrap().to_string(), "8/");
}
