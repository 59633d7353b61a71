//! `--public-url` and `--trusted-proxy`, with the test in the proxy's place.

use super::*;

const FORWARDED: &str = "X-Forwarded-For";

#[tokio::test]
async fn the_public_url_is_in_links_and_is_an_allowed_origin() {
    let server = Server::start_with(&["--public-url", "HTTPS://Games.test:443/"]).await;
    let link = server.http("POST /api/link", &[], r#"{"path":"/r/KXQT"}"#).await;
    assert_eq!(link.json()["link"], "https://games.test/r/KXQT");
    Peer::connect_by(&Route::to(&server.address).with("Origin", "https://games.test")).await;
    assert_eq!(server.http("GET /ws", &[("Origin", "http://games.test")], "").await.status, 403);
}

#[tokio::test]
async fn a_malformed_url_or_proxy_is_refused() {
    for (flag, values) in [
        ("--public-url", ["games.test", "https://games.test/hall", "ftp://games.test"]),
        ("--trusted-proxy", ["localhost", "10.0.0.0/33", "*"]),
    ] {
        for value in values {
            let error = Launch::new(&[flag, value]).error().await;
            assert!(error.contains(flag) && error.contains(value), "{error}");
        }
    }
}

#[tokio::test]
async fn forwarded_headers_are_read_for_each_request_and_only_from_a_trusted_proxy() {
    for (proxy, is_believed) in [("127.0.0.0/8", true), ("127.0.0.2,::1", false)] {
        let server = Server::start_with(&["--password", "right", "--trusted-proxy", proxy]).await;
        let route = Route::to(&server.address).with("Connection", "keep-alive");
        let mut stream = route.open().await.unwrap();
        let mut ask = async |client: &str, password: &str| {
            let headers = [
                (FORWARDED, client),
                ("X-Forwarded-Proto", "https"),
                ("Authorization", &format!("Bearer {password}")),
            ];
            route.http_on(&mut stream, "POST /api/link", &headers, r#"{"path":"/"}"#).await
        };
        let link = ask("192.0.2.1", "right").await.json()["link"].clone();
        assert_eq!(link.as_str().unwrap().starts_with("https://"), is_believed);

        // The guesser makes up the first address, and the proxy adds the second.
        for n in 0..30 {
            ask(&format!("198.51.100.{n}, 192.0.2.1"), &format!("wrong {n}")).await;
        }
        assert_eq!(ask("192.0.2.1", "right").await.status, 429);
        assert_eq!(ask("192.0.2.2", "right").await.status, if is_believed { 200 } else { 429 });
    }
}

#[tokio::test]
async fn the_cap_on_connections_is_each_clients_and_not_the_proxys() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start_with(&["--trusted-proxy", "127.0.0.1"]).await;
    let [school, home] =
        ["192.0.2.1", "192.0.2.2"].map(|client| Route::to(&server.address).with(FORWARDED, client));
    let pupil = Peer::greeted_by(&school, json!({"name": "Ada"})).await;
    let _others = join_all((1..1000).map(|_| pupil.again())).await;
    assert_eq!(school.http("GET /healthz", &[], "").await.status, 503);
    Peer::greeted_by(&home, json!({"name": "Bob"})).await;
    assert_eq!(server.get("/healthz").await.status, 200);
}
