//! Bad input and floods get a typed error or a close code, and touch only their sender.

use futures_util::SinkExt;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;

use super::*;

#[tokio::test]
async fn hello_comes_first_and_must_be_right() {
    let server = Server::start().await;
    let mut peer = Peer::connect(&server.address).await;
    for (code, request) in [
        ("hello_first", json!({"type": "list"})),
        ("hello_first", json!({"type": "play", "turn": 1, "action": {}})),
        ("unsupported_protocol", json!({"type": "hello", "protocol": 2, "name": "Ada"})),
        ("bad_token", json!({"type": "hello", "protocol": 1, "name": "Ada", "token": "guess"})),
        ("bad_request", json!({"type": "hello", "protocol": 1})),
        ("bad_request", json!({"type": "hello", "protocol": 1, "name": " \n"})),
        ("bad_request", json!({"type": "hello", "protocol": 1, "name": "A".repeat(41)})),
    ] {
        peer.refused(code, request).await;
    }
    let hello = json!({"type": "hello", "protocol": 1, "name": "Ada"});
    assert_eq!(peer.ok(hello.clone()).await, peer.ok(hello).await);
    for request in ["start", "resign", "rematch", "leave"] {
        peer.refused("not_in_room", json!({"type": request})).await;
    }
}

#[tokio::test]
async fn a_malformed_request_is_told_the_cause_and_changes_nothing() {
    let (_server, mut ada, _bob) = start_tic_tac_toe().await;
    let before = ada.room.clone();
    for (cause, request) in [
        ("no such thing as `fly`", json!({"type": "fly"})),
        ("must be a string", json!({"type": 12})),
        ("missing field `type`", json!({"turn": 1})),
        ("missing field `action`", json!({"type": "play", "turn": 1})),
        ("in `turn`", json!({"type": "play", "turn": "1", "action": {}})),
        ("in `seats`", json!({"type": "create", "game": "tic-tac-toe", "seats": -1})),
        ("no game called", json!({"type": "quick", "game": "chess"})),
        ("at most 500", json!({"type": "chat", "text": "a".repeat(501)})),
        ("at most 128", json!({"type": "add_seat", "guest": "Gran", "key": "k".repeat(129)})),
        ("one of", json!({"type": "add_seat"})),
        ("`after`", json!({"type": "list", "after": "'"})),
    ] {
        let message = ada.refused("bad_request", request).await;
        assert!(message.contains(cause), "{message}");
    }
    for text in [
        r#"{"type":"pl"#,
        "",
        "[]",
        r#"[1,"play"]"#,
        r#" ["ping",null]"#,
        "null",
        r#"{"type":"ping","id":"x"}"#,
        &"[".repeat(9000),
    ] {
        ada.send(text).await;
        let reply = ada.next().await;
        assert_eq!((&reply["code"], reply.get("id")), (&json!("bad_request"), None));
    }
    ada.send(r#"{"type":"chat","id":99,"text":"half an emoji: \ud83d"}"#).await;
    assert_eq!(ada.next().await["id"], 99);
    assert_eq!(ada.back().await.room, before);
}

#[tokio::test]
async fn a_bad_frame_closes_its_connection_with_the_right_code() {
    let (server, mut ada, _bob) = start_tic_tac_toe().await;
    for (code, message) in
        [(1003, Message::binary(vec![1])), (1009, Message::text("a".repeat(99_999)))]
    {
        let mut peer = ada.back().await;
        peer.socket.send(message).await.unwrap();
        assert_eq!(peer.closed().await, code);
    }
    let (not_utf8, unmasked) = (&[0x81, 0x81, 0, 0, 0, 0, 0xff][..], &[0x81, 0x01, b'a'][..]);
    for (code, bytes) in [(1007, not_utf8), (1002, unmasked)] {
        let mut peer = ada.back().await;
        peer.socket.get_mut().write_all(bytes).await.unwrap();
        assert_eq!(peer.closed().await, code);
    }
    assert_eq!(server.get("/ws").await.status, 400);
    ada.play(0, square(0, 0)).await;
}

/// Repeats a request until it is refused.
async fn flood(peer: &mut Peer, request: Value) -> Value {
    for _ in 0..20_000 {
        let reply = peer.ask(request.clone()).await;
        if reply["type"] == "error" {
            return reply;
        }
    }
    panic!("{request} was never refused");
}

#[tokio::test]
async fn a_flood_slows_only_its_sender() {
    let server = Server::start_with(&[]).await;
    let (mut ada, mut bob) = pair(&server, tic_tac_toe()).await;
    for request in [json!({"type": "chat", "text": "spam"}), json!({"type": "ping"})] {
        let refusal = flood(&mut bob, request).await;
        assert!(refusal["code"] == "rate_limited" && refusal["retry_after_ms"].as_u64() > Some(0));
    }
    ada.play(0, square(0, 0)).await;
    ada.ok(json!({"type": "chat", "text": "Hush."})).await;
}

#[tokio::test]
async fn a_player_has_only_so_many_unfinished_rooms() {
    let server = Server::start_with(&[]).await;
    let mut ada = server.player("Ada").await;
    let refusal = flood(&mut ada, tic_tac_toe()).await;
    assert_eq!(refusal["message"], "You are in 50 unfinished rooms, the most allowed. Leave one.");
    ada.ok(json!({"type": "leave"})).await;
    ada.ok(tic_tac_toe()).await;
}
