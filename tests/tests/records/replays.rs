//! A replay is what a spectator saw.

use super::*;

/// The fields of a state that a replay keeps, without the secrets that it adds.
fn replayed_fields(room: &Value) -> Value {
    let seats = columns(&room["seats"], &["name", "player", "resigned", "left", "wins"]);
    let to_move = columns(&room["to_move"], &["seat", "turn"]);
    let mut view = room["view"].clone();
    view.as_object_mut().unwrap().remove("spelled");
    json!([room["match"], room["phase"], view, room["outcome"], seats, to_move])
}

/// Opens a room without taking a seat, and so watches it from before its match.
async fn spectator(server: &Server, create: Value) -> Peer {
    let mut cy = server.player("Cy").await;
    cy.ok(with(create, json!({"seated": false}))).await;
    cy
}

/// Checks the replay against all that a spectator was sent, and gives its pages.
async fn check_replay(server: &Server, spectator: &mut Peer) -> Vec<Value> {
    spectator.ok(json!({"type": "chat", "text": "This waits for the room."})).await;
    let states = spectator.received.iter().filter(|it| it["match"] == spectator.room["match"]);
    let mut live: Vec<_> = states.map(replayed_fields).collect();
    live.dedup();

    let (mut pages, mut from) = (Vec::new(), Some(0));
    while let Some(step) = from {
        let page = server.json(&format!("/api/matches/{}?from={step}", match_id(spectator))).await;
        assert_eq!(page["length"], live.len());
        from = page["next"].as_u64();
        pages.push(page);
    }
    let steps = || pages.iter().flat_map(|page| page["steps"].as_array().unwrap());
    assert_eq!(steps().map(|step| replayed_fields(&step["room"])).collect::<Vec<_>>(), live);
    assert!(steps().map(|step| step["at"].as_u64().unwrap()).is_sorted());
    for room_key in [&spectator.entered["room"], &spectator.entered["room_id"]] {
        assert!(!json!(pages).to_string().contains(&room_key.to_string()), "it shows {room_key}");
    }
    let whole: Vec<_> = steps().cloned().collect();
    for from in [0, 2] {
        assert_eq!(patched_steps(server, spectator, from).await, whole[from..]);
    }
    pages
}

/// The steps that a replay with patches gives.
async fn patched_steps(server: &Server, spectator: &Peer, from: usize) -> Vec<Value> {
    let path = format!("/api/matches/{}?patches=true&from={from}", match_id(spectator));
    let page = server.json(&path).await;
    let [first] = &page["steps"].as_array().unwrap()[..] else { panic!("one step is whole") };
    let mut room = first["room"].clone();
    let later = page["patches"].as_array().unwrap().iter().map(|step| {
        turnhall_tests::apply_patch(&mut room, &step["ops"]);
        json!({"at": step["at"], "room": room})
    });
    [first.clone()].into_iter().chain(later).collect()
}

async fn join_both(server: &Server, with: &Peer) -> (Peer, Peer) {
    let (mut ada, mut bob) = two_players(server).await;
    ada.enter("join", with).await;
    bob.enter("join", with).await;
    (ada, bob)
}

#[tokio::test]
async fn tic_tac_toe_replays_once_it_is_over_and_from_any_step() {
    let server = Server::start().await;
    let timed = with(tic_tac_toe(), json!({"turn_seconds": 600, "private": true}));
    let mut cy = spectator(&server, timed).await;
    let (mut ada, mut bob) = join_both(&server, &cy).await;
    let path = format!("/api/matches/{}", match_id(&bob));
    play_squares([&mut ada, &mut bob], &[0, 3, 1, 4]).await;
    assert_eq!(refusal(server.get(&path).await), "404 not_found");
    play_squares([&mut ada, &mut bob], &[2]).await;

    let whole = check_replay(&server, &mut cy).await.remove(0);
    rematch(&mut ada, &mut bob, false).await;
    assert_eq!(server.json(&path).await, whole);
    let rest = server.json(&format!("{path}?from=4")).await;
    assert_eq!(rest["steps"], json!(whole["steps"].as_array().unwrap()[4..]));
    let beyond = server.json(&format!("{path}?from={}", u64::MAX)).await;
    assert_eq!((&beyond["steps"], &beyond["next"]), (&json!([]), &Value::Null));
}

#[tokio::test]
async fn a_long_match_on_the_lane_replays_in_pages_with_every_throw() {
    let server = Server::start().await;
    let mut cy = spectator(&server, with(create("bowling"), json!({"seats": 4}))).await;
    let mut ada = server.player("Ada").await;
    ada.enter("join", &cy).await;
    for guest in ["Gran", "Pa", "Sis"] {
        ada.ok(json!({"type": "add_seat", "guest": guest})).await;
    }
    tokio::join!(bowl_to_the_end(&mut ada), cy.until(|room| room["phase"] == "finished"));
    let pages = check_replay(&server, &mut cy).await;
    assert!(pages.len() > 1);
    let api = turnhall::Api::new(server.address.parse().unwrap(), Default::default());
    let mut recording = api.recording(match_id(&cy).as_ref()).await.unwrap();
    for number in [9, 10, 3, 3] {
        assert_eq!(json!(recording.step(number)), pages[0]["steps"][number]);
    }
    assert_eq!(recording.step(recording.length()), None);
    assert!(pages[1]["steps"][0]["room"]["view"]["last"]["delivery"]["trace"].is_object());
}

#[tokio::test]
async fn a_score_sheet_replays_with_its_latecomer_and_its_corrections() {
    let server = Server::start().await;
    let mut cy = spectator(&server, scorekeeper(1)).await;
    let mut ada = server.player("Ada").await;
    ada.enter("join", &cy).await;
    ada.ok(json!({"type": "add_seat", "guest": "Gran"})).await;
    let play = async {
        enter_game(&mut ada, 0, 3).await;
        enter_game(&mut ada, 1, 4).await;
    };
    tokio::join!(play, cy.until(|room| room["phase"] == "finished"));
    ada.ok(amend(&ada.room, 0, json!({"frame": 1, "balls": "X"}))).await;
    check_replay(&server, &mut cy).await;
}

#[tokio::test]
async fn a_replay_shows_a_word_as_it_is_played_which_no_spectator_saw() {
    let server = Server::with_one_word().await;
    let mut cy = spectator(&server, words(2)).await;
    let (mut ada, mut bob) = join_both(&server, &cy).await;
    ada.play(0, json!({"word": "weed"})).await;
    ada.play(0, json!({"done": true})).await;
    bob.play(1, json!({"done": true})).await;
    bob.play(1, json!({"word": "weed"})).await;
    ada.ok(json!({"type": "leave"})).await;

    let replay = check_replay(&server, &mut cy).await.remove(0);
    let has_word = |it: &Value| it.to_string().contains(r#""word":"weed""#);
    let steps = || replay["steps"].as_array().unwrap().iter();
    assert!(steps().map(has_word).eq([false, true, true, true, true, true]));
    let seen = steps().map(|step| has_word(&replayed_fields(&step["room"])));
    assert!(seen.eq([false, false, false, true, true, true]));
    assert!(!json!(cy.received).to_string().contains("spelled"));
    // The round that was cut short counts in history as it did in the room.
    assert_eq!(column(&replay["seats"], "score"), cy.room["view"]["totals"]);
}
