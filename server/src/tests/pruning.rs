//! `--keep-days`.

use super::*;
use crate::limits::DAY;

/// Plays a match, and leaves its room to expire.
async fn play(server: &TestServer) {
    let (mut ada, mut bob) = server.pair(create()).await;
    ada.play(0, json!({"row": 0, "col": 0})).await;
    bob.play(1, json!({"row": 0, "col": 1})).await;
    ada.ok(json!({"type": "resign"})).await;
    drop((ada, bob));
    server.unload_all().await;
}

/// How many matches history has after this many more days, and how many rated results there are.
async fn kept_after(server: &TestServer, days: Time) -> (usize, u32) {
    server.skip(days * DAY);
    server.sweep().await;
    housekeeping::prune(&server.app.services, server.keep_ms).await;
    let (history, query, game) = (&server.app.history, &Default::default(), &create()["game"]);
    let listed = history.matches(query, None).await.unwrap().matches.len();
    let standings = history.standings(game.as_str().unwrap(), query).await.unwrap();
    (listed, standings.players.iter().map(|it| it.wins).sum())
}

#[tokio::test]
async fn old_matches_go_and_standings_keep_what_they_added() {
    let server =
        TestServer::start_with(Config { keep_days: 10.try_into().ok(), ..Config::default() });
    play(&server).await;
    assert_eq!(kept_after(&server, 9).await, (1, 1));
    play(&server).await;
    assert_eq!(kept_after(&server, 2).await, (1, 2));
    assert_eq!(kept_after(&server, 9).await, (0, 2));
}

#[tokio::test]
async fn without_the_flag_nothing_goes() {
    let server = TestServer::start();
    play(&server).await;
    assert_eq!(kept_after(&server, 10_000).await, (1, 1));
}

#[tokio::test]
async fn a_tournament_that_is_left_for_a_week_ends_and_goes_only_with_the_rest_of_its_evening() {
    let server =
        TestServer::start_with(Config { keep_days: 10.try_into().ok(), ..Config::default() });
    let mut host = server.player("Host").await;
    let mut create =
        json!({"type": "create_tournament", "game": create()["game"], "format": "swiss"});
    let first = host.ok(create.clone()).await["tournament"].take();
    let is_kept_after = async |days: Time| {
        server.skip(days * DAY);
        housekeeping::prune(&server.app.services, server.keep_ms).await;
        server.app.tournaments.record(first.as_str().unwrap()).await.is_ok()
    };
    assert!(is_kept_after(8).await);
    host.until_tournament(|it| it["phase"] == "finished").await;
    assert!(is_kept_after(5).await);
    create["after"] = first.clone();
    let next = host.ok(create).await["tournament"].take();
    host.ok(json!({"type": "direct", "tournament": next, "order": {"do": "end"}})).await;
    assert!(is_kept_after(6).await);
    assert!(!is_kept_after(5).await);
}
