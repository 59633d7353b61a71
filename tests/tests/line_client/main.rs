//! The real terminal client, piped as a script would, against the real server.

#![allow(clippy::unwrap_used)]

mod bots;
mod bowling;
mod hall;
mod rooms;
mod words;
