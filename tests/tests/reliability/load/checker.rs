//! Compares what clients were told with what is stored.

use std::collections::{BTreeMap, BTreeSet};

use super::client::digest;
use super::*;

/// One of the store's events: its chapter, its `seq` and its JSON.
pub type Row = (String, i64, String);

pub async fn check(observed: &[Observed], rows: &[Row], server: &Server) {
    let moves = each_acknowledged_move_is_stored_once(observed, rows);
    let matches = pages(server, "/api/matches?", "matches").await;
    each_result_is_listed_once(observed, &matches);
    each_result_is_counted_once(&matches, server).await;
    let positions = every_position_shown_is_in_the_stored_match(observed, server).await;
    let (repeats, counted) =
        observed.iter().fold((0, 0), |sum, it| (sum.0 + it.repeats.0, sum.1 + it.repeats.1));
    println!(
        "{moves} moves, {positions} positions and {} results agree with the store. {repeats} moves \
         were sent again, of which {counted} had counted already.",
        matches.len()
    );
}

fn each_acknowledged_move_is_stored_once(observed: &[Observed], rows: &[Row]) -> usize {
    let (mut stored, mut chapters) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for (chapter, seq, event) in rows {
        chapters.entry(chapter).or_default().push(seq);
        let accepted = serde_json::from_str::<Value>(event).unwrap()["played"]["accepted"].clone();
        if let (Some(player), Some(turn)) = (accepted["by"].as_str(), accepted["turn"].as_u64()) {
            let earlier = stored.insert((player.to_owned(), turn), accepted["action"].clone());
            assert_eq!(earlier, None, "doubled: turn {turn} of {player}");
        }
    }
    for (chapter, mut numbers) in chapters {
        numbers.sort();
        assert!(
            numbers.is_sorted_by(|a, b| **a + 1 == **b),
            "{chapter} has the events {numbers:?}"
        );
    }
    let count = stored.len();
    for Observed { player, acknowledged, .. } in observed {
        for (&turn, action) in acknowledged {
            let kept = stored.remove(&(player.clone(), turn));
            assert_eq!(kept.as_ref(), Some(action), "lost: turn {turn} of {player}");
        }
    }
    assert_eq!(stored, [].into(), "stored, but never acknowledged");
    count
}

fn each_result_is_listed_once(observed: &[Observed], matches: &[Value]) {
    let places = |past: &Value| Value::from_iter(seats(past).map(|seat| seat["place"].clone()));
    let played = matches.iter().filter(|past| past["reason"] != "abandoned");
    let mut listed: Vec<_> =
        played.map(|it| (it["id"].as_str().unwrap(), places(it).to_string())).collect();
    listed.sort();
    let seen = observed.iter().flat_map(|observed| &observed.results);
    let seen: BTreeSet<_> = seen.map(|(id, places)| (&**id, places.to_string())).collect();
    assert_eq!(listed, Vec::from_iter(seen));
}

async fn each_result_is_counted_once(matches: &[Value], server: &Server) {
    // The columns are wins, draws and losses. Each player is in one room, and so in one table.
    let mut expected = BTreeMap::<_, [u64; 3]>::new();
    for past in matches.iter().filter(|past| past["rated"] == true) {
        let is_draw = seats(past).all(|seat| seat["place"] == 1);
        for seat in seats(past) {
            let column = if is_draw { 1 } else { 2 * usize::from(seat["place"] != 1) };
            expected.entry(seat["player"].to_string()).or_default()[column] += 1;
        }
    }
    let mut counted = BTreeMap::new();
    for game in ["tic-tac-toe", "bowling", "words"] {
        for row in pages(server, &format!("/api/standings/{game}?"), "players").await {
            let tally = ["wins", "draws", "losses"].map(|column| row[column].as_u64().unwrap_or(0));
            counted.extend((tally != [0; 3]).then(|| (row["player"].to_string(), tally)));
        }
    }
    assert!(!expected.is_empty());
    assert_eq!(counted, expected);
}

/// This also proves that no two clients saw different histories.
async fn every_position_shown_is_in_the_stored_match(
    observed: &[Observed],
    server: &Server,
) -> usize {
    let mut shown = BTreeMap::<_, Vec<_>>::new();
    for ((id, seq), position) in observed.iter().flat_map(|observed| &observed.positions) {
        shown.entry(id).or_default().push((*seq, *position));
    }
    for (id, positions) in &shown {
        let steps = pages(server, &format!("/api/matches/{id}?"), "steps").await;
        let step = |it: &Value| (it["room"]["seq"].as_u64().unwrap(), digest(&it["room"]));
        let stored: BTreeMap<_, _> = steps.iter().map(step).collect();
        for (seq, position) in positions {
            // Asking for a rematch raises `seq`, and is no step.
            let (_, step) = stored.range(..=seq).next_back().unwrap();
            assert_eq!(position, step, "forked: seq {seq} of {id} was shown, but is not stored");
        }
    }
    shown.values().map(Vec::len).sum()
}

fn seats(past: &Value) -> impl Iterator<Item = &Value> {
    past["seats"].as_array().unwrap().iter()
}

async fn pages(server: &Server, path: &str, list: &str) -> Vec<Value> {
    let (mut all, mut query) = (Vec::new(), String::new());
    loop {
        let mut page = server.json(&format!("{path}{query}")).await;
        all.append(page[list].as_array_mut().unwrap());
        query = match &page["next"] {
            Value::String(next) => format!("after={next}"),
            Value::Number(next) => format!("from={next}"),
            _ => return all,
        };
    }
}
