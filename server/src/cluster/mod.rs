//! This server as one node of several: its lease, and its links to the others.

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

pub use self::link::{Link, Relayed};
pub use self::node::{Contact, PATH};
pub use self::router::{Router, Stay};
use crate::rooms::Services;
use crate::store::postgres::Postgres;

pub struct Cluster {
    pub store: Arc<Postgres>,
    pub contact: Contact,
    /// The nodes that are alive, in order, as of the last renewal. Its watchers are also woken when
    /// one resigns.
    pub nodes: watch::Sender<Vec<Id>>,
    services: Arc<Services>,
    links: DashMap<Id, Arc<Link>>,
}

impl Cluster {
    pub fn new(store: Arc<Postgres>, contact: Contact, services: Arc<Services>) -> Self {
        let (nodes, links) = Default::default();
        Self { store, contact, nodes, services, links }
    }

    /// The link to the node that has a room, or `None` if this one has it or may take it.
    pub async fn link_for(&self, room: Id) -> Result<Option<Arc<Link>>, Refusal> {
        let Some((node, contact)) = self.store.holder::<Contact>(room).await? else {
            return Ok(None);
        };
        let open =
            || Link::open(contact.clone(), self.contact.address.clone(), &self.services.shutdown);
        let mut link = self.links.entry(node).or_insert_with(open);
        if link.closed.is_cancelled() {
            *link = open();
        }
        Ok(Some(link.clone()))
    }
}
