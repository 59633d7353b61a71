//! The form and the detail of the logs, which go to standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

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

impl Logging {
    pub fn start(&self, colour: bool) {
        // Only our own events, at any level: tungstenite's hold whole messages, tokens included.
        let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), self.log_level);
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(colour).boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(ours).init();
    }
}
