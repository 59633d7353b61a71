//! The server, as its connections see it.

use std::net::SocketAddr;
use std::sync::Arc;

use turnhall_protocol::ServerInfo;

use crate::http::Origins;
use crate::lobby::Lobby;
use crate::services::Services;

pub struct Hall {
    pub info: ServerInfo,
    /// Where it listens, with the real port.
    pub address: SocketAddr,
    pub origins: Origins,
    pub services: Arc<Services>,
    pub lobby: Lobby,
}
