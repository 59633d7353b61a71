//! The requests to stop that come from the system or the console.

use std::io;

use futures_util::future::select_all;

/// Takes over the signals at once, so that one sent during start-up is not lost.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let hang_up = (!is_hang_up_ignored()).then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hang_up);
    let mut signals = kinds.map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Whether the server was started to outlive its terminal, as by `nohup`. Safe Rust cannot ask the
/// system, but a child inherits an ignored signal, and then survives sending it to itself.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

/// After the console is closed, Windows allows five seconds, and Tokio holds it off for that long.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use futures_util::FutureExt;
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut c, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        let (c, pause) = (c.recv().boxed(), pause.recv().boxed());
        select_all([c, pause, close.recv().boxed(), shutdown.recv().boxed()]).await;
    })
}
