//! A room's owner, with and without a seat.

use super::*;

#[tokio::test]
async fn a_host_mutes_and_removes_a_spectator_who_has_spoken_and_frees_a_seat() {
    let setup = Setup::new().await;
    let mut ada = setup.in_terminal("--name Ada new ttt --no-seat");
    let code = ada.code().await;
    ada.until("You are hosting.").await;
    let mut dee = setup.in_terminal(&format!("--name Dee watch {code}"));
    dee.until("You are watching.").await;
    dee.send("/remove Ada;/say boo").await;
    dee.until("Only the room's owner can do that.").await;
    ada.until("<Dee> boo").await;

    ada.send("/mute dee").await;
    ada.until("Dee is muted.").await;
    dee.send("/say boo").await;
    dee.until("has muted you").await;
    ada.send("/unmute Dee;/remove Dee").await;
    ada.until("Dee is no longer muted.").await;
    ada.until("Remove Dee from this room?").await;
    ada.send("n").await;
    ada.until("Nothing was done.").await;
    dee.send("/say sorry").await;
    ada.until("<Dee> sorry").await;
    ada.send("/remove Dee;y").await;
    assert_says(&dee.exits(1).await, &["You are no longer in room"]);

    let mut bob = setup.server.player("Bob").await;
    bob.ok(json!({"type": "join", "room": code})).await;
    ada.until("Bob sat down").await;
    ada.send("/quit").await;
    ada.exits(0).await;
    let mut ada = setup.in_terminal(&format!("--name Ada watch {code}"));
    ada.until("You are hosting.").await;
    ada.send("/free Bob").await;
    ada.until("Bob left.").await;
}

#[tokio::test]
async fn the_tally_runs_over_rematches() {
    let setup = Setup::new().await;
    let mut ada = setup.in_terminal("--name Ada new ttt --guest Bob");
    for (typed, tally) in [("/resign Bob", "Ada 1, Bob 0."), ("y;/resign Bob", "Ada 2, Bob 0.")] {
        ada.send(typed).await;
        assert_eq!(ada.until("Tally:").await, tally);
    }
}

#[tokio::test]
async fn a_host_removes_a_silent_watcher_locks_the_room_and_takes_a_seat_only_when_asking() {
    let setup = Setup::new().await;
    let mut ada = setup.in_terminal("--name Ada new ttt --bot medium --no-seat");
    let code = ada.code().await;
    ada.until("1 of 2 seats taken").await;
    let mut dee = setup.server.player("Dee").await;
    dee.ok(json!({"type": "watch", "room": code})).await;
    ada.until("2 spectators watching.").await;
    ada.send("/people;/lock;/chat off;/remove Dee;y;/readmit Dee;/quit").await;
    let said = ["Watching: Dee (", "The chat is off.", "They can come back."];
    assert_says(&ada.exits(0).await, &said);
    dee.ok(json!({"type": "watch", "room": code})).await;

    let mut ada = setup.in_terminal(&format!("join {code}"));
    ada.until("You are hosting.").await;
    ada.send("/join").await;
    ada.until("Your turn, Ada").await;
}
