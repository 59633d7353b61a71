//! The example bots, each playing a whole match on the real server.

use serde_json::json;
use tokio::process::Command;
use turnhall_tests::{Server, binary, note_skip, output};

/// Runs an example, and checks what it prints against the server's own account of the match.
async fn plays_a_whole_match(mut example: Command) {
    let server = Server::start().await;
    let printed = output(example.arg(&server.address)).await.unwrap();

    let mut spectator = server.player("Cy").await;
    let listed = spectator.ok(json!({"type": "list"})).await;
    let code = listed["rooms"][0]["code"].as_str().unwrap();
    spectator.ok(json!({"type": "watch", "room": code})).await;
    let room = spectator.room;
    assert_eq!(room["outcome"]["reason"], "played");

    let row = |row: usize| room["view"]["board"][row].as_str().unwrap().to_owned();
    let place = |seat: usize| {
        let name = room["seats"][seat]["name"].as_str().unwrap();
        format!("Place {}: {name}", room["outcome"]["places"][seat])
    };
    let expected = [format!("Playing in room {code}."), row(0), row(1), row(2), place(0), place(1)];
    assert_eq!(printed.lines().collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn the_rust_example_plays_a_whole_match() {
    plays_a_whole_match(Command::new(binary("examples/bot"))).await;
}

#[tokio::test]
async fn the_python_example_plays_a_whole_match() {
    let Some(python) = std::env::var_os("TURNHALL_TEST_PYTHON") else {
        return note_skip("the Python example: TURNHALL_TEST_PYTHON is not set. Use tests/run");
    };
    let mut example = Command::new(python);
    example.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../client/examples/bot.py"));
    plays_a_whole_match(example).await;
}
