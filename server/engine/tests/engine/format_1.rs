//! Matches that ended early under release 0.1.0 (commit 3036884). Each line of `format_1.jsonl` has
//! a match's events as that server stored them, and the result that it gave.

use serde_json::{Value, json};
use turnhall_engine::{Catalogue, Entry, Id, Room};

#[test]
fn resignations_removals_bans_and_time_outs_replay_to_the_same_ending_places_and_rating() {
    let mut seen = Vec::new();
    for line in include_str!("format_1.jsonl").lines() {
        let recorded: Value = serde_json::from_str(line).unwrap();
        let id = Id::parse(recorded["match"].as_str().unwrap()).unwrap();
        let entry = |row: &Value| {
            let (seq, at, event) = serde_json::from_value(row.clone()).unwrap();
            Entry::new(id, seq, at, event)
        };
        let chapter = Vec::from_iter(recorded["events"].as_array().unwrap().iter().map(entry));
        let state =
            Room::load(&Catalogue::default(), &chapter).unwrap().past_state(|_| "Ada".into());
        let (case, replayed) = (&recorded["case"], json!([state.outcome, state.rated]));
        assert_eq!(replayed, json!([recorded["outcome"], recorded["rated"]]), "{case}");
        seen.push(state.rated);
    }
    assert_eq!(seen.iter().filter(|&&is_rated| is_rated).count(), 5);
    assert_eq!(seen.len(), 9);
}
