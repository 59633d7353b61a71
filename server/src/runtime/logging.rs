//! The form and the detail of the logs, which go to standard error. They go through a bounded
//! queue, so that a paused console or an unread pipe holds up nothing else.

use std::backtrace::Backtrace;
use std::sync::mpsc;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Further lines are dropped and counted.
const LINES_QUEUED: usize = 8192;
/// How often dropped lines are reported, and how long the last lines may take at the end.
const INTERVAL: Duration = Duration::from_secs(1);

/// How the `turnhall-server` command logs.
#[derive(clap::Args)]
pub struct Logging {
    /// The form of the logs
    #[arg(long, value_name = "FORMAT", env = "TURNHALL_LOG_FORMAT", default_value = "text")]
    log_format: Format,

    /// How much to log: off, error, warn, info, debug or trace
    #[arg(long, value_name = "LEVEL", env = "TURNHALL_LOG_LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// The queue of lines, and the thread that writes them.
pub struct Log {
    dropped: ErrorCounter,
    writer: WorkerGuard,
}

impl Logging {
    pub fn start(&self, colour: bool) -> Log {
        let queue = NonBlockingBuilder::default().lossy(true).buffered_lines_limit(LINES_QUEUED);
        let (queue, writer) = queue.finish(std::io::stderr());
        let dropped = queue.error_counter();
        // Only our own events are logged, since tungstenite's hold whole messages, tokens included.
        let ours = [env!("CARGO_CRATE_NAME"), "turnhall_engine"].map(|name| (name, self.log_level));
        let ours = Targets::new().with_targets(ours);
        let lines = tracing_subscriber::fmt::layer().with_writer(queue);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(colour).boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(ours).init();
        // The usual hook writes to standard error from the thread that panicked.
        std::panic::set_hook(Box::new(|panic| {
            let (panic, backtrace) = (panic.to_string(), Backtrace::capture().to_string());
            tracing::error!(panic, backtrace, "a task has panicked");
        }));
        Log { dropped, writer }
    }
}

impl Log {
    /// Logs how many lines have been dropped. A report that is dropped too is made again.
    pub fn keep_counting_drops(&self) -> impl Future<Output = ()> + use<> {
        let (dropped, mut reported) = (self.dropped.clone(), 0);
        async move {
            loop {
                tokio::time::sleep(INTERVAL).await;
                let total = dropped.dropped_lines();
                if std::mem::replace(&mut reported, total) != total {
                    tracing::warn!(total, "log lines were dropped while nothing read them");
                }
            }
        }
    }

    /// Writes the last lines, unless nothing reads them.
    pub fn finish(self) {
        let (done, finished) = mpsc::sync_channel::<()>(0);
        // If its queue is full, the guard complains on standard output, which may be paused too.
        std::thread::spawn(move || drop((self.writer, done)));
        let _ = finished.recv_timeout(INTERVAL);
    }
}
