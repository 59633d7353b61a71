//! Entering rooms, playing in them, and what happens when something fails.

use tokio::io::AsyncWriteExt;

use super::*;

#[tokio::test]
async fn two_scripts_play_tic_tac_toe_past_bad_moves_while_a_third_watches() {
    let setup = Setup::new().await;
    let mut ada = setup.script("--name Ada new ttt", "1 1;0,1;/say nearly;2 1").await;
    let code = ada.code().await;
    let mut cy = setup.script(&format!("watch {code} --name Cy"), "/say never read").await;
    cy.until("Waiting for players").await;
    let link = format!("http://{}/r/{}", setup.server.address, code.to_lowercase());
    let bob = setup.script(&format!("join {link} --name Bob"), "middle;1 1;3 0;;0 0;2 2").await;

    let outputs = [ada.exits(0).await, bob.exits(0).await, cy.exits(0).await];
    assert_says(&outputs[0], &[&format!("turnhall --server {} join {code}", setup.server.address)]);
    assert_says(&outputs[1], &["A move is two numbers", "taken", "off the board"]);
    for output in outputs {
        assert_says(
            &output,
            &["row 0  O |[X]| .", "<Ada> nearly", "Ada wins with three in a row."],
        );
        assert!(!output.contains("never read"));
    }
}

#[tokio::test]
async fn guests_fill_the_room_at_once_and_each_move_draws_one_board() {
    let setup = Setup::new().await;
    let moves = "0 0;1 1;2 2;0 1;2 1;2 0;0 2;1 2;1 0";
    let output =
        setup.script("new tictactoe --no-seat --guest A --guest B", moves).await.exits(0).await;
    assert_says(&output, &["The match is a draw."]);
    assert_eq!(output.matches("col 0").count(), 10);
}

#[tokio::test]
async fn quick_pairs_two_clients_with_a_clock_and_a_resignation_ends_the_match() {
    let setup = Setup::new().await;
    let mut ada = setup.script("--name Ada quick ttt", "/resign").await;
    ada.until("Waiting for players").await;
    let bob = setup.script("--name Bob quick ttt", "").await;
    assert_says(&ada.exits(0).await, &[" s left"]);
    assert_says(&bob.exits(0).await, &["Bob wins: Ada resigned."]);
}

#[tokio::test]
async fn a_script_that_runs_out_fails_and_the_same_name_returns_to_its_seat() {
    let setup = Setup::new().await;
    let mut ada = setup.script("--name Ada new ttt", "0 0").await;
    let code = ada.code().await;
    let mut bob = setup.script(&format!("--name Bob join {code}"), "1 0;1 1").await;
    assert_says(&ada.exits(1).await, &["The input ended before the match did."]);
    bob.until("Ada went offline").await;

    let stranger = setup.run(&format!("--name Cy join {code}")).exits(1).await;
    assert_says(&stranger, &[&format!("watch {code}"), "the name, device and address"]);
    assert_says(&setup.run("--name Ada rooms").exits(0).await, &[&code, "Ada, Bob (yours)"]);
    let ada = setup.script(&format!("--name Ada join {code}"), "0 1;0 2").await;
    assert_says(&ada.exits(0).await, &["back in your seat"]);
    assert_says(&bob.exits(0).await, &["Ada is back.", "Ada wins"]);
}

#[tokio::test]
async fn a_match_outlives_a_killed_server_and_a_move_typed_meanwhile_counts_once() {
    let mut setup = Setup::new().await;
    let mut ada = setup.run("--name Ada new bowling --mode scorekeeper --seats 1");
    let code = ada.code().await;
    let mut cy = setup.run(&format!("--name Cy watch {code}"));
    cy.until("Ada's turn").await;
    ada.send("/say here goes;X").await;
    ada.until("frame 2, ball 1").await;

    setup.server.kill().await;
    ada.until("Reconnecting").await;
    ada.send(&format!("4;{}", "-;".repeat(17))).await;
    setup.server.restart().await;
    for output in [ada.exits(0).await, cy.exits(0).await] {
        assert_says(&output, &["|   X| 4 -| - -|", "Ada finishes with 18."]);
        assert_eq!(output.matches("<Ada> here goes").count(), 1);
    }
}

#[tokio::test]
async fn a_server_that_lost_its_data_makes_a_new_player_with_one_notice() {
    let mut setup = Setup::new().await;
    assert_says(&setup.run("--name Ada").exits(0).await, &["You are Ada", "join CODE"]);
    setup.server.kill().await;
    std::fs::remove_dir_all(setup.server.data()).unwrap();
    setup.server.restart().await;
    assert_says(&setup.run("--name Ada rooms").exits(0).await, &["you are a new player"]);
    assert_eq!(setup.run("--name Ada rooms").exits(0).await, "No rooms are listed.\n");
}

#[tokio::test]
async fn neither_a_token_nor_anyones_control_characters_reach_the_terminal() {
    let setup = Setup::new().await;
    let mut ada = setup.run("--name Ada new ttt");
    let code = ada.code().await;
    let mut bob = setup.server.player("Bob").await;
    bob.ok(json!({"type": "join", "room": code})).await;
    bob.ask(json!({"type": "chat", "text": "\u{1b}[2J\u{202e}boo"})).await;
    ada.send("\u{1b}[2J;/resign").await;

    let output = ada.exits(0).await;
    assert!(!output.contains(['\u{1b}', '\u{202e}']), "{output:?}");
    let file =
        std::fs::read_dir(setup.home.path().join("tokens")).unwrap().next().unwrap().unwrap();
    let saved: Value = serde_json::from_slice(&std::fs::read(file.path()).unwrap()).unwrap();
    assert_eq!(saved["server_id"], bob.welcome["server"]["id"]);
    assert!(!output.contains(saved["token"].as_str().unwrap()));
}

#[tokio::test]
async fn a_closed_output_ends_the_client_quietly() {
    let setup = Setup::new().await;
    let mut ada = setup.run("new ttt --guest Bob");
    ada.until("Type the row").await;
    let Run { mut process, output, .. } = ada;
    drop(output);
    process.stdin.as_mut().unwrap().write_all(b"1 1\n").await.unwrap();
    let ended = soon("an exit", process.wait_with_output()).await.unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(141), &b""[..]));
}

#[tokio::test]
async fn a_server_that_is_not_running_is_named_with_the_cause() {
    let mut setup = Setup::new().await;
    setup.server.kill().await;
    assert_says(&setup.run("rooms").exits(1).await, &[&setup.server.address, "refused"]);
}

#[tokio::test]
async fn after_a_backup_is_restored_a_script_plays_the_reopened_turn() {
    let mut setup = Setup::new().await;
    let mut ada = setup.run("--name Ada new ttt");
    let mut bob = setup.run(&format!("--name Bob join {}", ada.code().await));
    ada.until("Your turn").await;
    let backup = setup.server.back_up().await;
    ada.send("1 1").await;
    bob.until("Your turn").await;

    setup.server.restore(backup.path()).await;
    ada.until("Reconnected").await;
    bob.until("Reconnected").await;
    ada.send("0 0;0 1;0 2").await;
    bob.send("1 0;1 1").await;
    for output in [ada.exits(0).await, bob.exits(0).await] {
        assert_says(&output, &["Ada wins with three in a row."]);
    }
}
