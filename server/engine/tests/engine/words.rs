//! The word game.

use std::collections::BTreeSet;

use serde_json::json;
use turnhall_engine::{Catalogue, Command, Room};
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::words::View;
use turnhall_protocol::{Phase, Refusal};
use turnhall_sandbox::*;

/// With hands of four, every hand is built around "weed" or "ewed", and so is those letters.
const LIST: &[u8] = b"weed\newed\n";

fn with_list(list: &[u8]) -> Catalogue {
    Catalogue::with_word_list(list).unwrap().0
}

/// A match of two rounds whose first hand is the letters of "weed", where "we" and "ed" count too.
fn two_rounds(players: usize, turn_seconds: Option<u32>) -> Sandbox {
    two_rounds_with(players, turn_seconds, None)
}

fn two_rounds_with(players: usize, turn_seconds: Option<u32>, pause: Option<u32>) -> Sandbox {
    let options = json!({"rounds": 2, "hand_size": 4, "pause_seconds": pause});
    let create = json!({"game": "words", "seats": players, "options": options, "turn_seconds": turn_seconds});
    let mut sandbox = Sandbox::open(with_list(LIST), &read(create), 0).unwrap();
    (1..players).for_each(|person| sandbox.join(person).unwrap());
    sandbox.games = with_list(b"weed\nwe\ned\n");
    sandbox.reload();
    sandbox
}

fn spell(sandbox: &mut Sandbox, person: usize, word: &str) -> Result<(), Refusal> {
    sandbox.play(person, json!({"word": word}))
}

fn done(sandbox: &mut Sandbox, person: usize) {
    sandbox.play(person, json!({"done": true})).unwrap();
}

