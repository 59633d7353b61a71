//! Bots in rooms. The `bots` example measures how well they play.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::{Level, Phase, Refusal};
use turnhall_sandbox::*;

fn hand_over(table: &mut Table, asker: usize, seat: usize) -> Result<(), Refusal> {
    let request = json!({"match": table.state().match_id, "seat": seat, "bot": "hard"});
    table.ask(asker, Command::HandOver(read(request)))
}

#[test]
fn a_bot_pauses_moves_and_accepts_a_rematch() {
    let mut table = Table::of(1, json!({"game": "tic-tac-toe"}));
    table.add_bot(ADA, Level::Hard).unwrap();
    assert!(!table.room.runs_unattended() && !table.state().rated);
    table.mark(&[0]);
    table.room = table.replayed();
    assert!(table.room.runs_unattended());
    table.wait(500);
    assert_eq!(table.view()["board"][1], "...");
    table.wait(500);
    assert_eq!(table.view()["board"][1], ".O.");
    table.resign(ADA).unwrap();
    table.rematch(ADA).unwrap();
    assert_eq!(table.state().phase, Phase::Playing);
}

#[test]
fn only_the_owner_seats_bots_and_nobody_plays_for_one() {
    let mut table = Table::of(2, json!({"game": "words", "seats": 4}));
    assert_eq!(code(table.add_bot(BOB, Level::Easy)), NotAllowed);
    (0..2).for_each(|_| table.add_bot(ADA, Level::Easy).unwrap());
    assert_eq!(table.names(), ["Ada", "Bob", "Easy bot", "Easy bot 2"]);
    assert_eq!(code(table.add_bot(ADA, Level::Easy)), RoomFull);
    assert_eq!(code(table.play_turn(ADA, table.turn(2), json!({"done": true}))), NotYourTurn);

    let mut alley = Table::of(1, json!({"game": "bowling", "options": {"mode": "scorekeeper"}}));
    assert_eq!(code(alley.add_bot(ADA, Level::Easy)), NotAllowed);
}

#[test]
fn the_hard_bot_plays_the_optimum_even_on_the_shortest_clock() {
    let options = json!({"rounds": 20, "hand_size": 12});
    let create = json!({"game": "words", "seats": 1, "seated": false, "options": options, "turn_seconds": 1});
    let mut table = Table::of(1, create);
    table.add_bot(ADA, Level::Hard).unwrap();
    table.wait(20_000);
    let rounds = table.view()["finished"].as_array().unwrap().clone();
    assert_eq!(rounds.len(), 20);
    assert!(rounds.iter().all(|round| round["plays"][0]["score"] == round["best"]["score"]));
}

#[test]
fn the_owner_can_hand_over_a_seat_after_a_minute_and_the_match_is_then_unrated() {
    let mut table = Table::tic_tac_toe();
    table.mark(&[0]);
    assert_eq!(hand_over(&mut table, ADA, 1).unwrap_err().message, "That player is online.");
    table.drop_out(BOB);
    table.wait(59_000);
    assert!(hand_over(&mut table, ADA, 1).unwrap_err().message.contains("1 s more"));
    table.wait(1_000);
    assert_eq!(code(hand_over(&mut table, CY, 1)), NotAllowed);
    assert_eq!(code(hand_over(&mut table, ADA, 2)), BadRequest);
    assert!(table.state().rated);
    (0..2).for_each(|_| hand_over(&mut table, ADA, 1).unwrap());
    table.wait(1_000);
    assert_eq!(
        (table.names()[1].as_str(), &table.view()["board"][1]),
        ("Bot for Bob", &json!(".O."))
    );

    let seat = table.room.summary().seats[1];
    assert_eq!((seat.holder(), seat.claimant().is_some()), (None, true));

    table.join(BOB).unwrap();
    table.resign(BOB).unwrap();
    assert_eq!((table.names()[1].as_str(), table.state().rated), ("Bob", false));
    assert!(!table.records[0].result.as_ref().unwrap().rated);
}
