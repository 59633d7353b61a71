//! Rooms leaving memory and expiring, and the host's sleep.

use super::*;
use crate::limits::{DAY, MINUTE};
use crate::store::{Filter, Store};

async fn phases(server: &TestServer) -> Vec<String> {
    let rooms = server
        .store
        .find_rooms(Filter::Listed { before: None, phase: None, most: usize::MAX })
        .await;
    rooms.unwrap().iter().map(|room| format!("{:?}", room.phase)).collect()
}

#[tokio::test]
async fn an_idle_room_leaves_memory_and_loads_on_demand() {
    let server = TestServer::start();
    let (mut ada, mut bob) = server.pair(create()).await;
    ada.ok(json!({"type": "resign"})).await;
    ada.socket.close(None).await.unwrap();
    bob.socket.close(None).await.unwrap();
    server.unload_all().await;
    let back = ada.back().await;
    assert_eq!(
        (&back.room["outcome"], &back.room["seq"]),
        (&ada.room["outcome"], &ada.room["seq"])
    );
}

#[tokio::test]
async fn names_stay_held_for_those_who_were_out_and_while_the_room_is_out_of_memory() {
    let server = TestServer::start();
    let (mut ada, mut bob) = (server.player("Ada").await, server.player("Bob").await);
    ada.ok(json!({"type": "create", "game": "words", "seats": 4})).await;
    bob.enter("join", &ada).await;
    ada.ok(json!({"type": "lock", "locked": true})).await;
    bob.ok(json!({"type": "leave"})).await;
    ada.ok(json!({"type": "set_chat", "on": false})).await;
    bob.ok(json!({"type": "hello", "protocol": 1, "name": "Ada smells"})).await;
    ada.socket.close(None).await.unwrap();
    server.unload_all().await;
    bob.enter("join", &ada).await;
    assert_eq!(bob.room["seats"][1]["name"], "Bob");
}

#[tokio::test]
async fn an_unfinished_match_waits_a_week_and_outlives_its_room() {
    let server = TestServer::start();
    drop(server.pair(create()).await);
    server.unload_all().await;
    for (time, expected) in [
        (7 * DAY - 30 * MINUTE, &["Playing"][..]),
        (32 * MINUTE, &["Finished"]),
        (DAY - 30 * MINUTE, &["Finished"]),
        (32 * MINUTE, &[]),
    ] {
        server.skip(time);
        server.sweep().await;
        assert_eq!(phases(&server).await, expected);
    }
    let history = server.app.history.matches(&Default::default(), None).await;
    let reasons: Vec<_> = history.unwrap().matches.iter().map(|past| past.reason).collect();
    assert_eq!(reasons, [turnhall_protocol::Reason::Abandoned]);
}

#[tokio::test]
async fn a_room_that_someone_waits_in_does_not_expire() {
    let server = TestServer::start();
    let mut ada = server.player("Ada").await;
    ada.ok(create()).await;
    server.skip(DAY);
    server.sweep().await;
    assert_eq!(phases(&server).await, ["Waiting"]);
}

#[tokio::test]
async fn abandoned_rooms_leave_no_room_or_task_behind() {
    let server = TestServer::start();
    let tasks = || server.app.services.tasks.len();
    let mut peers = futures_util::future::join_all((0..200).map(|_| server.player("Ada"))).await;
    let idle = tasks();
    let abandon = async |peer: &mut Peer| {
        for _ in 0..51 {
            peer.ok(create()).await;
        }
        peer.ok(json!({"type": "leave"})).await;
    };
    futures_util::future::join_all(peers.iter_mut().map(abandon)).await;
    assert_eq!(phases(&server).await.len(), 10_000, "a room that everyone has left is not listed");

    server.unload_all().await;
    server.skip(59 * MINUTE);
    server.sweep().await;
    server.unload_all().await;
    let due = server.store.find_rooms(Filter::Due { by: Time::MAX / 2, most: 1 }).await;
    assert!(due.unwrap().is_empty());
    assert!(tasks() <= idle, "{} tasks, and {idle} before", tasks());
}

#[tokio::test]
async fn the_hosts_sleep_is_charged_to_nobody() {
    let server = TestServer::start();
    let mut create = create();
    create["turn_seconds"] = json!(600);
    let (mut ada, _bob) = server.pair(create).await;
    server.skip(DAY);
    ada.ok(json!({"type": "chat", "text": "Good morning."})).await;
    assert_eq!(ada.room["phase"], "playing");
    let fresh = ada.back().await.room["to_move"][0]["ms_left"].as_u64().unwrap();
    assert!(fresh > 500_000, "{fresh}");
}
