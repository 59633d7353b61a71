//! The harness of the black-box tests: the real binaries, on loopback, spoken to in literal JSON.
//!
//! Everything here waits for an event, and panics with what it saw if that does not come.

mod authority;
mod http;
mod launch;
mod peer;
#[cfg(unix)]
mod postgres;
mod process;
mod proxy;
mod route;
mod server;

use std::io::Write;
use std::time::Duration;

pub use authority::Authority;
pub use http::Response;
pub use launch::Launch;
pub use peer::{Peer, apply_patch};
#[cfg(unix)]
pub use postgres::{Instance, Postgres};
pub use process::{binary, listening_url, output, resident_kib, run_server, send_signal};
pub use proxy::{Hold, Proxy};
pub use route::{Route, Stream};
pub use server::Server;

/// How long to wait for something that should happen at once. It only keeps a failure from hanging.
pub const WAIT_LIMIT: Duration = Duration::from_secs(40);

const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// Awaits something that must happen.
pub async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    let result = tokio::time::timeout(WAIT_LIMIT, future).await;
    result.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Polls for something that sends no event, such as a change to a file.
pub async fn eventually(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let polling = async {
        while !condition().await {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    };
    soon(what, polling).await;
}

/// Says that a test could not run: at once, and again at the end of `tests/run`.
pub fn note_skip(what_and_why: &str) {
    let note = format!("Skipped {what_and_why}.\n");
    // What a passing test prints with `eprintln!` is hidden.
    std::io::stderr().write_all(note.as_bytes()).expect("standard error is open");
    if let Some(path) = std::env::var_os("TURNHALL_TEST_SKIPS") {
        let skips = std::fs::File::options().append(true).open(path);
        skips.and_then(|mut it| it.write_all(note.as_bytes())).expect("the list can be written");
    }
}
