//! Becoming the same player on another device, by a one-time code.

use super::*;

async fn code(peer: &mut Peer) -> String {
    peer.ok(json!({"type": "transfer"})).await["code"].as_str().unwrap().to_owned()
}

/// The reply to a code on a new connection.
async fn redeem(server: &Server, code: &str) -> Value {
    Peer::connect(&server.address).await.ask(hello(json!({"code": code}))).await
}

#[tokio::test]
async fn a_code_gives_the_same_player_a_token_of_its_own() {
    let (mut server, mut ada, _bob) = start_tic_tac_toe().await;
    let reply = ada.ok(json!({"type": "transfer"})).await;
    let code = reply["code"].as_str().unwrap();
    assert_eq!(reply, json!({"type": "transfer_code", "code": code, "ms_left": 300_000}));
    assert_eq!(code.replace(|c| "BCDFGHJKMNPQRSTWXZ".contains(c), "x"), "xxxx-xxxx");

    server.restart().await;
    let typed = format!(" {} ", code.to_lowercase().replace('-', " – "));
    let mut phone = Peer::greeted(&server.address, json!({"code": typed})).await;
    assert_eq!(phone.welcome["name"], "Ada");
    assert_eq!(phone.welcome["rooms"], json!([ada.entered["room"]]));
    assert_ne!(phone.welcome["token"], ada.welcome["token"]);
    phone.enter("join", &ada).await;
    phone.play(0, square(1, 1)).await;

    server.restart().await;
    for device in [&ada, &phone] {
        assert_eq!(device.again().await.welcome["player"], ada.welcome["player"]);
    }
}

#[tokio::test]
async fn a_code_is_good_once_and_only_until_the_next() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let (old, new) = (code(&mut ada).await, code(&mut ada).await);
    let rivals = join_all([&new; 8].map(|code| redeem(&server, code))).await;
    assert_eq!(rivals.iter().filter(|reply| reply["type"] == "welcome").count(), 1);

    let mut phone = Peer::connect(&server.address).await;
    for bad in [&old, &new, "AAAA-AAAA", "", "小明"] {
        let message = phone.refused("bad_token", hello(json!({"code": bad}))).await;
        assert!(message.contains("wrong, used or expired"));
    }
    phone.refused("hello_first", json!({"type": "transfer"})).await;
}

#[tokio::test]
async fn a_hello_that_is_refused_for_another_cause_leaves_the_code_good() {
    let server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    let code = code(&mut ada).await;

    bob.refused("not_allowed", hello(json!({"code": code}))).await;
    let mut phone = Peer::connect(&server.address).await;
    phone.refused("bad_request", hello(json!({"code": code, "token": bob.welcome["token"]}))).await;
    phone.refused("bad_request", hello(json!({"code": code, "name": ""}))).await;
    phone.ok(hello(json!({"code": code, "name": "Ada L"}))).await;
    assert_eq!(ada.again().await.welcome["name"], "Ada L");
}

#[tokio::test]
async fn a_code_is_neither_stored_nor_logged() {
    let mut server = Server::start().await;
    let code = code(&mut server.player("Ada").await).await;
    redeem(&server, &code).await;
    server.log_with("player on another device").await;
    server.kill().await;
    let kept = server.log() + &crate::disk::stored_text(&server);
    assert!(kept.contains("Ada"));
    assert!(!kept.contains(&code) && !kept.contains(&code.replace('-', "")));
}

#[tokio::test]
async fn only_wrong_guesses_count_against_an_address() {
    let server = Server::start_with(&[]).await;
    let pupil = async |_| redeem(&server, &code(&mut server.player("Pupil").await).await).await;
    let class = join_all((0..40).map(pupil)).await;
    assert!(class.iter().all(|reply| reply["type"] == "welcome"), "{class:?}");

    let mut ada = server.player("Ada").await;
    let right = code(&mut ada).await;
    let guesses = join_all((0..40).map(|_| redeem(&server, "AAAA-AAAA"))).await;
    let count = |code: &str| guesses.iter().filter(|reply| reply["code"] == code).count();
    assert_eq!((count("bad_token"), count("rate_limited")), (20, 20));
    // If a right code were let through now, guessing could go on at any speed.
    let refusal = redeem(&server, &right).await;
    assert!(refusal["code"] == "rate_limited" && refusal["retry_after_ms"].is_u64(), "{refusal}");
    ada.again().await;
}
