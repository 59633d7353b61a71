//! Bowling's views drawn, told and typed at, with no server.

use serde_json::json;
use turnhall_protocol::bowling::{
    Ball, Guide, Lane, LastBall, Pins, Sheet, SheetView, Throw, View,
};
use turnhall_protocol::build;

use super::news;
use crate::terminal::games::{Game, Intent, Roster};
use crate::terminal::ui::text::width;

const NAMES: [&str; 3] = ["Ada", "Bob", "Lane 2"];

pub fn guide() -> Guide {
    let spots =
        [[0, 0], [-1, 1], [1, 1], [-2, 2], [0, 2], [2, 2], [-3, 3], [-1, 3], [1, 3], [3, 3]];
    build!(Guide {
        width: 1054,
        arrows: 4572,
        pins: spots.map(|[column, row]| [column * 152, 18288 + row * 264]).into(),
        ball_radius: 108,
        pin_radius: 61,
        hook_from: 12000,
        hook: 850,
        opening: Throw::new(20.0, 17.0, 8.0, 0.3),
    })
}

pub fn pins(numbers: &[u8]) -> Pins {
    Pins::try_from(numbers.to_vec()).unwrap()
}

pub fn rolled(balls: impl IntoIterator<Item = Ball>) -> SheetView {
    let mut sheet = Sheet::default();
    balls.into_iter().for_each(|ball| sheet.roll(ball).unwrap());
    SheetView::from(&sheet)
}

/// Each bowler has felled these counts, and Ada is up.
fn alley(counts: &[&[u8]]) -> View {
    let sheet = |counts: &&[u8]| rolled(counts.iter().map(|&pins| Ball::count(pins)));
    build!(View { sheets: counts.iter().map(sheet).collect(), up: Some(0) })
}

fn news(before: &View, view: &View) -> Vec<String> {
    news::since(before, view, &Roster { names: NAMES.into(), own: vec![0] })
}

fn command(view: &View, typed: &str, own: &[usize]) -> Result<Intent, String> {
    view.command(typed, &Roster { names: NAMES.into(), own: own.into() }).unwrap()
}

#[test]
fn corrections_are_read_with_or_without_a_name() {
    let mut view = alley(&[&[], &[], &[]]);
    view.sheets[2].away = true;
    for (typed, seat, change) in [
        ("/fix 3 7/", 1, json!({"frame": 3, "balls": "7/", "was": ""})),
        ("/fix a 10 x x 8", 0, json!({"frame": 10, "balls": "X X 8", "was": ""})),
        ("/fix Lane 2 3 72", 2, json!({"frame": 3, "balls": "72", "was": ""})),
        ("/fix 1: 3 empty", 0, json!({"frame": 3, "balls": "", "was": ""})),
        ("/handicap 20", 1, json!({"handicap": 20})),
        ("/handicap lane 2 20", 2, json!({"handicap": 20})),
        ("/handicap 1 avg 133", 0, json!({"average": 133})),
        ("/handicap average 133 220 80%", 1, json!({"average": 133, "basis": 220, "percent": 80})),
        ("/handicap average 171.9", 1, json!({"average": 171})),
        ("/gone", 1, json!({"gone": true})),
        ("/skip", 0, json!({"away": true})),
        ("/skip bob", 1, json!({"away": true})),
        ("/back", 2, json!({"away": false})),
    ] {
        assert_eq!(command(&view, typed, &[1]), Ok(Intent::Amend { seat, change }), "{typed}");
    }
}

#[test]
fn a_correction_that_is_unclear_is_refused() {
    let view = alley(&[&[], &[], &[]]);
    for typed in ["/fix", "/fix Bob 3", "/fix 3 X", "/fix Cy 3 X", "/handicap Bob", "/back", "u"] {
        assert!(command(&view, typed, &[0, 1]).is_err(), "{typed}");
    }
}

