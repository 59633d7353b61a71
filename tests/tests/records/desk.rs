//! The host's desk: who gets in, and what it is told.

use turnhall_tests::{Response, Route, eventually};

use super::*;

async fn open_desk(server: &Server, key: &str) -> Response {
    server.http("POST /api/desk", &[], &json!({"key": key}).to_string()).await
}

async fn new_key(server: &Server) -> String {
    admin(server, json!({"type": "desk_key"})).await["key"].as_str().unwrap().to_owned()
}

async fn new_session(server: &Server) -> String {
    let opened = open_desk(server, &new_key(server).await).await;
    opened.json()["session"].as_str().unwrap().to_owned()
}

async fn post_as(server: &Server, proof: &str, path: &str, body: Value) -> Response {
    let bearer = format!("Bearer {proof}");
    server.http(&format!("POST {path}"), &[("Authorization", &bearer)], &body.to_string()).await
}

async fn overview_as(server: &Server, proof: &str) -> Response {
    post_as(server, proof, "/api/admin", json!({"type": "overview"})).await
}

#[tokio::test]
async fn a_key_works_once_and_its_session_outlasts_a_kill_but_not_a_new_host_token() {
    let mut server = Server::start().await;
    let (key, unused) = (new_key(&server).await, new_key(&server).await);
    let session = open_desk(&server, &key).await.json()["session"].as_str().unwrap().to_owned();
    assert_eq!(refusal(open_desk(&server, &key).await), "401 bad_token");
    assert_eq!(open_desk(&server, &server.host_token()).await.status, 200);
    let log = server.log_with("desk was opened").await;
    assert!([&key, &session, &server.host_token()].iter().all(|secret| !log.contains(*secret)));
    assert!(!session.contains(&server.host_token()));

    server.restart().await;
    assert_eq!(overview_as(&server, &session).await.status, 200);
    assert_eq!(refusal(open_desk(&server, &unused).await), "401 bad_token");
    std::fs::remove_file(server.data().join("host-token")).unwrap();
    server.restart().await;
    assert_eq!(refusal(overview_as(&server, &session).await), "401 bad_token");
}

