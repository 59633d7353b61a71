//! The terminal client. It is no part of the library's API, and may change in any release.
//!
//! Each folder imports only from those after it: `cli`, `screen`, `line`, `commands`, `connect`,
//! `tournament`, `room`, `games`, `ui`.

mod cli;
mod commands;
mod connect;
mod games;
mod line;
mod room;
mod screen;
mod tournament;
mod ui;

pub use self::cli::main;
// These are for the fuzz targets.
pub use self::commands::score::{document, input, report};
pub use self::room::{RoomContext, command};
