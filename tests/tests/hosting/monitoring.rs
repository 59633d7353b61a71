//! `/metrics` and `/readyz`.

use std::time::Instant;

use super::*;

async fn until_ready_is(server: &Server, status: u16) {
    let has_status = async || server.get("/readyz").await.status == status;
    eventually(&format!("/readyz to give {status}"), has_status).await;
}

#[tokio::test]
async fn metrics_follow_a_match() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    play_a_match(&mut ada, &mut bob).await;
    ada.refused("wrong_phase", json!({"type": "play", "turn": 99, "action": {}})).await;
    server.http("POST /api/admin", &[], "").await;
    for (name, value) in [
        ("connections", 2.0),
        ("rooms", 1.0),
        ("moves_total", 5.0),
        (r#"refusals_total{code="wrong_phase"}"#, 1.0),
        (r#"refusals_total{code="bad_token"}"#, 1.0),
        ("move_latency_seconds_count", 5.0),
        (r#"move_latency_seconds_bucket{le="+Inf"}"#, 5.0),
    ] {
        assert_eq!(server.metric(name).await, value, "{name}");
    }
    assert!(server.metric("commit_latency_seconds_count").await > 5.0);
    assert!(server.metric("commit_latency_seconds_sum").await > 0.0);

    drop(bob);
    eventually("one connection to go", async || server.metric("connections").await == 1.0).await;
}

#[tokio::test]
async fn readiness_fails_while_the_store_cannot_be_written_and_recovers() {
    let server = Server::start().await;
    assert_eq!(server.get("/readyz").await.text(), "ok\n");
    let other_writer = rusqlite::Connection::open(server.data().join("turnhall.db")).unwrap();
    other_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    until_ready_is(&server, 503).await;
    assert_eq!(server.get("/healthz").await.status, 200);
    drop(other_writer);
    until_ready_is(&server, 200).await;
}

#[tokio::test]
async fn readiness_really_writes_but_once_a_second_at_most() {
    /// A page of the write-ahead log, with its header.
    const FRAME_BYTES: u64 = 4096 + 24;
    let server = Server::start().await;
    // A reader keeps a checkpoint from emptying the log.
    let reader = rusqlite::Connection::open(server.data().join("turnhall.db")).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM sqlite_schema").unwrap();
    let frames = || server.data().join("turnhall.db-wal").metadata().unwrap().len() / FRAME_BYTES;
    let (before, began) = (frames(), Instant::now());
    for _ in 0..10 {
        join_all((0..20).map(|_| until_ready_is(&server, 200))).await;
    }
    assert!((1..=1 + began.elapsed().as_secs()).contains(&(frames() - before)));
}
