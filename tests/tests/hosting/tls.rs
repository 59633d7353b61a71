//! `--tls-cert` and `--tls-key`.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::*;

async fn tls_server(launch: Launch) -> (Authority, Server, Route) {
    let authority = Authority::generate();
    let server = launch.flags(&authority.flags()).start().await;
    let route = Route::to(&server.address).trusting(&authority);
    (authority, server, route)
}

#[tokio::test]
async fn a_match_is_played_under_a_private_authority_and_outlasts_a_restart() {
    let (_authority, mut server, route) = tls_server(Launch::default()).await;
    assert_eq!(server.url, format!("https://{}", server.address));
    let mut ada = Peer::greeted_by(&route, json!({"name": "Ada"})).await;
    let mut bob = Peer::greeted_by(&route, json!({"name": "Bob"})).await;
    play_a_match(&mut ada, &mut bob).await;

    server.signal("TERM").await;
    assert_eq!(bob.closed().await, 1012);
    server.restart().await;
    assert_eq!(bob.back().await.room["view"], bob.room["view"]);
}

#[tokio::test]
async fn the_page_is_served_and_its_links_say_https() {
    let (_authority, server, route) = tls_server(Launch::default()).await;
    assert_eq!(route.http("GET /", &[], "").await.status, 200);
    let link = route.http("POST /api/link", &[], r#"{"path":"/r/KXQT"}"#).await;
    assert_eq!(link.json()["link"], format!("https://{}/r/KXQT", server.address));
}

#[tokio::test]
async fn a_client_without_tls_or_trust_gets_nowhere_and_harms_nobody() {
    let (_authority, server, route) = tls_server(Launch::default()).await;
    let plain = server.get("/api/server").await;
    assert!(plain.status == 400 && plain.text().contains("https://"), "{plain:?}");
    assert!(route.clone().trusting(&Authority::generate()).open().await.is_err());
    assert_eq!(route.http("GET /healthz", &[], "").await.status, 200);
}

#[tokio::test]
async fn a_handshake_that_stalls_holds_up_nobody_and_is_dropped() {
    let launch = Launch::default().timeout_ms("HANDSHAKE", 3000);
    let (_authority, server, route) = tls_server(launch).await;
    let plain = Route::to(&server.address);
    let (silent, mut stalled) = (plain.open().await.unwrap(), plain.open().await.unwrap());
    stalled.write_all(&[0x16, 3, 1]).await.unwrap();
    assert_eq!(route.http("GET /healthz", &[], "").await.status, 200);
    for mut stream in [silent, stalled] {
        assert!(soon("the server to hang up", stream.read_u8()).await.is_err());
    }
}

#[tokio::test]
async fn files_that_cannot_be_used_are_named_with_the_cause() {
    let (ours, other) = (Authority::generate(), Authority::generate());
    let missing = format!("{}.missing", ours.cert);
    for (cert, key, cause) in [
        (&missing, &ours.key, "cert.pem.missing"),
        (&ours.cert, &missing, "--tls-key"),
        (&ours.key, &ours.key, "holds no certificate"),
        (&ours.cert, &ours.cert, "holds no unencrypted private key"),
        (&ours.cert, &other.key, "is not the key of"),
    ] {
        let error = Launch::new(&["--tls-cert", cert, "--tls-key", key]).error().await;
        assert!(error.contains(cause), "{error}");
    }
    for half in ours.flags().chunks(2) {
        assert!(Launch::new(half).error().await.contains("both --tls-cert and --tls-key"));
    }
}
