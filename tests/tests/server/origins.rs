//! Which pages may open a WebSocket.

use super::*;

/// Whether a page at the origin gets a WebSocket from a server that it addresses as `host`.
async fn upgrades(server: &Server, host: &str, origin: &str) -> bool {
    let headers = [&UPGRADE[..], &[("Host", host), ("Origin", origin)]].concat();
    let response = server.http("GET /ws", &headers, "").await;
    if response.status != 101 {
        assert_eq!(response.status, 403, "{origin} at {host}");
        assert!(response.text().contains("--allow-origin"));
    }
    response.status == 101
}

#[tokio::test]
async fn the_servers_own_page_is_let_in_however_its_address_is_spelled() {
    let server = Server::start().await;
    for (host, origin) in [
        ("hall.test:7878", "http://hall.test:7878"),
        ("Hall.TEST:7878", "HTTP://hALL.test:7878"),
        ("hall.test:80", "http://hall.test"),
        ("hall.test", "http://hall.test:80"),
        ("hall.test", "https://hall.test"),
        ("hall.test:443", "https://hall.test"),
        ("[::1]:7878", "http://[::1]:7878"),
        ("[::1]", "http://[0::1]"),
    ] {
        assert!(upgrades(&server, host, origin).await, "{origin} at {host}");
    }
}

#[tokio::test]
async fn another_site_is_refused() {
    let server = Server::start().await;
    for origin in [
        "http://other.test:7878",
        "http://hall.test",
        "http://hall.test:7879",
        "http://hall.test.other.test:7878",
        "http://other.test@hall.test:7878",
        "hall.test:7878",
        "http://é",
        "null",
        "",
    ] {
        assert!(!upgrades(&server, "hall.test:7878", origin).await, "{origin}");
    }
    assert!(!upgrades(&server, "hall.test:443", "http://hall.test").await);
}

#[tokio::test]
async fn the_host_can_allow_some_sites_or_all() {
    let two = "https://A.test:443/, http://b.test:81";
    let some = Server::start_with(&["--allow-origin", two, "--allow-origin", "app://c"]).await;
    let all = Server::start_with(&["--allow-origin", "*"]).await;
    for (origin, is_listed) in [
        ("https://a.test", true),
        ("http://b.test:81", true),
        ("app://c", true),
        ("http://hall.test", true),
        ("http://a.test", false),
        ("http://b.test", false),
        ("null", false),
    ] {
        assert_eq!(upgrades(&some, "hall.test", origin).await, is_listed, "{origin}");
        assert!(upgrades(&all, "hall.test", origin).await, "{origin}");
    }
}

#[tokio::test]
async fn a_refused_version_of_websocket_is_told_the_supported_one() {
    let server = Server::start().await;
    let headers = [&UPGRADE[..], &[("Sec-WebSocket-Version", "8")]].concat();
    let response = server.http("GET /ws", &headers, "").await;
    assert_eq!((response.status, &*response.headers["sec-websocket-version"]), (400, "13"));
}
