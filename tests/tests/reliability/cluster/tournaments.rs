//! Tournaments that several nodes drive at once.

use super::*;
use crate::reliability::tournaments::{kill_through_an_evening, launch};

#[tokio::test]
async fn no_result_is_lost_or_doubled_and_no_round_made_twice_whichever_node_is_killed() {
    let Some(database) = Postgres::start().await else { return };
    let mut cluster = Cluster::start_on(database, 2, launch()).await;
    kill_through_an_evening(cluster.nodes.iter_mut().map(|node| &mut node.server).collect()).await;
}

#[tokio::test]
async fn a_start_on_each_node_at_once_makes_one_round_and_a_ban_on_one_holds_on_the_other() {
    let Some(database) = Postgres::start().await else { return };
    let cluster = Cluster::start_on(database, 2, launch()).await;
    let mut host = cluster.player(0, "Host").await;
    let create = with(tournament("tic-tac-toe", "round-robin"), json!({"key": "nul \0"}));
    let mut other =
        Peer::greeted(&cluster.nodes[1].server.address, json!({"token": host.welcome["token"]}))
            .await;
    let (first, second) = tokio::join!(host.ok(create.clone()), other.ok(create));
    assert_eq!(first, second);
    let mut players = join_all((0..4).map(|n| cluster.player(n % 2, "Pupil"))).await;
    join_all(players.iter_mut().map(|it| it.ok(about("join", &host.tournament)))).await;
    let start = direct(&host.tournament, json!({"do": "start"}));
    tokio::join!(host.ok(start.clone()), other.ok(start));
    assert_eq!(cluster.database.sql("SELECT count(*) FROM rooms").await.trim(), "2");

    let banned = &players[0].welcome["player"];
    cluster.nodes[1].server.as_host(json!({"type": "ban", "player": banned})).await;
    let is_out = |row: &Value| row["id"] == *banned && row["withdrawn"] == true;
    host.until_tournament(|it| it["entrants"].as_array().unwrap().iter().any(is_out)).await;
}
