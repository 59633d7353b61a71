//! Bots in rooms. The `bots` example measures how well they play.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::{Level, Phase, Refusal};
use turnhall_sandbox::*;

fn hand_over(sandbox: &mut Sandbox, asker: usize, seat: usize) -> Result<(), Refusal> {
    let request = json!({"match": sandbox.state().match_id, "seat": seat, "bot": "hard"});
    sandbox.ask(asker, Command::HandOver(read(request)))
}

#[test]
fn a_bot_pauses_moves_and_accepts_a_rematch() {
    let mut sandbox = Sandbox::with(1, json!({"game": "tic-tac-toe"}));
    sandbox.add_bot(ADA, Level::Hard).unwrap();
    assert!(!sandbox.room.runs_unattended() && !sandbox.state().rated);
    sandbox.mark(&[0]);
    sandbox.reload();
    assert!(sandbox.room.runs_unattended());
    sandbox.wait(500);
    assert_eq!(sandbox.view()["board"][1], "...");
    sandbox.wait(500);
    assert_eq!(sandbox.view()["board"][1], ".O.");
    sandbox.resign(ADA).unwrap();
    sandbox.rematch(ADA).unwrap();
    assert_eq!(sandbox.state().phase, Phase::Playing);
}

#[test]
fn only_the_owner_seats_bots_and_nobody_plays_for_one() {
    let mut sandbox = Sandbox::with(2, json!({"game": "words", "seats": 4}));
    assert_eq!(code(sandbox.add_bot(BOB, Level::Easy)), NotAllowed);
    (0..2).for_each(|_| sandbox.add_bot(ADA, Level::Easy).unwrap());
    assert_eq!(sandbox.names(), ["Ada", "Bob", "Easy bot", "Easy bot 2"]);
    assert_eq!(code(sandbox.add_bot(ADA, Level::Easy)), RoomFull);
    assert_eq!(code(sandbox.play_turn(ADA, sandbox.turn(2), json!({"done": true}))), NotYourTurn);

    assert_eq!(code(Sandbox::scorekeeper(1, 2).add_bot(ADA, Level::Easy)), NotAllowed);
}

#[test]
fn the_hard_bot_plays_the_optimum_even_on_the_shortest_clock() {
    let options = json!({"rounds": 20, "hand_size": 12});
    let create = json!({"game": "words", "seats": 1, "seated": false, "options": options, "turn_seconds": 1});
    let mut sandbox = Sandbox::with(1, create);
    sandbox.add_bot(ADA, Level::Hard).unwrap();
    sandbox.wait(20_000);
    let rounds = sandbox.view()["finished"].as_array().unwrap().clone();
    assert_eq!(rounds.len(), 20);
    assert!(rounds.iter().all(|round| round["plays"][0]["score"] == round["best"]["score"]));
}

#[test]
fn the_owner_can_hand_over_a_seat_after_a_minute_and_the_match_is_then_unrated() {
    let mut sandbox = Sandbox::tic_tac_toe();
    sandbox.mark(&[0]);
    assert_eq!(hand_over(&mut sandbox, ADA, 1).unwrap_err().message, "That player is online.");
    sandbox.disconnect(BOB);
    sandbox.wait(59_000);
    assert!(hand_over(&mut sandbox, ADA, 1).unwrap_err().message.contains("1 s more"));
    sandbox.wait(1_000);
    assert_eq!(code(hand_over(&mut sandbox, CY, 1)), NotAllowed);
    assert_eq!(code(hand_over(&mut sandbox, ADA, 2)), BadRequest);
    assert!(sandbox.state().rated);
    (0..2).for_each(|_| hand_over(&mut sandbox, ADA, 1).unwrap());
    sandbox.wait(1_000);
    assert_eq!(
        (sandbox.names()[1].as_str(), &sandbox.view()["board"][1]),
        ("Bot for Bob", &json!(".O."))
    );

    let seat = sandbox.room.summary().seats[1];
    assert_eq!((seat.holder(), seat.claimant().is_some()), (None, true));

    sandbox.join(BOB).unwrap();
    sandbox.resign(BOB).unwrap();
    assert_eq!((sandbox.names()[1].as_str(), sandbox.state().rated), ("Bob", false));
    assert!(!sandbox.records[0].result.as_ref().unwrap().rated);
}
