//! What counts in a result, and who owns a room that was opened without a seat.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode;
use turnhall_sandbox::*;

const MINUTE: u64 = 60_000;

#[test]
fn a_match_in_which_a_bot_stood_in_counts_for_nothing() {
    let mut table = Table::tic_tac_toe();
    table.drop_out(BOB);
    table.wait(MINUTE);
    let hand_over = json!({"match": table.state().match_id, "seat": 1, "bot": "easy"});
    table.ask(ADA, Command::HandOver(read(hand_over))).unwrap();
    table.join(BOB).unwrap();
    table.resign(ADA).unwrap();
    let result = table.records[0].result.as_ref().unwrap();
    assert_eq!((result.rated, result.sets_records), (false, false));
}

#[test]
fn an_abandoned_match_is_neither_rated_nor_in_the_tally() {
    let mut table = Table::tic_tac_toe();
    table.change(|room, context| Ok(room.expire(context))).unwrap();
    assert!(!table.records[0].result.as_ref().unwrap().rated);
    let state = table.state();
    assert_eq!((state.draws, state.seats[0].wins, state.seats[1].wins), (0, 0, 0));
}

#[test]
fn removing_someone_who_only_watches_leaves_the_match_rated() {
    let mut table = Table::tic_tac_toe();
    table.ask(ADA, Command::Remove(table.people[CY])).unwrap();
    table.resign(BOB).unwrap();
    assert!(table.records[0].result.as_ref().unwrap().rated);
}

#[test]
fn a_pupil_minds_the_room_while_the_teacher_is_away_and_cannot_shut_them_out() {
    let mut table = Table::of(3, json!({"game": "words", "seats": 4, "seated": false}));
    let [teacher, pupil, ..] = table.people;
    table.drop_out(ADA);
    table.wait(MINUTE);
    assert_eq!(table.state().owner, Some(pupil.to_string()));
    for command in [Command::Remove(teacher), Command::Mute { player: teacher, muted: true }] {
        assert_eq!(code(table.ask(BOB, command)), ErrorCode::NotAllowed);
    }
    table.ask(BOB, Command::Start(Default::default())).unwrap();

    table.room = table.replayed();
    table.come_back(ADA);
    assert_eq!(table.state().owner, Some(teacher.to_string()));
    assert_eq!(table.names(), ["Bob", "Cy"]);
}
