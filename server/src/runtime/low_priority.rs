//! A thread of low priority for history and QR codes, so that a busy reader takes no core from a move.

use std::io;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::runtime::{Builder, Handle};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

#[derive(Clone)]
pub struct LowPriority(Handle);

impl LowPriority {
    pub fn start(until: CancellationToken) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        std::thread::Builder::new().name("history".into()).spawn(move || {
            // The threads that it starts inherit this. Elsewhere, niceness is a whole process's.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
            runtime.block_on(until.cancelled());
        })?;
        Ok(Self(handle))
    }
}

/// Answers a request there, down to writing its JSON.
pub async fn answer(
    State(low_priority): State<LowPriority>,
    request: Request,
    next: Next,
) -> Response {
    let answer = AbortOnDropHandle::new(low_priority.0.spawn(next.run(request))).await;
    answer.unwrap_or_else(|_| StatusCode::SERVICE_UNAVAILABLE.into_response())
}
