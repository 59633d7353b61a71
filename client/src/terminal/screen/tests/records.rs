//! History, standings and replays: what is asked of the server, and what keys and time do.

use serde_json::{Value, json};
use turnhall_protocol::{ErrorCode, build};

use super::Screen;
use crate::terminal::room::fixtures::*;
use crate::terminal::screen::records::{Answer, Query};
use crate::{Search, Update};

fn past(id: &str, changes: Value) -> Value {
    let seat = |name, tag, place| json!({"name": name, "player": tag, "tag": tag, "place": place});
    let past = json!({"id": id, "game": "tic-tac-toe", "ended_at": 1_773_515_100_000_u64,
        "reason": "played", "seats": [seat("Bob", "7QXM", 2), seat("Ada", "K2PD", 1)]});
    changed(past, changes)
}

fn matches(next: Option<&str>) -> Answer {
    let seat = |name, tag, place, score: Option<u32>| json!({"name": name, "tag": tag, "place": place, "score": score});
    let bowlers = [seat("Ada", "K2PD", 2, Some(143)), seat("欧阳小明", "M3NA", 1, Some(201))];
    let twins = [seat("Ada", "K2PD", 1, None), seat("Ada", "W8RT", 1, None)];
    let matches = [
        past("a", json!({})),
        past("b", json!({"game": "bowling", "mode": "scorekeeper", "seats": bowlers})),
        past("c", json!({"seats": twins})),
        past("d", json!({"reason": "resigned", "private": true})),
    ];
    Answer::History(serde_json::from_value(json!({"matches": matches, "next": next})).unwrap())
}

pub fn history() -> Screen {
    Screen::lobby().keys("h").answered(matches(None))
}

pub fn standings() -> Screen {
    let row = |rank, name, tag, changes| {
        let row = json!({"rank": rank, "player": tag, "name": name, "tag": tag, "wins": 12,
            "draws": 1, "losses": 3, "games": 20, "average": 161.5, "high": 234});
        changed(row, changes)
    };
    let players = [
        row(1, "Ada", "K2PD", json!({"rating": 1310})),
        row(2, "Ada", "W8RT", json!({"rating": 988})),
        row(3, "欧阳小明", "M3NA", json!({"guest": true})),
    ];
    let standings = serde_json::from_value(json!({"game": "bowling", "players": players}));
    Screen::lobby().keys("s→").answered(Answer::Standings(standings.unwrap()))
}

pub fn replay(states: impl IntoIterator<Item = Update>) -> Screen {
    let step = |state| {
        let Update::Room(mut room) = state else { unreachable!() };
        (room.code, room.owner) = Default::default();
        room.to_move.iter_mut().for_each(|turn| turn.ms_left = None);
        room.seats.iter_mut().for_each(|seat| seat.rematch = false);
        json!({"at": 1, "room": room})
    };
    let steps: Vec<_> = states.into_iter().map(step).collect();
    let replay =
        past("a", json!({"game": steps[0]["room"]["game"], "length": steps.len(), "steps": steps}));
    let mut recording = crate::Recording::default();
    recording.add(serde_json::from_value(replay).unwrap());
    history().keys("\n").answered(Answer::Replay(recording))
}

fn search(game: Option<&str>, player: Option<&str>, after: Option<&str>) -> Option<Query> {
    let [game, player, after] = [game, player, after].map(|it| it.map(str::to_owned));
    Some(Query::History(build!(Search { game, player, after })))
}

#[test]
fn each_page_asks_for_what_it_shows() {
    let asked = |screen: Screen, keys| screen.keys(keys).0.records.take_query();
    assert_eq!(asked(Screen::lobby(), "h"), search(None, Some("Ada"), None));
    assert_eq!(asked(history(), ""), None);
    assert_eq!(asked(history(), "\t←"), search(Some("words"), None, None));
    assert_eq!(asked(history(), "↓\n"), Some(Query::Replay("b".into())));
    assert_eq!(asked(standings(), "↓\n"), search(Some("bowling"), Some("W8RT"), None));
    let scorekeeper = Query::Standings {
        game: "bowling".into(),
        mode: Some("scorekeeper"),
        order: None,
        after: None,
    };
    assert_eq!(asked(standings().click("Scorekeeper"), ""), Some(scorekeeper));
    let paged = Screen::lobby().keys("h").answered(matches(Some("7")));
    assert_eq!(asked(paged, ""), search(None, Some("Ada"), Some("7")));
}

#[test]
fn a_late_answer_opens_nothing_and_a_failure_waits_for_a_key() {
    let mut screen = Screen::lobby().keys("h");
    screen.0.records.take_query().unwrap();
    screen = screen.keys("⎋");
    screen.0.records.answered(Ok(matches(None)));
    assert!(screen.picture().contains("Play a bot"));

    screen = screen.keys("h");
    screen.0.records.take_query().unwrap();
    screen.0.records.answered(Err(ErrorCode::Unavailable.because("Not now.").into()));
    assert!(screen.picture().contains("Not now.") && screen.0.records.take_query().is_none());
    assert!(screen.keys("x").0.records.take_query().is_some());
}

#[test]
fn a_replay_steps_both_ways_and_stops_at_its_ends() {
    let three = || replay([room(json!({})), room(json!({})), won()]);
    for (keys, at) in [("", 0), ("←", 0), ("→", 1), ("→→→", 2), ("e←", 1), ("es", 0)] {
        let picture = three().keys(keys).picture();
        assert!(picture.contains(&format!("Move {at} of 2")), "{keys}:\n{picture}");
        assert_eq!(picture.contains("Ada wins"), at == 2);
    }
    assert_eq!(three().keys("⎋").picture(), history().picture());
}

#[test]
fn a_replay_plays_by_itself_until_it_is_paused_or_over() {
    let playing = || replay([room(json!({})), room(json!({})), won()]).keys(" ");
    let over = playing().after(1200);
    assert!(over.picture().contains("Ada wins") && over.0.next_tick().is_none());
    assert!(playing().keys(" ").after(9000).picture().contains("Move 1 of 2"));
}

#[test]
fn a_replayed_ball_rolls_forwards_only() {
    let rolling = || replay([before_ball(), after_ball(), after_ball()]).keys("→").after(3000);
    assert!(!rolling().picture().contains("ball 2"));
    assert!(rolling().after(700).picture().contains("Ada felled 9 pins"));
    let back = rolling().keys("e←");
    assert!(back.picture().contains("Ada felled 9 pins") && back.0.next_tick().is_none());
}
