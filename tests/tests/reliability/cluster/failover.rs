//! One fault at a time, and what the people in a room see of it.

use std::time::Instant;

use super::*;

/// A room whose clock keeps it running on a node, with nobody connected.
fn timed_room() -> Value {
    with(create("bowling"), json!({"seats": 1, "turn_seconds": 3600}))
}

#[tokio::test]
async fn a_dead_nodes_match_goes_on_under_the_same_connections_and_the_pause_is_not_charged() {
    for signal in ["KILL", "TERM"] {
        let Some(mut cluster) = Cluster::start(2, &[]).await else { return };
        let create = json!({"type": "create", "game": "tic-tac-toe", "turn_seconds": 600});
        let (mut ada, mut bob) = cluster.pair(create).await;
        ada.play(0, json!({"row": 1, "col": 1})).await;
        let play = bob.request_for(1, json!({"row": 0, "col": 0})).await;
        let left = |peer: &Peer| u128::from(peer.room["to_move"][0]["ms_left"].as_u64().unwrap());
        eventually("the clock to run", async || {
            bob.enter("join", &ada).await;
            left(&bob) <= 599_500
        })
        .await;

        let died = Instant::now();
        cluster.nodes[0].server.signal(signal).await;
        cluster.nodes[0].server.exited().await;
        if signal == "TERM" {
            assert_eq!(cluster.database.sql("SELECT count(*) FROM nodes").await, "1");
        }
        bob.until(|room| room["seats"][0]["online"] == false).await;
        retry_until_available(&mut bob, json!({"type": "join", "room": ada.entered["room"]})).await;
        assert!(600_000 - left(&bob) <= died.elapsed().as_millis() + 1);
        assert_eq!(bob.room["owner"], ada.welcome["player"], "Ada has her minute to come back");
        bob.ok(play).await;
        assert_eq!(bob.room["view"]["board"], json!(["O..", ".X.", "..."]));
    }
}

#[tokio::test]
async fn a_dead_nodes_clocks_and_bots_go_on_with_nobody_connected() {
    let Some(mut cluster) = Cluster::start(2, &[]).await else { return };
    let (mut ada, mut bob) = (cluster.player(0, "Ada").await, cluster.player(0, "Bob").await);
    ada.ok(json!({"type": "create", "game": "tic-tac-toe", "turn_seconds": 3})).await;
    bob.enter("join", &ada).await;
    ada.ok(json!({"type": "create", "game": "tic-tac-toe", "seated": false})).await;
    for _ in 0..2 {
        ada.ok(json!({"type": "add_seat", "bot": "hard"})).await;
    }
    cluster.nodes[0].server.kill().await;

    // The lobby loads no room, so the other node must have done that by itself.
    let mut cy = cluster.player(1, "Cy").await;
    let mut lobby = cy.ok(json!({"type": "lobby"})).await;
    while lobby["rooms"][0]["phase"] != "finished" || lobby["rooms"][1]["phase"] != "finished" {
        lobby = cy.next().await;
    }
    let history = cluster.nodes[1].server.json("/api/matches").await;
    let mut reasons: Vec<_> =
        history["matches"].as_array().unwrap().iter().map(|it| it["reason"].as_str()).collect();
    reasons.sort();
    assert_eq!(reasons, [Some("played"), Some("timeout")]);
}

#[tokio::test]
async fn a_node_that_came_and_went_between_two_lease_renewals_hands_its_rooms_over_too() {
    let Some(cluster) = Cluster::start(1, &[]).await else { return };
    let permanent = &cluster.nodes[0].server;
    permanent.player("Bob").await.ok(json!({"type": "list"})).await;
    permanent.signal("STOP").await;
    let mut temporary = Server::start_with(&["--database", &cluster.database.url()]).await;

    temporary.player("Ada").await.ok(timed_room()).await;
    temporary.stop().await;
    permanent.signal("CONT").await;
    cluster.database.until("SELECT count(*) FROM fences JOIN nodes ON id = node", 1).await;
}

