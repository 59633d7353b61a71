//! Links that are slow, quiet or half open. `library` has those that a client must restore.

use std::time::Duration;

use futures_util::StreamExt;
use turnhall_tests::{Hold, Proxy};

use super::*;

/// The same player in the same room, by another address.
async fn rejoin_through(address: &str, peer: &Peer) -> Peer {
    let mut again = Peer::greeted(address, json!({"token": peer.welcome["token"]})).await;
    again.enter("join", peer).await;
    again
}

#[tokio::test]
async fn heartbeats_keep_a_quiet_link_open_through_a_proxy_that_cuts_idle_ones() {
    // The server decides on a ping only when the time for a hello or for the last pong has run out.
    let launch = Launch::unlimited().timeout_ms("HANDSHAKE", 2000).timeout_ms("PONG_WITHIN", 2000);
    let server = launch.timeout_ms("PING_AFTER", 2000).start().await;
    let proxy = Proxy::to(&server.address).await;
    proxy.cut_when_quiet(Duration::from_secs(5));
    let mut ada = rejoin_through(&proxy.address, &bowler(&server).await).await;
    // The third comes after the proxy would have cut a link that had none.
    for _ in 0..3 {
        while !soon("a ping", ada.socket.next()).await.unwrap().unwrap().is_ping() {}
    }
    ada.play(0, json!({"pins": 7})).await;
}

#[tokio::test]
async fn a_ball_that_arrives_after_its_own_retry_is_not_a_second_ball() {
    let server = Server::start().await;
    let (proxy, mut direct) = (Proxy::to(&server.address).await, bowler(&server).await);
    let mut slow = rejoin_through(&proxy.address, &direct).await;
    let ball = slow.request_for(0, json!({"pins": 4})).await;

    proxy.hold(Hold::Everything);
    proxy.delay(Duration::from_millis(20));
    let overtake = async {
        proxy.until_held().await;
        direct.ok(ball.clone()).await;
        proxy.hold(Hold::Nothing);
    };
    tokio::join!(slow.ok(ball.clone()), overtake);
    assert_eq!(marks(&slow.back().await.room), "4");
}

#[tokio::test]
async fn a_move_whose_reply_never_came_is_ok_when_repeated_even_after_a_restart() {
    let mut server = Server::start().await;
    let (proxy, mut direct) = (Proxy::to(&server.address).await, bowler(&server).await);
    let mut unanswered = rejoin_through(&proxy.address, &direct).await;
    let ball = unanswered.request_for(0, json!({"pins": 4})).await;

    proxy.hold(Hold::Replies);
    unanswered.send(&ball.to_string()).await;
    direct.until(|room| marks(room) == "4").await;
    proxy.leave_half_open();
    proxy.hold(Hold::Nothing);
    for _ in 0..2 {
        let mut again = unanswered.back().await;
        again.ok(ball.clone()).await;
        assert_eq!(marks(&again.room), "4");
        server.restart().await;
    }
}

#[tokio::test]
async fn a_stalled_spectator_is_dropped_while_the_room_plays_on_and_a_healthy_one_misses_nothing() {
    /// At 2 KB each, these are several times what the system buffers for a socket.
    const LINES: usize = 8000;
    let server = Launch::unlimited().timeout_ms("STALLED_AFTER", 3000).start().await;
    let mut ada = bowler(&server).await;
    let (mut stalled, mut healthy) = (server.player("Bob").await, server.player("Cy").await);
    stalled.enter("watch", &ada).await;
    healthy.enter("watch", &ada).await;

    let play = async {
        for line in 0..LINES {
            ada.ok(json!({"type": "chat", "text": format!("{line} {}", "🎳".repeat(490))})).await;
            if (line + 1) % (LINES / 20) == 0 {
                ada.play(0, json!({"pins": 1})).await;
            }
        }
        ada.until(|room| room["spectators"] == 1).await;
    };
    tokio::join!(
        play,
        healthy.until(|room| room["phase"] == "finished" && room["spectators"] == 1)
    );
    assert_eq!(healthy.received.iter().filter(|it| it["type"] == "chat").count(), LINES);
    healthy.ok(json!({"type": "ping"})).await;
}
