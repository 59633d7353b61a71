//! The real terminal client, piped as a script would, against the real server.

mod access;
mod admin;
mod bots;
mod bowling;
mod discovery;
mod identity;
mod lan;
mod listings;
mod outside;
mod owner;
mod records;
mod rooms;
mod runner;
mod setup;
mod tournaments;
mod transfer;
mod words;

use serde_json::{Value, json};
use turnhall_tests::{Authority, Launch, Peer, eventually, note_skip, soon};

use self::lan::{Host, Lan};
use self::setup::{Run, Setup, assert_says};
use crate::play::*;
use crate::requests::*;
