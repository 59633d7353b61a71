//! What a room's owner can do about other people.

use super::*;

fn chat() -> Value {
    json!({"type": "chat", "text": "Hello"})
}

#[tokio::test]
async fn a_removed_player_goes_with_their_guests_and_stays_out() {
    let mut server = Server::start().await;
    let (mut ada, mut bob) = pair(&server, with(create("bowling"), json!({"seats": 4}))).await;
    bob.ok(json!({"type": "add_seat", "guest": "Gran"})).await;
    let mut window = bob.again().await;
    window.enter("watch", &ada).await;
    for _ in 0..2 {
        ada.ok(json!({"type": "remove", "player": id(&bob)})).await;
    }
    assert_eq!(column(&ada.room["seats"], "name"), json!(["Ada"]));
    assert_eq!(ada.room["spectators"], 0);
    let code = ada.entered["room"].clone();
    for peer in [&mut bob, &mut window] {
        let left = json!({"type": "left", "room": code, "reason": "Its owner removed you."});
        assert_eq!(peer.next_of_type("left").await, left);
        peer.refused("not_in_room", chat()).await;
    }

    ada.ok(json!({"type": "start"})).await;
    server.restart().await;
    let mut bob = bob.again().await;
    assert_eq!(bob.welcome["rooms"], json!([]));
    for how in ["join", "watch"] {
        bob.refused("not_allowed", json!({"type": how, "room": code})).await;
    }
    bob.ok(create("words")).await;
}

#[tokio::test]
async fn a_muted_player_plays_on_in_silence_until_the_owner_unmutes_them() {
    let (mut server, mut ada, mut bob) = start_tic_tac_toe().await;
    let mute = json!({"type": "mute", "player": id(&bob)});
    ada.ok(mute.clone()).await;
    assert_eq!(ada.room["muted"], json!([id(&bob)]));
    play_squares([&mut ada, &mut bob], &[0, 3, 1, 4, 2]).await;
    rematch(&mut ada, &mut bob, false).await;
    server.restart().await;
    (ada, bob) = (ada.back().await, bob.back().await);
    bob.refused("not_allowed", chat()).await;
    ada.ok(with(mute, json!({"muted": false}))).await;
    bob.ok(chat()).await;
    assert_eq!(ada.next_of_type("chat").await["name"], "Bob");
}

#[tokio::test]
async fn a_seat_is_freed_between_matches_and_its_player_stays_to_watch() {
    let server = Server::start().await;
    let ((mut ada, mut bob), mut cy) = (two_players(&server).await, server.player("Cy").await);
    seat_both(&mut ada, &mut bob, tic_tac_toe()).await;
    let free = json!({"type": "free_seat", "seat": 1, "key": "once"});
    ada.refused("wrong_phase", free.clone()).await;
    resign(&mut bob).await;
    ada.refused("bad_request", json!({"type": "free_seat", "seat": 2})).await;
    ada.ok(free.clone()).await;
    bob.refused("not_seated", json!({"type": "rematch"})).await;

    cy.enter("join", &ada).await;
    rematch(&mut ada, &mut cy, false).await;
    resign(&mut cy).await;
    ada.ok(free).await;
    let room = bob.until(|room| room["seq"] == ada.room["seq"]).await;
    assert_eq!(columns(&room["seats"], &["name", "left"]), json!([["Ada", null], ["Cy", null]]));
    assert_eq!(room["spectators"], 1);
}

#[tokio::test]
async fn only_the_owner_can_remove_mute_change_seats_or_start() {
    let server = Server::start().await;
    let ((mut ada, mut bob), mut cy) = (two_players(&server).await, server.player("Cy").await);
    seat_both(&mut ada, &mut bob, with(words(1), json!({"seats": 4}))).await;
    cy.enter("watch", &ada).await;
    ada.ok(json!({"type": "mute", "player": id(&cy)})).await;
    let requests = [
        json!({"type": "remove", "player": id(&ada)}),
        json!({"type": "mute", "player": id(&ada)}),
        json!({"type": "mute", "player": id(&cy), "muted": false}),
        json!({"type": "free_seat", "seat": 0}),
        json!({"type": "add_seat", "bot": "easy"}),
        json!({"type": "hand_over", "match": "any", "seat": 0, "bot": "easy"}),
        json!({"type": "start"}),
    ];
    for request in requests {
        for peer in [&mut bob, &mut cy] {
            let sentence = peer.refused("not_allowed", request.clone()).await;
            assert!(sentence.starts_with("Only the room's owner"), "{request}: {sentence}");
        }
    }
    assert_eq!(ada.back().await.room["seq"], ada.room["seq"]);
    ada.refused("not_allowed", json!({"type": "remove", "player": id(&ada)})).await;
    ada.refused("bad_request", json!({"type": "remove", "player": "Bob"})).await;
}

