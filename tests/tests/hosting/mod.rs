//! What a host sets up and relies on: backups, logs, metrics, passwords, proxies and TLS.

mod backup;
mod first_run;
mod logs;
mod manual;
mod monitoring;
mod password;
mod proxy;
mod tls;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use turnhall_tests::{Authority, Launch, Peer, Route, Server, binary, eventually, output, soon};

use crate::play::*;
use crate::requests::*;
