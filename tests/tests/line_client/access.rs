//! Servers that have a password, no chat, or TLS.

use super::*;

#[tokio::test]
async fn a_right_password_is_remembered_and_a_wrong_one_is_not() {
    let setup = Setup::with_flags(&["--password", "sesame"]).await;
    for refused in ["rooms", "rooms --password barley", "standings ttt"] {
        assert_says(&setup.run(refused).exits(1).await, &["--password or TURNHALL_PASSWORD"]);
    }
    setup.run("rooms --password sesame").exits(0).await;
    setup.run("rooms --password barley").exits(1).await;
    for allowed in ["rooms", "history", "standings ttt"] {
        setup.run(allowed).exits(0).await;
    }
    let with_variable = |words| {
        let mut command = setup.command(words);
        command.env("TURNHALL_PASSWORD", "sesame");
        Run::start(command).exits(0)
    };
    with_variable("--name Bob rooms").await;
    assert!(!with_variable("--help").await.contains("sesame"));
}

#[tokio::test]
async fn a_links_password_lets_in_and_follows_to_a_new_address_only_with_consent() {
    let setup = Setup::with_flags(&["--password", "a b:é&+"]).await;
    let link = format!("{}/#password=a%20b%3A%C3%A9%26%2B", setup.server.url);
    let code = setup.run(&format!("--name Ada new ttt --server {link}")).code().await;
    let join = format!("--name Bob join {}", link.replace('#', &format!("r/{code}#")));
    setup.run(&join).code().await;
    setup.run("--name Bob history").exits(0).await;

    let elsewhere =
        format!("--name Bob rooms --server {}", setup.server.url.replace("127.0.0.1", "localhost"));
    assert_says(&setup.run(&elsewhere).exits(1).await, &["--trust-address"]);
    assert_says(&setup.run(&format!("{elsewhere} --trust-address")).exits(0).await, &["(yours)"]);
}

#[tokio::test]
async fn help_offers_no_chat_where_there_is_none() {
    let setup = Setup::with_flags(&["--no-chat"]).await;
    let output = setup.script("new ttt --guest Bob", "/help;/quit").await.exits(0).await;
    assert!(output.contains("/show") && !output.contains("/say"), "{output}");
}

#[tokio::test]
async fn a_match_is_played_and_replayed_over_tls_with_a_private_authority() {
    let authority = Authority::generate();
    let setup = Setup::with_flags(&authority.flags()).await;
    let trusting = format!("--ca {}", authority.root);
    let played = setup.ada_beats_bob(&trusting, "").await;
    let link = played.lines().find_map(|line| line.strip_prefix("Replay: https://")).unwrap();
    let mut replay = setup.command(&format!("replay wss://{link}"));
    replay.env("TURNHALL_CA", &authority.root);
    assert_says(&Run::start(replay).exits(0).await, &["Ada wins"]);
    let admin = format!("{trusting} admin --data {} players", setup.server.data().display());
    assert_says(&setup.run(&admin).exits(0).await, &["Ada", "Bob"]);
}

#[tokio::test]
async fn a_refusal_over_tls_names_its_cause() {
    let (authority, other) = (Authority::generate(), Authority::generate());
    let (setup, plain) = (Setup::with_flags(&authority.flags()).await, Setup::new().await);
    for (flags, cause) in [
        (String::new(), "an authority that is not trusted"),
        (String::new(), "--ca FILE"),
        (format!("--ca {}", other.root), "does not bear its authority's signature"),
        (format!("--ca {}", authority.key), "holds no certificate"),
        (format!("--server {}", setup.server.address), "If it uses TLS"),
        (format!("--server https://{}", plain.server.address), "does not speak TLS"),
    ] {
        assert_says(&setup.run(&format!("rooms {flags}")).exits(1).await, &[cause]);
    }
}

#[tokio::test]
async fn a_person_is_asked_for_a_changed_password_and_returns_to_the_match() {
    let mut setup = Setup::with_flags(&["--password", "sesame"]).await;
    let mut ada =
        setup.in_terminal("--name Ada --password sesame new bowling --mode scorekeeper --seats 1");
    ada.code().await;
    ada.send("7").await;
    ada.until("ball 2").await;
    setup.server.restart_with(&["--password", "barley"]).await;
    ada.until("Press Enter").await;
    ada.send("").await;
    ada.until("not this server's password").await;
    ada.send("barley").await;
    ada.until("ball 2").await;
    ada.send("/quit").await;
    ada.exits(0).await;
    setup.run("--name Ada rooms").exits(0).await;
}
