//! What Turnhall's other games cost, played flat out by people who are each alone in a room.

use std::time::Duration;

use serde_json::{Value, json};
use turnhall_bench::Result;

use crate::load::{Counter, Load, Window};
use crate::protocols::turnhall::{ask, greet};
use crate::servers::RunningServer;

const WORDS: &str = "ab ad ah am an as at aw ax ay be by do ed eh em en ex go he hi id if in is it \
    jo ka la me mu my no nu of oh on or ox pi qi re so to uh um up us we xi ye yo za";

/// Measures rooms that never pause. Also gives how many matches were finished in all.
pub async fn saturate(
    server: &RunningServer,
    game: &str,
    rooms: usize,
    window: Duration,
) -> Result<(Window, f64)> {
    let (mut load, matches) = (Load::default(), Counter::default());
    for _ in 0..rooms {
        let (mut socket, matches) = (greet(&server.address).await?, matches.clone());
        let mut request =
            json!({"type": "create", "game": game, "seats": 1, "options": {"rounds": 3}});
        load.spawn(async move |moves| {
            loop {
                let (_, state) = ask(&mut socket, request).await?;
                request = match &state["to_move"][0]["turn"] {
                    Value::Null => json!({"type": "rematch"}),
                    turn => json!({"type": "play", "turn": turn, "action": action(&state["view"])}),
                };
                if request["type"] == "play" { &moves } else { &matches }.add();
            }
        });
    }
    Ok((load.measure(server, window).await?, matches.get()))
}

fn action(view: &Value) -> Value {
    let Some(letters) = view["letters"].as_str() else {
        return json!({"throw": view["lane"]["guide"]["opening"]});
    };
    let word = WORDS.split(' ').find(|word| word.chars().all(|letter| letters.contains(letter)));
    word.map_or(json!({"done": true}), |word| json!({ "word": word }))
}
