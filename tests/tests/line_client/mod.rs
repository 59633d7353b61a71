//! The real terminal client, piped as a script would, against the real server.

mod access;
mod admin;
mod bots;
mod bowling;
mod discovery;
mod identity;
mod lan;
mod listings;
mod owner;
mod records;
mod rooms;
mod setup;
mod transfer;
mod words;
