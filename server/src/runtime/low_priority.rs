//! Work that must take no core from a move, such as reading history and a bot's search.

use std::io;
use std::time::Instant;

use tokio::runtime::{Builder, Handle};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::limits;

/// A thread of low priority, with a runtime of its own.
#[derive(Clone)]
pub struct LowPriority(Handle);

/// Long work yields after each of these. Otherwise even a thread of low priority keeps its core for
/// a millisecond or more.
pub struct TimeSlice(Instant);

impl LowPriority {
    pub fn start(until: CancellationToken) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        std::thread::Builder::new().name("history".into()).spawn(move || {
            // The threads that it starts inherit this. Elsewhere, niceness is a whole process's.
            #[cfg(target_os = "linux")]
            if *limits::GIVES_WAY {
                let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 10);
            }
            runtime.block_on(until.cancelled());
        })?;
        Ok(Self(handle))
    }

    /// Gives `None` if the work panicked or the server is stopping.
    pub async fn run<F: Future<Output: Send> + Send + 'static>(
        &self,
        work: F,
    ) -> Option<F::Output> {
        AbortOnDropHandle::new(self.0.spawn(work)).await.ok()
    }
}

impl TimeSlice {
    pub fn begin() -> Self {
        Self(Instant::now())
    }

    /// It yields only once the slice is used up, since yielding is slow on a busy machine.
    pub fn yield_if_over(&mut self) {
        if self.0.elapsed() >= limits::TIME_SLICE && *limits::GIVES_WAY {
            std::thread::yield_now();
            *self = Self::begin();
        }
    }
}
