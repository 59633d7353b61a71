//! Importing a single server's data into a cluster.

use turnhall_tests::run_server;

use super::*;

async fn import(server: &Server, database: &Postgres) -> Result<String, String> {
    run_server(&[&"import", &server.data(), &"--database", &database.url()]).await
}

#[tokio::test]
async fn players_history_and_live_rooms_move_over_whole_and_only_once() {
    let Some(database) = Postgres::start().await else { return };
    let mut single = Server::start().await;
    let (mut ada, mut bob) = (single.player("Ädá").await, single.player("Bob").await);
    seat_both(&mut ada, &mut bob, tic_tac_toe()).await;
    bob.ok(json!({"type": "resign"})).await;
    let replay = format!("/api/matches/{}", bob.room["match"].as_str().unwrap());
    let mut create = scorekeeper(1);
    create["key"] = json!("nul \0 and \\");
    ada.ok(create.clone()).await;
    let ball = ada.play(0, json!({"pins": 7})).await;
    let code = bob.ok(json!({"type": "transfer"})).await["code"].take();
    let cup = with(tournament("words", "heats"), json!({"key": "nul \0", "entered": true}));
    let record =
        format!("/api/tournaments/{}", bob.ok(cup.clone()).await["tournament"].as_str().unwrap());
    let paths = [
        "/api/server",
        "/api/matches",
        "/api/standings/tic-tac-toe",
        "/api/tournaments",
        &replay,
        &record,
    ];
    let before = join_all(paths.map(|path| single.json(path))).await;

    assert!(import(&single, &database).await.unwrap_err().contains("Another server is using"));
    single.kill().await;
    let report = import(&single, &database).await.unwrap();
    assert!(report.starts_with("players: 2 of 2\n"), "{report}");
    assert!(report.contains("rooms: 2 of 2\n"), "{report}");
    assert!(import(&single, &database).await.unwrap_err().contains("has players already"));

    let cluster = Cluster::start_on(database, 1, Launch::default()).await;
    let node = &cluster.nodes[0].server;
    assert_eq!(join_all(paths.map(|path| node.json(path))).await, before);
    let found = node.as_host(json!({"type": "players", "search": "äD"})).await;
    assert!(found.text().contains("Ädá"), "{}", found.text());
    let mut moved = Peer::greeted(&node.address, json!({"code": code})).await;
    assert_eq!(moved.welcome["name"], "Bob");
    assert_eq!(moved.ok(cup).await["tournament"], bob.tournament["code"]);

    let mut again = Peer::greeted(&node.address, json!({"token": ada.welcome["token"]})).await;
    assert_eq!(again.welcome["rooms"].as_array().unwrap().len(), 2);
    again.ok(create).await;
    again.ok(ball).await;
    assert_eq!(again.room, ada.room);
    again.ok(json!({"type": "resign"})).await;
    assert_eq!(node.json("/api/matches").await["matches"][0]["id"], ada.room["match"]);
}