#[tokio::test]
async fn a_node_that_was_frozen_or_cut_off_can_neither_write_nor_show_its_old_position() {
    for is_frozen in [true, false] {
        let Some(cluster) = Cluster::start(2, &[]).await else { return };
        let ((mut ada, mut bob), old) = (cluster.pair(scorekeeper(2)).await, &cluster.nodes[0]);
        let mut stale = ada.request_for(0, json!({"pins": 1})).await;
        let fresh = bob.request_for(0, json!({"pins": 9})).await;
        let mut cy = cluster.player(0, "Cy").await;
        match is_frozen {
            true => old.server.signal("STOP").await,
            false => old.database_proxy.hold(Hold::Everything),
        }
        // These wait in the frozen node's sockets, or on the way to the database.
        stale["id"] = json!(99);
        ada.send(&stale.to_string()).await;
        cy.send(&json!({"type": "watch", "room": ada.entered["room"]}).to_string()).await;
        cluster.until_alive(1).await;
        retry_until_available(&mut bob, fresh).await;

        old.server.signal("CONT").await;
        old.database_proxy.hold(Hold::Nothing);
        ada.until(|room| marks(room) == "9").await;
        while !ada.received.iter().any(|message| message["id"] == 99) {
            ada.next().await;
        }
        assert!(ada.received.iter().all(|it| marks(it) != "1"));
        assert!(ada.received.iter().all(|it| it["id"] != 99 || it["type"] == "error"));
        ada.refused("stale_turn", stale).await;
        retry_until_available(&mut cy, json!({"type": "watch", "room": ada.entered["room"]})).await;
        assert!(cy.received.iter().all(|it| it["type"] != "room" || marks(it) == "9"));
    }
}

