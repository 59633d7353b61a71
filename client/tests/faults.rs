//! The library against a scripted server, for the faults that a real one cannot be told to have.

#![allow(clippy::unwrap_used)]

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio_tungstenite::{WebSocketStream, accept_async};
use turnhall::protocol::{Create, Enter, ErrorCode, Message, Request, Say, View, build};
use turnhall::{Client, Config, Error, LinkError, Update, Updates};

/// The server's end of one connection.
struct Peer(WebSocketStream<TcpStream>);

impl Peer {
    /// Accepts a connection and welcomes it. Also returns its `hello`.
    async fn accept(listener: &TcpListener) -> (Self, Value) {
        let mut peer = Self(accept_async(listener.accept().await.unwrap().0).await.unwrap());
        let server = json!({"id": "s", "name": "Hall", "version": "9"});
        let welcome = json!({"type": "welcome", "player": "p", "name": "Ada", "token": "secret",
            "server": server, "rooms": []});
        let hello = peer.answer(welcome).await;
        (peer, hello)
    }

    async fn read(&mut self) -> Value {
        serde_json::from_slice(&self.0.next().await.unwrap().unwrap().into_data()).unwrap()
    }

    async fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).await.unwrap();
    }

    /// Replies to the next request, and returns that without its number.
    async fn answer(&mut self, mut reply: Value) -> Value {
        let mut request = self.read().await;
        reply["id"] = request.as_object_mut().unwrap().remove("id").unwrap();
        self.send(reply).await;
        request
    }
}

async fn listen() -> (TcpListener, Config) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string().parse().unwrap();
    (listener, Config::new(address, "Ada"))
}

async fn connect(listener: &TcpListener, config: Config) -> (Peer, Client, Updates) {
    let (connected, (peer, _)) = tokio::join!(Client::connect(config), Peer::accept(listener));
    let (client, updates) = connected.unwrap();
    (peer, client, updates)
}

async fn start() -> (TcpListener, Peer, Client, Updates) {
    let (listener, config) = listen().await;
    let (peer, client, updates) = connect(&listener, config).await;
    (listener, peer, client, updates)
}

fn ask(client: &Client, request: Request) -> JoinHandle<Result<Message, Error>> {
    let client = client.clone();
    tokio::spawn(async move { client.request(request).await })
}

fn room(seq: u64) -> Value {
    json!({"type": "room", "code": "KXQT", "seq": seq, "game": "chess", "phase": "playing",
        "seats": [], "capacity": 2, "spectators": 0, "to_move": [], "view": {"fen": "8/8"}})
}

fn entered(chat_times: &[u64]) -> Value {
    let line = |at| json!({"name": "Bob", "player": "b", "text": "hi", "at": at});
    let chat: Vec<Value> = chat_times.iter().map(line).collect();
    json!({"type": "entered", "room": "KXQT", "room_id": "r1", "seated": false, "chat": chat})
}

fn refusal(code: &str) -> Value {
    json!({"type": "error", "code": code, "message": "No."})
}

/// The next updates, each as a word or two.
async fn take(updates: &mut Updates, count: usize) -> Vec<String> {
    let brief = |update| match update {
        Update::Room(room) => format!("room {}", room.seq),
        Update::Chat(chat) => format!("chat {}", chat.at),
        Update::Left(left) => format!("left {}", left.room),
        Update::LinkLost(_) => "lost".into(),
        Update::LinkRestored => "restored".into(),
        other => format!("{other:?}"),
    };
    updates.take(count).map(brief).collect().await
}

#[tokio::test]
async fn an_unanswered_request_is_sent_again_with_the_same_key_after_a_hello_by_token_alone() {
    let (listener, mut peer, client, _updates) = start().await;
    let asked = ask(&client, Request::Create(build!(Create { game: "chess".into() })));
    let key = peer.read().await["key"].take();
    assert!(key.is_string());
    drop(peer);

    let (mut peer, hello) = Peer::accept(&listener).await;
    assert_eq!(hello, json!({"type": "hello", "protocol": 1, "token": "secret", "patches": true}));
    assert_eq!(peer.answer(entered(&[])).await["key"], key);
    assert!(matches!(asked.await.unwrap(), Ok(Message::Entered(_))));
}

#[tokio::test]
async fn a_spectator_returns_as_one_by_room_id_and_hears_each_line_of_chat_once() {
    let (listener, mut peer, client, mut updates) = start().await;
    let asked = ask(&client, Request::Watch(build!(Enter { room: "kxqt".into() })));
    peer.answer(entered(&[1, 2])).await;
    asked.await.unwrap().unwrap();
    drop(peer);

    let (mut peer, _) = Peer::accept(&listener).await;
    let request = peer.answer(entered(&[1, 2, 3])).await;
    assert_eq!(request, json!({"type": "watch", "room": "KXQT", "room_id": "r1"}));
    assert_eq!(take(&mut updates, 5).await, ["chat 1", "chat 2", "lost", "chat 3", "restored"]);
    drop(peer);

    Peer::accept(&listener).await.0.answer(refusal("no_such_room")).await;
    assert_eq!(take(&mut updates, 3).await, ["lost", "left KXQT", "restored"]);
}

