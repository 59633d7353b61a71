//! Finding rooms, entering them and coming back.

use super::*;

#[tokio::test]
async fn lists_are_paged_and_leave_out_private_rooms() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let secret = ada.ok(json!({"type": "create", "game": "tic-tac-toe", "private": true})).await;
    assert_eq!(secret["room"].as_str().unwrap().len(), 14);
    let mut made = Vec::new();
    for _ in 0..52 {
        let code = ada.ok(tic_tac_toe()).await["room"].clone();
        made.push(json!({"code": code, "game": "tic-tac-toe", "phase": "waiting", "names": ["Ada"], "free": 1}));
    }
    let first = ada.ok(json!({"type": "list"})).await;
    let second = ada.ok(json!({"type": "list", "after": first["next"]})).await;
    assert_eq!(second.get("next"), None);
    let listed = [&first, &second].map(|page| page["rooms"].as_array().unwrap().clone()).concat();
    assert!(listed.len() == 52 && made.iter().all(|room| listed.contains(room)));
    server.player("Bob").await.ok(json!({"type": "join", "room": secret["room"]})).await;
}

#[tokio::test]
async fn a_create_with_the_same_key_enters_the_same_room() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let create = json!({"type": "create", "game": "tic-tac-toe", "key": "k"});
    let entered = ada.ok(create.clone()).await;
    assert_eq!(ada.again().await.ok(create.clone()).await, entered);
    assert_ne!(server.player("Bob").await.ok(create).await["room"], entered["room"]);
    assert_eq!(ada.again().await.welcome["rooms"], json!([entered["room"]]));
}

#[tokio::test]
async fn a_code_is_read_in_any_case_and_a_full_room_can_be_watched() {
    let (server, ada, _bob) = start_tic_tac_toe().await;
    let (mut cy, code) = (server.player("Cy").await, ada.entered["room"].as_str().unwrap());
    cy.refused("room_full", json!({"type": "join", "room": code.to_lowercase()})).await;
    cy.refused("no_such_room", json!({"type": "watch", "room": "AAAA"})).await;
    assert_eq!(cy.enter("watch", &ada).await["seated"], false);
    cy.refused("not_seated", json!({"type": "resign"})).await;
}

#[tokio::test]
async fn coming_back_works_while_the_old_socket_is_open() {
    let (_server, ada, mut bob) = start_tic_tac_toe().await;
    let mut second = ada.back().await;
    drop(ada);
    second.play(0, square(0, 0)).await;
    bob.play(1, square(1, 1)).await;
    assert_eq!(bob.room["seats"][0]["online"], true);
    assert_eq!(bob.room["spectators"], 0);

    let seq = bob.room["seq"].clone();
    second.enter("watch", &bob).await;
    let room = bob.until(|room| room["seats"][0]["online"] == false).await;
    assert_eq!((&room["seq"], &room["spectators"]), (&seq, &json!(1)));
}

#[tokio::test]
async fn reconnecting_never_takes_a_new_seat_or_lands_in_another_room() {
    let (_server, mut ada, mut bob) = start_tic_tac_toe().await;
    bob.ok(json!({"type": "leave"})).await;
    assert_eq!(ada.until(|room| room["phase"] == "finished").await["spectators"], 0);
    let mut back = bob.back().await;
    assert_eq!(back.entered["seated"], false);
    assert_eq!(back.room["seats"][1]["left"], true);

    let other = ada.ok(tic_tac_toe()).await;
    let join = json!({"type": "join", "room": other["room"], "room_id": bob.entered["room_id"]});
    back.refused("no_such_room", join).await;
}

#[tokio::test]
async fn quick_pairs_those_who_come_at_once_and_gives_them_a_clock() {
    let server = Server::start().await;

    let seek = async |_| {
        let mut peer = server.player("Ada").await;
        let entered = peer.ok(quick()).await;
        peer.until(|room| room["phase"] == "playing").await;
        assert_eq!(peer.ok(quick()).await, entered, "a repeat returns to the match");
        peer
    };
    for peer in join_all((0..10).map(seek)).await {
        assert_eq!(peer.room["turn_seconds"], 30);
        assert!(peer.room["to_move"][0]["ms_left"].is_u64());
    }
}

