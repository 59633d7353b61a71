//! Views of the word game, and what is told between them.

use serde_json::{Value, json};
use turnhall_protocol::words::View;

use crate::protocol;
use crate::terminal::games::{Game, Intent, Roster};
use crate::terminal::ui::text::width;

/// Builds the first of two rounds as seat 0 sees it, with the given fields changed.
fn view(changes: Value) -> View {
    let mut view = json!({"round": 1, "rounds": 2, "hand": "euujjxz", "bonus": 50,
        "values": [1, 1, 1, 8, 8, 8, 10], "letters": "euujjxz", "words": [], "running_total": 0,
        "progress": progress(2, 0), "totals": [0, 0], "finished": []});
    view.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(view).unwrap()
}

/// The last `done` seats have finished, with a word each.
fn progress(seats: usize, done: usize) -> Value {
    let is_done = |seat| seat + done >= seats;
    (0..seats).map(|it| json!({"words": u8::from(is_done(it)), "done": is_done(it)})).collect()
}

fn play(words: &[(&str, u32)]) -> Value {
    let score: u32 = words.iter().map(|(_, score)| score).sum();
    let words: Value = words.iter().map(|it| json!({"word": it.0, "score": it.1})).collect();
    json!({"words": words, "score": score})
}

fn round(plays: Vec<Value>) -> Value {
    json!([{"hand": "euujjxz", "plays": plays, "best": play(&[("juju", 72), ("zex", 57)])}])
}

fn told(before: &View, view: &View, own: &[usize]) -> Vec<String> {
    let roster = Roster { names: vec!["Ada", "Bob"], own: own.to_vec() };
    view.describe(Some(&protocol::View::Words(Box::new(before.clone()))), &roster)
}

#[test]
fn a_word_is_told_with_its_score_the_total_and_the_letters_left() {
    let after = view(json!({"letters": "exz", "words": [{"word": "juju", "score": 72}],
        "progress": [{"words": 1, "done": false}, {"words": 2, "done": true}]}));
    assert_eq!(
        told(&view(json!({"running_total": 10})), &after, &[0]),
        [
            "\"juju\" scores 72 points. Total: 82.",
            "",
            "So far: Ada 1 word, Bob 2 words (finished)",
            "Played: juju 72",
            "Letters  e  x  z",
            "Values   1  8 10",
        ]
    );
}

#[test]
fn a_rounds_end_shows_all_words_and_the_best_before_the_next_hand() {
    let mut late = play(&[]);
    late["timed_out"] = true.into();
    let after = view(json!({"round": 2, "hand": "cat", "letters": "cat", "values": [3, 1, 1],
        "finished": round(vec![late, play(&[("jeux", 72)])])}));
    assert_eq!(
        told(&view(json!({})), &after, &[1]),
        [
            "\"jeux\" scores 72 points. Total: 72.",
            "",
            "Round 1 is over. The hand was e u u j j x z.",
            "                Score  Total  Words",
            "> Bob              72     72  jeux 72",
            "  Ada               0      0  (out of time)",
            "  Best possible   129         juju 72, zex 57",
            "",
            "Round 2 of 2.",
            "Letters  c  a  t",
            "Values   3  1  1",
        ]
    );
}

#[test]
fn the_best_is_kept_from_a_lone_player_but_not_from_a_spectator() {
    let over = view(json!({"rounds": 1, "finished": round(vec![play(&[])])}));
    assert_eq!(told(&view(json!({})), &over, &[0]), [""; 0]);
    assert!(told(&view(json!({})), &over, &[]).concat().contains("juju 72, zex 57"));
}

#[test]
fn in_a_crowd_a_player_hears_only_that_they_are_last_and_a_spectator_of_each_finish() {
    let views: Vec<_> = (0..40).map(|done| view(json!({"progress": progress(40, done)}))).collect();
    let heard = |own| views.windows(2).flat_map(|it| told(&it[0], &it[1], own)).collect::<Vec<_>>();
    assert_eq!(heard(&[0]), ["Everyone else has finished."]);
    assert_eq!(heard(&[]).len(), 39);
    assert_eq!(heard(&[])[38], "Bob has finished, with 1 word (39 of 40).");
}

#[test]
fn one_of_a_crowd_is_told_their_words_the_top_and_their_place() {
    let mut plays = vec![play(&[("jeux", 72)]); 40];
    (plays[0], plays[1]) = (play(&[("ex", 18)]), play(&[("juju", 72), ("zex", 57)]));
    let places: Vec<_> = [40, 1].into_iter().chain([2; 38]).collect();
    let after = view(json!({"finished": round(plays), "places": places}));
    assert_eq!(
        told(&view(json!({})), &after, &[0])[4..],
        [
            "> Ada              18     18  ex 18",
            "  Bob             129    129  juju 72, zex 57",
            "  Someone          72     72  jeux 72",
            "  Someone          72     72  jeux 72",
            "  Best possible   129         juju 72, zex 57",
            "   1. Bob                    129",
            "   2. Someone                 72",
            "   2. Someone                 72",
            "   2. Someone                 72",
            "   2. Someone                 72",
            "> 40. Ada                     18",
            "You are 40th of 40. /table shows everyone.",
        ]
    );
    let roster = Roster { names: Vec::new(), own: vec![0] };
    let Some(Ok(Intent::Answer(table))) = after.command("/table", &roster) else { panic!() };
    assert_eq!(table.concat().matches("Someone").count(), 40);
}

#[test]
fn a_replay_tells_each_word_as_it_is_played() {
    let spelled = json!([[], play(&[("jeux", 72)])["words"]]);
    let after = view(json!({"spelled": spelled, "progress": progress(2, 1)}));
    assert_eq!(told(&view(json!({})), &after, &[]), ["Bob plays \"jeux\" for 72 points."]);
    assert!(after.draw(&["Ada", "Bob"]).contains(&"Bob: jeux 72".into()));
}

#[test]
fn long_names_and_many_words_stay_within_80_columns() {
    let many = play(&[("qi", 22); 12]);
    let view = view(json!({"round": 2, "words": many["words"], "progress": progress(4, 3),
        "finished": round(vec![many; 4])}));
    let roster =
        Roster { names: vec!["欧阳小明欧阳小明欧阳小明欧阳小明"; 4], own: vec![0] };
    let lines = view.describe(None, &roster);
    assert_eq!(lines.concat().matches("qi 22").count(), 5 * 12);
    assert_eq!(lines.iter().find(|line| width(line) > 80), None);
}

#[test]
fn a_view_of_the_wrong_shape_is_still_told() {
    let odd = view(json!({"round": 9, "values": [], "letters": "é", "progress": [],
        "finished": round(vec![play(&[("a", u32::MAX)]); 3])}));
    let lines = told(&view(json!({"running_total": 1})), &odd, &[2, 7]);
    assert_eq!(lines.last().unwrap(), "Values   ?");
    assert!(lines.concat().contains("> Someone"));
}
