//! TLS, passwords, and nodes that cannot start.

use turnhall_tests::{Authority, Route};

use super::*;

async fn complaint(url: &str) -> String {
    let directory = tempfile::TempDir::new().unwrap();
    let complaint = Server::complaint("127.0.0.1:0", directory.path(), &["--database", url]).await;
    assert!(!complaint.contains("sesame"), "{complaint}");
    complaint
}

#[tokio::test]
async fn a_node_that_cannot_use_its_database_says_why_and_never_the_password() {
    let Some(database) = Postgres::start().await else { return };
    let url = database.url();
    assert!(
        complaint(&url.replace("open-", "shut-")).await.contains("password authentication failed")
    );
    assert!(complaint(&format!("{url}s")).await.contains("\"halls\" does not exist"));
    assert!(complaint(&format!("{url}?sslmode=require")).await.contains("does not support TLS"));

    drop(Server::start_with(&["--database", &url]).await);
    database.sql("INSERT INTO migrations SELECT max(number) + 1 FROM migrations").await;
    assert!(complaint(&url).await.contains("newer Turnhall"));
}

#[tokio::test]
async fn the_databases_certificate_is_checked_as_far_as_the_url_says() {
    let (authority, other) = (Authority::generate(), Authority::generate());
    let Some(database) = Postgres::start_with(Some(&authority)).await else { return };
    // The certificate is for localhost and 127.0.0.1, and this names it otherwise.
    let misnamed = Postgres::url_by(&database.address.replace("127.0.0.1", "db.test"))
        + "?hostaddr=127.0.0.1&";
    let (url, root) = (database.url() + "?", &authority.root);
    for url in [
        url.clone(),
        format!("{url}sslmode=require&channel_binding=require"),
        format!("{url}sslmode=verify-full&sslrootcert={root}"),
        format!("{misnamed}sslmode=verify-ca&sslrootcert={root}"),
    ] {
        let mut server = Server::start_with(&["--database", &url, "--log-level", "trace"]).await;
        bowler(&server).await.play(0, json!({"pins": 7})).await;
        let log = server.whole_log().await;
        assert!(log.contains("move") && !log.contains(Postgres::PASSWORD));
    }
    for (url, cause) in [
        (format!("{url}sslmode=disable"), "no encryption"),
        (format!("{url}sslmode=verify-full"), "UnknownIssuer"),
        (format!("{url}sslmode=require&sslrootcert={}", other.root), "certificate"),
        (format!("{misnamed}sslmode=verify-full&sslrootcert={root}"), "not valid for name"),
    ] {
        let complaint = complaint(&url).await;
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[tokio::test]
async fn a_version_1_certificate_will_do_where_any_would() {
    let authority = Authority::generate();
    authority.downgrade();
    let Some(database) = Postgres::start_with(Some(&authority)).await else { return };
    for version in ["TLSv1.3", "TLSv1.2"] {
        let set = format!("ALTER SYSTEM SET ssl_max_protocol_version = '{version}'");
        database.sql(&format!("{set}; SELECT pg_reload_conf()")).await;
        let is_set = async || database.sql("SHOW ssl_max_protocol_version").await == version;
        soon("the setting", async { while !is_set().await {} }).await;
        for options in ["sslmode=prefer", "sslmode=require&channel_binding=require"] {
            let url = format!("{}?{options}", database.url());
            bowler(&Server::start_with(&["--database", &url]).await).await;
        }
    }
}

#[tokio::test]
async fn nodes_with_certificates_link_by_tls_and_let_no_stranger_link() {
    let authority = Authority::generate();
    let Some(cluster) = Cluster::start(2, &authority.flags()).await else { return };
    // A link in the clear would be held up here.
    cluster.nodes[0].door.hold(Hold::Naming("/cluster".into()));
    let routes = [0, 1].map(|n| Route::to(&cluster.nodes[n].server.address).trusting(&authority));
    let greet = |route| Peer::greeted_by(route, json!({"name": "Ada"}));
    let (mut ada, mut bob) = (greet(&routes[0]).await, greet(&routes[1]).await);
    ada.ok(alley(2)).await;
    bob.enter("join", &ada).await;
    bob.play(1, json!({"pins": 7})).await;
    assert_eq!(cluster.nodes[0].door.opened(), 1);

    let stranger = (routes[0].clone().with("Connection", "upgrade").with("Upgrade", "websocket"))
        .with("Sec-WebSocket-Version", "13")
        .with("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==");
    assert_eq!(stranger.http("GET /ws", &[], "").await.status, 101);
    for headers in [&[][..], &[("Turnhall-Key", "guess")]] {
        assert_eq!(stranger.http("GET /cluster", headers, "").await.status, 403);
    }
}
