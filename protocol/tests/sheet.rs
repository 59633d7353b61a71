//! The scoresheet, against known games and a scorer that shares nothing with it.
#![expect(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use turnhall_protocol::bowling::{Ball, Pins, Sheet};

fn sheet(counts: &[u8]) -> Sheet {
    let mut sheet = Sheet::default();
    counts.iter().for_each(|&pins| sheet.roll(Ball::count(pins)).unwrap());
    sheet
}

fn known(sheet: &Sheet) -> Vec<u16> {
    sheet.totals().into_iter().flatten().collect()
}

/// Walks the balls once, as a person with a pencil would.
fn naive_totals(balls: &[u16]) -> Vec<u16> {
    let (mut totals, mut sum, mut at) = (Vec::new(), 0, 0);
    while totals.len() < 10 {
        let (frame, used) = match balls[at.min(balls.len())..] {
            [10, a, b, ..] => (10 + a + b, 1),
            [10, ..] => break,
            [a, b, c, ..] if a + b == 10 => (10 + c, 2),
            [a, b, ..] if a + b < 10 => (a + b, 2),
            _ => break,
        };
        (sum, at) = (sum + frame, at + used);
        totals.push(sum);
    }
    totals
}

/// Any legal game or start of one, with plenty of strikes, spares, fouls and splits.
fn games() -> impl Strategy<Value = Sheet> {
    let length = prop_oneof![0..=21usize, Just(21)];
    length.prop_flat_map(|n| prop::collection::vec((0..16u8, any::<bool>()), n)).prop_map(|draws| {
        let mut sheet = Sheet::default();
        for (draw, split) in draws {
            let Some(rack) = sheet.rack() else { break };
            let ball = match draw {
                15 => Ball::FOUL,
                1..=8 if split && rack.fresh => Ball::split(draw),
                _ => Ball::count(draw.min(rack.count)),
            };
            sheet.roll(ball).unwrap();
        }
        sheet
    })
}

/// Mostly the notation's own characters, so that some texts get far.
fn any_key() -> impl Strategy<Value = char> {
    let keys: Vec<char> = "0123459XXX/-FS() |⑧".chars().collect();
    prop_oneof![20 => prop::sample::select(keys), 1 => any::<char>()]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Config::default() })]

    #[test]
    fn totals_agree_with_a_naive_scorer(sheet in games()) {
        let balls: Vec<u16> = sheet.frames().concat().iter().map(|ball| ball.pins().into()).collect();
        let naive = naive_totals(&balls);
        prop_assert_eq!(sheet.is_complete(), naive.len() == 10);
        prop_assert_eq!(known(&sheet), naive);
    }

    #[test]
    fn printing_and_then_parsing_gives_the_game_back(sheet in games()) {
        for separator in [" ", ",", "; ", "\t", "|", ""] {
            let text = sheet.to_string().replace(' ', separator);
            prop_assert_eq!(text.parse(), Ok(sheet.clone()), "{}", text);
        }
    }

    #[test]
    fn a_games_pin_counts_parse_to_its_totals(sheet in games()) {
        let counts: Vec<String> = sheet.frames().concat().iter().map(|ball| ball.pins().to_string()).collect();
        prop_assert_eq!(counts.join(" ").parse::<Sheet>().unwrap().totals(), sheet.totals());
    }

    #[test]
    fn taking_back_each_ball_restores_the_sheet_before_it(game in games()) {
        let mut sheet = Sheet::default();
        for ball in game.frames().concat() {
            let before = sheet.clone();
            sheet.roll(ball).unwrap();
            let (frame, balls) = sheet.without_last_ball().unwrap();
            prop_assert_eq!(sheet.with_frame(frame, &balls), Ok(before));
        }
    }

    #[test]
    fn any_text_is_a_game_or_an_error_in_a_real_frame(text in prop::collection::vec(any_key(), 0..30)) {
        match String::from_iter(text).parse::<Sheet>() {
            Ok(sheet) => prop_assert!(sheet.best_possible() <= 300),
            Err(error) => prop_assert!((1..=10).contains(&error.frame)),
        }
    }

    #[test]
    fn the_best_possible_never_rises_and_ends_at_the_total(game in games()) {
        let (mut sheet, mut best) = (Sheet::default(), 300);
        for ball in game.frames().concat() {
            sheet.roll(ball).unwrap();
            prop_assert!(sheet.best_possible() <= best && sheet.total() <= sheet.best_possible());
            best = sheet.best_possible();
        }
        prop_assert!(!sheet.is_complete() || best == sheet.total());
    }
}

