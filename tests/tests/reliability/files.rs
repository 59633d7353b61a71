//! What a host may do to the data directory.

use std::fs;
use std::path::Path;

use futures_util::future::join_all;
use tempfile::TempDir;
use turnhall_tests::run_server;

use super::*;
use crate::disk::{read_files, stored_text};

const DATABASE: &str = "turnhall.db";
const WAL: &str = "turnhall.db-wal";

async fn until_the_wal_is_empty(server: &Server) {
    let log = server.data().join(WAL);
    eventually("an empty log", async || log.metadata().unwrap().len() == 0).await;
}

async fn without_timed_checkpoints() -> Server {
    let launch = Launch::unlimited().timeout_ms("CHECKPOINT_WHEN_QUIET", 3_600_000);
    let server = launch.timeout_ms("CHECKPOINT_WHEN_BUSY", 3_600_000).start().await;
    // The checkpoint at the start is not timed.
    until_the_wal_is_empty(&server).await;
    server
}

/// Bowls for as long as it is polled.
async fn keep_bowling(server: &Server) {
    let mut peer = server.player("Cy").await;
    loop {
        peer.ok(scorekeeper(1)).await;
        for _ in 0..20 {
            peer.play(0, json!({"pins": 1})).await;
        }
        peer.received.clear();
    }
}

/// A server that was killed with moves in its log.
async fn crashed() -> Server {
    let mut server = Server::start().await;
    // A checkpoint may come just before the kill.
    loop {
        bowler(&server).await;
        server.kill().await;
        if server.data().join(WAL).metadata().unwrap().len() > 0 {
            return server;
        }
        server.restart().await;
    }
}

#[tokio::test]
async fn soon_after_the_last_move_the_database_alone_has_every_match() {
    let mut server = Launch::unlimited().timeout_ms("CHECKPOINT_WHEN_QUIET", 200).start().await;
    let play = async |_| bowler(&server).await.ok(json!({"type": "resign"})).await;
    join_all((0..30).map(play)).await;
    until_the_wal_is_empty(&server).await;
    server.kill().await;

    let copy = TempDir::new().unwrap();
    fs::copy(server.data().join(DATABASE), copy.path().join(DATABASE)).unwrap();
    server.restore(copy.path()).await;
    assert_eq!(server.json("/api/matches").await["matches"].as_array().unwrap().len(), 30);
}

#[tokio::test]
async fn a_long_reader_holds_the_checkpoint_back_but_no_move() {
    let server = Server::start().await;
    let mut ada = bowler(&server).await;
    let reader = rusqlite::Connection::open(server.data().join(DATABASE)).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM events").unwrap();
    // An erasure makes a checkpoint due from now on.
    let zed = server.player("Zed").await;
    server.as_host(json!({"type": "erase", "player": zed.welcome["player"]})).await;
    for _ in 0..20 {
        ada.play(0, json!({"pins": 1})).await;
    }
    assert!(server.data().join(WAL).metadata().unwrap().len() > 0);
    reader.execute_batch("COMMIT").unwrap();
    until_the_wal_is_empty(&server).await;
}

#[tokio::test]
async fn an_erased_name_leaves_the_directory_even_while_others_play() {
    let server = without_timed_checkpoints().await;
    let zed = server.player("Zyxwort").await;
    assert!(stored_text(&server).contains("Zyxwort"));
    let erased = async {
        let erase = json!({"type": "erase", "player": zed.welcome["player"]});
        assert_eq!(server.as_host(erase).await.status, 200);
        eventually("the name to go", async || !stored_text(&server).contains("Zyxwort")).await;
    };
    tokio::select! {
        () = erased => {}
        () = keep_bowling(&server) => {}
    }
}

#[tokio::test]
async fn a_log_without_its_database_is_refused_and_nothing_is_changed() {
    let backup = Server::start().await.back_up().await;
    let backup = fs::read(backup.path().join(DATABASE)).unwrap();
    for (database, cause) in
        [(None, "is missing"), (Some(&[][..]), "is empty"), (Some(&backup), "is not the one")]
    {
        let (mut server, elsewhere) = (crashed().await, TempDir::new().unwrap());
        let (data, own) = (server.data(), elsewhere.path().join(DATABASE));
        fs::rename(data.join(DATABASE), &own).unwrap();
        fs::remove_file(data.join("lock")).unwrap();
        database.inspect(|bytes| fs::write(data.join(DATABASE), bytes).unwrap());
        let before = read_files(&data);

        let error = Launch::default().data(&data).error().await;
        assert!(error.contains(cause) && error.contains(WAL), "{error}");
        let copy = elsewhere.path().join("copy");
        assert!(run_server(&[&"backup", &copy, &"--data", &data]).await.is_err());
        assert!(read_files(&data) == before, "{cause}");

        fs::rename(&own, data.join(DATABASE)).unwrap();
        server.restart().await;
        let list = server.player("Bob").await.ok(json!({"type": "list"})).await;
        assert_eq!(list["rooms"][0]["names"], json!(["Ada"]));
    }
}