#[tokio::test]
async fn quick_passes_over_someone_who_has_stopped_waiting() {
    let server = Server::start().await;

    let mut ada = server.player("Ada").await;
    let first = ada.ok(quick()).await;
    assert_eq!(ada.ok(quick()).await, first);
    ada.ok(tic_tac_toe()).await;
    let mut bob = server.player("Bob").await;
    bob.refused("room_full", json!({"type": "join", "room": first["room"]})).await;
    assert_ne!(bob.ok(quick()).await["room"], first["room"]);
    assert_eq!(ada.ok(quick()).await["room"], bob.entered["room"]);
}

#[tokio::test]
async fn quick_returns_to_a_rematch_in_a_room_that_had_been_finished_and_empty() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    ada.ok(quick()).await;
    let entered = bob.ok(quick()).await;
    bob.ok(json!({"type": "resign"})).await;
    for peer in [&mut ada, &mut bob] {
        peer.ok(tic_tac_toe()).await;
    }
    for peer in [&mut ada, &mut bob] {
        peer.ok(json!({"type": "join", "room": entered["room"]})).await;
    }
    for peer in [&mut ada, &mut bob] {
        peer.ok(json!({"type": "rematch"})).await;
    }
    assert_eq!(bob.room["phase"], "playing");
    assert_eq!(ada.again().await.ok(quick()).await["room"], entered["room"]);
}

#[tokio::test]
async fn an_owner_needs_no_seat() {
    let server = Server::start().await;
    let (mut owner, mut ada) = (server.player("Miss Lee").await, server.player("Ada").await);
    owner.ok(with(scorekeeper(2), json!({"seated": false}))).await;
    ada.enter("join", &owner).await;
    ada.refused("not_allowed", json!({"type": "start"})).await;
    owner.ok(json!({"type": "start"})).await;
    assert_eq!(owner.room["phase"], "playing");
    assert_eq!(owner.room["seats"][0]["name"], "Ada");
}

#[tokio::test]
async fn a_crowd_is_counted_without_a_message_for_each_newcomer() {
    let (server, mut ada, _bob) = start_tic_tac_toe().await;
    let mut crowd = join_all((0..150).map(|_| server.player("Fan"))).await;
    join_all(crowd.iter_mut().map(|fan| fan.enter("watch", &ada))).await;
    assert!(crowd.iter().all(|fan| fan.room["phase"] == "playing"));
    ada.until(|room| room["spectators"] == 150).await;
    assert!(ada.received.len() < 75, "{}", ada.received.len());
}

#[tokio::test]
async fn a_rename_holds_whichever_connection_enters() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let mut other = ada.again().await;
    assert_eq!(other.ok(hello(json!({"name": "Ada L"}))).await["name"], "Ada L");
    ada.ok(json!({"type": "create", "game": "tic-tac-toe", "private": null})).await;
    assert_eq!(ada.room["seats"][0]["name"], "Ada L");
}

