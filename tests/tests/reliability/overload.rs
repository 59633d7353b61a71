//! Bad frames, floods and too many connections, against a server that has little memory.

use std::net::IpAddr;

use futures_util::future::{join_all, select};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;
use turnhall_tests::Route;

use super::*;

/// The system refuses the server any more than 256 MiB.
const MEMORY_CAP: &str = "--data=268435456";

fn capped() -> Launch {
    rlimit::increase_nofile_limit(8192).unwrap();
    Launch::default().under(&["prlimit", MEMORY_CAP])
}

fn route_from(server: &Server, host: u8) -> Route {
    Route::to(&server.address).from(&IpAddr::from([127, 0, 0, host]).to_string())
}

/// A masked frame. `head` holds its last-fragment bit and its opcode.
fn frame(head: u8, payload: &[u8]) -> Vec<u8> {
    let length = match u16::try_from(payload.len()).unwrap() {
        short @ ..126 => vec![0x80 | short as u8],
        long => [&[0xfe][..], &long.to_be_bytes()].concat(),
    };
    [&[head][..], &length, &[0; 4], payload].concat()
}

#[tokio::test]
async fn a_broken_frame_or_message_gets_its_close_code_and_touches_nobody_else() {
    let server = capped().start().await;
    let mut ada = bowler(&server).await;
    let endless = [frame(0x01, b"["), frame(0x00, &[b' '; 4096]).repeat(5)].concat();
    for (code, bytes) in [
        (1002, frame(0x80, b"a fragment of nothing")),
        (1002, [frame(0x01, b"{"), frame(0x81, b"{}")].concat()),
        (1002, frame(0xc1, b"a reserved bit")),
        (1002, frame(0x09, b"a ping in fragments")),
        (1003, frame(0x82, b"{}")),
        (1007, [frame(0x01, b"\"\xe6\x9d"), frame(0x80, b"\"")].concat()),
        (1009, endless),
        (1009, [&[0x81, 0xff][..], &(1u64 << 62).to_be_bytes(), &[0; 4]].concat()),
    ] {
        let mut peer = ada.back().await;
        peer.socket.get_mut().write_all(&bytes).await.unwrap();
        assert_eq!(peer.closed().await, code, "{:?}", &bytes[..8]);
    }

    let mut peer = ada.back().await;
    for opening in ["[", r#"{"a":"#] {
        let deep = format!(r#"{{"id":9,"type":"play","turn":1,"action":{}"#, opening.repeat(3000));
        peer.send(&deep).await;
        while peer.next().await["code"] != "bad_request" {}
    }
    // The connection drops half way through a message.
    peer.socket.get_mut().write_all(&frame(0x81, br#"{"type":"resign"}"#)[..12]).await.unwrap();
    drop(peer);

    let line = r#"{"type":"chat","text":"Zo\u202eë \u001b李 🎳"}"#.as_bytes();
    let last = line.len() - 1;
    let head = |index| if index == 0 { 0x01 } else { 0x80 * u8::from(index == last) };
    let bytewise = line.iter().enumerate().flat_map(|(index, &byte)| frame(head(index), &[byte]));
    ada.socket.get_mut().write_all(&Vec::from_iter(bytewise)).await.unwrap();
    ada.play(0, json!({"pins": 7})).await;
    assert!(ada.received.iter().any(|message| message["text"] == "Zoë 李 🎳"));
}

#[tokio::test]
async fn sockets_that_never_get_as_far_as_hello_are_closed_however_they_stall() {
    let server = capped().timeout_ms("HANDSHAKE", 5000).start().await;
    let half_a_message = &frame(0x81, &[b' '; 16_000])[..15_000];
    let stall = async |n: usize| {
        let route = route_from(&server, 2 + (n % 2) as u8);
        let (mut stream, bytes) = match n % 3 {
            0 => (route.open().await.unwrap(), &b""[..]),
            1 => (route.open().await.unwrap(), &b"GET /ws HTTP/1.1\r\nHost: a\r\n"[..]),
            _ => (Peer::connect_by(&route).await.socket.into_inner(), half_a_message),
        };
        stream.write_all(bytes).await.unwrap();
        let _ = soon("the server to close it", stream.read_to_end(&mut Vec::new())).await;
    };
    let pinger = async {
        let mut peer = Peer::connect(&server.address).await;
        while peer.socket.send(Message::Ping("".into())).await.is_ok()
            && peer.socket.next().await.is_some_and(|it| it.is_ok_and(|it| it.is_pong()))
        {}
    };
    let play = async { bowler(&server).await.play(0, json!({"pins": 7})).await };
    tokio::join!(join_all((0..1500).map(stall)), soon("the end of the pings", pinger), play);
}

/// Repeats a request until it is refused for its rate, and gives the refusal's message. With
/// `reconnects`, each is sent on a new connection.
async fn flood(peer: &mut Peer, request: &Value, reconnects: bool) -> String {
    for _ in 0..5000 {
        let reply = peer.ask(request.clone()).await;
        if reply["code"] == "rate_limited" {
            return reply["message"].as_str().unwrap().to_owned();
        } else if reconnects {
            *peer = peer.again().await;
        }
    }
    panic!("{request} was never slowed");
}

/// Sends as fast as the server reads, for ever.
async fn send_forever(peer: Peer, message: Message) {
    let (mut sink, stream) = peer.socket.split();
    let sending = async {
        while sink.send(message.clone()).await.is_ok() {
            tokio::task::yield_now().await
        }
    };
    tokio::join!(sending, stream.count());
}

#[tokio::test]
async fn floods_slow_only_their_senders_while_a_class_of_sixty_at_the_same_address_plays() {
    let server = capped().start().await;
    let guess = json!({"type": "watch", "room": "ZZZZZZ"});
    let mut floods = Vec::new();
    for (request, reconnects) in [
        (json!({"type": "list"}), false),
        (json!({"type": "chat", "text": "spam"}), false),
        (json!({"type": "transfer"}), true),
        (scorekeeper(2), true),
        (guess, true),
    ] {
        let mut flooder = bowler(&server).await;
        flood(&mut flooder, &request, reconnects).await;
        floods.push(send_forever(flooder, Message::text(request.to_string())));
    }
    floods.push(send_forever(server.player("Eve").await, Message::Ping("".into())));

    // A refusal of any kind fails these players.
    let play_match = async |_| {
        let (mut ada, mut bob) = pair(&server, scorekeeper(2)).await;
        bob.ok(json!({"type": "chat", "text": "Good luck!"})).await;
        for _ in 0..12 {
            ada.play(0, json!({"pins": 10})).await;
            bob.play(1, json!({"pins": 10})).await;
        }
        assert_eq!(bob.room["phase"], "finished");
    };
    let (class, floods) = (join_all((0..30).map(play_match)), join_all(floods));
    let first = select(Box::pin(class), Box::pin(floods)).await;
    assert!(matches!(first, futures_util::future::Either::Left(_)), "the floods ended early");
}

#[tokio::test]
async fn a_flood_of_new_players_or_rooms_stops_at_its_own_address() {
    let server = capped().start().await;
    let (route, hello) = (route_from(&server, 2), hello(json!({"name": "Eve"})));
    let mut flooders = Vec::new();
    let refusal = loop {
        let mut flooder = Peer::connect_by(&route).await;
        match flooder.ask(hello.clone()).await {
            reply if reply["type"] == "error" => break reply,
            _ => flooders.push(flooder),
        }
    };
    assert_eq!(refusal["message"], "Too many new players at this address: slow down.");
    let create = scorekeeper(2);
    let refusals =
        join_all(flooders.iter_mut().map(|flooder| flood(flooder, &create, false))).await;
    assert!(refusals.iter().any(|it| it == "Too many new rooms at this address: slow down."));
    bowler(&server).await.play(0, json!({"pins": 7})).await;
}

#[tokio::test]
async fn at_the_limit_on_open_files_newcomers_are_told_so_and_matches_go_on() {
    let server = Launch::default().under(&["prlimit", MEMORY_CAP, "--nofile=64:400"]).start().await;
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", server.id())).unwrap();
    let files = limits.lines().find(|line| line.starts_with("Max open files")).unwrap();
    assert_eq!(files.split_whitespace().nth(3), Some("400"), "it raises its own soft limit");

    let mut ada = bowler(&server).await;
    let mut crowd = Vec::new();
    // 128 files are kept back, and Ada has one place.
    for _ in 0..400 - 128 - 1 {
        crowd.push(server.player("Cy").await);
    }
    let refusal = server.get("/ws").await;
    assert_eq!((refusal.status, &*refusal.headers["retry-after"]), (503, "5"));
    assert!(refusal.text().contains("as many connections as it can take"));

    // These are more silent sockets than the server has files. It closes the last at once.
    let route = route_from(&server, 2);
    let mut silent = Vec::new();
    for _ in 0..400 {
        silent.push(route.open().await.unwrap());
    }
    let _ = soon("a close", silent.last_mut().unwrap().read_to_end(&mut Vec::new())).await;
    assert!(!server.log().contains("cannot accept"));
    ada.play(0, json!({"pins": 7})).await;

    drop(silent);
    for mut peer in crowd {
        peer.socket.close(None).await.unwrap();
        peer.socket.count().await;
    }
    server.player("Dee").await.enter("watch", &ada).await;
}

#[tokio::test]
async fn a_word_list_over_the_limit_is_called_that_even_where_memory_is_short() {
    let (list, data) = (tempfile::NamedTempFile::new().unwrap(), tempfile::TempDir::new().unwrap());
    list.as_file().set_len(1 << 30).unwrap();
    for list in [list.path(), "/dev/zero".as_ref()] {
        let mut server = tokio::process::Command::new("prlimit");
        server.arg(MEMORY_CAP).arg(turnhall_tests::binary("turnhall-server"));
        server
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data.path())
            .arg("--words")
            .arg(list);
        let complaint = String::from_utf8(server.output().await.unwrap().stderr).unwrap();
        assert!(complaint.ends_with("It is over 64 MiB.\n"), "{complaint}");
    }
}
