//! The client library against the real server.

use serde_json::json;
use turnhall::protocol::{Enter, ErrorCode, Play, Request, RoomState, View, build};
use turnhall::{Client, Config, LinkError, Update, Updates};
use turnhall_tests::{Hold, Launch, Proxy, Server, soon};

use crate::requests;

async fn connect(address: &str, name: &str) -> (Client, Updates) {
    soon("a welcome", Client::connect(Config::new(address.parse().unwrap(), name))).await.unwrap()
}

fn scorekeeper(seats: usize) -> Request {
    serde_json::from_value(requests::scorekeeper(seats)).unwrap()
}

/// Skips updates up to the first that `pick` takes.
async fn next_picked<T>(updates: &mut Updates, pick: impl Fn(Update) -> Option<T>) -> T {
    loop {
        if let Some(picked) = pick(soon("an update", updates.next()).await.unwrap()) {
            return picked;
        }
    }
}

async fn room_where(updates: &mut Updates, wanted: impl Fn(&RoomState) -> bool) -> RoomState {
    next_picked(updates, |update| match update {
        Update::Room(room) if wanted(&room) => Some(*room),
        _ => None,
    })
    .await
}

/// The pins of each ball on the first sheet.
fn balls(room: &RoomState) -> Vec<u8> {
    let Some(View::Bowling(view)) = &room.view else { return Vec::new() };
    view.sheets[0].frames.iter().flat_map(|frame| &frame.balls).map(|ball| ball.pins).collect()
}

async fn bowl(client: &Client, room: &RoomState, pins: u8) {
    let play = Request::Play(Play::new(room.to_move[0].turn, &json!({ "pins": pins })));
    soon("a reply", client.request(play)).await.unwrap();
}

/// Makes a request, and cuts the link once the server has answered it.
async fn losing_the_reply<T>(proxy: &Proxy, request: impl Future<Output = T>) -> T {
    proxy.hold(Hold::Replies);
    let cut = async {
        proxy.until_held().await;
        proxy.cut();
    };
    tokio::join!(soon("a reply", request), cut).0
}

#[tokio::test]
async fn a_room_and_a_ball_whose_replies_were_lost_each_count_once() {
    let server = Server::start().await;
    let proxy = Proxy::to(&server.address).await;
    let (ada, mut updates) = connect(&proxy.address, "Ada").await;

    losing_the_reply(&proxy, ada.enter(scorekeeper(1))).await.unwrap();
    assert_eq!(ada.rooms().await.unwrap().len(), 1);

    let room = room_where(&mut updates, |room| !room.to_move.is_empty()).await;
    losing_the_reply(&proxy, bowl(&ada, &room, 3)).await;
    next_picked(&mut updates, |update| matches!(update, Update::LinkLost(_)).then_some(())).await;
    bowl(&ada, &room_where(&mut updates, |room| balls(room) == [3]).await, 4).await;
    assert_eq!(balls(&room_where(&mut updates, |room| balls(room).len() > 1).await), [3, 4]);
}

#[tokio::test]
async fn after_a_shutdown_a_player_returns_to_the_seat_and_a_spectator_takes_none() {
    let mut server = Server::start().await;
    let (ada, mut ada_updates) = connect(&server.address, "Ada").await;
    let (cy, _cy_updates) = connect(&server.address, "Cy").await;
    let room = ada.enter(scorekeeper(2)).await.unwrap().room;
    cy.enter(Request::Watch(build!(Enter { room }))).await.unwrap();

    server.stop().await;
    let lost = |update| if let Update::LinkLost(cause) = update { Some(cause) } else { None };
    assert_eq!(next_picked(&mut ada_updates, lost).await, LinkError::Restarting);
    server.restart().await;

    let room = room_where(&mut ada_updates, |room| room.spectators == 1).await;
    assert_eq!((room.seats.len(), room.seats[0].online), (1, true));
    assert!(room.is_held_by(0, &ada.welcome().player));
}

#[tokio::test]
async fn a_match_is_finished_across_a_deploy() {
    let mut server = Server::start().await;
    let (ada, mut updates) = connect(&server.address, "Ada").await;
    ada.enter(scorekeeper(1)).await.unwrap();
    for ball in 0..12 {
        let room = room_where(&mut updates, |room| balls(room).len() == ball).await;
        if ball == 6 {
            server.stop().await;
            server.restart().await;
        }
        bowl(&ada, &room, 10).await;
    }
    assert_eq!(balls(&room_where(&mut updates, |room| room.outcome.is_some()).await), [10; 12]);
}

