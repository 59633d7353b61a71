//! Keeping order in a room: its opener, their stand-in, the lock and the chat.

use serde_json::json;
use turnhall_engine::Command;
use turnhall_protocol::ErrorCode::*;
use turnhall_protocol::{Level, Phase};
use turnhall_sandbox::*;

const MINUTE: u64 = 60_000;

/// Ada opened the room and sits in it, with Bob and Cy.
fn class() -> Sandbox {
    Sandbox::with(3, json!({"game": "bowling", "seats": 5}))
}

fn mute(sandbox: &Sandbox, person: usize, muted: bool) -> Command {
    Command::Mute { player: sandbox.people[person], muted }
}

fn free(seat: usize) -> Command {
    Command::FreeSeat(read(json!({"seat": seat})))
}

fn owner(sandbox: &Sandbox) -> Option<usize> {
    sandbox.people.iter().position(|id| sandbox.state().owner == Some(id.to_string()))
}

#[test]
fn a_stand_in_is_never_muted_starts_matches_and_undoes_no_order() {
    let mut sandbox = class();
    let [ada, bob, _, dee] = sandbox.people;
    for order in [
        mute(&sandbox, BOB, true),
        Command::Remove(dee),
        Command::Lock(true),
        Command::SetChat(false),
    ] {
        sandbox.ask(ADA, order).unwrap();
    }
    sandbox.disconnect(ADA);
    sandbox.wait(MINUTE);
    assert_eq!((owner(&sandbox), sandbox.state().opener), (Some(CY), Some(ada.to_string())));

    let before = sandbox.state();
    for command in [
        mute(&sandbox, BOB, false),
        mute(&sandbox, ADA, true),
        Command::Readmit(dee),
        Command::Lock(false),
        Command::SetChat(true),
        Command::Remove(ada),
        Command::Remove(bob),
        Command::AddOpenSeat { key: None },
        free(0),
        free(1),
    ] {
        assert_eq!(code(sandbox.ask(CY, command.clone())), NotAllowed, "{command:?}");
    }
    assert!(sandbox.room.check_voice(sandbox.people[CY]).is_err());
    assert_eq!(sandbox.state(), before);

    sandbox.start(CY).unwrap();
    sandbox.reload();
    sandbox.connect(ADA);
    let state = sandbox.state();
    assert_eq!(
        (owner(&sandbox), state.opener, state.locked, state.no_chat),
        (Some(ADA), None, true, true)
    );
}

#[test]
fn a_room_of_only_the_muted_keeps_its_absent_owner() {
    let mut sandbox = Sandbox::with(2, json!({"game": "words", "seats": 3}));
    sandbox.ask(ADA, mute(&sandbox, BOB, true)).unwrap();
    sandbox.disconnect(ADA);
    sandbox.wait(10 * MINUTE);
    assert_eq!(owner(&sandbox), Some(ADA));
    sandbox.ask(ADA, Command::Leave).unwrap();
    assert_eq!(owner(&sandbox), None);
}

#[test]
fn an_opener_who_leaves_hands_the_room_over_for_good() {
    let mut sandbox = class();
    sandbox.ask(ADA, mute(&sandbox, CY, true)).unwrap();
    sandbox.ask(ADA, Command::Leave).unwrap();
    sandbox.join(ADA).unwrap();
    assert_eq!(owner(&sandbox), Some(BOB));
    sandbox.ask(BOB, mute(&sandbox, CY, false)).unwrap();
}

#[test]
fn a_stand_in_can_free_the_seat_of_someone_who_has_gone() {
    let mut sandbox = class();
    sandbox.disconnect(ADA);
    sandbox.disconnect(CY);
    sandbox.wait(MINUTE);
    sandbox.ask(BOB, free(2)).unwrap();
    assert_eq!(sandbox.names(), ["Ada", "Bob"]);
}

#[test]
fn a_locked_room_takes_back_those_who_were_in_it_and_those_who_are_readmitted() {
    let mut sandbox = class();
    let ([_, bob, cy, dee], stranger) = (sandbox.people, sandbox.guest);
    sandbox.connect(DEE);
    sandbox.ask(ADA, Command::Remove(cy)).unwrap();
    sandbox.disconnect(CY);
    sandbox.disconnect(BOB);
    sandbox.ask(ADA, Command::Lock(true)).unwrap();
    sandbox.start(ADA).unwrap();
    sandbox.restart(MINUTE);
    let welcome = |sandbox: &Sandbox| {
        [bob, cy, dee, stranger].map(|id| sandbox.room.check_welcome(id).is_ok())
    };
    assert_eq!(
        (welcome(&sandbox), sandbox.room.summary().listed),
        ([true, false, true, false], false)
    );
    sandbox.ask(ADA, Command::Readmit(cy)).unwrap();
    assert_eq!(welcome(&sandbox), [true, true, true, false]);
    sandbox.ask(ADA, Command::Lock(false)).unwrap();
    assert_eq!((welcome(&sandbox), sandbox.room.summary().listed), ([true; 4], true));
}

#[test]
fn neither_the_muted_nor_anyone_in_a_locked_room_can_bring_a_guest() {
    let mut sandbox = class();
    sandbox.ask(ADA, mute(&sandbox, BOB, true)).unwrap();
    assert_eq!(code(sandbox.add_guest(BOB, DEE)), NotAllowed);
    sandbox.ask(ADA, Command::Lock(true)).unwrap();
    assert_eq!(code(sandbox.add_guest(CY, DEE)), NotAllowed);
    sandbox.add_guest(ADA, DEE).unwrap();
}

