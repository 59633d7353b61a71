//! The server, as its connections see it.

use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::{Stream, stream};
use tokio::sync::broadcast;
use tokio::sync::broadcast::error::RecvError;
use tokio_tungstenite::tungstenite::Utf8Bytes;
use turnhall_engine::{Id, Time};
use turnhall_protocol::ServerInfo;

use crate::cluster::Cluster;
use crate::lobby::Lobby;
use crate::net::{Admission, Origins, Proxies};
use crate::rooms::{Registry, RoomServices};
use crate::runtime::LowPriority;
use crate::secret::Secret;
use crate::store::Readiness;

pub struct AppState {
    pub info: ServerInfo,
    /// Where it listens, with the real port.
    pub address: SocketAddr,
    /// Of that port: `http` or `https`.
    pub scheme: &'static str,
    /// How links begin, if the host has said.
    pub public_url: Option<String>,
    pub origins: Origins,
    pub proxies: Proxies,
    pub admission: Admission,
    pub low_priority: LowPriority,
    pub readiness: Readiness,
    pub services: Arc<RoomServices>,
    pub lobby: Lobby,
    pub notices: broadcast::Sender<Notice>,
    /// What `hello` and the rest of the API ask for.
    pub password: Option<Secret>,
    /// What `/api/admin` asks for.
    pub host_token: Secret,
    /// How long finished matches are kept, if not for ever.
    pub keep_ms: Option<Time>,
}

/// The host's word to every connection.
#[derive(Clone)]
pub enum Notice {
    /// A message for all who have said hello.
    ForAll(Utf8Bytes),
    /// This player's connections are to close.
    Dismiss(Id),
}

impl AppState {
    pub fn registry(&self) -> &Registry {
        &self.lobby.router.registry
    }

    pub fn cluster(&self) -> Option<&Arc<Cluster>> {
        self.lobby.router.cluster.as_ref()
    }

    pub fn notify(&self, notice: Notice) {
        // It fails only if nobody is connected.
        let _ = self.notices.send(notice);
    }

    /// The notices from now on. Unlike a bare receiver, it keeps its place in the queue of waiters
    /// from one move to the next.
    pub fn notices(&self) -> impl Stream<Item = Notice> + use<> {
        stream::unfold(self.notices.subscribe(), async |mut notices| {
            loop {
                match notices.recv().await {
                    Ok(notice) => return Some((notice, notices)),
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return None,
                }
            }
        })
    }
}
