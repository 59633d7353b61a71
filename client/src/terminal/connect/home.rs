//! The directory that the client keeps its files in, and its note of the last server.

use std::path::PathBuf;
use std::{fs, io};

use etcetera::BaseStrategy;

use crate::Address;

pub const ADVICE: &str = "Set TURNHALL_HOME to a directory that you can write.";
const LAST_SERVER: &str = "last-server";

pub fn directory() -> io::Result<PathBuf> {
    if let Some(home) = std::env::var_os("TURNHALL_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let platform = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(platform.data_dir().join("turnhall"))
}

pub fn last_server() -> Option<Address> {
    fs::read_to_string(directory().ok()?.join(LAST_SERVER)).ok()?.parse().ok()
}

/// A failure costs only a search next time, so it is not reported.
pub fn note_server(address: &Address) {
    if last_server().as_ref() != Some(address) {
        let _ = directory().and_then(|it| fs::write(it.join(LAST_SERVER), format!("{address}\n")));
    }
}