#[test]
fn an_owner_who_has_freed_their_seat_takes_it_again_even_beside_a_guest() {
    let mut sandbox = class();
    sandbox.add_guest(ADA, DEE).unwrap();
    sandbox.ask(ADA, free(0)).unwrap();
    sandbox.join(ADA).unwrap();
    assert_eq!(sandbox.names(), ["Bob", "Cy", "Dee", "Ada"]);
}

#[test]
fn a_player_with_a_guest_takes_their_seat_back_from_a_bot_unless_it_was_freed() {
    let mut sandbox = Sandbox::with(2, json!({"game": "bowling", "seats": 3}));
    sandbox.add_guest(BOB, DEE).unwrap();
    let hand_over = |sandbox: &mut Sandbox| {
        sandbox.disconnect(BOB);
        sandbox.wait(MINUTE);
        let request = json!({"match": sandbox.state().match_id, "seat": 1, "bot": "easy"});
        sandbox.ask(ADA, Command::HandOver(read(request))).unwrap();
    };
    hand_over(&mut sandbox);
    sandbox.join(BOB).unwrap();
    assert_eq!(sandbox.names(), ["Ada", "Bob", "Dee"]);

    hand_over(&mut sandbox);
    sandbox.resign(ADA).unwrap();
    sandbox.resign(BOB).unwrap();
    sandbox.ask(ADA, free(1)).unwrap();
    sandbox.join(BOB).unwrap();
    let taken = sandbox.state().seats.into_iter().filter(|seat| !seat.left).map(|seat| seat.name);
    assert_eq!(Vec::from_iter(taken), ["Ada", "Dee", "Bob"]);
}

#[test]
fn a_full_room_waits_for_someone_who_has_been_gone_a_minute() {
    for (away, phase) in [(MINUTE - 1, Phase::Playing), (MINUTE, Phase::Waiting)] {
        let mut sandbox = Sandbox::with(1, json!({"game": "tic-tac-toe", "turn_seconds": 10}));
        sandbox.disconnect(ADA);
        sandbox.wait(away);
        sandbox.join(BOB).unwrap();
        assert_eq!(sandbox.state().phase, phase);
        sandbox.connect(ADA);
        assert_eq!(sandbox.state().phase, Phase::Playing);
    }
}

#[test]
fn names_that_look_alike_get_tags() {
    let mut sandbox = Sandbox::with(4, json!({"game": "words", "seats": 5}));
    sandbox.people_names = ["Sam", "sam\u{34f}.", "Samuel", "S\u{3164}AM"];
    let tags = Vec::from_iter(sandbox.state().seats.into_iter().map(|seat| seat.tag));
    let [ada, bob, _, dee] = sandbox.people.map(|id| Some(id.tag()));
    assert_eq!(tags, [ada, bob, None, dee]);
}

#[test]
fn a_stand_in_seats_a_bot_only_to_have_an_opponent() {
    let mut sandbox = class();
    let bot = || Command::AddBot { level: Level::Easy, key: None };
    sandbox.disconnect(ADA);
    sandbox.wait(MINUTE);
    assert_eq!(code(sandbox.ask(BOB, bot())), NotAllowed);

    let mut sandbox = class();
    sandbox.ask(ADA, free(0)).unwrap();
    sandbox.ask(CY, Command::Leave).unwrap();
    sandbox.disconnect(ADA);
    sandbox.wait(MINUTE);
    sandbox.ask(BOB, bot()).unwrap();
    assert_eq!(code(sandbox.ask(BOB, bot())), NotAllowed);
}

#[test]
fn one_of_many_who_is_offline_holds_up_no_match_and_loses_the_seat_after_a_minute() {
    for (absence, names) in [(MINUTE - 1, &["Ada", "Bob", "Cy"][..]), (MINUTE, &["Ada", "Bob"])] {
        let mut sandbox = class();
        sandbox.start(ADA).unwrap();
        for person in [BOB, CY] {
            sandbox.resign(person).unwrap();
        }
        sandbox.disconnect(CY);
        sandbox.wait(absence);
        sandbox.ask(ADA, Command::Start(read(json!({"match": sandbox.state().match_id})))).unwrap();
        assert_eq!(sandbox.state().phase, Phase::Playing);
        assert_eq!(sandbox.names(), names);
    }
}

#[test]
fn a_muted_bowler_keeps_only_their_own_score_and_reopens_no_match() {
    let mut sandbox = Sandbox::with(
        2,
        json!({"game": "bowling", "seats": 2, "options": {"mode": "scorekeeper"}}),
    );
    sandbox.ask(ADA, mute(&sandbox, BOB, true)).unwrap();
    let strike = |sandbox: &Sandbox, seat| {
        let turn = sandbox.state().turn_of(seat).unwrap().turn;
        Command::Play(read(json!({"turn": turn, "action": {"pins": 10}})))
    };
    let clear = |sandbox: &Sandbox, seat: usize, frame: usize| {
        Command::Amend(read(
            json!({"match": sandbox.state().match_id, "seat": seat, "change": {"frame": frame, "balls": ""}}),
        ))
    };
    assert_eq!(code(sandbox.ask(BOB, strike(&sandbox, 0))), NotAllowed);
    for person in [ADA, BOB] {
        sandbox.ask(person, strike(&sandbox, person)).unwrap();
    }
    assert_eq!(code(sandbox.ask(BOB, clear(&sandbox, 0, 1))), NotAllowed);
    sandbox.ask(BOB, clear(&sandbox, 1, 1)).unwrap();

    sandbox.ask(BOB, strike(&sandbox, 1)).unwrap();
    for person in [ADA, BOB].repeat(11) {
        sandbox.ask(ADA, strike(&sandbox, person)).unwrap();
    }
    assert_eq!(code(sandbox.ask(BOB, clear(&sandbox, 1, 10))), NotAllowed);
    sandbox.ask(ADA, clear(&sandbox, 1, 10)).unwrap();
}