#[tokio::test]
async fn while_the_database_is_down_requests_are_unavailable_and_then_play_resumes() {
    let Some(database) = Postgres::start_private(None).await else { return };
    let mut cluster = Cluster::start_on(database, 2, Launch::default()).await;
    let (mut ada, mut bob) = cluster.pair(scorekeeper(2)).await;
    ada.play(0, json!({"pins": 3})).await;
    let ball = bob.request_for(1, json!({"pins": 4})).await;

    cluster.database.crash();
    // Requests are refused both before the leases have run out and after.
    let refusals = async {
        while !cluster.nodes.iter().all(|node| node.server.log().contains("lease has lapsed")) {
            bob.refused("unavailable", ball.clone()).await;
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    soon("the leases to lapse", refusals).await;
    for request in [ball.clone(), json!({"type": "list"}), scorekeeper(1)] {
        bob.refused("unavailable", request).await;
    }
    assert_eq!(cluster.nodes[0].server.get("/readyz").await.status, 503);

    cluster.database.resume().await;
    retry_until_available(&mut bob, ball).await;
    ada.until(|room| room["seq"] == bob.room["seq"]).await;
    assert_eq!((marks(&ada.room), &ada.room["view"]), ("3".into(), &bob.room["view"]));
}

#[tokio::test]
async fn a_damaged_career_stops_its_own_match_and_no_other() {
    let Some(cluster) = Cluster::start(1, &[]).await else { return };
    let server = &cluster.nodes[0].server;
    let mut bowlers = join_all((0..8).map(|_| bowler(server))).await;
    let first = bowlers[0].welcome["player"].as_str().unwrap();
    let damage =
        format!("INSERT INTO careers VALUES ('bowling', 'scorekeeper', '{first}', 1, '?')");
    cluster.database.sql(&damage).await;
    for _ in 0..11 {
        join_all(bowlers.iter_mut().map(|it| it.play(0, json!({"pins": 10})))).await;
    }
    let last_ball = async |peer: &mut Peer| {
        let ball = peer.request_for(0, json!({"pins": 10})).await;
        peer.ask(ball).await["type"] == "ok"
    };
    let counted = join_all(bowlers.iter_mut().map(last_ball)).await;
    assert_eq!(counted, [false, true, true, true, true, true, true, true]);
}

#[tokio::test]
async fn quick_match_passes_over_a_node_that_cannot_be_reached() {
    let Some(cluster) = Cluster::start(2, &[]).await else { return };

    let mut cut_off = cluster.player(0, "Ada").await;
    cut_off.ok(quick()).await;
    cluster.nodes[0].peer_proxy.hold(Hold::Everything);
    let (mut bob, mut cy) = (cluster.player(1, "Bob").await, cluster.player(1, "Cy").await);
    assert_eq!(bob.ok(quick()).await["room"], cy.ok(quick()).await["room"]);
}

#[tokio::test]
async fn every_running_room_is_taken_over_however_many_there_are() {
    let rooms = setting("ROOMS", 200);
    for signal in ["KILL", "TERM"] {
        let Some(cluster) = Cluster::start(2, &["--log-level", "warn"]).await else { return };
        let open = async |_| {
            let mut ada = cluster.player(0, "Ada").await;
            for _ in 0..rooms / 20 {
                ada.ok(timed_room()).await;
            }
        };
        join_all((0..20).map(open)).await;
        let contact = &cluster.nodes[0].peer_proxy.address;
        let holder = format!("SELECT id FROM nodes WHERE strpos(contact, '{contact}') > 0");
        let holder = cluster.database.sql(&holder).await;

        let died = Instant::now();
        cluster.nodes[0].server.signal(signal).await;
        let left = format!("SELECT count(*) FROM fences WHERE node = '{holder}'");
        cluster.database.until(&left, 0).await;
        println!("After SIG{signal}, {rooms} rooms were taken over in {:.2?}.", died.elapsed());
        assert_eq!(cluster.nodes[1].server.metric("rooms").await, rooms as f64);
    }
}

#[tokio::test]
async fn a_node_lets_go_of_a_room_that_it_cannot_load_and_the_host_can_close_it() {
    for damage in ["UPDATE events SET event = '{'", "UPDATE fences SET seq = seq + 1"] {
        let Some(mut cluster) = Cluster::start(1, &[]).await else { return };
        let server = &mut cluster.nodes[0].server;
        let players = quick_pair(server).await;
        server.stop().await;
        cluster.database.sql(damage).await;
        let rows =
            "SELECT seats, event FROM rooms JOIN events USING (chapter) WHERE phase = 'playing'";
        let before = cluster.database.sql(rows).await;
        server.restart().await;

        let join = json!({"type": "join", "room": players[0].entered["room"]});
        assert!(players[0].again().await.refused("unavailable", join).await.contains("damaged"));
        cluster.database.until("SELECT count(*) FROM fences JOIN nodes ON id = node", 0).await;
        close_damaged_room(&cluster.nodes[0].server, &players).await;
        assert_eq!(cluster.database.sql(rows).await, before);
    }
}

#[tokio::test]
async fn a_node_goes_on_with_the_next_host_when_the_first_falls_silent() {
    let Some(database) = Postgres::start().await else { return };
    let (first, second) = (Proxy::to(&database.address).await, Proxy::to(&database.address).await);
    // On a busy machine, the node might otherwise begin with the second host.
    second.hold(Hold::Everything);
    let url = database.url_by(&format!("{},{}", first.address, second.address));
    let launch = Launch::unlimited().flags(&["--database", &url]);
    // With less time than the lease lasts, the node would change hosts before the lease lapsed.
    let mut server = launch.timeout_ms("DATABASE_TIMEOUT", 3000).start().await;
    let mut ada = bowler(&server).await;
    let ball = ada.request_for(0, json!({"pins": 4})).await;

    first.hold(Hold::Everything);
    second.hold(Hold::Nothing);
    server.log_with("lease has lapsed").await;
    retry_until_available(&mut ada, ball).await;
    // A node can start without the first host, too.
    server.restart().await;
    assert_eq!(marks(&ada.back().await.room), "4");
}
