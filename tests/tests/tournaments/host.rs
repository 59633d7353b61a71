//! The owner's orders, and what the server's host can do to entrants.

use super::*;

#[tokio::test]
async fn only_the_owner_directs_and_every_request_is_safe_to_repeat() {
    let create = with(swiss(), json!({"key": "once", "entered": null}));
    let mut hall = Hall::open(create.clone(), 0).await;
    let state = hall.host.tournament.clone();
    assert_eq!(hall.host.ok(create).await["tournament"], state["code"]);
    assert!(hall.refuses("not_allowed", json!({"do": "start"})).await.contains("two entrants"));
    hall.enter().await;
    hall.players[0].ok(about("join", &state)).await;
    hall.players[0].refused("not_allowed", direct(&state, json!({"do": "start"}))).await;
    let bot = with(direct(&state, json!({"do": "add_bot", "bot": "easy"})), json!({"key": "bot"}));
    let mut other = hall.host.again().await;
    for request in [bot, direct(&state, json!({"do": "start"}))] {
        tokio::join!(hall.host.ok(request.clone()), other.ok(request.clone()));
        hall.host.ok(request).await;
    }
    let record = hall.record().await;
    assert_eq!(
        (items(&record["entrants"]).len(), fields(&record["pairings"], &["round"])),
        (3, json!([[1], [1]]))
    );
}

#[tokio::test]
async fn a_bad_request_names_its_cause() {
    let mut hall = Hall::started(swiss(), 2).await;
    for (fields, cause) in [
        (json!({"format": "ladder"}), "The formats are"),
        (json!({"format": "heats"}), "no score"),
        (json!({"format": "knockout", "rounds": 2}), "give no `rounds`"),
        (json!({"game": "chess"}), "no game called"),
        (json!({"seats": 3}), "Only heats"),
        (json!({"matches": 0}), "`matches` is from 1 to 100"),
        (json!({"show_up_seconds": 0}), "`show_up_seconds` is from 1"),
        (json!({"title": "x".repeat(61)}), "at most 60"),
        (json!({"turn_seconds": 0}), "A turn lasts"),
    ] {
        let refusal = hall.host.refused("bad_request", with(swiss(), fields)).await;
        assert!(refusal.contains(cause), "{refusal}");
    }
    for (pairing, places) in
        [(0, json!([1, 2])), (2, json!([1, 2])), (1, json!([1, 3])), (1, json!([1]))]
    {
        hall.refuses(
            "bad_request",
            json!({"do": "set_result", "pairing": pairing, "places": places}),
        )
        .await;
    }
    hall.host.refused("no_such_room", about("join", &json!({"code": "A\0"}))).await;
    assert_eq!(hall.server.get("/api/tournaments/AAAA").await.status, 404);
}

#[tokio::test]
async fn a_knockout_correction_sends_the_other_entrant_on_until_the_next_match_has_begun() {
    let mut hall = Hall::started(tournament("tic-tac-toe", "knockout"), 4).await;
    let semi = hall.round(1).await.remove(0);
    hall.play_round(1).await;
    let wrong_final = hall.round(2).await.remove(0);
    hall.go(0, &wrong_final).await;
    let places = if hall.seats(&semi)[0] == 0 { [2, 1] } else { [1, 2] };
    let correction = json!({"do": "set_result", "pairing": semi["id"], "places": places});
    hall.order(correction.clone()).await;
    hall.players[0].next_of_type("left").await;
    let pairing = hall
        .host
        .until_tournament(|it| it["pairings"][0]["room"] != wrong_final["room"])
        .await["pairings"][0]
        .clone();
    assert_eq!(hall.gather(&pairing).await.into_iter().max(), Some(3));
    hall.host.until_tournament(|it| it["pairings"][0]["playing"] == true).await;
    hall.order(correction).await;
    hall.refuses(
        "wrong_phase",
        json!({"do": "set_result", "pairing": semi["id"], "places": [1, 1]}),
    )
    .await;
    assert_eq!(hall.record().await["pairings"][0]["note"], "Set by the host");
}

