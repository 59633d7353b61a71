//! `--password` and `--no-chat`.

use data_encoding::BASE64;

use super::*;

const PASSWORD: &str = "sésame: ouvre-toi";
const NEED_PASSWORD: [&str; 6] = [
    "GET /metrics",
    "GET /schema.json",
    "GET /api/matches",
    "GET /api/matches/none",
    "GET /api/standings/words",
    "POST /api/link",
];

async fn server_with_password() -> Server {
    Server::start_with(&["--password", PASSWORD]).await
}

async fn player(server: &Server, name: &str) -> Peer {
    Peer::greeted(&server.address, json!({"name": name, "password": PASSWORD})).await
}

/// Says hello with one wrong password after another, until the server stops judging them.
async fn guess_too_often(server: &Server, token: Value) -> Peer {
    let mut peer = Peer::connect(&server.address).await;
    for guess in 0..30 {
        let wrong = json!({"token": token, "password": guess.to_string()});
        if peer.ask(hello(wrong)).await["code"] == "rate_limited" {
            return peer;
        }
    }
    panic!("guesses are not limited");
}

#[tokio::test]
async fn every_kind_of_hello_needs_the_password_before_anything_is_made_or_spent() {
    let server = server_with_password().await;
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    assert_eq!(ada.welcome["server"]["password"], true);
    play_a_match(&mut ada, &mut bob).await;

    let (token, code) = (ada.welcome["token"].clone(), ada.ok(json!({"type": "transfer"})).await);
    let mut eve = Peer::connect(&server.address).await;
    for mut fields in [json!({}), json!({"token": token}), json!({"code": code["code"]})] {
        fields["name"] = json!("Eve");
        assert!(eve.refused("bad_password", hello(fields.clone())).await.contains("needs a"));
        fields["password"] = json!("sesame");
        assert!(eve.refused("bad_password", hello(fields)).await.contains("is not"));
    }
    eve.refused("hello_first", json!({"type": "list"})).await;

    let players = server.as_host(json!({"type": "players"})).await;
    assert!(players.text().contains("Ada") && !players.text().contains("Eve"));
    let welcome = eve.ok(hello(json!({"code": code["code"], "password": PASSWORD}))).await;
    assert_eq!(welcome["name"], "Ada");
    // A connection needs to give the password only once.
    eve.ok(hello(json!({"name": "Ada L"}))).await;
}

