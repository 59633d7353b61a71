//! The directory that the client keeps its files in, and its notes of the last server and name.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::{fs, io};

use etcetera::BaseStrategy;

use crate::Address;

pub const ADVICE: &str = "Set TURNHALL_HOME to a directory that you can write.";
const LAST_SERVER: &str = "last-server";
const LAST_NAME: &str = "last-name";

pub fn directory() -> io::Result<PathBuf> {
    if let Some(home) = std::env::var_os("TURNHALL_HOME").filter(|home| !home.is_empty()) {
        return Ok(home.into());
    }
    let platform = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(platform.data_dir().join("turnhall"))
}

pub fn last_server() -> Option<Address> {
    read(LAST_SERVER)?.parse().ok()
}

pub fn note_server(address: &Address) {
    note(LAST_SERVER, &address.to_string());
}

/// A script has no part in this: it stays the player that it was, and changes nobody's default.
pub fn last_name() -> Option<String> {
    read(LAST_NAME).filter(|_| io::stdin().is_terminal())
}

pub fn note_name(name: &str) {
    if io::stdin().is_terminal() {
        note(LAST_NAME, name);
    }
}

fn read(file: &str) -> Option<String> {
    let text = fs::read_to_string(directory().ok()?.join(file)).ok()?;
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A failure costs only a search or a question next time, so it is not reported.
fn note(file: &str, text: &str) {
    if read(file).as_deref() != Some(text) {
        let _ = directory().and_then(|it| fs::write(it.join(file), format!("{text}\n")));
    }
}