#[test]
fn a_mixed_game_scores_133() {
    let sheet = sheet(&[1, 4, 4, 5, 6, 4, 5, 5, 10, 0, 1, 7, 3, 6, 4, 10, 2, 8, 6]);
    assert_eq!(sheet.to_string(), "14 45 6/ 5/ X -1 7/ 6/ X 2/6");
    assert_eq!(known(&sheet), [5, 14, 29, 49, 60, 61, 77, 97, 117, 133]);
}

#[test]
fn a_game_with_a_split_and_a_foul_scores_180() {
    let mut sheet = sheet(&[10, 10, 10, 7, 2]);
    let rest = [9, 10, 7, 3, 9, 0, 10, 10, 8].map(Ball::count);
    for ball in [Ball::split(8), Ball::count(2), Ball::FOUL].into_iter().chain(rest) {
        sheet.roll(ball).unwrap();
    }
    assert_eq!(sheet.to_string(), "X X X 72 (8)/ F9 X 7/ 9- XX8");
    assert_eq!(known(&sheet), [30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
}

#[test]
fn twelve_strikes_are_300_and_twenty_one_fives_are_150() {
    assert_eq!((sheet(&[10; 12]).total(), sheet(&[5; 21]).total()), (300, 150));
}

#[test]
fn strikes_in_the_ninth_and_tenth_keep_their_bonus_balls() {
    assert_eq!(sheet(&[&[0; 16][..], &[10, 10, 7, 2]].concat()).total(), 46);
}

#[test]
fn a_spare_before_a_strike_takes_one_bonus_ball() {
    assert_eq!(sheet(&[&[5, 5, 10, 6, 0][..], &[0; 14]].concat()).total(), 42);
}

#[test]
fn the_tenth_resets_the_rack_only_when_it_is_cleared() {
    let tenth = |balls: &[u8]| sheet(&[&[0; 18], balls].concat());
    for (balls, marks) in [([10, 7, 3], "X7/"), ([10, 0, 10], "X-/"), ([7, 3, 10], "7/X")] {
        assert!(tenth(&balls).is_complete() && tenth(&balls).to_string().ends_with(marks));
    }
    let error = tenth(&[10, 5]).roll(Ball::count(6)).unwrap_err();
    assert_eq!(error.to_string(), "Frame 10: Only 5 pins are standing, so 6 cannot fall.");
    assert!(tenth(&[10, 6]).roll(Ball::count(10)).is_err());
    assert!(tenth(&[4, 5]).roll(Ball::count(0)).is_err());
}

#[test]
fn ten_after_a_miss_or_a_foul_is_a_spare() {
    let mut sheet = sheet(&[0, 10]);
    sheet.roll(Ball::FOUL).unwrap();
    assert_eq!(sheet.rack().unwrap().standing, Some(Pins::ALL));
    sheet.roll(Ball::count(10)).unwrap();
    assert_eq!(sheet.to_string(), "-/ F/");
}

#[test]
fn standing_pins_mark_a_split_and_cannot_get_up_again() {
    let pins = |numbers: &[u8]| Pins::try_from(numbers.to_vec()).unwrap();
    let mut sheet = Sheet::default();
    sheet.roll(sheet.rack().unwrap().leaving(pins(&[4, 7, 10])).unwrap()).unwrap();
    let rack = sheet.rack().unwrap();
    assert_eq!(rack.leaving(pins(&[6])).unwrap_err(), "Pin 6 is already down.");
    sheet.roll(rack.leaving(pins(&[7, 10])).unwrap()).unwrap();
    assert_eq!(sheet.to_string(), "(7)1");
}
