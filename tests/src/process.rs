//! Finding, running, measuring and signalling processes.

use std::ffi::OsStr;
use std::path::PathBuf;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::soon;

/// The path of one of the workspace's binaries, which must have been built already.
pub fn binary(name: &str) -> PathBuf {
    let mut profile = std::env::current_exe().expect("a program has a path");
    profile.pop();
    // A benchmark is in target/PROFILE, and a test is one level further down.
    if profile.ends_with("deps") {
        profile.pop();
    }
    let path = profile.join(name).with_extension(std::env::consts::EXE_EXTENSION);
    let build = "cargo build [--release] --workspace --bins --examples --tests";
    assert!(path.exists(), "{path:?} is missing. Use tests/run, or first run: {build}");
    path
}

/// Runs `turnhall-server` to its end. Gives its standard output, or its standard error if it fails.
pub async fn run_server(arguments: &[&dyn AsRef<OsStr>]) -> Result<String, String> {
    output(Command::new(binary("turnhall-server")).args(arguments)).await
}

/// Runs a command to its end. Gives its standard output, or its standard error if it fails.
pub async fn output(command: &mut Command) -> Result<String, String> {
    let what = format!("{:?} to exit", command.as_std());
    let output = soon(&what, command.kill_on_drop(true).output()).await.expect("the program runs");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// Reads a server's piped output until it says where it listens. Gives `None` if it exits first.
pub async fn listening_url(server: &mut Child) -> Option<String> {
    let mut lines = BufReader::new(server.stdout.as_mut()?).lines();
    loop {
        if let Some((_, url)) = lines.next_line().await.ok()??.split_once("listening on ") {
            return Some(url.trim().to_owned());
        }
    }
}

/// A process's resident memory, on Linux.
pub fn resident_kib(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).expect("it is running");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).expect("it has memory");
    line.trim_end_matches("kB").trim().parse().expect("a number")
}

/// Sends a process a signal, such as `TERM`, and tells whether that succeeded.
pub fn send_signal(process: u32, name: &str) -> bool {
    let kill = format!("kill -{name} {process}");
    std::process::Command::new("sh").args(["-c", &kill]).status().is_ok_and(|it| it.success())
}
