//! The word game.

use serde_json::{Value, json};
use turnhall_engine::{Catalogue, Command};
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::{Phase, Refusal};
use turnhall_sandbox::*;

/// With hands of four, nearly every hand is built around "weed" or "ewed", and so is those letters.
const LIST: &[u8] = b"weed\newed\n";

fn listed(list: &[u8]) -> Catalogue {
    Catalogue::with_word_list(list).unwrap().0
}

/// A match of two rounds whose first hand is the letters of "weed", where "we" and "ed" count too.
fn class(players: usize, turn_seconds: Option<u32>) -> Table {
    let options = json!({"rounds": 2, "hand_size": 4});
    let create = json!({"game": "words", "seats": players, "options": options, "turn_seconds": turn_seconds});
    let mut table = Table::try_open(listed(LIST), create, 0).unwrap();
    (1..players).for_each(|person| table.join(person).unwrap());
    table.games = listed(b"weed\nwe\ned\n");
    table.room = table.replayed();
    table
}

fn spell(table: &mut Table, person: usize, word: &str) -> Result<(), Refusal> {
    table.play(person, json!({"word": word}))
}

fn done(table: &mut Table, person: usize) {
    table.play(person, json!({"done": true})).unwrap();
}

fn own_view(table: &Table, person: usize) -> Value {
    json!(table.shown(&table.room, Some(person)).view)
}

#[test]
fn a_refusal_says_which_it_was_and_costs_nothing() {
    let mut table = class(2, None);
    for (word, message) in [
        ("wed", r#""wed" is not in the word list."#),
        ("wet", "You do not have the letter 't'."),
        ("weeed", "That needs 3 of the letter 'e', and you have 2."),
        ("wéd", "You do not have the letter 'é'."),
    ] {
        assert_eq!(spell(&mut table, ADA, word).unwrap_err().message, message);
    }
    spell(&mut table, ADA, "  We\n").unwrap();
    let view = own_view(&table, ADA);
    assert_eq!(
        (&view["words"], &view["running_total"]),
        (&json!([{"word": "we", "score": 10}]), &json!(10))
    );
    assert_eq!(view["letters"].as_str().unwrap().len(), 2);
}

#[test]
fn a_round_ends_when_all_have_finished_and_then_everything_is_shown() {
    let mut table = class(2, None);
    spell(&mut table, ADA, "weed").unwrap();
    spell(&mut table, BOB, "ed").unwrap();
    let view = table.view();
    assert_eq!(view["progress"], json!([{"words": 1, "done": true}, {"words": 1, "done": false}]));
    assert_eq!(
        (&view["totals"], &view["finished"], view.get("letters")),
        (&json!([0, 0]), &json!([]), None)
    );

    done(&mut table, BOB);
    let view = table.view();
    assert_eq!((&view["round"], &view["totals"]), (&json!(2), &json!([82, 6])));
    assert_eq!(
        view["finished"][0]["plays"][1],
        json!({"words": [{"word": "ed", "score": 6}], "score": 6})
    );
    assert_eq!(view["finished"][0]["best"]["score"], 82);
    (0..2).for_each(|person| done(&mut table, person));
    assert_eq!(table.outcome(), json!({"places": [1, 2], "reason": "played"}));
}

#[test]
fn a_clock_covers_the_whole_hand_and_running_out_keeps_the_score() {
    let mut table = class(2, Some(10));
    table.wait(6_000);
    spell(&mut table, ADA, "we").unwrap();
    assert_eq!(table.state().to_move[0].ms_left, Some(4_000));
    table.wait(4_000);
    assert_eq!(table.view()["totals"], json!([10, 0]));
    assert_eq!(table.view()["finished"][0]["plays"][0]["timed_out"], true);
    assert!(table.state().to_move.iter().map(|open| open.ms_left).eq([Some(10_000); 2]));
}

#[test]
fn nobody_waits_for_someone_who_resigned() {
    let mut table = class(3, None);
    (0..2).for_each(|person| done(&mut table, person));
    table.resign(CY).unwrap();
    assert_eq!((table.view()["round"].clone(), table.state().to_move.len()), (json!(2), 2));
}

#[test]
fn changing_the_list_never_alters_a_stored_match() {
    let mut table = class(2, None);
    spell(&mut table, ADA, "we").unwrap();
    (0..2).for_each(|person| done(&mut table, person));
    let before = own_view(&table, ADA);
    table.games = listed(b"unplayable\n");
    table.room = table.replayed();
    assert_eq!(own_view(&table, ADA), before);
    (0..2).for_each(|person| done(&mut table, person));
    (0..2).for_each(|person| table.rematch(person).unwrap());
    assert_eq!(table.state().phase, Phase::Playing);
}

#[test]
fn alone_a_match_is_one_round_and_its_hand_can_be_played_again() {
    let mut table = Table::of(1, json!({"game": "words", "seats": 1}));
    let hand = table.view()["hand"].clone();
    done(&mut table, ADA);
    table.ask(ADA, Command::Rematch(read(json!({"same_hand": true})))).unwrap();
    assert_eq!((&table.view()["hand"], table.state().replayed), (&hand, true));
    done(&mut table, ADA);
    assert!(!table.records[1].result.as_ref().unwrap().sets_records);
    table.rematch(ADA).unwrap();
    assert!(table.view()["hand"] != hand && !table.state().replayed);
}

#[test]
fn every_hand_has_its_share_of_vowels_and_a_word() {
    for (seed, size) in (0..300).zip((3..=12).cycle()) {
        let mut table = Table::seeded(
            1,
            json!({"game": "words", "seats": 1, "options": {"hand_size": size}}),
            seed,
        );
        let hand = table.view()["hand"].as_str().unwrap().to_owned();
        assert_eq!(
            (hand.len(), hand.matches(['a', 'e', 'i', 'o', 'u']).count()),
            (size, size / 3 + 1)
        );
        done(&mut table, ADA);
        assert!(table.view()["finished"][0]["best"]["score"].as_u64() > Some(0), "{hand}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    for (options, cause) in [
        (json!({"rounds": 21}), "`rounds` is 1 to 20"),
        (json!({"hand_size": 2}), "`hand_size` is 3 to 12"),
        (json!({"hand_size": 3}), "No word on this server's list fits a hand of 3."),
    ] {
        let refusal =
            Table::try_open(listed(LIST), json!({"game": "words", "options": options}), 0);
        assert!(refusal.err().unwrap().message.contains(cause));
    }
    let refusal =
        Table::of(1, json!({"game": "words", "seats": 40})).add_guest(ADA, BOB).unwrap_err();
    assert!(refusal.code == NotAllowed && refusal.message.contains("secret"));
}
