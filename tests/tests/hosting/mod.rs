//! What a host sets up and relies on, through the real server binary.

mod backup;
mod logs;
mod manual;
mod monitoring;
mod password;
mod proxy;
mod tls;

use std::ffi::OsStr;
use std::process::Output;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use turnhall_tests::{Authority, Peer, Response, Route, Server, binary, soon};

/// Runs the server's binary to its end.
async fn run(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
    let mut command = Command::new(binary("turnhall-server"));
    soon("the command to end", command.args(arguments).kill_on_drop(true).output()).await.unwrap()
}

/// The one sentence with which a server refuses to start.
async fn complaint(flags: &[&str]) -> String {
    let data = TempDir::new().unwrap();
    let place = ["--listen", "127.0.0.1:0", "--data", data.path().to_str().unwrap()];
    let output = run(place.iter().chain(flags)).await;
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && complaint.lines().count() == 1, "{complaint}");
    complaint
}

fn hello(mut fields: Value) -> Value {
    (fields["type"], fields["protocol"]) = (json!("hello"), json!(1));
    fields
}

fn json_of(response: &Response) -> Value {
    serde_json::from_slice(&response.body).unwrap()
}

fn host_token(server: &Server) -> String {
    std::fs::read_to_string(server.data().join("host-token")).unwrap().trim().to_owned()
}

/// Plays a whole match of five moves, which the first player wins.
async fn play_a_match(ada: &mut Peer, bob: &mut Peer) {
    ada.ok(json!({"type": "create", "game": "tic-tac-toe"})).await;
    bob.enter("join", ada).await;
    for col in 0..3 {
        ada.play(0, json!({"row": 0, "col": col})).await;
        if col < 2 {
            bob.play(1, json!({"row": 1, "col": col})).await;
        }
    }
    let room = bob.until(|room| room["phase"] == "finished").await;
    assert_eq!(room["outcome"]["places"], json!([1, 2]));
}
