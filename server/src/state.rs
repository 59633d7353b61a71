//! What the HTTP routes and the WebSocket connections share. They hand on only the parts of it that
//! a call needs.

use std::sync::Arc;

use turnhall_protocol::ServerInfo;

use crate::history::HistoryReader;
use crate::lobby::Lobby;
use crate::net::{Admission, Site};
use crate::ops::{Broadcaster, Downloads, HostAccess};
use crate::players::{Password, Presence};
use crate::rooms::RoomServices;
use crate::secret::Secret;
use crate::store::Readiness;
use crate::tournaments::Tournaments;

pub struct AppState {
    pub info: ServerInfo,
    pub site: Site,
    pub admission: Admission,
    pub password: Option<Secret>,
    /// The password as the host gave it, for the links that the host hands out.
    pub password_in_links: Option<Password>,
    pub host: HostAccess,
    pub downloads: Downloads,
    pub presence: Presence,
    pub services: Arc<RoomServices>,
    pub lobby: Arc<Lobby>,
    pub tournaments: Arc<Tournaments>,
    pub history: Arc<HistoryReader>,
    pub broadcaster: Broadcaster,
    pub readiness: Readiness,
}
