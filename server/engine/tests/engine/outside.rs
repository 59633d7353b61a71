//! Games of one's own: what they get, and what becomes of their authors' mistakes.

use std::ops::RangeInclusive;
use std::panic::catch_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turnhall_engine::{
    Catalogue, Cell, Chance, Illegal, Outcome, Room, Rules, Scene, Setup, check,
};
use turnhall_protocol::catalogue::GameOption;
use turnhall_protocol::{ErrorCode, Level, Message};
use turnhall_sandbox::*;

const SOUND: u8 = 0;
const SECOND_VERSION: u8 = 1;
const READS_THE_FIRST: u8 = 2;
const DRAWS_MORE: u8 = 3;
const OFFERS_TOO_MUCH: u8 = 4;
const KEEPS_A_COUNTER: u8 = 5;
const NEVER_ENDS: u8 = 6;
const HIDES_UNSAID: u8 = 7;
const FAILS_TO_START: u8 = 8;
const FAILS_TO_RESIGN: u8 = 9;
const BADLY_NAMED: u8 = 10;
const PLAYS_ON_TIME_OUT: u8 = 11;
const TRUSTS_TYPING: u8 = 12;

/// Each in turn rolls one or two dice, for three rounds. `KIND` plants a fault or a change.
#[derive(Clone, Serialize)]
struct Race<const KIND: u8> {
    totals: Vec<u32>,
    rolls: usize,
    sides: usize,
    is_undrawable: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Action {
    Roll(usize),
    Say(String),
}

impl<const KIND: u8> Rules for Race<KIND> {
    const NAME: &str = if KIND == BADLY_NAMED { "A race" } else { "race" };
    const TITLE: &str = "Race";
    const SEATS: RangeInclusive<usize> = 2..=4;
    const SECRETS: bool = false;
    const VERSION: u32 = if KIND == SECOND_VERSION || KIND == READS_THE_FIRST { 2 } else { 1 };
    const OLDEST_VERSION: u32 = if KIND == SECOND_VERSION { 2 } else { 1 };
    type Action = Action;
    type View = Self;

    fn options() -> Vec<GameOption> {
        vec![GameOption::number(
            "sides",
            "Sides",
            2..=20,
            if KIND == READS_THE_FIRST { 8 } else { 6 },
        )]
    }

    fn start(setup: &Setup, _: &mut Chance) -> Self {
        assert_ne!(KIND, FAILS_TO_START);
        Self {
            totals: vec![0; setup.seats()],
            rolls: 0,
            sides: setup.number("sides") as usize,
            is_undrawable: false,
        }
    }

    fn to_move(&self) -> Vec<usize> {
        vec![self.rolls % self.totals.len()]
    }

    fn play(&mut self, seat: usize, action: Action, chance: &mut Chance) -> Result<(), Illegal> {
        static CALLS: AtomicUsize = AtomicUsize::new(0);
        self.rolls += 1;
        match action {
            Action::Roll(dice @ 1..=2) => {
                let dice = dice + usize::from(KIND == DRAWS_MORE);
                self.totals[seat] += (0..dice).map(|_| chance.roll(self.sides) as u32).sum::<u32>();
            }
            Action::Roll(_) => return Err("Roll one or two.".into()),
            Action::Say(text) if text == "panic" || KIND == TRUSTS_TYPING => panic!("a secret"),
            Action::Say(text) => self.is_undrawable = text == "true",
        }
        if KIND == KEEPS_A_COUNTER {
            self.totals[seat] += CALLS.fetch_add(1, Ordering::Relaxed) as u32;
        }
        Ok(())
    }

    fn view(&self, seat: Option<usize>) -> Self {
        let sides = if KIND == HIDES_UNSAID && seat.is_none() { 0 } else { self.sides };
        Self { sides, ..self.clone() }
    }

    fn scene(view: &Self, seat: Option<usize>) -> Scene<Action> {
        assert!(!view.is_undrawable || seat.is_some());
        let dice = (1..=2 + usize::from(KIND == OFFERS_TOO_MUCH))
            .map(|it| Cell::new(it).action(Action::Roll(it)));
        Scene::new().row("Roll", dice).table(&["Who"], [[Cell::name(0)]]).input("Say", Action::Say)
    }

    fn outcome(&self) -> Option<Outcome> {
        (KIND != NEVER_ENDS && self.rolls == 3 * self.totals.len())
            .then(|| Outcome::highest(self.totals.clone()))
    }

    fn time_out(&self, _: usize) -> Option<Action> {
        (KIND == PLAYS_ON_TIME_OUT).then_some(Action::Roll(1))
    }