#[test]
fn a_refusal_says_which_it_was_and_costs_nothing() {
    let mut sandbox = two_rounds(2, None);
    for (word, message) in [
        ("wed", r#""wed" is not in the word list."#),
        ("wet", "You do not have the letter 't'."),
        ("weeed", "That needs 3 of the letter 'e', and you have 2."),
        ("wщd", "You do not have the letter 'щ'."),
        ("e", "A word has at least 2 letters."),
    ] {
        assert_eq!(spell(&mut sandbox, ADA, word).unwrap_err().message, message);
    }
    spell(&mut sandbox, ADA, "  We\n").unwrap();
    let view = sandbox.view_of(ADA);
    assert_eq!(
        (&view["words"], &view["running_total"]),
        (&json!([{"word": "we", "score": 10}]), &json!(10))
    );
    assert_eq!(view["letters"].as_str().unwrap().len(), 2);
}

#[test]
fn a_round_ends_when_all_have_finished_and_then_everything_is_shown() {
    let mut sandbox = two_rounds(2, None);
    spell(&mut sandbox, ADA, "weed").unwrap();
    spell(&mut sandbox, BOB, "ed").unwrap();
    let view = sandbox.view();
    assert_eq!(view["progress"], json!([{"words": 1, "done": true}, {"words": 1, "done": false}]));
    assert_eq!(
        (&view["totals"], &view["finished"], view.get("letters")),
        (&json!([0, 0]), &json!([]), None)
    );

    done(&mut sandbox, BOB);
    let view = sandbox.view();
    assert_eq!((&view["round"], &view["totals"]), (&json!(2), &json!([82, 6])));
    assert_eq!(
        view["finished"][0]["plays"][1],
        json!({"words": [{"word": "ed", "score": 6}], "score": 6})
    );
    assert_eq!(view["finished"][0]["best"]["score"], 82);
    (0..2).for_each(|person| done(&mut sandbox, person));
    assert_eq!(sandbox.outcome(), json!({"places": [1, 2], "reason": "played"}));
}

#[test]
fn a_clock_covers_the_whole_hand_and_running_out_keeps_the_score() {
    let mut sandbox = two_rounds(2, Some(10));
    sandbox.wait(6_000);
    spell(&mut sandbox, ADA, "we").unwrap();
    assert_eq!(sandbox.state().to_move[0].ms_left, Some(4_000));
    sandbox.wait(4_000);
    assert_eq!(sandbox.view()["totals"], json!([10, 0]));
    assert_eq!(sandbox.view()["finished"][0]["plays"][0]["timed_out"], true);
    assert!(sandbox.state().to_move.iter().map(|open| open.ms_left).eq([Some(10_000); 2]));
}

#[test]
fn full_width_and_accented_letters_are_the_usual_ones() {
    let mut sandbox = two_rounds(2, None);
    spell(&mut sandbox, ADA, "ｗＥ").unwrap();
    spell(&mut sandbox, ADA, "Éd").unwrap();
    assert_eq!(sandbox.view_of(ADA)["running_total"], 16);
}

#[test]
fn a_pause_comes_between_rounds_costs_no_time_and_starts_again_after_an_outage() {
    let mut sandbox = two_rounds_with(3, Some(60), Some(10));
    assert_eq!((sandbox.state().pause_ms_left, sandbox.state().to_move.len()), (None, 3));
    let late = sandbox.turn(BOB);
    spell(&mut sandbox, ADA, "weed").unwrap();
    sandbox.wait(60_000 + 4_000);
    sandbox.resign(CY).unwrap();
    assert_eq!((sandbox.state().pause_ms_left, sandbox.state().to_move.len()), (Some(6_000), 0));
    assert_eq!(
        (&sandbox.view()["round"], &sandbox.view()["places"]),
        (&json!(1), &json!([1, 2, 3]))
    );
    assert_eq!(code(sandbox.play_turn(BOB, late, json!({"word": "we"}))), StaleTurn);
    sandbox.check_log();

    sandbox.restart(3_600_000);
    sandbox.wait(9_999);
    assert_eq!(sandbox.state().pause_ms_left, Some(1));
    sandbox.wait(1);
    assert_eq!((sandbox.state().pause_ms_left, sandbox.view()["round"].as_u64()), (None, Some(2)));
    assert!(sandbox.state().to_move.iter().map(|open| open.ms_left).eq([Some(60_000); 2]));
    (0..2).for_each(|person| done(&mut sandbox, person));
    assert_eq!((sandbox.state().phase, sandbox.state().pause_ms_left), (Phase::Finished, None));
}

#[test]
fn a_replay_shows_each_word_as_it_is_played_and_stops_at_a_pause() {
    let mut sandbox = two_rounds_with(2, None, Some(10));
    spell(&mut sandbox, BOB, "we").unwrap();
    assert_eq!((sandbox.view().get("spelled"), sandbox.view_of(BOB).get("spelled")), (None, None));
    (0..2).for_each(|person| done(&mut sandbox, person));
    sandbox.wait(10_000);
    let (mut steps, id) = (Vec::new(), sandbox.log.last().unwrap().chapter);
    let chapter = Vec::from_iter(sandbox.log.iter().filter(|it| it.chapter == id).cloned());
    Room::replay(&sandbox.games, &chapter, |room, _| {
        let view = json!(room.past_state(|_| String::new()).view);
        steps.push(json!([view["round"], view["spelled"]]));
    })
    .unwrap();
    let (none, we) = (json!([[], []]), json!([[], [{"word": "we", "score": 10}]]));
    assert_eq!(json!(steps), json!([[1, none], [1, we], [1, we], [1, null], [2, none]]));
}

#[test]
fn a_list_of_twenty_spelling_words_deals_hands_made_of_them_and_a_new_word_each_round() {
    let list = "because rhythm friend people school though would their which queue answer island \
                beauty caught enough weird eighth knife lamb at";
    let (games, mut seen) = (with_list(list.replace(' ', "\n").as_bytes()), BTreeSet::new());
    for seed in 0..20 {
        let create = json!({"game": "words", "seats": 1, "options": {"rounds": 10}});
        let mut sandbox = Sandbox::open(games.clone(), &read(create), seed).unwrap();
        (0..10).for_each(|_| done(&mut sandbox, ADA));
        let view: View = read(sandbox.view());
        let best = view.finished.iter().map(|round| round.best.words[0].word.clone());
        assert!(best.clone().all(|word| word.len() >= 4), "{view:?}");
        assert_eq!(BTreeSet::from_iter(best.clone()).len(), 10, "{view:?}");
        seen.extend(best);
    }
    assert_eq!(seen.len(), 19);
}

#[test]
fn nobody_waits_for_someone_who_resigned() {
    let mut sandbox = two_rounds(3, None);
    (0..2).for_each(|person| done(&mut sandbox, person));
    sandbox.resign(CY).unwrap();
    assert_eq!((sandbox.view()["round"].clone(), sandbox.state().to_move.len()), (json!(2), 2));
}

#[test]
fn changing_the_list_never_alters_a_stored_match() {
    let mut sandbox = two_rounds(2, None);
    spell(&mut sandbox, ADA, "we").unwrap();
    (0..2).for_each(|person| done(&mut sandbox, person));
    let before = sandbox.view_of(ADA);
    sandbox.games = with_list(b"unplayable\n");
    sandbox.reload();
    assert_eq!(sandbox.view_of(ADA), before);
    (0..2).for_each(|person| done(&mut sandbox, person));
    (0..2).for_each(|person| sandbox.rematch(person).unwrap());
    assert_eq!(sandbox.state().phase, Phase::Playing);
}

#[test]
fn alone_a_match_is_one_round_and_its_hand_can_be_played_again() {
    let mut sandbox = Sandbox::with(1, json!({"game": "words", "seats": 1}));
    let hand = sandbox.view()["hand"].clone();
    done(&mut sandbox, ADA);
    sandbox.ask(ADA, Command::Rematch(read(json!({"same_hand": true})))).unwrap();
    assert_eq!((&sandbox.view()["hand"], sandbox.state().replayed), (&hand, true));
    done(&mut sandbox, ADA);
    assert!(!sandbox.records[1].result.as_ref().unwrap().sets_records);
    sandbox.rematch(ADA).unwrap();
    assert!(sandbox.view()["hand"] != hand && !sandbox.state().replayed);
}

#[test]
fn every_hand_has_its_share_of_vowels_and_a_word() {
    for (seed, size) in (0..300).zip((3..=12).cycle()) {
        let create = json!({"game": "words", "seats": 1, "options": {"hand_size": size}});
        let mut sandbox = Sandbox::seeded(1, create, seed);
        let hand = sandbox.view()["hand"].as_str().unwrap().to_owned();
        assert_eq!(
            (hand.len(), hand.matches(['a', 'e', 'i', 'o', 'u']).count()),
            (size, size / 3 + 1)
        );
        done(&mut sandbox, ADA);
        assert!(sandbox.view()["finished"][0]["best"]["score"].as_u64() > Some(0), "{hand}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    for (options, cause) in [
        (json!({"rounds": 21}), "`rounds` is 1 to 20"),
        (json!({"hand_size": 2}), "`hand_size` is 3 to 12"),
        (json!({"pause_seconds": 121}), "`pause_seconds` is 0 to 120"),
        (json!({"hand_size": 3}), "list fits a hand of 3. Its shortest has 4 letters."),
    ] {
        let refusal =
            Sandbox::open(with_list(LIST), &read(json!({"game": "words", "options": options})), 0);
        assert!(refusal.err().unwrap().message.contains(cause));
    }
    let refusal =
        Sandbox::with(1, json!({"game": "words", "seats": 40})).add_guest(ADA, BOB).unwrap_err();
    assert!(refusal.code == NotAllowed && refusal.message.contains("secret"));
}