#[tokio::test]
async fn the_password_a_players_token_and_another_servers_session_open_nothing() {
    let server =
        Server::start_with(&["--password", "sesame", "--allow-origin", "*", "--no-rate-limits"])
            .await;
    let ada = Peer::greeted(&server.address, json!({"name": "Ada", "password": "sesame"})).await;
    let (foreign, own) = (new_session(&Server::start().await).await, new_session(&server).await);
    let unsigned = &own[..=own.rfind('.').unwrap()];
    let requests = ["overview", "desk_key", "players"].map(|kind| json!({"type": kind}));
    for proof in ["", "sesame", ada.welcome["token"].as_str().unwrap(), &foreign, unsigned] {
        assert_eq!(refusal(open_desk(&server, proof).await), "401 bad_token");
        for request in requests.clone() {
            assert_eq!(
                refusal(post_as(&server, proof, "/api/admin", request).await),
                "401 bad_token"
            );
        }
        let backup = post_as(&server, proof, "/api/admin/backup", json!({})).await;
        assert_eq!(refusal(backup), "401 bad_token");
    }
    // A key is good only for a session, and a session is no key.
    assert_eq!(refusal(overview_as(&server, &new_key(&server).await).await), "401 bad_token");
    assert_eq!(refusal(open_desk(&server, &own).await), "401 bad_token");

    // Another site's page can have the host's browser send cookies, but no header without leave.
    let cookie = format!("session={own}; turnhall.desk={own}");
    let from_elsewhere = [("Origin", "http://other.test"), ("Cookie", &cookie)];
    let ordered = server.http("POST /api/admin", &from_elsewhere, r#"{"type":"overview"}"#).await;
    assert_eq!(refusal(ordered), "401 bad_token");
    for path in ["/api/admin", "/api/admin/backup", "/api/desk", "/api/remember"] {
        let leave = server.http(&format!("OPTIONS {path}"), &from_elsewhere, "").await;
        assert!(leave.status >= 400 && !leave.headers.contains_key("access-control-allow-origin"));
    }
}

#[tokio::test]
async fn a_player_is_online_until_their_last_connection_closes() {
    let server = Server::start().await;
    let (ada, _bob) = two_players(&server).await;
    let online = async || {
        let listed = admin(&server, json!({"type": "players", "online": true})).await;
        let count = admin(&server, json!({"type": "overview"})).await["online"].take();
        json!([
            column(&listed["players"], "name").as_array().unwrap().contains(&json!("Ada")),
            count
        ])
    };
    let mut second = ada.again().await;
    second.ok(hello(json!({"name": "Ada"}))).await;
    drop(ada);
    eventually("a close", async || server.metric("connections").await == 2.0).await;
    assert_eq!(online().await, json!([true, 2]));
    drop(second);
    eventually("Ada's going", async || online().await == json!([false, 1])).await;
    let found = admin(&server, json!({"type": "players", "search": "bob"})).await;
    assert_eq!(column(&found["players"], "online"), json!([true]));
    let both = json!({"type": "players", "search": "a", "online": true});
    assert_eq!(refusal(server.as_host(both).await), "400 bad_request");
}

#[tokio::test]
async fn the_overview_has_the_public_link_and_counts_a_device_behind_a_proxy() {
    let flags = "--public-url https://a.test --password s&1 --trusted-proxy 127.0.0.1";
    let server = Server::start_with(&Vec::from_iter(flags.split(' '))).await;
    let overview = async || admin(&server, json!({"type": "overview"})).await;
    assert_eq!(
        column(&overview().await["links"], "link"),
        json!(["https://a.test/#password=s%261"])
    );
    assert_eq!(overview().await["devices"], 0);
    let phone = Route::to(&server.address).with("X-Forwarded-For", "203.0.113.9");
    phone.http("GET /", &[], "").await;
    assert_eq!(overview().await["devices"], 1);
}

#[tokio::test]
async fn the_hosts_list_has_private_tournaments() {
    let server = Server::start().await;
    let mut ada = server.player("Ada").await;
    let create = with(tournament("words", "heats"), json!({"private": true, "title": "Ours"}));
    let code = ada.ok(create).await["tournament"].take();
    let listed = async || admin(&server, json!({"type": "rooms"})).await["tournaments"].take();
    assert_eq!(
        columns(&listed().await, &["code", "title", "entrants"]),
        json!([[code, "Ours", 0]])
    );
    admin(&server, json!({"type": "close", "room": code})).await;
    assert_eq!(listed().await, Value::Null);
}

#[tokio::test]
async fn a_downloaded_backup_restores_a_match_in_progress() {
    let mut server = Server::start().await;
    let (mut ada, mut bob) = two_players(&server).await;
    ada.ok(tic_tac_toe()).await;
    bob.enter("join", &ada).await;
    both_move(&mut ada, &mut bob).await;
    let backup =
        post_as(&server, &new_session(&server).await, "/api/admin/backup", json!({})).await;
    let directory = tempfile::TempDir::new().unwrap();
    std::fs::write(directory.path().join("turnhall.db"), backup.body).unwrap();
    server.restore(directory.path()).await;
    assert_eq!(ada.back().await.room["view"]["board"], json!(["XO.", "...", "..."]));
}

#[tokio::test]
async fn a_cookie_brings_back_its_player_until_they_are_erased() {
    let server = Server::start().await;
    let ada = server.player("Ada").await;
    let token = ada.welcome["token"].as_str().unwrap();
    let remember = async |header| server.http("POST /api/remember", &[header], "").await;
    let set = remember(("turnhall-token", token)).await;
    let (cookie, rules) = set.headers["set-cookie"].split_once("; ").unwrap();
    assert_eq!(rules, "Path=/api/remember; Max-Age=34560000; HttpOnly; SameSite=Strict");
    let expected = json!({"player": id(&ada), "name": "Ada", "token": token});
    assert_eq!(remember(("Cookie", cookie)).await.json(), expected);
    assert!(!remember(("turnhall-token", "x; Path=/")).await.headers.contains_key("set-cookie"));
    admin(&server, json!({"type": "erase", "player": id(&ada)})).await;
    assert_eq!(remember(("Cookie", cookie)).await.json(), json!({}));
}
