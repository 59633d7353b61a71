//! Bowling notation, and files of score sheets.

use turnhall::terminal::document::{self, Reading};
use turnhall::terminal::{input, report};
use turnhall_protocol::bowling::Sheet;

pub fn run(file: &[u8]) {
    let Ok(text) = input::text(file) else { return };
    let (game, correction) = text.split_once('\n').unwrap_or((&text, ""));
    if let Ok(sheet) = game.parse::<Sheet>() {
        check(&sheet);
        (0..12).flat_map(|frame| sheet.with_frame(frame, correction)).for_each(|it| check(&it));
    }
    for (line, reading) in document::read(&text) {
        if let Reading::Game(game) = reading {
            serde_json::from_str::<serde_json::Value>(&report::json(&game)).expect("it is JSON");
            report::sheets(&[(line, game)]);
        }
    }
}

fn check(sheet: &Sheet) {
    assert!(sheet.total() <= sheet.best_possible() && sheet.best_possible() <= 300);
    let again: Sheet = sheet.to_string().parse().expect("a printed sheet can be read");
    assert_eq!((again.marks(), again.totals()), (sheet.marks(), sheet.totals()));
}