#[test]
fn a_named_ball_is_read_against_that_bowlers_own_pins() {
    let view = alley(&[&[], &[7], &[10; 12]]);
    let spare = Intent::Move { seat: 1, action: json!({"pins": 3}) };
    assert_eq!(command(&view, "Bob：/", &[0]), Ok(spare));
    assert!(command(&view, "3: 7", &[0]).unwrap_err().starts_with("Lane 2 has no ball left."));
}

#[test]
fn a_correction_says_what_changed_and_is_not_told_as_a_ball() {
    let mut before = alley(&[&[7, 2, 10], &[10]]);
    before.last = Some(build!(LastBall { seat: 0, turn: 5, mark: 'X' }));
    let mut view = alley(&[&[7, 3], &[10]]);
    view.last = Some(build!(LastBall { seat: 1, turn: 4, mark: 'X' }));
    view.sheets[1].handicap = 20;
    assert_eq!(
        news(&before, &view),
        [
            "Ada's frame 1 is now 7/ (was 72).",
            "Ada's X in frame 2 is taken back.",
            "Bob's handicap is now 20 (was 0).",
        ]
    );
}

#[test]
fn someone_who_has_gone_home_keeps_their_pins_and_has_no_best_possible() {
    let (before, mut view) = (alley(&[&[], &[10, 10]]), alley(&[&[], &[10, 10]]));
    let bob = &mut view.sheets[1];
    (bob.gone, bob.out, bob.kept, view.changed_by) = (true, true, Some(30), Some(2));
    assert_eq!(
        news(&before, &view),
        ["Bob has gone home, and keeps their pins.", "Entered by Lane 2."]
    );
    assert!(
        view.draw(&NAMES).ends_with(&["Best possible: Ada 300".into(), "Gone home: Bob".into()])
    );
    assert_eq!(view.result(1), Some("30".into()));
}

#[test]
fn a_ball_is_told_beside_the_pins_that_it_left() {
    let mut view = alley(&[&[7]]);
    view.last =
        Some(build!(LastBall { turn: 1, pins: 7, mark: '7', standing: Some(pins(&[3, 6, 10])) }));
    assert_eq!(
        news(&alley(&[&[]]), &view),
        [" . . . 10  Ada felled 7 pins, leaving the 3-6-10.", "  . . 6", "   . 3", "    ."]
    );
    view.last = Some(build!(LastBall { turn: 1, mark: '-', timed_out: true }));
    assert_eq!(news(&alley(&[&[]]), &view), ["Ada ran out of time, which counts as a miss."]);
}

#[test]
fn handicaps_and_the_best_possible_fit_80_columns_for_twelve() {
    let mut view = alley(&[&[7, 2][..]; 12]);
    view.sheets[0].handicap = 20;
    let lines = view.draw(&[["Ada", "Bob"], ["欧阳小明欧阳小明欧阳小明欧阳小明"; 2]].concat());
    assert!(lines.iter().all(|line| width(line) < 80), "{lines:#?}");
    for start in ["With handicap: Ada 9 + 20 = 29, Bob 9,", "Best possible: Ada 279 + 20, Bob 279,"]
    {
        assert!(lines.iter().any(|line| line.starts_with(start)), "{lines:#?}");
    }
    assert_eq!(view.result(0), Some("29 after handicap".into()));
}

#[test]
fn a_lane_with_no_measurements_is_survived() {
    let mut view = alley(&[&[7]]);
    view.lane = Some(Lane::default());
    let delivery = Some(build!(turnhall_protocol::bowling::Delivery { entry_board: Some(1e300) }));
    view.last = Some(build!(LastBall { seat: 9, before: Some(pins(&[10])), delivery }));
    assert!(news::so_far(&view, &[]).iter().any(|line| line.starts_with("Someone")));
    assert!(view.parse(0, "at 10").is_err());
    assert!(matches!(command(&view, "aim", &[0]), Ok(Intent::Answer(_))));
}
