//! The Turnhall server: turn-based games over WebSocket, where a change is on disk before anyone
//! hears of it.
//!
//! ```no_run
//! # async fn run() -> Result<(), turnhall_server::StartError> {
//! use turnhall_server::{Config, Server};
//!
//! let mut config = Config::default();
//! config.listen = Some(([127, 0, 0, 1], 7878).into());
//! let server = Server::start(config).await?;
//! server.serve_until(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

mod admin;
mod admission;
mod announce;
mod background;
mod backup;
mod bulletin;
mod chance;
mod clock;
mod cluster;
mod config;
mod connection;
mod directory;
mod greeting;
mod hall;
mod history;
mod housekeeping;
mod http;
mod limits;
mod listen;
mod lobby;
mod metrics;
mod outbox;
mod password;
mod players;
mod qr;
mod rate;
mod readiness;
mod registry;
mod room;
mod router;
mod secret;
mod server;
mod services;
mod site;
mod stint;
mod storage;
mod store;
mod tenure;
#[cfg(test)]
mod tests;
mod text;
mod tls;
mod transfer;
mod trust;

pub use backup::{BackupError, backup};
pub use config::Config;
pub use greeting::Medium;
pub use password::Password;
pub use server::{Server, StartError};
pub use storage::{ImportError, import};
pub use store::postgres::Database;