#[tokio::test]
async fn the_api_needs_the_password_and_the_page_does_not() {
    let server = server_with_password().await;
    for open in ["/", "/r/KXQT", "/web/index.html", "/healthz", "/readyz", "/api/server"] {
        assert_eq!(server.get(open).await.status, 200, "{open}");
    }
    assert_eq!(server.get("/api/server").await.json()["password"], true);

    let basic = |pair: &str| format!("Basic {}", BASE64.encode(pair.as_bytes()));
    let bearer = format!("bearer {PASSWORD}");
    for request in NEED_PASSWORD {
        let ask = async |with: &str| server.http(request, &[("Authorization", with)], "").await;
        for wrong in ["", "Basic !", &basic(PASSWORD), "Bearer sesame"] {
            let response = ask(wrong).await;
            assert_eq!(response.status, 401, "{request} with {wrong}");
            assert_eq!(response.json()["code"], "bad_password");
            assert!(!response.headers.contains_key("www-authenticate"));
        }
        for right in [&basic(&format!(":{PASSWORD}")), &basic(&format!("é:{PASSWORD}")), &bearer] {
            assert!([200, 400, 404].contains(&ask(right).await.status), "{request} with {right}");
        }
    }
    let as_host = [("Authorization", &*format!("Bearer {PASSWORD}"))];
    assert_eq!(server.http("POST /api/admin", &as_host, r#"{"type":"rooms"}"#).await.status, 401);
}

#[tokio::test]
async fn a_missing_password_is_not_a_guess() {
    let server = server_with_password().await;
    let mut peer = Peer::connect(&server.address).await;
    for _ in 0..30 {
        peer.refused("bad_password", hello(json!({"name": "Ada"}))).await;
        assert_eq!(server.get("/api/matches").await.status, 401);
    }
    player(&server, "Ada").await;
}

#[tokio::test]
async fn a_strangers_guesses_shut_out_strangers_but_not_players() {
    let server = server_with_password().await;
    let token = player(&server, "Ada").await.welcome["token"].as_str().unwrap().to_owned();
    let mut eve = guess_too_often(&server, json!("made up")).await;

    // If the right password were let in now, guessing could go on.
    eve.refused("rate_limited", hello(json!({"name": "Eve", "password": PASSWORD}))).await;
    let right = ("Authorization", &*format!("Bearer {PASSWORD}"));
    assert_eq!(server.http("GET /api/matches", &[right], "").await.status, 429);

    Peer::greeted(&server.address, json!({"token": token, "password": PASSWORD})).await;
    let as_ada = [right, (turnhall::protocol::history::TOKEN_HEADER, &token)];
    assert_eq!(server.http("GET /api/matches", &as_ada, "").await.status, 200);
}

#[tokio::test]
async fn the_known_players_at_an_address_share_one_allowance_of_guesses() {
    let server = server_with_password().await;
    let (ada, bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let right = json!({"token": bob.welcome["token"], "password": PASSWORD});
    let mut guesser = guess_too_often(&server, ada.welcome["token"].clone()).await;
    guesser.refused("rate_limited", hello(right)).await;
}

#[tokio::test]
async fn many_who_still_have_the_old_password_lock_nobody_out() {
    let mut server = server_with_password().await;
    let class = join_all((0..30).map(|_| player(&server, "Ada"))).await;
    server.restart_with(&["--password", "new"]).await;
    let known = class.iter().map(|pupil| json!({"token": pupil.welcome["token"]}));
    let devices: Vec<_> = known.chain(vec![json!({"name": "Late"}); 30]).collect();
    for (password, reply) in [(PASSWORD, "bad_password"), ("new", "welcome")] {
        for mut fields in devices.clone() {
            fields["password"] = json!(password);
            let answer = Peer::connect(&server.address).await.ask(hello(fields)).await;
            assert_eq!(answer.get("code").unwrap_or(&answer["type"]), reply);
        }
    }
}

#[tokio::test]
async fn a_password_that_is_known_to_be_wrong_is_called_wrong_even_beyond_the_limit() {
    let server = server_with_password().await;
    let mut eve = guess_too_often(&server, json!("made up")).await;
    eve.refused("bad_password", hello(json!({"name": "Eve", "password": "0"}))).await;
}

#[tokio::test]
async fn a_link_has_room_for_the_longest_password() {
    let password = "é".repeat(64);
    let server = Server::start_with(&["--password", &password]).await;
    let headers = [("Authorization", &*format!("Bearer {password}"))];
    let path = format!("/#code=BCDF-GHJK&password={}", "%C3%A9".repeat(64));
    let link = server.http("POST /api/link", &headers, &json!({"path": path}).to_string()).await;
    assert_eq!(link.json()["link"], format!("http://{}{path}", server.address));
    let longer = json!({"path": path.repeat(2)}).to_string();
    assert_eq!(server.http("POST /api/link", &headers, &longer).await.status, 400);
}

#[tokio::test]
async fn an_unusable_password_is_refused_and_none_is_ever_repeated() {
    for (password, cause) in [("", "empty"), (&*"xy".repeat(65), "128 bytes"), ("xy\n", "control")]
    {
        let error = Launch::new(&["--password", password]).error().await;
        assert!(error.contains(cause) && !error.contains("xy"), "{error}");
    }
    let mut help = Command::new(binary("turnhall-server"));
    let help = output(help.arg("--help").env("TURNHALL_PASSWORD", PASSWORD)).await.unwrap();
    assert!(help.contains("TURNHALL_PASSWORD") && !help.contains("sésame"), "{help}");
}

#[tokio::test]
async fn chat_can_be_turned_off() {
    let server = Server::start_with(&["--no-chat"]).await;
    let mut ada = server.player("Ada").await;
    assert_eq!(ada.welcome["server"]["no_chat"], true);
    ada.ok(tic_tac_toe()).await;
    let sentence = ada.refused("not_allowed", json!({"type": "chat", "text": "Hi"})).await;
    assert_eq!(sentence, "The host has turned chat off.");
    assert!(ada.received.iter().all(|message| message["type"] != "chat"));
}