/// Does something to the files of a running server, and checks that it stops accepting moves.
async fn after_change(change: impl FnOnce(&Path), cause: &str) -> (Server, Peer, Value) {
    let server = Server::start().await;
    let mut ada = bowler(&server).await;
    ada.play(0, json!({"pins": 3})).await;
    change(&server.data());
    server.log_with(cause).await;
    let ball = ada.request_for(0, json!({"pins": 4})).await;
    ada.refused("unavailable", ball.clone()).await;
    assert_eq!(server.get("/readyz").await.status, 503);
    (server, ada, ball)
}

#[tokio::test]
async fn no_move_is_accepted_into_a_directory_that_was_deleted() {
    after_change(|data| fs::remove_dir_all(data).unwrap(), "has been deleted").await;
}

#[tokio::test]
async fn a_directory_that_takes_the_servers_place_is_left_alone() {
    let other = crashed().await;
    let replace = |data: &Path| {
        fs::rename(data, data.with_extension("old")).unwrap();
        fs::rename(other.data(), data).unwrap();
    };
    let (mut server, ..) = after_change(replace, "or replaced").await;
    let before = read_files(&server.data());
    server.stop().await;
    assert!(read_files(&server.data()) == before);
}

#[tokio::test]
async fn a_backup_that_is_copied_over_the_database_is_left_alone() {
    let backup = Server::start().await.back_up().await;
    let backup = fs::read(backup.path().join(DATABASE)).unwrap();
    let overwrite = |data: &Path| fs::write(data.join(DATABASE), &backup).unwrap();
    let (mut server, ..) = after_change(overwrite, "has written over").await;
    server.stop().await;
    assert!(fs::read(server.data().join(DATABASE)).unwrap() == backup);
}

#[tokio::test]
async fn play_resumes_when_a_directory_is_moved_back() {
    let move_away = |data: &Path| fs::rename(data, data.with_extension("old")).unwrap();
    let (server, mut ada, ball) = after_change(move_away, "moved").await;
    fs::rename(server.data().with_extension("old"), server.data()).unwrap();
    server.log_with("files are back").await;
    ada.ok(ball).await;
    assert_eq!(marks(&ada.room), "34");
}

#[tokio::test]
async fn the_moves_in_a_deleted_log_are_saved() {
    let (mut server, ada, _) =
        after_change(|data| fs::remove_file(data.join(WAL)).unwrap(), WAL).await;
    server.kill().await;
    server.restart().await;
    assert_eq!(marks(&ada.back().await.room), "3");
}

#[tokio::test]
async fn a_second_server_is_kept_out_whichever_file_is_deleted() {
    let server = Server::start().await;
    for name in ["lock", "host-token", "turnhall.db-shm", WAL, DATABASE] {
        fs::remove_file(server.data().join(name)).unwrap();
        let error = Launch::default().data(&server.data()).error().await;
        assert!(error.starts_with("Another server is using"), "{name}: {error}");
    }
}

#[tokio::test]
async fn the_log_keeps_its_moves_when_the_database_is_replaced_by_a_copy_of_itself() {
    for signal in ["KILL", "TERM"] {
        let mut server = without_timed_checkpoints().await;
        let (mut ada, data) = (bowler(&server).await, server.data());
        ada.play(0, json!({"pins": 3})).await;
        fs::copy(data.join(DATABASE), data.join("copy")).unwrap();
        fs::rename(data.join("copy"), data.join(DATABASE)).unwrap();
        server.log_with("or replaced").await;
        server.signal(signal).await;
        server.exited().await;
        server.restart().await;
        assert_eq!(marks(&ada.back().await.room), "3");
    }
}

#[tokio::test]
async fn another_programs_checkpoint_stops_nothing_but_an_older_copy_does() {
    let server = without_timed_checkpoints().await;
    let path = server.data().join(DATABASE);
    let older = fs::read(&path).unwrap();
    join_all((0..30).map(|_| bowler(&server))).await;
    let db = rusqlite::Connection::open(&path).unwrap();
    db.execute_batch("PRAGMA wal_checkpoint").unwrap();
    // The server's own checkpoint shows that it has looked at the files since.
    for name in ["Zyxwort", "Zyxwurst"] {
        let zed = server.player(name).await;
        server.as_host(json!({"type": "erase", "player": zed.welcome["player"]})).await;
        eventually("the name to go", async || !stored_text(&server).contains(name)).await;
    }
    bowler(&server).await.play(0, json!({"pins": 3})).await;
    fs::write(&path, older).unwrap();
    server.log_with("has written over").await;
}
