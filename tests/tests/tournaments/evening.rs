//! An evening of several tournaments.

use super::*;

#[tokio::test]
async fn the_next_takes_over_entrants_and_followers_and_keeps_an_overall_table() {
    let mut hall = Hall::started(tournament("tic-tac-toe", "knockout"), 4).await;
    let first = hall.host.tournament.clone();
    let after = with(swiss(), json!({"after": first["code"], "rounds": 1}));
    hall.players[0].refused("not_allowed", after.clone()).await;
    for round in 1..=2 {
        hall.settle_round(round).await;
    }
    hall.finished().await;
    hall.players[3].ok(about("leave", &first)).await;
    let code = hall.host.ok(after).await["tournament"].take();
    let state = hall.players[1].until_tournament(|it| it["code"] == code).await.clone();
    assert_eq!(fields(&state["entrants"], &["name"]), json!([["P0"], ["P1"], ["P2"]]));
    let overall = |state: &Value| fields(&state["overall"], &["name", "rank", "points"]);
    assert_eq!(
        overall(&state),
        json!([["P0", 1, 4.0], ["P1", 2, 3.0], ["P2", 3, 1.5], ["P3", 3, 1.5]])
    );

    // The first one's code still leads into the evening.
    assert_eq!(hall.players[3].ok(about("join", &first)).await["tournament"], code);
    hall.start().await;
    for pairing in hall.round(1).await {
        hall.order(json!({"do": "set_result", "pairing": pairing["id"], "places": [1, 1]})).await;
    }
    assert_eq!(overall(&hall.finished().await)[0], json!(["P0", 1, 6.5]));
    // A late correction to the first is counted too.
    let result = json!({"do": "set_result", "pairing": 3, "places": [2, 2]});
    hall.host.ok(direct(&first, result)).await;
    hall.host.until_tournament(|it| overall(it)[0] == json!(["P0", 1, 6.0])).await;
}

#[tokio::test]
async fn an_evening_can_be_planned_ahead_and_one_that_is_called_off_is_passed_over() {
    let mut hall = Hall::open(swiss(), 2).await;
    let first = hall.host.tournament.clone();
    hall.order(json!({"do": "add_bot", "bot": "easy"})).await;
    hall.host.ok(with(swiss(), json!({"after": first["code"]}))).await;
    hall.refuses("wrong_phase", json!({"do": "start"})).await;
    hall.order(json!({"do": "end"})).await;
    let last =
        hall.host.ok(with(swiss(), json!({"after": first["code"]}))).await["tournament"].take();
    assert_eq!(hall.host.tournament["queued"], true);
    hall.host.ok(direct(&first, json!({"do": "end"}))).await;
    let state = hall.players[0].until_tournament(|it| it["code"] == last).await;
    assert_eq!(fields(&state["entrants"], &["name"]), json!([["P0"], ["P1"], ["Easy bot"]]));
}

#[tokio::test]
async fn one_that_is_ended_before_its_first_result_adds_nothing_to_the_overall_table() {
    let mut hall = Hall::started(swiss(), 2).await;
    hall.settle_round(1).await;
    let first = hall.finished().await;
    hall.host.ok(with(swiss(), json!({"after": first["code"]}))).await;
    hall.order(json!({"do": "add_bot", "bot": "easy"})).await;
    hall.start().await;
    hall.round(1).await;
    hall.order(json!({"do": "end"})).await;
    let overall = fields(&hall.finished().await["overall"], &["name", "points"]);
    assert_eq!(overall, json!([["P0", 2.0], ["P1", 1.0]]));
}
