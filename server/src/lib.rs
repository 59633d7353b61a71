//! The Turnhall server: turn-based games over WebSocket, where a change is on disk before anyone
//! hears of it. To serve a game of your own, start with [`game`].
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

#[doc(hidden)]
pub mod cli;
mod cluster;
mod config;
pub mod game;
mod history;
mod http;
mod limits;
mod lobby;
mod net;
mod ops;
mod players;
mod rooms;
mod runtime;
mod secret;
mod server;
mod state;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod tournaments;
mod ws;

#[doc(inline)]
pub use cli::main_with as main;
pub use config::Config;
pub use ops::{BackupError, ImportError, Medium, backup, import};
pub use players::Password;
#[doc(no_inline)]
pub use serde;
pub use server::{Server, StartError};
pub use store::postgres::Database;
pub use turnhall_engine::Catalogue;

/// The parsers of outside input, for the fuzz targets. This is no part of the API.
#[doc(hidden)]
pub mod fuzzing {
    pub use crate::rooms::{PlayerRequest, for_room};
    pub use crate::text::name;
    pub use crate::ws::parse;
}
