//! Patches in place of whole states, and what a reader who has fallen behind is sent.

use super::*;

async fn asking_for_patches(server: &Server) -> Peer {
    Peer::greeted(&server.address, json!({"name": "Pat", "patches": true})).await
}

/// Takes the types of the states and patches that have come so far.
fn updates(peer: &mut Peer) -> Vec<Value> {
    let types = peer.received.drain(..).map(|message| message["type"].clone());
    types.filter(|kind| kind == "room" || kind == "patch").collect()
}

#[tokio::test]
async fn a_large_room_is_whole_on_entering_and_then_patched_for_those_who_asked() {
    let server = Server::with_one_word().await;
    let mut pat = asking_for_patches(&server).await;
    pat.ok(with(words(2), json!({"seats": 12}))).await;
    let mut others = Vec::new();
    for _ in 0..11 {
        others.push(server.player("Pupil").await);
        others.last_mut().unwrap().enter("join", &pat).await;
    }
    let (mut window, mut watcher) = (pat.back().await, asking_for_patches(&server).await);
    watcher.enter("watch", &pat).await;
    assert_eq!(updates(&mut watcher), ["room"]);

    others[0].play(1, json!({"word": "weed"})).await;
    pat.play(0, json!({"word": "weed"})).await;
    let seq = pat.room["seq"].clone();
    assert_eq!(*window.until(|room| room["seq"] == seq).await, pat.room);
    assert_eq!(pat.room["view"]["words"][0]["word"], "weed");
    watcher.until(|room| room["seq"] == seq).await;
    assert!(!json!(watcher.received).to_string().contains("weed"));
    assert_eq!(updates(&mut watcher), ["patch", "patch"]);
    assert!(updates(&mut window).iter().all(|kind| kind == "room"));

    // A hello that only renames does not take the wish back.
    watcher.ok(json!({"type": "hello", "protocol": 1, "name": "Wat"})).await;
    pat.play(0, json!({"done": true})).await;
    watcher.next_of_type("patch").await;
    watcher.enter("watch", &pat).await;
    assert_eq!(updates(&mut watcher).last().unwrap(), "room");
}

#[tokio::test]
async fn a_small_state_is_always_whole() {
    let server = Server::start().await;
    let mut pat = asking_for_patches(&server).await;
    pat.ok(tic_tac_toe()).await;
    let mut bob = server.player("Bob").await;
    bob.enter("join", &pat).await;
    pat.play(0, square(1, 1)).await;
    assert_eq!(updates(&mut pat), ["room"; 3]);
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_reply_does_not_wait_behind_the_states_that_a_reader_has_missed() {
    let server = Launch::unlimited().start().await;
    let (mut ada, mut slow) = two_players(&server).await;
    ada.ok(scorekeeper(1)).await;
    for guest in 1..12 {
        ada.ok(json!({"type": "add_seat", "guest": format!("Guest {guest}")})).await;
    }
    slow.enter("watch", &ada).await;
    for seat in (0..12).flat_map(|seat| [seat; 20]) {
        ada.play(seat, json!({"pins": 1})).await;
    }
    slow.ok(json!({"type": "ping"})).await;
    assert_eq!(slow.room, ada.room);
    // What it does get had reached its own system before it fell behind.
    let [all, got] = [&ada, &slow].map(|peer| json!(peer.received).to_string().len());
    assert!(got < all / 4, "it was sent {got} of {all} bytes");
}
