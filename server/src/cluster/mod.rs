//! Reaching a room on any node: the router, the links between nodes, and renewing this node's
//! lease. A single server uses only the router.

mod link;
mod node;
pub mod relay;
mod renewal;
mod router;
mod wire;

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::watch;
use turnhall_engine::Id;
use turnhall_protocol::Refusal;

pub use self::link::{NodeLink, RemoteMember};
pub use self::node::{NodeInfo, PATH};
pub use self::router::{Membership, Router};
use crate::rooms::RoomServices;
use crate::store::postgres::Postgres;

pub struct Cluster {
    pub store: Arc<Postgres>,
    pub node_info: NodeInfo,
    /// The nodes that are alive, in order, as of the last renewal. Its watchers are also woken when
    /// one releases its lease.
    pub nodes: watch::Sender<Vec<Id>>,
    services: Arc<RoomServices>,
    links: DashMap<Id, Arc<NodeLink>>,
}

impl Cluster {
    pub fn new(store: Arc<Postgres>, node_info: NodeInfo, services: Arc<RoomServices>) -> Self {
        let (nodes, links) = Default::default();
        Self { store, node_info, nodes, services, links }
    }

    /// The link to the node that has a room, or `None` if this one has it or may take it.
    pub async fn link_for(&self, room: Id) -> Result<Option<Arc<NodeLink>>, Refusal> {
        let Some((node, node_info)) = self.store.holder::<NodeInfo>(room).await? else {
            return Ok(None);
        };
        let open = || {
            NodeLink::open(
                node_info.clone(),
                self.node_info.address.clone(),
                &self.services.shutdown,
            )
        };
        let mut link = self.links.entry(node).or_insert_with(open);
        if link.closed.is_cancelled() {
            *link = open();
        }
        Ok(Some(link.clone()))
    }
}
