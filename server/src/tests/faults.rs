//! Nothing is shown that the store does not have.

use super::faulty_store::Fault;
use super::*;

const CENTRE: &str = r#"{"row": 1, "col": 1}"#;

async fn first_move(ada: &mut Peer) -> Value {
    ada.request_for(0, CENTRE.parse().unwrap()).await
}

/// The room's `seq`, once everything already queued for this connection has come.
async fn seen(peer: &mut Peer) -> u64 {
    peer.ok(json!({"type": "ping"})).await;
    peer.room["seq"].as_u64().unwrap()
}

#[tokio::test]
async fn nothing_is_published_before_its_commit() {
    let server = TestServer::start();
    let (mut ada, mut bob) = server.pair(create()).await;
    let (mut adas_other, mut watcher) = (ada.back().await, server.player("Cy").await);
    watcher.enter("watch", &ada).await;
    let before = seen(&mut ada).await;

    let (stalled, release) = server.store.stall();
    let play = first_move(&mut ada).await;
    let mut reply = tokio::spawn(async move { (ada.ok(play).await, ada) });
    soon("the append", stalled).await.unwrap();

    for peer in [&mut bob, &mut adas_other, &mut watcher] {
        assert_eq!(seen(peer).await, before);
    }
    server.pair(create()).await;
    assert!(!reply.is_finished(), "the mover was answered while other rooms went on");

    release.send(()).unwrap();
    let (_, mut ada) = soon("the reply", &mut reply).await.unwrap();
    for peer in [&mut ada, &mut bob, &mut adas_other, &mut watcher] {
        assert_eq!(seen(peer).await, before + 1);
    }
}

#[tokio::test]
async fn a_move_that_was_not_stored_is_never_shown_and_can_be_made_again() {
    let server = TestServer::start();
    let (mut ada, mut bob) = server.pair(create()).await;
    let (before, play) = (seen(&mut bob).await, first_move(&mut ada).await);
    server.store.inject(Fault::FailUnwritten);
    ada.refused("unavailable", play.clone()).await;
    bob.ok(json!({"type": "chat", "text": "this reloads the room"})).await;
    assert_eq!(seen(&mut bob).await, before);
    ada.ok(play).await;
    assert_eq!(seen(&mut bob).await, before + 1);
}

#[tokio::test]
async fn a_move_whose_fate_was_unknown_comes_to_light_by_itself_and_counts_once() {
    let server = TestServer::start();
    let (mut ada, mut bob) = server.pair(create()).await;
    let (before, play) = (seen(&mut bob).await, first_move(&mut ada).await);
    server.store.inject(Fault::FailWritten);
    ada.refused("unavailable", play.clone()).await;
    bob.until(|room| room["seq"] == before + 1).await;
    ada.ok(play).await;
    assert_eq!(seen(&mut bob).await, before + 1);
}

#[tokio::test]
async fn a_panic_ends_only_its_own_room_and_that_room_can_be_entered_again() {
    let server = TestServer::start();
    let (mut ada, mut bob) = server.pair(create()).await;
    let (mut other, _opponent) = server.pair(create()).await;
    let play = first_move(&mut ada).await;
    server.store.inject(Fault::Panic);
    ada.send(&play.to_string()).await;
    assert_eq!(bob.closed().await, 1011);
    other.play(0, CENTRE.parse().unwrap()).await;
    ada.back().await.ok(play).await;
}

#[tokio::test]
async fn a_room_whose_write_failed_waits_until_one_succeeds() {
    let server = TestServer::start();
    let (mut ada, _bob) = server.pair(create()).await;
    let play = first_move(&mut ada).await;
    server.store.inject(Fault::FailAll);
    ada.refused("unavailable", play.clone()).await;
    // If the room ran, its clock would too. Chat needs no write, so it shows that it does not.
    ada.refused("unavailable", json!({"type": "chat", "text": "Anyone?"})).await;
    server.store.inject(Fault::None);
    ada.ok(play).await;
}
