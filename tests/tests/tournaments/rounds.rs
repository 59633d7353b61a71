//! Rounds and their rooms.

use super::*;

#[tokio::test]
async fn a_swiss_runs_to_its_table_and_each_pairing_leads_to_its_replay() {
    let mut hall = Hall::started(with(swiss(), json!({"title": "Friday"})), 4).await;
    for round in 1..=2 {
        hall.play_round(round).await;
    }
    let state = hall.finished().await;
    let table = fields(&state["entrants"], &["name", "rank", "points", "tiebreaks"]);
    assert_eq!(table[0], json!(["P0", 1, 2.0, [2.0, 2.0]]));
    assert_eq!(table[3], json!(["P3", 4, 0.0, [2.0, 0.0]]));
    // A follower who is sent patches ends with the same state.
    assert_eq!(*hall.players[0].until_tournament(|it| it["seq"] == state["seq"]).await, state);
    assert!(hall.players[0].received.iter().any(|it| it["type"] == "tournament_patch"));

    let record = hall.record().await;
    assert_eq!(
        fields(&record["pairings"], &["id", "round"]),
        json!([[1, 1], [2, 1], [3, 2], [4, 2]])
    );
    for pairing in items(&record["pairings"]) {
        let replay = hall
            .server
            .json(&format!("/api/matches/{}", pairing["matches"][0].as_str().unwrap()))
            .await;
        let past = replay.get("match").unwrap_or(&replay);
        assert_eq!(
            fields(&past["seats"], &["place"]),
            json!([[pairing["places"][0]], [pairing["places"][1]]])
        );
        assert_eq!(past["rated"], true);
    }
    let listed = hall.server.json("/api/tournaments").await;
    assert_eq!(
        fields(&listed["tournaments"], &["title", "phase", "entrants"]),
        json!([["Friday", "finished", 4]])
    );
}

#[tokio::test]
async fn a_pairings_room_has_no_owner_no_free_seat_and_no_rematch_and_waits_for_both() {
    let mut hall = Hall::started(swiss(), 2).await;
    let pairing = hall.round(1).await.remove(0);
    let [first, second] = hall.seats(&pairing)[..] else { panic!() };
    hall.go(first, &pairing).await;
    let room = &hall.players[first].room;
    assert_eq!(
        fields(&json!([room]), &["phase", "owner", "turn_seconds"])[0],
        json!(["waiting", null, 30])
    );
    hall.host.until_tournament(|it| it["pairings"][0]["absent"] == json!([1])).await;
    hall.host.refused("room_full", json!({"type": "join", "room": pairing["room"]})).await;
    for request in [json!({"type": "start"}), json!({"type": "add_seat", "guest": "Gran"})] {
        hall.players[first].refused("not_allowed", request).await;
    }
    hall.play(&pairing).await;
    hall.players[second].refused("not_allowed", json!({"type": "rematch"})).await;
    assert_eq!(
        hall.players[second].until_tournament(|it| it["phase"] == "finished").await["your_room"],
        Value::Null
    );
}

#[tokio::test]
async fn a_walkover_is_no_match_and_two_in_a_row_withdraw_an_entrant() {
    let create = with(
        tournament("tic-tac-toe", "round-robin"),
        json!({"show_up_seconds": 1, "break_seconds": 0}),
    );
    let mut hall = Hall::open(create, 1).await;
    for _ in 0..3 {
        hall.order(json!({"do": "add_bot", "bot": "hard"})).await;
    }
    hall.order(json!({"do": "start"})).await;
    let (table, absent) = (hall.finished().await["entrants"].take(), hall.id(0));
    assert_eq!(fields(&table, &["id", "points", "withdrawn"])[3], json!([absent, 0.0, true]));
    let record = hall.record().await;
    let notes = items(&record["pairings"]).iter().filter_map(|it| it["note"].as_str());
    assert_eq!(Vec::from_iter(notes), ["A walkover", "A walkover", "A bye"]);
    assert_eq!(items(&hall.server.json("/api/matches").await["matches"]).len(), 3);
}

#[tokio::test]
async fn a_latecomer_enters_a_swiss_until_half_is_played_and_a_knockout_never() {
    let mut hall = Hall::started(with(swiss(), json!({"rounds": 3})), 4).await;
    hall.enter().await;
    hall.settle_round(1).await;
    assert_eq!(hall.round(2).await.len(), 3);
    hall.settle_round(2).await;
    hall.round(3).await;
    let mut late = hall.server.player("Late").await;
    late.refused("wrong_phase", about("join", &hall.host.tournament)).await;

    let hall = Hall::open_on(hall.server, tournament("tic-tac-toe", "knockout"), 2).await;
    let mut host = hall.host;
    host.ok(direct(&host.tournament, json!({"do": "start"}))).await;
    late.refused("wrong_phase", about("join", &host.tournament)).await;
    late.ok(about("watch", &host.tournament)).await;
    assert_eq!(items(&late.tournament["entrants"]).len(), 2);
}

