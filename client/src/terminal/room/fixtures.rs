//! What a server might send, for each game.

use serde_json::{Value, json};
use turnhall_protocol::bowling::{Sheet, SheetView};

use crate::Update;
use crate::terminal::games::bowling::tests::guide;

pub fn seat(name: &str) -> Value {
    json!({"name": name, "player": name, "online": true})
}

pub fn changed(mut value: Value, changes: Value) -> Value {
    value.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    value
}

pub fn rooms() -> Update {
    let room = |code, game, phase, names: &[&str], free| json!({"code": code, "game": game, "phase": phase, "names": names, "free": free});
    let own = room("BCDF", "bowling", "playing", &["Ada", "Hard bot"], 0);
    let rooms = [
        room("GHJK", "tic-tac-toe", "playing", &["欧阳小明", "Bo 🎳"], 0),
        own.clone(),
        room("MNPQ", "words", "waiting", &["Cy"], 3),
    ];
    Update::Lobby(serde_json::from_value(json!({"rooms": rooms, "own": [own]})).unwrap())
}

pub fn chat(name: &str, text: &str) -> Update {
    let chat = json!({"name": name, "player": name, "text": text, "at": 1});
    Update::Chat(serde_json::from_value(chat).unwrap())
}

/// Ada and Bob play tic-tac-toe, with Ada on move, unless the given fields change that.
pub fn room(changes: Value) -> Update {
    let room = json!({"code": "KXQT", "seq": 1, "game": "tic-tac-toe", "phase": "playing",
        "match": "m", "seats": [seat("Ada"), seat("Bob")], "capacity": 2, "owner": "Ada",
        "spectators": 0, "to_move": [{"seat": 0, "turn": 1}],
        "view": {"board": ["O..", ".X.", "..."], "marks": ["X", "O"], "last": [0, 0]}});
    Update::Room(serde_json::from_value(changed(room, changes)).unwrap())
}

pub fn waiting() -> Update {
    room(json!({"phase": "waiting", "match": null, "view": null, "to_move": [], "game": "words",
        "seats": [seat("Ada")], "capacity": 4, "turn_seconds": 60}))
}

pub fn won() -> Update {
    room(
        json!({"phase": "finished", "to_move": [], "outcome": {"places": [1, 2], "reason": "played"},
        "seats": [seat("Ada"), changed(seat("Bob"), json!({"rematch": true}))],
        "view": {"board": ["OXO", ".X.", ".X."], "marks": ["X", "O"], "line": [[0, 1], [1, 1], [2, 1]]}}),
    )
}

fn sheet(marks: &str) -> SheetView {
    SheetView::from(&marks.parse::<Sheet>().unwrap_or_default())
}

fn lane(seq: u64, changes: Value) -> Update {
    let view = json!({"mode": "lane", "sheets": [sheet("X 7/"), sheet("(8)1 9-")], "up": 0,
        "pins_left": 10, "standing": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        "lane": {"oil_length": 12000, "oil": [vec![70; 39]], "guide": guide()}});
    let turns = json!([{"seat": 0, "turn": seq}]);
    room(json!({"game": "bowling", "seq": seq, "to_move": turns, "view": changed(view, changes)}))
}

pub fn before_ball() -> Update {
    lane(1, json!({}))
}

/// Ada has left the ten pin. The ball reaches the pins at 2,200 ms, and all is still at 3,000.
pub fn after_ball() -> Update {
    let mut ada = json!(sheet("X 7/ 9"));
    (ada["next"]["standing"], ada["line"]) = (json!([10]), json!(guide().opening));
    let fall = |(pin, [x, y]): (u8, [i32; 2])| json!({"pin": pin, "path": [[2200 + (y - 18288) / 4, x, y], [2900, x * 2, y + 400]]});
    let trace = json!({"ms": 3000, "pins": (1..10).zip(guide().pins).map(fall).collect::<Value>(),
        "ball": [[0, 0, 0], [1500, 210, 12500], [2200, 70, 18100], [2500, 0, 19300]]});
    let delivery =
        json!({"throw": guide().opening, "entry_board": 17.4, "entry_angle": 3.2, "trace": trace});
    lane(
        2,
        json!({"sheets": [ada, sheet("(8)1 9-")], "pins_left": 1, "standing": [10],
        "last": {"seat": 0, "turn": 1, "pins": 9, "mark": "9", "standing": [10], "delivery": delivery,
            "before": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}}),
    )
}

pub fn alley(bowlers: usize) -> Update {
    let names =
        ["Ada", "欧阳小明", "Bo 🎳", "Gran Wolfeschlegel"].into_iter().cycle().take(bowlers);
    let turns: Value = (0..bowlers).map(|seat| json!({"seat": seat, "turn": seat + 1})).collect();
    let undo = json!({"seat": 1, "change": {"frame": 9, "balls": "9"}});
    room(json!({"game": "bowling", "seats": names.map(seat).collect::<Value>(), "to_move": turns,
        "view": {"mode": "scorekeeper", "up": 0, "pins_left": 10, "undo": undo,
            "sheets": vec![sheet("X X X 72 (8)/ F9 X 7/ 9-"); bowlers]}}))
}

/// This many of the match's two rounds have finished.
pub fn words(finished: usize, changes: Value) -> Update {
    let play = |word, score| json!({"words": [{"word": word, "score": score}], "score": score});
    let round = json!({"hand": "euujjxz", "plays": [play("jeux", 72), play("zex", 57)],
        "best": {"words": [{"word": "juju", "score": 72}, {"word": "zex", "score": 57}], "score": 129}});
    let view = json!({"round": (finished + 1).min(2), "rounds": 2, "hand": "euujjxz", "bonus": 50,
        "values": [1, 1, 1, 8, 8, 8, 10], "letters": "euujjxz", "words": [], "running_total": 0,
        "progress": [{"words": 0, "done": false}, {"words": 2, "done": false}],
        "totals": [72 * finished, 57 * finished], "finished": vec![round; finished]});
    let turns = json!([{"seat": 0, "turn": 1, "ms_left": 60_000}, {"seat": 1, "turn": 2}]);
    room(changed(json!({"game": "words", "to_move": turns, "view": view}), changes))
}

pub fn announcement(text: &str) -> Update {
    Update::Announcement(serde_json::from_value(json!({"text": text})).unwrap())
}

/// Ada owns a room where Bob and Cy have played before.
pub fn hosted() -> Update {
    let winner = |name, wins| changed(seat(name), json!({"wins": wins}));
    room(json!({"seats": [winner("Bob", 1), winner("Cy", 2)], "draws": 1, "spectators": 2}))
}

/// Ada is twelfth of thirty in the pause after the first round.
pub fn class_in_a_pause() -> Update {
    let scores = Vec::from_iter([89].into_iter().chain((71..=100).rev().filter(|&it| it != 89)));
    let play = |&score: &u32| json!({"words": [{"word": "jeux", "score": score}], "score": score});
    let names =
        ["Ada".into()].into_iter().chain((1..30).map(|n| format!("Pupil Featherstone {n}")));
    let Update::Room(state) = words(1, json!({})) else { unreachable!() };
    let mut view = changed(
        json!(state.view),
        json!({"round": 1, "totals": scores,
        "places": Vec::from_iter(scores.iter().map(|score| 101 - score))}),
    );
    view["finished"][0]["plays"] = scores.iter().map(play).collect();
    words(
        1,
        json!({"seats": names.map(|it: String| seat(&it)).collect::<Value>(), "view": view,
        "to_move": [], "turn_seconds": 60, "pause_ms_left": 10_000}),
    )
}
