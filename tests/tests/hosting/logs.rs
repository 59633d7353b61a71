//! `--log-format` and `--log-level`.

use super::*;

const FORGERY: &str = "x\n2026-01-01T00:00:00Z ERROR forged\"}\n{\"message\":\"forged";

/// Uses every kind of secret, rightly and wrongly. Gives the log, the secrets and one player.
async fn busy_log(format: &str) -> (String, Vec<String>, Peer) {
    let flags = ["--password", "sesame", "--log-level", "trace", "--log-format", format];
    let mut server = Server::start_with(&flags).await;
    let enter = async |mut fields: Value| {
        fields["password"] = json!("sesame");
        Peer::greeted(&server.address, fields).await
    };
    let (mut ada, mut bob) =
        (enter(json!({"name": "Ada"})).await, enter(json!({"name": "Bob"})).await);
    play_a_match(&mut ada, &mut bob).await;
    let code = ada.ok(json!({"type": "transfer"})).await["code"].clone();
    let moved = enter(json!({"code": code})).await;
    enter(json!({"token": ada.welcome["token"], "name": &FORGERY[..35]})).await;

    let mut eve = Peer::connect(&server.address).await;
    eve.refused("bad_password", hello(json!({"name": "Eve", "password": "sesame2"}))).await;
    eve.refused("bad_request", json!({"type": "hello", "protocol": "sesame"})).await;
    ada.ok(json!({"type": "chat", "text": FORGERY})).await;
    ada.refused("bad_request", json!({"type": "create", "game": FORGERY})).await;
    ada.refused("bad_request", json!({"type": FORGERY})).await;

    let host = server.host_token();
    let rename = json!({"type": "rename", "player": bob.welcome["player"], "name": "a\nforged"});
    for (request, secret, body) in [
        ("POST /api/admin", &*host, rename),
        ("POST /api/link", "sesame", json!({"path": "/#password=sesame"})),
    ] {
        let headers = [("Authorization", &*format!("Bearer {secret}"))];
        assert_eq!(server.http(request, &headers, &body.to_string()).await.status, 200);
    }

    let secrets = [&ada.welcome["token"], &bob.welcome["token"], &moved.welcome["token"], &code];
    let mut secrets = secrets.map(|secret| secret.as_str().unwrap().to_owned()).to_vec();
    secrets.extend([secrets[3].replace('-', ""), host, "sesame".into()]);
    (server.stop().await, secrets, ada)
}

#[tokio::test]
async fn the_fullest_log_holds_no_secret_and_nothing_that_a_user_wrote() {
    for format in ["text", "json"] {
        let (log, secrets, _) = busy_log(format).await;
        assert!(log.contains("TRACE") && log.contains("wrong guess"), "{log}");
        for unwanted in secrets.iter().map(String::as_str).chain(["forged", "tungstenite"]) {
            assert!(!log.contains(unwanted), "{unwanted} is in:\n{log}");
        }
    }
}

#[tokio::test]
async fn each_json_line_is_an_object_and_moves_name_their_room_and_player() {
    let (log, _, ada) = busy_log("json").await;
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let is_adas_move = |line: &Value| {
        line["message"] == "move"
            && line["room"] == ada.entered["room_id"]
            && line["player"] == ada.welcome["player"]
    };
    assert_eq!(lines.filter(is_adas_move).count(), 3, "{log}");
}

#[tokio::test]
async fn the_level_chooses_what_is_logged() {
    let (mut usual, mut quiet) =
        (Server::start().await, Server::start_with(&["--log-level", "warn"]).await);
    for server in [&usual, &quiet] {
        server.player("Ada").await;
    }
    let (usual, quiet) = (usual.stop().await, quiet.stop().await);
    assert!(usual.contains("new player") && !usual.contains("DEBUG"));
    assert!(!quiet.contains("INFO"));
}

/// A server whose standard error is a named pipe that nobody reads, and which has logged far more
/// than the pipe and the queue hold.
#[cfg(unix)]
async fn server_with_unread_log() -> (Server, Peer) {
    use futures_util::SinkExt;
    let wrapper = ["sh", "-c", r#"mkfifo pipe && exec "$@" 2<>pipe"#, "sh"];
    let server = Launch::unlimited().flags(&["--log-level", "debug"]).under(&wrapper).start().await;
    let mut ada = server.player("Ada").await;
    // The 10,000 requests go in batches, which costs far less than a round trip for each.
    for _ in 0..100 {
        for _ in 0..100 {
            ada.socket.feed(r#"{"type":"resign"}"#.into()).await.unwrap();
        }
        ada.socket.flush().await.unwrap();
        for _ in 0..100 {
            assert_eq!(ada.next().await["code"], "not_in_room");
        }
    }
    (server, ada)
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_neither_a_match_nor_a_stop() {
    let (mut server, mut ada) = server_with_unread_log().await;
    play_a_match(&mut ada, &mut server.player("Bob").await).await;
    server.stop().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_is_read_again_says_how_many_lines_were_dropped() {
    use tokio::io::{AsyncBufReadExt, BufReader};
    let (server, _ada) = server_with_unread_log().await;
    let pipe = tokio::net::unix::pipe::OpenOptions::new();
    let pipe = pipe.open_receiver(server.data().with_file_name("pipe")).unwrap();
    let (mut lines, mut kept) = (BufReader::new(pipe).lines(), 0);
    let dropped: usize = loop {
        let line = soon("a line", lines.next_line()).await.unwrap().unwrap();
        kept += usize::from(line.contains("refused"));
        if let Some((_, total)) = line.split_once("dropped while nothing read them total=") {
            break total.parse().unwrap();
        }
    };
    assert!(dropped > 0 && kept + dropped >= 10_000, "{kept} kept and {dropped} dropped");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_serves_even_if_its_banner_cannot_be_printed_yet() {
    let mut server = Server::start().await;
    server.kill().await;
    let full =
        r#"mkfifo pipe && exec 3<>pipe; dd if=/dev/zero of=pipe oflag=nonblock; exec "$@" >&3"#;
    let mut command = Command::new("sh");
    command.args(["-c", full, "sh"]).arg(binary("turnhall-server")).current_dir(server.data());
    command.args(["--listen", &server.address, "--data", "."]).stderr(std::process::Stdio::null());
    let _process = command.kill_on_drop(true).spawn().unwrap();
    let is_listening = async || std::net::TcpStream::connect(&server.address).is_ok();
    eventually("the port", is_listening).await;
    assert_eq!(server.get("/healthz").await.status, 200);
}