#[tokio::test]
async fn withdrawing_forfeits_the_open_pairing_and_only_the_removed_cannot_return() {
    let mut hall = Hall::started(with(swiss(), json!({"rounds": 3})), 4).await;
    let pairings = hall.round(1).await;
    let (playing, waiting) = (hall.gather(&pairings[0]).await, hall.seats(&pairings[1]));
    let state = hall.host.tournament.clone();
    hall.players[playing[0]].play(0, square(0, 0)).await;
    hall.order(json!({"do": "pause", "paused": true})).await;
    hall.players[playing[0]].ok(about("leave", &state)).await;
    hall.order(json!({"do": "remove", "entrant": hall.id(waiting[1])})).await;
    let places = |it: &Value| fields(&it["pairings"], &["places"]) == json!([[[2, 1]], [[1, 2]]]);
    assert_eq!(hall.host.until_tournament(places).await["round"], 1);

    let flags = fields(&hall.host.tournament["entrants"], &["withdrawn", "removed"]);
    assert!([json!([true, null]), json!([true, true])].iter().all(|it| items(&flags).contains(it)));
    hall.players[waiting[1]].refused("not_allowed", about("join", &state)).await;
    hall.players[playing[0]].ok(about("join", &state)).await;
    hall.host
        .until_tournament(|it| it["upcoming"].as_array().is_some_and(|it| it.len() == 2))
        .await;
    let upcoming = hall.host.tournament["upcoming"].clone();
    hall.order(json!({"do": "pause", "paused": false})).await;
    let next = Value::from_iter(hall.round(2).await.iter().map(|it| it["entrants"].clone()));
    assert_eq!(next, upcoming);
    assert!(!next.to_string().contains(hall.id(waiting[1]).as_str().unwrap()));
}

#[tokio::test]
async fn a_drawn_knockout_pairing_plays_two_more_and_the_table_says_why_the_seed_went_through() {
    let mut hall = Hall::open(tournament("tic-tac-toe", "knockout"), 0).await;
    for _ in 0..2 {
        hall.order(json!({"do": "add_bot", "bot": "hard"})).await;
    }
    hall.order(json!({"do": "start"})).await;
    let state = hall.finished().await;
    assert_eq!(items(&state["pairings"][0]["matches"]).len(), 3);
    assert_eq!(
        fields(&state["entrants"], &["name", "rank", "note"]),
        json!([
            ["Hard bot", 1, "Drew, through as the higher seed"],
            ["Hard bot 2", 2, "Drew, out as the lower seed"]
        ])
    );
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_and_then_by_entry() {
    let mut hall = Hall::open(tournament("tic-tac-toe", "knockout"), 3).await;
    let mut outsider = hall.server.player("Outsider").await;
    crate::play::play_a_match(&mut hall.players[2], &mut outsider).await;
    hall.start().await;
    let pairings = hall.round(1).await;
    assert_eq!((hall.seats(&pairings[0]), &pairings[0]["room"]), (vec![2], &Value::Null));
}

#[tokio::test]
async fn a_game_of_ones_own_has_tournaments_with_several_matches_to_a_pairing() {
    let server = launch().example("liars_dice").start().await;
    let create = with(
        tournament("liars-dice", "round-robin"),
        json!({"matches": 3, "options": {"dice": 1}}),
    );
    let mut hall = Hall::open_on(server, create, 0).await;
    for _ in 0..3 {
        hall.order(json!({"do": "add_bot", "bot": "easy"})).await;
    }
    hall.order(json!({"do": "start"})).await;
    let points = |row: &Value| row["points"].as_f64().unwrap();
    assert_eq!(items(&hall.finished().await["entrants"]).iter().map(points).sum::<f64>(), 3.0);
    assert_eq!(items(&hall.server.json("/api/matches").await["matches"]).len(), 9);
    assert!(
        hall.host
            .refused("bad_request", tournament("liars-dice", "heats"))
            .await
            .contains("no score")
    );
}

#[tokio::test]
async fn the_1025th_entrant_is_refused_and_a_result_in_a_large_round_is_a_small_patch() {
    let mut hall = Hall::open(
        with(tournament("bowling", "knockout"), json!({"options": {"mode": "scorekeeper"}})),
        130,
    )
    .await;
    hall.start().await;
    let pairing = hall.round(1).await.into_iter().find(|it| it["room"].is_string()).unwrap();
    let seen = hall.host.tournament["seq"].clone();
    hall.players[0].until_tournament(|it| it["seq"] == seen).await;
    hall.settle(&pairing).await;
    let patch = hall.players[0].next().await.to_string();
    assert!(patch.contains("tournament_patch") && patch.len() < 1000, "{patch}");

    hall.host.ok(swiss()).await;
    let bot = direct(&hall.host.tournament, json!({"do": "add_bot", "bot": "easy"}));
    let add = async |_| {
        let mut host = hall.host.again().await;
        for _ in 0..16 {
            host.ok(bot.clone()).await;
        }
    };
    futures_util::future::join_all((0..64).map(add)).await;
    let refusal = hall.players[0].refused("room_full", about("join", &hall.host.tournament)).await;
    assert!(refusal.contains("1024 entrants"), "{refusal}");
}
