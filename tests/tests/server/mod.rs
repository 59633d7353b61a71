//! One server as its clients see it: the wire format, the lobby, bad input, restarts and the page.

mod bad_input;
mod crowd;
mod links;
mod lobby;
mod origins;
mod outside;
mod page;
mod patches;
mod recovery;
mod startup;
mod transfer;
mod wire;
mod words;

use futures_util::future::join_all;
use serde_json::{Value, json};
use turnhall_tests::{Launch, Peer, Server};

use crate::play::*;
use crate::requests::*;