#[tokio::test]
async fn a_whole_class_can_speak_at_once() {
    let (server, ada, _bob) = start_tic_tac_toe().await;
    let mut class = join_all((0..60).map(|_| server.player("Pupil"))).await;
    join_all(class.iter_mut().map(|pupil| pupil.enter("watch", &ada))).await;
    for pupil in &mut class {
        pupil.send(r#"{"type":"chat","text":"Hello!"}"#).await;
    }
    for pupil in &mut class {
        while pupil.received.iter().filter(|message| message["type"] == "chat").count() < 60 {
            pupil.next().await;
        }
    }
}

#[tokio::test]
async fn the_lobby_keeps_the_seat_and_tells_of_changes_until_a_room_is_entered() {
    let server = Server::start().await;
    let private = json!({"type": "create", "game": "tic-tac-toe", "private": true});
    let (mut ada, mut bob) = pair(&server, private).await;
    let page = ada.ok(json!({"type": "lobby"})).await;
    assert_eq!((&page["rooms"], &page["own"][0]["code"]), (&json!([]), &ada.entered["room"]));
    bob.until(|room| room["seats"][0]["online"] == false).await;
    ada.refused("not_in_room", json!({"type": "leave"})).await;

    let mut cy = server.player("Cy").await;
    cy.ok(tic_tac_toe()).await;
    while ada.next().await["rooms"][0]["names"] != json!(["Cy"]) {}
    cy.ok(json!({"type": "leave"})).await;
    while ada.next().await != json!({"type": "lobby", "rooms": []}) {}

    ada.enter("join", &bob).await;
    let heard = ada.received.len();
    bob.ok(json!({"type": "lobby"})).await;
    cy.ok(tic_tac_toe()).await;
    while bob.next().await["rooms"][0]["names"] != json!(["Cy"]) {}
    ada.ok(json!({"type": "ping"})).await;
    assert!(ada.received[heard..].iter().all(|message| message["type"] != "lobby"));
}

/// The `own` of the next `lobby` message that has one.
async fn next_own(peer: &mut Peer) -> Value {
    peer.next_where(|message| message.get("own").is_some()).await["own"].take()
}

#[tokio::test]
async fn the_lobby_is_sent_a_players_own_rooms_when_they_change_and_only_then() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    let (mut window, mut cy) = (ada.again().await, server.player("Cy").await);
    for peer in [&mut window, &mut cy] {
        peer.ok(json!({"type": "lobby"})).await;
    }
    ada.ok(json!({"type": "create", "game": "tic-tac-toe", "private": true})).await;
    assert_eq!(next_own(&mut window).await[0]["phase"], "waiting");
    bob.enter("join", &ada).await;
    let playing = json!({"code": ada.entered["room"], "game": "tic-tac-toe", "phase": "playing",
        "names": ["Ada", "Bob"], "free": 0});
    assert_eq!(next_own(&mut window).await, json!([playing]));

    // A move sends nothing. A later change to the public list marks when it would have come.
    let heard = window.received.len();
    ada.play(0, square(0, 0)).await;
    bob.ok(tic_tac_toe()).await;
    while window.next().await["rooms"] == json!([]) {}
    assert!(window.received[heard..].iter().all(|message| message.get("own").is_none()));

    ada.ok(json!({"type": "leave"})).await;
    assert_eq!(next_own(&mut window).await, json!([]));
    cy.ok(json!({"type": "ping"})).await;
    let mut pushed = cy.received.iter().filter(|message| message["type"] == "lobby");
    assert!(pushed.all(|message| message.get("own").is_none()));
}

#[tokio::test]
async fn a_deserted_quick_room_is_not_listed_and_returning_to_it_pairs_with_whoever_came() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    let listed = async |peer: &mut Peer| peer.ok(json!({"type": "list"})).await["rooms"].take();
    let first = ada.ok(quick()).await["room"].take();
    assert_eq!(listed(&mut bob).await[0]["code"], first);
    bob.ok(json!({"type": "lobby"})).await;
    ada.ok(json!({"type": "lobby"})).await;
    bob.next_where(|it| it["type"] == "lobby" && it["rooms"] == json!([])).await;

    let second = bob.ok(quick()).await["room"].take();
    assert_ne!(first, second);
    assert_eq!(ada.ok(json!({"type": "join", "room": first})).await["room"], second);
    assert_eq!(ada.room["phase"], "playing");
    assert_eq!(ada.again().await.welcome["rooms"], json!([second]));
}

#[tokio::test]
async fn an_unfinished_match_stays_in_its_players_list_after_a_hundred_finished_rooms() {
    let server = Launch::unlimited().start().await;
    let (mut ada, _bob) = pair(&server, tic_tac_toe()).await;
    let unfinished = ada.entered["room"].clone();
    for _ in 0..101 {
        ada.ok(scorekeeper(1)).await;
        ada.ok(json!({"type": "resign"})).await;
    }
    assert_eq!(ada.ok(json!({"type": "lobby"})).await["own"][0]["code"], unfinished);
}
