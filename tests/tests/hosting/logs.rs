//! `--log-format` and `--log-level`.

use super::*;

const FORGERY: &str = "x\n2026-01-01T00:00:00Z ERROR forged\"}\n{\"message\":\"forged";

/// Uses every kind of secret, rightly and wrongly, and gives them with the log and one player.
async fn busy_log(format: &str) -> (String, Vec<String>, Peer) {
    let flags = ["--password", "sesame", "--log-level", "trace", "--log-format", format];
    let server = Server::start_with(&flags).await;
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

    let host = host_token(&server);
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
    (server.log(), secrets, ada)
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
    let (usual, quiet) =
        (Server::start().await, Server::start_with(&["--log-level", "warn"]).await);
    for server in [&usual, &quiet] {
        server.player("Ada").await;
    }
    assert!(usual.log().contains("new player") && !usual.log().contains("DEBUG"));
    assert!(!quiet.log().contains("INFO"));
}