    fn resign(&mut self, _: usize, _: &mut Chance) {
        assert_ne!(KIND, FAILS_TO_RESIGN);
    }
}

fn games<const KIND: u8>() -> Catalogue {
    Catalogue::standard().with::<Race<KIND>>()
}

fn race<const KIND: u8>(players: usize, seats: usize) -> Sandbox {
    let create = json!({"game": "race", "seats": seats, "turn_seconds": 5});
    let mut sandbox = Sandbox::open(games::<KIND>(), &read(create), 0).unwrap();
    (1..players).for_each(|person| sandbox.join(person).unwrap());
    sandbox
}

fn scene_of(sandbox: &Sandbox, person: Option<usize>) -> Value {
    json!(sandbox.shown(&sandbox.room, person).scene)
}

#[test]
fn only_the_seat_on_move_is_sent_actions_and_inputs() {
    let mut sandbox = race::<SOUND>(2, 2);
    let table = json!({"type": "table", "rows": [["Who"], [{"seat": 0}]]});
    let cells = json!([{"text": "1", "action": {"roll": 1}}, {"text": "2", "action": {"roll": 2}}]);
    let on_move = json!([{"type": "row", "title": "Roll", "cells": cells}, table, {"type": "input", "label": "Say", "field": "say"}]);
    let idle =
        json!([{"type": "row", "title": "Roll", "cells": [{"text": "1"}, {"text": "2"}]}, table]);
    assert_eq!(
        [Some(ADA), Some(BOB), None].map(|who| scene_of(&sandbox, who)),
        [on_move, idle.clone(), idle.clone()]
    );
    assert_eq!(
        sandbox.view(),
        json!({"custom": {"totals": [0, 0], "rolls": 0, "sides": 6, "is_undrawable": false}})
    );
    sandbox.resign(BOB).unwrap();
    assert_eq!(scene_of(&sandbox, Some(ADA)), idle);
}

#[test]
fn a_shared_device_has_the_actions_of_whichever_seat_is_on_move_and_patches_agree() {
    let mut sandbox = race::<SOUND>(1, 2);
    sandbox.add_guest(ADA, CY).unwrap();
    for seat in [0, 1].repeat(3) {
        let before = sandbox.snapshots();
        assert_eq!(scene_of(&sandbox, Some(ADA))[0]["cells"][1]["action"], json!({"roll": 2}));
        sandbox.play_turn(ADA, sandbox.turn(seat), json!({"roll": 2})).unwrap();
        sandbox.check_log();
        for ((old, new), viewer) in before.iter().zip(sandbox.snapshots()).zip([None, Some(ADA)]) {
            let mut state: Value = old.json().parse().unwrap();
            let ops: json_patch::Patch =
                serde_json::from_str(&new.ops_since(old).unwrap()).unwrap();
            json_patch::patch(&mut state, &ops).unwrap();
            assert_eq!(state, json!(Message::Room(sandbox.shown(&sandbox.room, viewer).into())));
        }
    }
    let points = sandbox.records[0].result.as_ref().unwrap().feats.iter().map(|it| it.points);
    assert_eq!(json!(Vec::from_iter(points)), sandbox.view()["custom"]["totals"]);
}

#[test]
fn a_refusal_or_a_panic_changes_nothing_and_gives_no_secret_away() {
    let mut sandbox = race::<SOUND>(2, 2);
    let before = (sandbox.state(), sandbox.log.len());
    for (action, why) in [
        (json!({"roll": 3}), "Roll one or two."),
        (json!("fly"), "That is not a move: there is no such thing as `fly`"),
        (json!({"say": "panic"}), "Race has a fault, so that move was not made."),
        (json!({"say": "true"}), "Race has a fault, so that move was not made."),
    ] {
        let refusal = sandbox.play(ADA, action).unwrap_err();
        assert!(
            refusal.message.starts_with(why) && !refusal.message.contains("secret"),
            "{refusal}"
        );
        assert_eq!(
            (refusal.code, (sandbox.state(), sandbox.log.len())),
            (ErrorCode::IllegalAction, before.clone())
        );
    }
    sandbox.play(ADA, json!({"roll": 1})).unwrap();
}

#[test]
fn a_match_that_cannot_start_refuses_the_request_that_led_to_it() {
    let mut sandbox = race::<FAILS_TO_START>(1, 2);
    assert!(sandbox.join(BOB).unwrap_err().message.contains("the match cannot start"));
    assert!(sandbox.room.seq() > sandbox.log.len() as u64);
    assert_eq!(sandbox.deadline(), None);
    sandbox.reload();
    assert_eq!(sandbox.names(), ["Ada"]);
}

#[test]
fn nobody_waits_for_a_seat_that_is_out_even_if_the_game_fails_to_remove_it() {
    for mut sandbox in [race::<SOUND>(3, 3), race::<FAILS_TO_RESIGN>(3, 3)] {
        sandbox.resign(ADA).unwrap();
        for person in [BOB, CY].repeat(3) {
            sandbox.play(person, json!({"roll": 1})).unwrap();
        }
        assert_eq!(
            (&sandbox.outcome()["reason"], &sandbox.outcome()["places"][0]),
            (&json!("played"), &json!(3))
        );
        sandbox.check_log();
    }
}

#[test]
fn a_time_out_forfeits_unless_the_game_has_an_action_for_it() {
    for (mut sandbox, reason) in
        [(race::<SOUND>(2, 2), "timeout"), (race::<PLAYS_ON_TIME_OUT>(2, 2), "played")]
    {
        sandbox.wait(30_000);
        assert_eq!(sandbox.outcome()["reason"], reason);
        sandbox.check_log();
    }
}

#[test]
fn an_endless_match_between_bots_is_stopped() {
    let create = read(json!({"game": "race", "seated": false}));
    let mut sandbox = Sandbox::open(games::<NEVER_ENDS>(), &create, 0).unwrap();
    (0..2).for_each(|_| sandbox.add_bot(ADA, Level::Easy).unwrap());
    sandbox.wait(86_400_000);
    assert_eq!(sandbox.outcome(), json!({"places": [1, 1], "reason": "unfinished"}));
}

#[test]
fn fast_bots_do_not_pause() {
    let create = read(json!({"game": "race", "seated": false, "fast_bots": true}));
    let mut sandbox = Sandbox::open(games::<SOUND>(), &create, 0).unwrap();
    (0..2).for_each(|_| sandbox.add_bot(ADA, Level::Easy).unwrap());
    sandbox.wait(0);
    assert_eq!(sandbox.outcome()["reason"], "played");
}

#[test]
fn a_game_that_is_missing_or_has_changed_is_named_and_is_no_damage() {
    let mut sandbox = race::<SOUND>(2, 2);
    sandbox.play(ADA, json!({"roll": 2})).unwrap();
    let chapter = &sandbox.log[2..];
    for (games, why) in [
        (Catalogue::standard(), "That needs the game race, which this server does not have."),
        (
            games::<SECOND_VERSION>(),
            "That needs version 1 of the game race, and this server has version 2.",
        ),
        (
            games::<DRAWS_MORE>(),
            "The game race has changed since that was played, and its version has not.",
        ),
    ] {
        assert_eq!(Room::load(&games, chapter).unwrap_err().missing_game(), Some(why));
    }
    let later = Room::load(&games::<READS_THE_FIRST>(), chapter).unwrap();
    assert_eq!(sandbox.shown(&later, None), sandbox.state());
}

#[test]
fn options_and_names_are_checked() {
    let create = read(json!({"game": "race", "options": {"sides": 1}}));
    let refusal = Sandbox::open(games::<SOUND>(), &create, 0).err().unwrap();
    assert_eq!(refusal.message, "`sides` is 2 to 20, not 1.");
    assert_eq!(games::<SOUND>().validate(), Ok(()));
    let taken = games::<SOUND>().with::<Race<SECOND_VERSION>>().validate();
    assert_eq!(taken.unwrap_err(), r#"Cannot offer the game "race": another has that name."#);
    assert!(
        games::<BADLY_NAMED>().validate().unwrap_err().contains(r#""A race": a name is up to 32"#)
    );
    assert!(Catalogue::empty().validate().is_err());
}

#[test]
fn the_free_test_passes_a_sound_game_and_gives_the_seed_and_moves_of_each_fault() {
    check::<Race<SOUND>>();
    for (faulty, said) in [
        (check::<Race<OFFERS_TOO_MUCH>> as fn(), "with seed 0, 2 seats"),
        (check::<Race<HIDES_UNSAID>>, "with seed 0, 2 seats"),
        (check::<Race<FAILS_TO_START>>, "with seed 0, 2 seats"),
        (check::<Race<TRUSTS_TYPING>>, "with seed 0, 2 seats"),
        (check::<Race<FAILS_TO_RESIGN>>, "with seed 1, 3 seats"),
        (check::<Race<KEEPS_A_COUNTER>>, "moves:\nseat 0: {\"roll\":"),
        (check::<Race<NEVER_ENDS>>, "\nseat 1: {\"roll\":"),
    ] {
        let report = catch_unwind(faulty).unwrap_err().downcast::<String>().unwrap();
        assert!(report.contains(said), "{report}");
    }
}
