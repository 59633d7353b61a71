//! Heats: fair deals, secrets, and scores.

use super::*;

fn words_heats() -> Value {
    with(tournament("words", "heats"), json!({"rounds": 2, "seats": 2, "options": {"rounds": 2}}))
}

/// Spells the first two letters of each of two hands, and gives the hands.
async fn spell(hall: &mut Hall, seats: &[usize]) -> Vec<Value> {
    let mut hands = Vec::new();
    for round in 1..=2 {
        for (seat, &player) in (0..).zip(seats) {
            let player = &mut hall.players[player];
            let hand =
                player.until(|it| it["view"]["round"] == round).await["view"]["hand"].clone();
            player.play(seat, json!({"word": hand.as_str().unwrap()[..2]})).await;
            player.play(seat, json!({"done": true})).await;
            hands.push(hand);
        }
    }
    hands.dedup();
    hands
}

#[tokio::test]
async fn every_heat_has_the_same_hands_and_outsiders_see_none_until_the_round_is_over() {
    let mut hall = Hall::started(words_heats(), 3).await;
    let pairings = hall.round(1).await;
    let mut spy =
        Peer::greeted(&hall.server.address, json!({"name": "Spy", "patches": true})).await;
    spy.ok(json!({"type": "watch", "room": pairings[1]["room"]})).await;
    let seats = hall.gather(&pairings[1]).await;
    let hands = spell(&mut hall, &seats).await;
    spy.until(|it| it["phase"] == "finished").await;
    let (heard, replay) = (
        json!(spy.received).to_string(),
        format!("/api/matches/{}", spy.room["match"].as_str().unwrap()),
    );
    assert!(hands.iter().all(|hand| !heard.contains(hand.as_str().unwrap())), "{heard}");
    assert_eq!(hall.server.get(&replay).await.status, 403);

    // Whoever is alone in a heat plays as many hands as the others.
    let alone = hall.gather(&pairings[0]).await;
    assert_eq!((alone.len(), spell(&mut hall, &alone).await), (1, hands.clone()));
    spy.until(|it| it["view"].is_object()).await;
    assert_eq!(hall.server.get(&replay).await.status, 200);

    let next = hall.round(2).await;
    let table = fields(&hall.host.tournament["entrants"], &["rank", "points"]);
    assert!(table[0][1].as_f64() > Some(0.0) && table[0] == table[2], "{table}");
    let seats = hall.gather(&next[0]).await;
    assert_ne!(spell(&mut hall, &seats).await, hands);
}

#[tokio::test]
async fn whoever_is_left_in_a_heat_plays_on_for_their_score() {
    let mut hall = Hall::started(with(words_heats(), json!({"rounds": 1})), 2).await;
    let pairing = hall.round(1).await.remove(0);
    let seats = hall.gather(&pairing).await;
    hall.players[seats[1]].until(|it| it["phase"] == "playing").await;
    hall.players[seats[1]].ok(json!({"type": "resign"})).await;
    spell(&mut hall, &seats[..1]).await;
    let scores = hall.finished().await["pairings"][0]["scores"].take();
    assert!(scores[0].as_u64() > Some(0) && scores[1] == 0, "{scores}");
}

#[tokio::test]
async fn every_lane_of_a_round_has_the_same_oil() {
    let mut hall =
        Hall::started(with(tournament("bowling", "heats"), json!({"seats": 1})), 2).await;
    for pairing in hall.round(1).await {
        let player = hall.gather(&pairing).await[0];
        hall.players[player].until(|it| it["phase"] == "playing").await;
    }
    let db = rusqlite::Connection::open(hall.server.data().join("turnhall.db")).unwrap();
    let sql = "SELECT count(*), count(DISTINCT oil) FROM (SELECT event -> '$.started.setup.oil' AS oil FROM events)
               WHERE oil IS NOT NULL";
    assert_eq!(db.query_row(sql, [], |row| <(i64, i64)>::try_from(row)).unwrap(), (2, 1));
}

#[tokio::test]
async fn at_an_alley_there_is_no_clock_and_the_owner_ends_a_heat_with_its_scores() {
    let alley = json!({"options": {"mode": "scorekeeper"}, "rounds": 1});
    let mut hall = Hall::open(with(tournament("bowling", "heats"), alley), 2).await;
    hall.refuses("not_allowed", json!({"do": "add_bot", "bot": "easy"})).await;
    hall.start().await;
    let pairing = hall.round(1).await.remove(0);
    let first = hall.gather(&pairing).await[0];
    hall.players[first].play(0, json!({"pins": 7})).await;
    assert_eq!(hall.players[first].room.get("turn_seconds"), None);
    for wrong in [json!({"places": [1, 2]}), json!({"scores": [100]})] {
        hall.refuses("bad_request", with(json!({"do": "set_result", "pairing": 1}), wrong)).await;
    }
    hall.order(json!({"do": "set_result", "pairing": 1, "scores": [99, 140]})).await;
    let shown = fields(&hall.finished().await["pairings"], &["places", "scores", "by_owner"]);
    assert_eq!(shown, json!([[[2, 1], [99, 140], true]]));
    hall.players[first].next_of_type("left").await;
}
