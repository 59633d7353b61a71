//! `with-postgres COMMAND...` runs a command while a throw-away PostgreSQL is up for its tests to
//! share. Where PostgreSQL is not installed, it only runs the command.

#[cfg(unix)]
#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<std::process::ExitCode> {
    use tokio::signal::unix::{SignalKind, signal};
    use turnhall_tests::{Instance, send_signal};

    let mut words = std::env::args_os().skip(1);
    let program = words.next().ok_or(std::io::Error::other("usage: with-postgres COMMAND..."))?;
    // These are passed on to the command, so that the instance is still removed afterwards.
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;

    let postgres = Instance::start_shared().await;
    let mut command = tokio::process::Command::new(program);
    command.args(words).envs(postgres.iter().flat_map(Instance::variables));
    let mut child = command.spawn()?;
    let status = loop {
        let name = tokio::select! {
            status = child.wait() => break status?,
            _ = interrupt.recv() => "INT",
            _ = terminate.recv() => "TERM",
        };
        if let Some(id) = child.id() {
            send_signal(id, name);
        }
    };
    Ok(status.code().map_or(1, |code| code as u8).into())
}

#[cfg(not(unix))]
fn main() -> Result<(), &'static str> {
    Err("The tests on PostgreSQL need Unix.")
}