#[tokio::test]
async fn a_link_that_goes_dead_is_noticed_at_both_ends_and_restored_with_the_seat_kept() {
    let server = Launch::unlimited().timeout_ms("PING_AFTER", 5000).start().await;
    let (proxy, mut bob) = (Proxy::to(&server.address).await, server.player("Bob").await);
    let (ada, mut updates) = connect(&proxy.address, "Ada").await;
    let room = bob.ok(requests::scorekeeper(2)).await["room"].as_str().unwrap().to_owned();
    ada.enter(Request::Join(build!(Enter { room }))).await.unwrap();

    proxy.leave_half_open();
    proxy.hold(Hold::Everything);
    bob.play(0, json!({"pins": 7})).await;
    let lost = |update| if let Update::LinkLost(cause) = update { Some(cause) } else { None };
    let (cause, _) = tokio::join!(
        next_picked(&mut updates, lost),
        bob.until(|room| room["seats"][1]["online"] == false)
    );
    assert_eq!(cause, LinkError::Silent);

    proxy.hold(Hold::Nothing);
    let room = room_where(&mut updates, |room| balls(room) == [7]).await;
    assert!(room.is_held_by(1, &ada.welcome().player) && room.seats[1].online);
}

#[tokio::test]
async fn a_player_who_was_removed_while_disconnected_comes_back_outside_the_room() {
    let server = Server::start().await;
    let (proxy, mut bob) = (Proxy::to(&server.address).await, server.player("Bob").await);
    let (ada, mut updates) = connect(&proxy.address, "Ada").await;
    let room = bob.ok(requests::scorekeeper(3)).await["room"].as_str().unwrap().to_owned();
    ada.enter(Request::Join(build!(Enter { room }))).await.unwrap();

    proxy.hold(Hold::Everything);
    bob.ok(json!({"type": "remove", "player": ada.welcome().player})).await;
    proxy.cut();
    next_picked(&mut updates, |update| matches!(update, Update::Left(_)).then_some(())).await;
    assert_eq!(bob.back().await.room["seats"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_token_is_the_same_player_and_keeps_the_name() {
    let server = Server::start().await;
    let (ada, _) = connect(&server.address, "Ada").await;
    let mut config = Config::new(server.address.parse().unwrap(), "Someone else");
    config.token = Some(ada.welcome().token.clone());
    let (again, _) = Client::connect(config).await.unwrap();
    assert_eq!((&again.welcome().player, &*again.welcome().name), (&ada.welcome().player, "Ada"));
}

#[tokio::test]
async fn a_client_that_came_by_a_code_comes_back_by_its_token() {
    let mut server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let mut config = Config::new(server.address.parse().unwrap(), "Someone else");
    config.code = ada.ok(json!({"type": "transfer"})).await["code"].as_str().map(String::from);
    let (moved, _updates) = Client::connect(config).await.unwrap();
    assert_eq!(moved.welcome().name, "Ada");
    server.restart().await;
    soon("a reply", moved.request(Request::Ping)).await.unwrap();
}

#[tokio::test]
async fn a_client_stops_when_the_server_comes_back_without_its_data() {
    let mut server = Server::start().await;
    let (_ada, mut updates) = connect(&server.address, "Ada").await;
    server.kill().await;
    std::fs::remove_dir_all(server.data()).unwrap();
    server.restart().await;

    let closed = |update| if let Update::Closed(error) = update { Some(error) } else { None };
    assert_eq!(next_picked(&mut updates, closed).await.code(), Some(ErrorCode::BadToken));
    assert!(updates.next().await.is_none());
}

#[tokio::test]
async fn dropping_the_client_takes_its_seat_offline() {
    let server = Server::start().await;
    let (ada, _updates) = connect(&server.address, "Ada").await;
    let room = ada.enter(scorekeeper(2)).await.unwrap().room;
    let mut cy = server.player("Cy").await;
    cy.ok(json!({"type": "watch", "room": room})).await;
    assert_eq!(cy.room["seats"][0]["online"], true);
    drop(ada);
    cy.until(|room| room["seats"][0]["online"] == false).await;
}

#[tokio::test]
async fn after_a_backup_is_restored_the_client_takes_the_earlier_state_and_plays_on() {
    let mut server = Server::start().await;
    let (ada, mut updates) = connect(&server.address, "Ada").await;
    ada.enter(scorekeeper(1)).await.unwrap();
    bowl(&ada, &room_where(&mut updates, |room| !room.to_move.is_empty()).await, 3).await;
    let backup = server.back_up().await;
    bowl(&ada, &room_where(&mut updates, |room| balls(room) == [3]).await, 4).await;
    room_where(&mut updates, |room| balls(room) == [3, 4]).await;

    server.restore(backup.path()).await;
    bowl(&ada, &room_where(&mut updates, |room| balls(room) == [3]).await, 5).await;
    room_where(&mut updates, |room| balls(room) == [3, 5]).await;
}