#[tokio::test]
async fn ending_keeps_the_table_and_closes_the_rooms_and_the_servers_host_can_end_one_too() {
    let mut hall = Hall::started(swiss(), 4).await;
    let pairings = hall.round(1).await;
    hall.play(&pairings[0]).await;
    let stopped = hall.gather(&pairings[1]).await[0];
    hall.host.until_tournament(|it| it["entrants"][0]["points"] == 1.0).await;
    assert_eq!(
        hall.server
            .as_host(json!({"type": "close", "room": hall.host.tournament["code"]}))
            .await
            .status,
        200
    );
    hall.players[stopped].next_of_type("left").await;
    let state = hall.finished().await;
    assert_eq!(fields(&state["entrants"], &["points"]), json!([[1.0], [0.0], [0.0], [0.0]]));
    hall.order(json!({"do": "end"})).await;
}

#[tokio::test]
async fn a_pairing_whose_room_the_host_closes_is_played_again() {
    let mut hall = Hall::started(swiss(), 2).await;
    let room = hall.round(1).await[0]["room"].clone();
    hall.server.as_host(json!({"type": "close", "room": room})).await;
    let pairing =
        hall.host.until_tournament(|it| it["pairings"][0]["room"] != room).await["pairings"][0]
            .clone();
    hall.play(&pairing).await;
    assert_eq!(hall.finished().await["entrants"][0]["name"], "P0");
}

#[tokio::test]
async fn the_banned_and_the_erased_are_never_paired_again_and_a_new_name_shows() {
    let mut hall = Hall::started(tournament("tic-tac-toe", "round-robin"), 4).await;
    hall.order(json!({"do": "pause", "paused": true})).await;
    hall.settle_round(1).await;
    for (kind, player) in [("ban", 2), ("erase", 3), ("rename", 0)] {
        hall.server.as_host(json!({"type": kind, "player": hall.id(player), "name": "Ada"})).await;
    }
    hall.order(json!({"do": "pause", "paused": false})).await;
    hall.settle_round(3).await;
    let record = hall.record().await;
    let later = Vec::from_iter(items(&record["pairings"])[2..].iter().map(|it| hall.seats(it)));
    assert!(later.len() == 3 && later.concat().iter().all(|&player| player < 2), "{record}");
    let table = fields(&hall.finished().await["entrants"], &["name", "withdrawn"]);
    assert_eq!(table, json!([["Ada", null], ["P1", null], ["P2", true], ["Former player", true]]));
}

#[tokio::test]
async fn someone_whose_ban_is_lifted_comes_back_and_is_told_in_the_lobby_of_their_match() {
    let mut hall = Hall::open(swiss(), 2).await;
    hall.host.until_tournament(|it| items(&it["entrants"]).len() == 2).await;
    hall.server.as_host(json!({"type": "ban", "player": hall.id(1)})).await;
    hall.host.until_tournament(|it| items(&it["entrants"]).len() == 1).await;
    hall.server.as_host(json!({"type": "unban", "player": hall.id(1)})).await;
    hall.players[1].again().await.ok(about("join", &hall.host.tournament)).await;

    let mut new_phone = hall.players[1].again().await;
    new_phone.ok(json!({"type": "lobby"})).await;
    hall.order(json!({"do": "start"})).await;
    let lobby = new_phone.next_where(|it| it["own"][0].is_object()).await;
    assert_eq!(items(&lobby["own"][0]["names"]).len(), 2);
}

#[tokio::test]
async fn a_private_one_is_in_no_list_and_a_backup_holds_it_in_mid_round() {
    let mut hall = Hall::started(with(swiss(), json!({"private": true})), 2).await;
    let (state, mut other) = (hall.host.tournament.clone(), hall.server.player("Other").await);
    other.ok(swiss()).await;
    let lobby = other.ok(json!({"type": "lobby"})).await;
    assert_eq!(fields(&lobby["tournaments"], &["code"]), json!([[other.tournament["code"]]]));
    assert_eq!((state["code"].as_str().unwrap().len(), &lobby["rooms"]), (14, &json!([])));

    let backup = hall.server.back_up().await;
    hall.server.restore(backup.path()).await;
    for peer in hall.players.iter_mut().chain([&mut hall.host]) {
        *peer = peer.again().await;
        peer.ok(about("watch", &state)).await;
    }
    hall.play_round(1).await;
    assert_eq!(hall.finished().await["entrants"][0]["name"], "P0");
    assert_eq!(hall.server.json("/api/matches").await["matches"], json!([]));
}
