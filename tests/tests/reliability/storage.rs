//! A disk that is full or failing, and rows that are damaged.

use std::path::PathBuf;

use rlimit::{INFINITY, Resource, prlimit};
use tokio::process::Command;
use turnhall_tests::note_skip;

use super::*;

/// Plays before, during and after a fault. `fail(true)` begins it, and `fail(false)` ends it.
async fn play_through_fault(server: &Server, fail: impl Fn(bool)) {
    let (mut ada, mut cy) = (bowler(server).await, server.player("Cy").await);
    cy.enter("watch", &ada).await;
    ada.play(0, json!({"pins": 3})).await;

    fail(true);
    let ball = ada.request_for(0, json!({"pins": 4})).await;
    for _ in 0..3 {
        ada.refused("unavailable", ball.clone()).await;
    }
    let hello = hello(json!({"name": "Dee"}));
    Peer::connect(&server.address).await.refused("unavailable", hello).await;
    assert_eq!(server.get("/readyz").await.status, 503);
    for peer in [&mut ada, &mut cy] {
        peer.ok(json!({"type": "ping"})).await;
        assert!(peer.received.iter().all(|message| marks(message).len() <= 1));
    }

    fail(false);
    // Nobody asks for this state: the room finds by itself that it can write again.
    assert_eq!(marks(&cy.next().await), "3");
    ada.ok(ball).await;
    cy.until(|room| marks(room) == "34").await;
}

#[tokio::test]
async fn while_every_write_fails_moves_are_refused_and_then_play_resumes() {
    let ignoring_sigxfsz = ["sh", "-c", r#"trap "" XFSZ; exec "$@""#, "sh"];
    let mut server = Launch::default().under(&ignoring_sigxfsz).start().await;
    // No file may be written beyond this size, the server's own log included.
    let id = server.id().cast_signed();
    let fail = |is_failing| {
        let limit = (if is_failing { 0 } else { INFINITY }, INFINITY);
        prlimit(id, Resource::FSIZE, Some(limit), None).unwrap();
    };
    play_through_fault(&server, fail).await;

    server.restart().await;
    let mut eve = server.player("Eve").await;
    let code = eve.ok(json!({"type": "list"})).await["rooms"][0]["code"].take();
    eve.ok(json!({"type": "watch", "room": code})).await;
    assert_eq!(marks(&eve.room), "34");
}

#[tokio::test]
async fn while_the_disk_is_full_moves_are_refused_and_then_play_resumes() {
    let unshare = ["--user", "--map-root-user", "--mount"];
    let probe =
        Command::new("unshare").args(unshare).args(["mount", "-t", "tmpfs", "-", "/tmp"]).output();
    if !probe.await.is_ok_and(|output| output.status.success()) {
        return note_skip("the test of a full disk. It needs to mount one in a user namespace");
    }
    let small_disk = r#"mkdir data && mount -t tmpfs -o size=2m - data && exec "$@""#;
    let wrapper = [&["unshare"], &unshare[..], &["sh", "-c", small_disk, "sh"]].concat();
    let server = Launch::default().under(&wrapper).start().await;
    let filler = PathBuf::from(format!("/proc/{}/cwd/data/filler", server.id()));
    let fill = |is_full| match is_full {
        true => assert!(std::fs::write(&filler, vec![1; 2 << 20]).is_err()),
        false => std::fs::remove_file(&filler).unwrap(),
    };
    play_through_fault(&server, fill).await;
}

#[tokio::test]
async fn damage_to_one_rooms_rows_takes_out_only_that_room_and_is_left_as_it_is() {
    let chapter = "(SELECT chapter FROM rooms WHERE id = ?1)";
    for (damage, code) in [
        (
            format!("UPDATE events SET event = '{{' WHERE seq = 3 AND chapter = {chapter}"),
            "unavailable",
        ),
        (format!("DELETE FROM events WHERE seq = 3 AND chapter = {chapter}"), "unavailable"),
        (format!("INSERT INTO stretches VALUES ({chapter}, 1, '[')"), "unavailable"),
        ("UPDATE rooms SET chapter = 'lost' WHERE id = ?1".into(), "unavailable"),
        ("UPDATE rooms SET seats = '?' WHERE id = ?1".into(), "no_such_room"),
    ] {
        let mut server = Server::start().await;
        let (mut ada, mut bob) = (bowler(&server).await, bowler(&server).await);
        for pins in [1, 2] {
            ada.play(0, json!({"pins": pins})).await;
        }
        server.kill().await;
        let db = rusqlite::Connection::open(server.data().join("turnhall.db")).unwrap();
        assert_eq!(db.execute(&damage, [ada.entered["room_id"].as_str()]), Ok(1));
        let log = || {
            let sql = "SELECT group_concat(event) FROM events WHERE chapter = ?";
            db.query_row(sql, [ada.room["match"].as_str()], |row| row.get::<_, String>(0)).unwrap()
        };
        let before = log();

        server.restart().await;
        let (mut again, join) =
            (ada.again().await, json!({"type": "join", "room": ada.entered["room"]}));
        bob = bob.back().await;
        // The two requests go at the same moment, so that they share commits.
        for _ in 0..20 {
            tokio::join!(again.refused(code, join.clone()), bob.play(0, json!({"pins": 1})));
        }
        assert_eq!(again.ok(json!({"type": "list"})).await["rooms"][0]["phase"], "finished");
        assert_eq!(log(), before, "{damage}");
    }
}

#[tokio::test]
async fn a_damaged_room_is_passed_over_and_the_host_can_close_it_without_losing_its_rows() {
    for damage in [
        "UPDATE events SET event = '{' WHERE chapter IN (SELECT chapter FROM rooms)",
        "INSERT INTO stretches SELECT chapter, 1, '[' FROM rooms",
        "UPDATE rooms SET seats = '?'",
    ] {
        let mut server = Server::start().await;
        let players = quick_pair(&server).await;
        server.kill().await;
        let db = rusqlite::Connection::open(server.data().join("turnhall.db")).unwrap();
        db.execute_batch(damage).unwrap();
        let rows = || {
            let sql = "SELECT seats || group_concat(event) FROM rooms JOIN events USING (chapter)
                       WHERE rooms.id = ?";
            db.query_row(sql, [players[0].entered["room_id"].as_str()], |row| {
                row.get::<_, String>(0)
            })
        };
        let before = rows().unwrap();
        server.restart().await;
        close_damaged_room(&server, &players).await;
        assert_eq!(rows(), Ok(before), "{damage}");
    }
}
