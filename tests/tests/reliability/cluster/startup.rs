//! TLS, passwords, and nodes that cannot start.

use turnhall_tests::{Authority, Route};

use super::*;

/// Checks that a node refuses to start, and names this cause but not the password.
async fn assert_refused(url: &str, cause: &str) {
    let error = Launch::new(&["--database", url]).error().await;
    assert!(error.contains(cause) && !error.contains("sesame"), "{error}");
}

#[tokio::test]
async fn a_node_that_cannot_use_its_database_says_why_and_never_the_password() {
    let Some(database) = Postgres::start_private(None).await else { return };
    let url = database.url();
    assert_refused(&url.replace("open-", "shut-"), "password authentication failed").await;
    assert_refused(&format!("{url}s"), "\"halls\" does not exist").await;
    assert_refused(&format!("{url}?sslmode=require"), "does not support TLS").await;

    drop(Server::start_with(&["--database", &url]).await);
    database.sql("INSERT INTO migrations SELECT max(number) + 1 FROM migrations").await;
    assert_refused(&url, "newer Turnhall").await;
}

#[tokio::test]
async fn the_databases_certificate_is_checked_as_far_as_the_url_says() {
    let (authority, other) = (Authority::generate(), Authority::generate());
    let Some(database) = Postgres::start_private(Some(&authority)).await else { return };
    // The certificate is for localhost and 127.0.0.1, and this names it otherwise.
    let misnamed =
        database.url_by(&database.address.replace("127.0.0.1", "db.test")) + "?hostaddr=127.0.0.1&";
    let (url, root) = (database.url() + "?", &authority.root);
    for url in [
        url.clone(),
        format!("{url}sslmode=require&channel_binding=require"),
        format!("{url}sslmode=verify-full&sslrootcert={root}"),
        format!("{misnamed}sslmode=verify-ca&sslrootcert={root}"),
    ] {
        let mut server = Server::start_with(&["--database", &url, "--log-level", "trace"]).await;
        bowler(&server).await.play(0, json!({"pins": 7})).await;
        let log = server.stop().await;
        assert!(log.contains("move") && !log.contains(Postgres::PASSWORD));
    }
    for (url, cause) in [
        (format!("{url}sslmode=disable"), "no encryption"),
        (format!("{url}sslmode=verify-full"), "UnknownIssuer"),
        (format!("{url}sslmode=require&sslrootcert={}", other.root), "certificate"),
        (format!("{misnamed}sslmode=verify-full&sslrootcert={root}"), "not valid for name"),
    ] {
        assert_refused(&url, cause).await;
    }
}

#[tokio::test]
async fn a_version_1_certificate_is_accepted_where_none_is_verified() {
    let authority = Authority::generate();
    authority.downgrade();
    let Some(database) = Postgres::start_private(Some(&authority)).await else { return };
    for version in ["TLSv1.3", "TLSv1.2"] {
        let set = format!("ALTER SYSTEM SET ssl_max_protocol_version = '{version}'");
        database.sql(&format!("{set}; SELECT pg_reload_conf()")).await;
        let is_set = async || database.sql("SHOW ssl_max_protocol_version").await == version;
        eventually("the setting", is_set).await;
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
    cluster.nodes[0].peer_proxy.hold(Hold::Matching("/cluster".into()));
    let routes = [0, 1].map(|n| Route::to(&cluster.nodes[n].server.address).trusting(&authority));
    let greet = |route| Peer::greeted_by(route, json!({"name": "Ada"}));
    let (mut ada, mut bob) = (greet(&routes[0]).await, greet(&routes[1]).await);
    ada.ok(scorekeeper(2)).await;
    bob.enter("join", &ada).await;
    bob.play(1, json!({"pins": 7})).await;
    assert_eq!(cluster.nodes[0].peer_proxy.opened(), 1);

    assert_eq!(routes[0].http("GET /ws", &UPGRADE, "").await.status, 101);
    for key in [&[][..], &[("Turnhall-Key", "guess")]] {
        let headers = [&UPGRADE, key].concat();
        assert_eq!(routes[0].http("GET /cluster", &headers, "").await.status, 403);
    }
}
