//! `turnhall-server backup`, and restoring from its file.

use std::path::Path;

use tokio::sync::watch;
use turnhall_tests::run_server;

use super::*;

/// A move that was acknowledged, and how its player gets back to its room.
#[derive(Clone)]
struct Move {
    token: Value,
    join: Value,
    play: Value,
}

async fn back_up(data: &Path, file: &Path) -> Result<String, String> {
    run_server(&[&"backup", &file, &"--data", &data]).await
}

fn names_in(directory: &TempDir) -> Vec<std::ffi::OsString> {
    directory.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect()
}

/// Enters the next ball of a bowling match, unless it is over.
async fn bowl(peer: &mut Peer) -> Option<Value> {
    let up = peer.room["view"]["up"].as_u64().filter(|_| peer.room["phase"] == "playing")?;
    Some(peer.play(up, json!({"pins": 1})).await)
}

async fn keep_bowling(server: &Server, moves: &watch::Sender<Vec<Move>>) {
    let mut ada = server.player("Ada").await;
    for _ in 0..500 {
        ada.ok(scorekeeper(2)).await;
        ada.ok(json!({"type": "add_seat", "guest": "Bob"})).await;
        let mut join = ada.entered.clone();
        join["type"] = json!("join");
        while let Some(play) = bowl(&mut ada).await {
            let (token, join) = (ada.welcome["token"].clone(), join.clone());
            moves.send_modify(|moves| moves.push(Move { token, join, play }));
        }
    }
}

#[tokio::test]
async fn a_backup_under_load_has_every_earlier_move_and_its_matches_play_on() {
    let (mut server, (moves, mut made)) = (Server::start().await, watch::channel(Vec::new()));
    let backing_up = async {
        let earlier = made.wait_for(|moves| moves.len() >= 400).await.unwrap().clone();
        let backup = server.back_up().await;
        made.wait_for(|moves| moves.len() > earlier.len() + 50).await.unwrap();
        (earlier, backup)
    };
    let (mut earlier, backup) = tokio::select! {
        backed_up = backing_up => backed_up,
        _ = join_all((0..8).map(|_| keep_bowling(&server, &moves))) => panic!("the load ran out"),
    };
    let id = server.json("/api/server").await["id"].clone();

    server.restore(backup.path()).await;

    earlier.sort_by_key(|made| made.join["room_id"].to_string());
    let mut played_on = 0;
    for moves in earlier.chunk_by(|a, b| a.join == b.join) {
        let mut ada = Peer::greeted(&server.address, json!({"token": moves[0].token})).await;
        assert_eq!(ada.welcome["server"]["id"], id);
        ada.ok(moves[0].join.clone()).await;
        // Repeating a move that the server has changes nothing.
        let seq = ada.room["seq"].clone();
        for made in moves {
            ada.ok(made.play.clone()).await;
        }
        assert_eq!(ada.room["seq"], seq);
        while bowl(&mut ada).await.is_some() {
            played_on += 1;
        }
        assert_eq!(ada.room["view"]["sheets"][0]["total"], 20);
    }
    assert!(played_on > 0);
}

#[tokio::test]
async fn a_backup_is_one_private_file_and_replaces_none() {
    let (mut server, directory) = (Server::start().await, TempDir::new().unwrap());
    let (file, ada) = (directory.path().join("copy.db"), server.player("Ada").await);
    server.kill().await;
    back_up(&server.data(), &file).await.unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    let (bytes, id) = (std::fs::read(&file).unwrap(), ada.welcome["player"].as_str().unwrap());
    assert!(String::from_utf8_lossy(&bytes).contains(id));

    server.restart().await;
    server.player("Bob").await;
    assert!(back_up(&server.data(), &file).await.unwrap_err().contains("exists already"));
    assert!(std::fs::read(&file).unwrap() == bytes);
    assert_eq!(names_in(&directory), ["copy.db"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_that_fails_says_why_and_leaves_nothing() {
    let (server, directory) = (Server::start().await, TempDir::new().unwrap());
    let file = directory.path().join("copy.db");
    assert!(back_up(directory.path(), &file).await.unwrap_err().contains("--data"));
    let nowhere = back_up(&server.data(), &file.join("copy.db")).await.unwrap_err();
    assert!(nowhere.contains("No such file"), "{nowhere}");

    // Writes fail part of the way through, as on a full disk.
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 32; exec "$@""#, "sh"]);
    limited.arg(binary("turnhall-server")).arg("backup").arg(&file);
    let error = output(limited.env("TURNHALL_DATA", server.data())).await.unwrap_err();
    assert!(error.starts_with("Cannot back up"), "{error}");
    assert!(names_in(&directory).is_empty());
}
