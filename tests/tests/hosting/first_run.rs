//! What a host sees on starting the server, and the browser that it opens.
#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};

use super::*;

/// Starts a server with `--open` from a shell, and gives what it prints up to a line with `last`, and
/// the link that it opens.
async fn start(shell: &[&str], last: &str) -> (String, String) {
    let home = TempDir::new().unwrap();
    let (opener, opened) = (home.path().join("xdg-open"), home.path().join("opened"));
    std::fs::write(&opener, "#!/bin/sh\necho \"$1\" >opened\n").unwrap();
    std::fs::set_permissions(&opener, PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = Command::new(shell[0]);
    command.args(&shell[1..]).arg("exec \"$SERVER\" --listen 127.0.0.1:0 --data data --open 2>&1");
    command.env_clear().env("SERVER", binary("turnhall-server")).current_dir(&home);
    command.env("PATH", format!("{}:/usr/bin:/bin", home.path().display()));
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
    let mut server = command.spawn().unwrap();
    let (mut output, mut printed) = (BufReader::new(server.stdout.take().unwrap()), String::new());
    while !printed.contains(last) {
        assert_ne!(soon(last, output.read_line(&mut printed)).await.unwrap(), 0, "{printed}");
    }
    let link = || std::fs::read_to_string(&opened).unwrap_or_default();
    eventually("a browser", async || link().ends_with('\n')).await;

    let link = link().trim().to_owned();
    let (address, key) = link["http://".len()..].split_once("/host#key=").unwrap();
    let body = json!({"key": key}).to_string();
    assert_eq!(Route::to(address).http("POST /api/desk", &[], &body).await.status, 200);
    while !printed.contains("desk was opened") {
        assert_ne!(soon("the log", output.read_line(&mut printed)).await.unwrap(), 0, "{printed}");
    }
    let token = std::fs::read_to_string(home.path().join("data/host-token")).unwrap();
    assert!(!printed.contains(token.trim()) && !link.contains(token.trim()));
    (printed, link)
}

#[tokio::test]
async fn a_terminal_is_shown_the_link_to_the_desk() {
    let (printed, link) = start(&["script", "/dev/null", "-qec"], "Keep this window open").await;
    assert!(printed.contains(&format!("Host's desk:  {link}")), "{printed}");
}

#[tokio::test]
async fn a_log_is_not_shown_the_link_to_the_desk() {
    let (printed, _) = start(&["sh", "-c"], "turnhall --server").await;
    assert!(!printed.contains("key="), "{printed}");
}
