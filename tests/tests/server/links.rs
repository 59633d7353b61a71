//! Links to share, and their QR codes.

use turnhall_tests::Response;

use super::*;

async fn ask(server: &Server, host: &str, body: &str) -> Response {
    let headers = [("Host", host), ("Content-Type", "application/json")];
    server.http("POST /api/link", &headers, body).await
}

#[tokio::test]
async fn a_link_has_the_requests_host_and_comes_with_its_qr_code() {
    let mut server = Server::start().await;
    // A server that listens on loopback has no better address to offer.
    for host in ["hall.test:7878", "hall.test", "[fd00::5]:1", "localhost:1", &server.address] {
        for path in ["/r/KXQT", "/", "/#code=BCDF-GHJK"] {
            let answer = ask(&server, host, &json!({"path": path}).to_string()).await.json();
            assert_eq!(answer["link"], format!("http://{host}{path}"));
            let qr = answer["qr"].as_str().unwrap();
            assert!(qr.starts_with("<svg ") && qr.ends_with("</svg>"), "{qr}");
        }
    }
    assert!(!server.stop().await.contains("BCDF"));
}

#[tokio::test]
async fn a_bad_path_body_or_host_is_refused_with_its_cause() {
    let server = Server::start().await;
    let path = |path: &str| json!({"path": path}).to_string();
    for (host, body, cause) in [
        ("hall.test", path(""), "one slash"),
        ("hall.test", path("@other.test/"), "one slash"),
        ("hall.test", path("//other.test"), "one slash"),
        ("hall.test", path("/\\other.test"), "one slash"),
        ("hall.test", path("/a b"), "visible ASCII"),
        ("hall.test", path("/\u{202e}\n"), "visible ASCII"),
        ("hall.test", path(&"/r".repeat(101)), "at most 200"),
        ("hall.test", path(&"/r".repeat(1100)), "body is too long"),
        ("hall.test", "{}".into(), "missing field `path`"),
        ("hall.test", String::new(), "Send JSON"),
        ("hall.test/x", path("/"), "Host"),
        ("hall.test:99999", path("/"), "Host"),
    ] {
        let response = ask(&server, host, &body).await;
        assert_eq!(response.status, 400, "{body}");
        assert!(response.text().contains(cause), "{body} got {}", response.text());
    }
}
