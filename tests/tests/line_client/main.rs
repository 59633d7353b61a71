//! The real terminal client, piped as a script would, against the real server.

#![allow(clippy::unwrap_used)]

mod access;
mod admin;
mod bots;
mod bowling;
mod discovery;
mod hall;
mod identity;
mod lan;
mod listings;
mod owner;
mod records;
mod rooms;
mod transfer;
mod words;
