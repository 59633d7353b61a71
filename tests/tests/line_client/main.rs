//! The real terminal client, piped as a script would, against the real server.

#![allow(clippy::unwrap_used)]

mod bots;
mod bowling;
mod discovery;
mod hall;
mod identity;
mod lan;
mod listings;
mod rooms;
mod transfer;
mod words;