#[tokio::test]
async fn older_states_are_dropped_and_unknown_messages_games_and_codes_survived() {
    let (_listener, mut peer, client, mut updates) = start().await;
    for message in [room(5), room(4), json!({"type": "fireworks"}), json!([]), room(5), room(6)] {
        peer.send(message).await;
    }
    assert_eq!(take(&mut updates, 2).await, ["room 5", "room 5"]);
    let Some(Update::Room(last)) = updates.next().await else { panic!("no third state") };
    assert_eq!((last.seq, last.view), (6, Some(View::Unknown(json!({"fen": "8/8"})))));

    let (reply, _) = tokio::join!(client.request(Request::Ping), peer.answer(refusal("eclipse")));
    assert_eq!(reply.unwrap_err().code(), Some(ErrorCode::Unknown));
    let odd = json!({"type": "rooms", "rooms": 7});
    let (reply, _) = tokio::join!(client.rooms(), peer.answer(odd));
    assert!(matches!(reply, Err(Error::NotUnderstood)));
}

#[tokio::test]
async fn a_reply_gets_through_while_nobody_reads_the_updates() {
    let (_listener, mut peer, client, updates) = start().await;
    let asked = ask(&client, Request::Ping);
    for seq in 0..2000 {
        peer.send(room(seq)).await;
    }
    peer.answer(json!({"type": "ok"})).await;
    assert_eq!(asked.await.unwrap().unwrap(), Message::Ok);

    drop(client);
    let kept: Vec<Update> = updates.collect().await;
    assert!(
        kept.len() < 2000 && matches!(kept.last(), Some(Update::Room(last)) if last.seq == 1999)
    );
}

#[tokio::test]
async fn a_request_is_repeated_while_the_server_says_to_try_later() {
    let (_listener, mut peer, client, _updates) = start().await;
    let asked = ask(&client, Request::Start(Default::default()));
    for reply in [refusal("unavailable"), refusal("rate_limited"), json!({"type": "ok"})] {
        assert_eq!(peer.answer(reply).await, json!({"type": "start"}));
    }
    assert_eq!(asked.await.unwrap().unwrap(), Message::Ok);
}

#[tokio::test]
async fn an_oversized_request_is_refused_without_being_sent() {
    let (_listener, mut peer, client, _updates) = start().await;
    let speech = Request::Chat(build!(Say { text: "a".repeat(5000) }));
    assert!(matches!(client.request(speech).await, Err(Error::TooLong)));
    let _asked = ask(&client, Request::Ping);
    assert_eq!(peer.read().await["type"], "ping");
}

#[tokio::test]
async fn every_page_of_rooms_is_fetched() {
    let (_listener, mut peer, client, _updates) = start().await;
    let page = |code: &str, next: Option<&str>| {
        let room =
            json!({"code": code, "game": "chess", "phase": "waiting", "names": [], "free": 1});
        json!({"type": "rooms", "rooms": [room], "next": next})
    };
    let (rooms, second) = tokio::join!(client.rooms(), async {
        peer.answer(page("BBBB", Some("on"))).await;
        peer.answer(page("CCCC", None)).await
    });
    assert_eq!(second, json!({"type": "list", "after": "on"}));
    assert_eq!(rooms.unwrap().iter().map(|room| &room.code).collect::<Vec<_>>(), ["BBBB", "CCCC"]);
}

#[tokio::test]
async fn a_client_out_of_patience_says_why_and_stops() {
    let (listener, mut config) = listen().await;
    config.give_up_after = Some(Duration::ZERO);
    let (peer, client, mut updates) = connect(&listener, config).await;
    drop(peer);
    drop(listener.accept().await);

    assert_eq!(take(&mut updates, 1).await, ["lost"]);
    assert!(matches!(updates.next().await, Some(Update::Closed(Error::Unreachable { .. }))));
    assert!(matches!(client.request(Request::Ping).await, Err(Error::Closed)));
}

#[tokio::test]
async fn a_failure_to_connect_names_the_address_and_the_cause() {
    for (response, expected) in [
        ("HTTP/1.1 404 Not Found\r\n\r\n", LinkError::NotTurnhall),
        ("SSH-2.0-OpenSSH_9.6\r\n", LinkError::NotTurnhall),
        ("HTTP/1.1 503 Service Unavailable\r\n\r\n", LinkError::Busy),
    ] {
        let (listener, config) = listen().await;
        let message = format!("Cannot connect to {}: {expected}.", config.address);
        let (connected, _stream) = tokio::join!(Client::connect(config), async {
            let mut stream = listener.accept().await.unwrap().0;
            stream.read_u8().await.unwrap();
            stream.write_all(response.as_bytes()).await.unwrap();
            stream
        });
        assert_eq!(connected.unwrap_err().to_string(), message);
    }
}
