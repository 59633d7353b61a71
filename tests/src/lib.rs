//! The harness of the black-box tests: the real binaries, on loopback, spoken to in literal JSON.
//!
//! Everything here waits for an event, and panics with what it saw if that does not come.

mod authority;
mod http;
mod peer;
#[cfg(unix)]
mod postgres;
mod proxy;
mod route;
mod server;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Once;
use std::time::Duration;

pub use authority::Authority;
pub use http::Response;
pub use peer::Peer;
#[cfg(unix)]
pub use postgres::Postgres;
pub use proxy::{Hold, Proxy};
pub use route::{Route, Stream};
pub use server::Server;

/// How long to wait for something that should happen at once. It only keeps a failure from hanging.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Awaits something that must happen.
pub async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    let result = tokio::time::timeout(PATIENCE, future).await;
    result.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Waits for something of which nothing gives word, such as a change to a file.
pub async fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let polling = async {
        while !is_so() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    soon(what, polling).await;
}

/// Says that a test could not run: at once, and again at the end of `tests/run`.
pub fn note_skip(what_and_why: &str) {
    let note = format!("Skipped {what_and_why}.\n");
    std::io::stderr().write_all(note.as_bytes()).expect("standard error is open");
    if let Some(path) = std::env::var_os("TURNHALL_TEST_SKIPS") {
        let skips = std::fs::File::options().append(true).open(path);
        skips.and_then(|mut it| it.write_all(note.as_bytes())).expect("the list can be written");
    }
}

/// The path of one of the workspace's binaries. Cargo builds only a test's own, so this builds them.
pub fn binary(name: &str) -> PathBuf {
    static BUILD: Once = Once::new();
    BUILD.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        // With the examples, dependencies get the same features as for tests, and are built once.
        cargo.args(["build", "--quiet", "--workspace", "--bins", "--examples"]);
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        // Build scripts that read these would see them change, and run again.
        let is_ours =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in std::env::vars().filter(|(name, _)| is_ours(name)) {
            cargo.env_remove(name);
        }
        let built = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).status().expect("cargo runs");
        assert!(built.success(), "the binaries did not build");
    });
    let test = std::env::current_exe().expect("a test has a path");
    let profile = test.ancestors().nth(2).expect("tests are in target/PROFILE/deps");
    profile.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}
