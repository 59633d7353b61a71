//! Keeping this node's lease, and noticing the end of others'.

use tokio::time::sleep;

use super::Cluster;
use crate::limits;
use crate::runtime::new_id;
use crate::store::{Lease, Result, Timestamp};

impl Cluster {
    /// Takes a new lease.
    pub async fn acquire_lease(&self) -> Result<()> {
        let (node, asked) = (new_id(self.services.clock.now()), Timestamp::now());
        self.store.acquire_lease(node, &self.node_info).await?;
        self.services.set_lease(Lease::leased(&self.services.shutdown, asked));
        tracing::info!(%node, address = self.node_info.address, "joined the cluster");
        Ok(())
    }

    /// Keeps a lease until the server stops, and then hands its rooms over.
    pub async fn keep_lease(&self) {
        let shutdown = &self.services.shutdown;
        loop {
            let lease = self.services.lease();
            tokio::select! {
                () = self.keep_renewing(&lease) => {}
                () = lease.lapse() => {}
            }
            lease.ended.cancel();
            if shutdown.run_until_cancelled(self.acquire_lease_again()).await.is_none() {
                break;
            }
        }
        if let Err(error) = self.store.release_lease().await {
            tracing::warn!(%error, "cannot hand the rooms over, so they wait for the lease to end");
        }
    }

    async fn acquire_lease_again(&self) {
        tracing::warn!("the lease has lapsed, so this node has dropped its rooms");
        while let Err(error) = self.acquire_lease().await {
            tracing::warn!(%error, "cannot join the cluster");
            sleep(limits::NODE_HEARTBEAT).await;
        }
    }

    /// Returns once the lease has been ended, here or by another node.
    async fn keep_renewing(&self, lease: &Lease) {
        while !lease.ended.is_cancelled() {
            let asked = Timestamp::now();
            // The links are listed first, since one may be made to a node that is newer than the
            // answer.
            let linked: Vec<_> = self.links.iter().map(|link| *link.key()).collect();
            match self.store.renew().await {
                Ok(None) => return,
                Ok(Some(alive)) => {
                    lease.renew(asked);
                    let dead = linked.iter().filter(|node| !alive.contains(node));
                    dead.filter_map(|node| self.links.remove(node))
                        .for_each(|(_, link)| link.closed.cancel());
                    self.nodes.send_if_modified(|nodes| std::mem::replace(nodes, alive) != *nodes);
                }
                Err(error) => tracing::warn!(%error, "cannot renew the lease"),
            }
            lease
                .ended
                .run_until_cancelled(sleep(limits::NODE_HEARTBEAT.saturating_sub(asked.elapsed())))
                .await;
        }
    }
}
