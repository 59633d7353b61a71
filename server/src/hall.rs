//! The server, as its connections see it.

use std::sync::Arc;

use turnhall_protocol::ServerInfo;

use crate::lobby::Lobby;
use crate::services::Services;

pub struct Hall {
    pub info: ServerInfo,
    pub services: Arc<Services>,
    pub lobby: Lobby,
}
