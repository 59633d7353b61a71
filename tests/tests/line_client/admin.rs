//! Each of the host's commands.

use super::*;

fn admin_words(setup: &Setup, command: &str) -> String {
    format!("admin --data {} {command}", setup.server.data().display())
}

async fn admin(setup: &Setup, command: &str, code: i32) -> String {
    setup.run(&admin_words(setup, command)).exits(code).await
}

#[tokio::test]
async fn the_host_token_is_all_that_it_takes_and_no_player_is_made() {
    let setup = Setup::with_flags(&["--password", "sesame"]).await;
    let token = std::fs::read_to_string(setup.server.data().join("host-token")).unwrap();
    let (data, empty) = (setup.server.data(), setup.home.path());
    for (name, value, code, text) in [
        ("TURNHALL_DATA", data.to_str().unwrap(), 0, "No players are listed."),
        ("TURNHALL_HOST_TOKEN", &token, 0, "No players are listed."),
        ("TURNHALL_HOST_TOKEN", "guess", 1, "needs this server's host token"),
        ("TURNHALL_DATA", empty.to_str().unwrap(), 1, "Cannot read the host token"),
    ] {
        let mut command = setup.command("admin players");
        command.env(name, value);
        assert_says(&Run::start(command).exits(code).await, &[text]);
    }
    assert_eq!(std::fs::read_dir(empty).unwrap().count(), 0);
}

#[tokio::test]
async fn a_private_room_is_listed_hears_an_announcement_and_is_closed() {
    let setup = Setup::new().await;
    let mut ada = setup.run("--name Ada new ttt --private");
    let code = ada.code().await;
    assert_says(&admin(&setup, "rooms", 0).await, &[&code, "Ada"]);
    assert_eq!(setup.json(&admin_words(&setup, "rooms")).await[0]["code"], code);
    admin(&setup, "announce Pizza is here.", 0).await;
    ada.until("Announcement: Pizza is here.").await;
    admin(&setup, &format!("close {code}"), 0).await;
    assert_says(&ada.exits(1).await, &["You are no longer in room"]);
    admin(&setup, &format!("close {code}"), 1).await;
}

#[tokio::test]
async fn a_private_tournament_is_listed_until_it_is_closed() {
    let setup = Setup::new().await;
    let create = with(tournament("tic-tac-toe", "swiss"), json!({"private": true}));
    let made = setup.server.player("Ada").await.ok(create).await;
    let code = made["tournament"].as_str().unwrap();
    assert_says(&admin(&setup, "tournaments", 0).await, &[code]);
    admin(&setup, &format!("close {code}"), 0).await;
    assert_says(&admin(&setup, "tournaments", 0).await, &["No tournaments are listed."]);
}

#[tokio::test]
async fn a_banned_players_client_stops_until_the_ban_is_lifted() {
    let setup = Setup::new().await;
    let code = setup.run("--name Ada new ttt").code().await;
    let mut bob = setup.run(&format!("--name Bob watch {code}"));
    bob.until("Waiting for players").await;
    assert_says(&admin(&setup, "ban bob", 0).await, &["Banned Bob ("]);
    for client in [bob, setup.run("--name Bob rooms")] {
        assert_says(&client.exits(1).await, &["The host has banned you from this server."]);
    }
    assert_says(&admin(&setup, "players bo", 0).await, &["banned"]);
    admin(&setup, "unban Bob", 0).await;
    setup.run("--name Bob rooms").exits(0).await;
}

#[tokio::test]
async fn a_player_is_named_by_id_or_tag_where_a_name_would_be_a_guess() {
    let setup = Setup::new().await;
    let _both = (setup.server.player("Ada").await, setup.server.player("Ada").await);
    let listed = setup.json(&admin_words(&setup, "players")).await;
    let field = |row: usize, name: &str| listed[row][name].as_str().unwrap();
    for vague in ["ban Ada", "ban Ad"] {
        assert_says(&admin(&setup, vague, 1).await, &[field(0, "tag"), field(1, "tag")]);
    }
    admin(&setup, &format!("rename {} Grace", field(0, "tag")), 0).await;
    admin(&setup, &format!("rename {} Hedy", field(1, "id")), 0).await;
    let listed = setup.json(&admin_words(&setup, "players")).await;
    let rows: Vec<_> = listed.iter().map(|row| json!([row["name"], row["banned"]])).collect();
    assert_eq!(rows, [json!(["Grace", null]), json!(["Hedy", null])]);
}

#[tokio::test]
async fn a_code_gives_a_player_back_their_identity() {
    let setup = Setup::new().await;
    setup.server.player("Ada").await;
    let code = setup.run(&admin_words(&setup, "code Ada")).until("Transfer code:").await;
    assert_says(&setup.run(&format!("transfer {code}")).exits(0).await, &["You are now Ada."]);
}

#[tokio::test]
async fn erasing_a_player_needs_a_confirmation() {
    let setup = Setup::new().await;
    setup.ada_beats_bob("", "").await;
    assert_says(&admin(&setup, "erase Bob", 1).await, &["Nothing was erased", "--yes"]);
    for (answer, code, result) in [("n", 1, "Ada beat Bob"), ("y", 0, "Ada beat Former player")] {
        let mut person = setup.in_terminal(&admin_words(&setup, "erase Bob"));
        person.until("cannot be undone").await;
        person.send(answer).await;
        person.exits(code).await;
        assert_says(&setup.run("history --all").exits(0).await, &[result]);
    }
    admin(&setup, "erase Ada --yes", 0).await;
    assert!(!setup.run("history --all").exits(0).await.contains("Ada"));
}

#[tokio::test]
async fn the_host_token_never_goes_to_a_server_that_was_found_or_remembered() {
    let Some((_lan, server_host, client_host)) = Lan::of_two().await else { return };
    let _server = server_host.serve("Hall").await;
    assert_says(&client_host.run("rooms").exits(0).await, &["Found Hall"]);
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("host-token"), "secret").unwrap();
    let refused =
        client_host.run(&format!("admin --data {} rooms", data.path().display())).exits(1).await;
    assert_says(&refused, &["Cannot connect to 127.0.0.1:7878"]);
}

#[tokio::test]
async fn the_link_to_the_desk_has_a_key_that_opens_it() {
    let setup = Setup::new().await;
    let link = admin(&setup, "desk", 0).await;
    let (page, key) = link.trim().split_once("#key=").unwrap();
    assert_eq!(page, format!("http://{}/host", setup.server.address));
    let body = format!(r#"{{"key":"{key}"}}"#);
    assert_eq!(setup.server.http("POST /api/desk", &[], &body).await.status, 200);
}