#[tokio::test]
async fn whoever_came_first_to_a_quick_match_cannot_put_the_other_out() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    for peer in [&mut ada, &mut bob] {
        peer.ok(json!({"type": "quick", "game": "words"})).await;
    }
    ada.refused("not_allowed", json!({"type": "remove", "player": id(&bob)})).await;
    resign(&mut bob).await;
    ada.refused("not_allowed", json!({"type": "free_seat", "seat": 1})).await;
}

#[tokio::test]
async fn a_teacher_runs_a_room_without_a_seat_and_finds_it_again_after_a_restart() {
    let mut server = Server::start().await;
    let ((mut ada, mut bob), mut teacher) =
        (two_players(&server).await, server.player("Miss Lee").await);
    teacher.ok(with(words(1), json!({"seats": 9, "seated": false, "private": true}))).await;
    ada.enter("join", &teacher).await;
    bob.enter("join", &teacher).await;
    teacher.ok(json!({"type": "start"})).await;

    server.restart().await;
    let own = &teacher.again().await.ok(json!({"type": "lobby"})).await["own"];
    assert_eq!(column(own, "code"), json!([teacher.entered["room"]]));
    let mut teacher = teacher.back().await;
    assert_eq!(teacher.entered["seated"], false);
    teacher.ok(json!({"type": "remove", "player": id(&ada)})).await;
    assert_eq!(teacher.room["outcome"]["places"], json!([2, 1]));
    assert_eq!(teacher.room["owner"], id(&teacher));
}

#[tokio::test]
async fn an_owner_sees_silent_watchers_locks_out_newcomers_and_undoes_a_removal() {
    let mut server = Server::start().await;
    let ((mut ada, mut bob), mut cy) = (two_players(&server).await, server.player("Cy").await);
    seat_both(&mut ada, &mut bob, with(words(1), json!({"seats": 4}))).await;
    cy.enter("watch", &ada).await;
    let people = async |peer: &mut Peer| {
        peer.ok(json!({"type": "people"})).await;
        let people = peer.received.iter().rfind(|it| it["type"] == "people").unwrap();
        json!(["watchers", "muted", "removed"].map(|list| column(&people[list], "name")))
    };
    assert_eq!(people(&mut ada).await, json!([["Cy"], [], []]));
    bob.refused("not_allowed", json!({"type": "people"})).await;
    ada.ok(json!({"type": "remove", "player": id(&cy)})).await;
    ada.ok(json!({"type": "lock", "locked": true})).await;
    ada.ok(json!({"type": "set_chat", "on": false})).await;

    server.restart().await;
    (ada, bob, cy) = (ada.back().await, bob.back().await, cy.again().await);
    assert_eq!(people(&mut ada).await, json!([[], [], ["Cy"]]));
    let mut new = server.player("Cy again").await;
    for how in ["join", "watch"] {
        let sentence =
            new.refused("not_allowed", json!({"type": how, "room": ada.entered["room"]})).await;
        assert!(sentence.contains("locked"), "{sentence}");
    }
    assert_eq!(new.ok(json!({"type": "list"})).await["rooms"], json!([]));
    bob.refused("not_allowed", chat()).await;
    ada.ok(chat()).await;
    ada.ok(json!({"type": "readmit", "player": id(&cy)})).await;
    assert_eq!(cy.enter("join", &ada).await["seated"], true);
}

#[tokio::test]
async fn a_host_who_follows_their_own_link_stays_unseated_and_can_still_sit_down() {
    let server = Server::start().await;
    let (mut teacher, mut bob) = two_players(&server).await;
    let code =
        teacher.ok(with(words(1), json!({"seats": 4, "seated": false}))).await["room"].take();
    let link = json!({"type": "join", "room": code, "resume": true});
    assert_eq!(teacher.ok(link.clone()).await["seated"], false);
    assert_eq!(bob.ok(link).await["seated"], true);
    assert_eq!(teacher.ok(json!({"type": "join", "room": code})).await["seated"], true);
}

#[tokio::test]
async fn a_ban_and_a_removal_are_not_shown_as_resignations() {
    let server = Server::start().await;
    let ((mut ada, mut bob), mut cy) = (two_players(&server).await, server.player("Cy").await);
    seat_both(&mut ada, &mut bob, with(words(1), json!({"seats": 3}))).await;
    cy.enter("join", &ada).await;
    ada.ok(json!({"type": "remove", "player": id(&bob)})).await;
    admin(&server, json!({"type": "ban", "player": id(&cy)})).await;
    let expected = json!([null, "removed", "banned"]);
    let room = ada.until(|room| room["phase"] == "finished").await;
    assert_eq!(column(&room["seats"], "forfeit"), expected);
    assert_eq!(
        column(&server.json("/api/matches").await["matches"][0]["seats"], "forfeit"),
        expected
    );
}
