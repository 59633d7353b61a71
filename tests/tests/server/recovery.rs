//! Crashes, restarts, clocks and dead links.

use turnhall_tests::eventually;

use super::*;
use crate::disk::stored_text;

#[tokio::test]
async fn a_match_survives_a_kill_after_every_move() {
    let (mut server, ada, bob) = start_tic_tac_toe().await;
    let mut players = [ada, bob];
    for (n, (row, col)) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)].into_iter().enumerate() {
        let request = players[n % 2].play(n as u64 % 2, square(row, col)).await;
        let acknowledged = players[n % 2].room.clone();
        server.restart().await;
        players = [players[0].back().await, players[1].back().await];
        players[n % 2].ok(request).await;
        assert_eq!(players[n % 2].room, acknowledged, "the retry is ok, and changes nothing");
    }
    assert_eq!(players[1].room["outcome"], json!({"places": [1, 2], "reason": "played"}));
}

#[tokio::test]
async fn a_ball_in_flight_at_the_kill_counts_once() {
    let mut server = Server::start().await;
    let mut ada = bowler(&server).await;
    for _ in 0..20 {
        let request = ada.request_for(0, json!({"pins": 4})).await;
        ada.send(&request.to_string()).await;
        server.restart().await;
        ada = ada.back().await;
        ada.ok(request).await;
    }
    assert_eq!(ada.room["phase"], "finished");
    assert_eq!(ada.room["view"]["sheets"][0]["total"], 80);
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_the_server_cleanly_and_tells_clients_to_come_back() {
    let (mut server, mut ada, _bob) = start_tic_tac_toe().await;
    ada.play(0, square(1, 1)).await;
    for signal in ["TERM", "INT", "HUP"] {
        server.signal(signal).await;
        assert_eq!(ada.closed().await, 1012);
        assert!(server.exited().await.success());
        let log = std::fs::read(server.data().join("turnhall.db-wal")).unwrap_or_default();
        assert!(log.is_empty(), "the database is whole in one file");
        server.restart().await;
        let server_info = ada.welcome["server"].clone();
        ada = ada.back().await;
        assert_eq!(ada.room["view"]["board"][1], ".X.");
        assert_eq!(ada.welcome["server"], server_info);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_under_nohup_outlives_its_terminal() {
    let mut server = Launch::default().under(&["nohup"]).start().await;
    server.signal("HUP").await;
    let (mut ada, _bob) = pair(&server, tic_tac_toe()).await;
    ada.play(0, square(1, 1)).await;
    assert!(!server.log_with("new room").await.contains("stopping"));
    assert!(server.stop().await.contains("stopping"));
}

#[tokio::test]
async fn a_clock_starts_again_in_full_after_a_restart() {
    let mut server = Server::start().await;
    let create = json!({"type": "create", "game": "tic-tac-toe", "turn_seconds": 600});
    let (ada, _bob) = pair(&server, create).await;
    let left = |peer: &Peer| peer.room["to_move"][0]["ms_left"].as_u64().unwrap();
    eventually("the clock to run", async || left(&ada.back().await) <= 599_800).await;
    server.kill().await;
    let restarted = std::time::Instant::now();
    server.restart().await;
    let since_restart = 600_000 - left(&ada.back().await);
    assert!(
        u128::from(since_restart) <= restarted.elapsed().as_millis() + 1,
        "{since_restart} ms were charged"
    );
}

#[tokio::test]
async fn a_clock_runs_out_with_nobody_connected_even_after_a_restart() {
    let mut server = Server::start().await;
    let create = json!({"type": "create", "game": "tic-tac-toe", "turn_seconds": 2});
    let (ada, _) = pair(&server, create).await;
    server.restart().await;
    // A list does not load the room, so the server must have done that by itself.
    let mut cy = server.player("Cy").await;
    let finished = async || cy.ok(json!({"type": "list"})).await["rooms"][0]["phase"] == "finished";
    eventually("the time-out", finished).await;
    let room = ada.back().await.room;
    assert_eq!(room["outcome"], json!({"places": [2, 1], "reason": "timeout"}));
    assert_eq!(room["seq"], ada.room["seq"].as_u64().unwrap() + 1);
}

#[tokio::test]
async fn a_silent_player_goes_offline_and_a_socket_without_hello_is_closed() {
    let launch = Launch::unlimited().timeout_ms("HANDSHAKE", 3000);
    let server =
        launch.timeout_ms("PING_AFTER", 2000).timeout_ms("PONG_WITHIN", 3000).start().await;
    // Ada never reads again, so she answers no ping. Bob sends nothing but his answers.
    let (ada, mut bob) = pair(&server, tic_tac_toe()).await;
    let mut no_hello = Peer::connect(&server.address).await;
    let (_, code) =
        tokio::join!(bob.until(|room| room["seats"][0]["online"] == false), no_hello.closed());
    assert_eq!(code, 1008);
    ada.back().await.play(0, square(0, 0)).await;
    bob.play(1, square(1, 1)).await;
}

#[tokio::test]
async fn pings_are_answered_in_order_among_the_replies() {
    use futures_util::{SinkExt, StreamExt};
    use tokio_tungstenite::tungstenite::Message;

    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    for id in 0..20 {
        ada.socket.feed(Message::Ping(vec![id].into())).await.unwrap();
        ada.send(&json!({"id": id, "type": "ping"}).to_string()).await;
    }
    for id in 0..20 {
        let reply = Message::text(json!({"id": id, "type": "ok"}).to_string());
        for expected in [Message::Pong(vec![id].into()), reply] {
            assert_eq!(ada.socket.next().await.unwrap().unwrap(), expected);
        }
    }
}

#[tokio::test]
async fn a_token_is_neither_stored_nor_logged() {
    let mut server = Server::start().await;
    let ada = server.player("Adalbertina").await;
    ada.again().await.ok(tic_tac_toe()).await;
    server.log_with("new room").await;
    server.kill().await;
    let kept = server.log() + &stored_text(&server);
    assert!(kept.contains("Adalbertina") && !kept.contains(ada.welcome["token"].as_str().unwrap()));
}

#[tokio::test]
async fn a_throw_is_never_rolled_again_by_a_retry_or_a_restart() {
    let mut server = Server::start().await;
    let (mut ada, _bob) = pair(&server, create("bowling")).await;
    let throw = json!({"throw": {"board": 20.0, "target": 17.0, "speed": 8.0, "spin": 0.3}});
    let request = ada.play(0, throw).await;
    let view = ada.room["view"].clone();
    assert!(view["last"]["delivery"]["trace"]["ball"].is_array());
    server.restart().await;
    let mut ada = ada.back().await;
    ada.ok(request).await;
    assert_eq!(ada.room["view"], view);
}
