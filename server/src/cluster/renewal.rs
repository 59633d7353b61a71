//! Keeping this node's lease, and noticing the end of others'.

use tokio::time::sleep;

use super::Cluster;
use crate::limits;
use crate::store::{Moment, Result, Tenure};

impl Cluster {
    /// Takes a new lease.
    pub async fn enrol(&self) -> Result<()> {
        let (node, asked) = (self.services.new_id(), Moment::now());
        self.store.enrol(node, &self.contact).await?;
        self.services.begin_tenure(Tenure::leased(&self.services.shutdown, asked));
        tracing::info!(%node, address = self.contact.address, "joined the cluster");
        Ok(())
    }

    /// Keeps a lease until the server stops, and then hands its rooms over.
    pub async fn keep_lease(&self) {
        let shutdown = &self.services.shutdown;
        loop {
            let tenure = self.services.tenure();
            tokio::select! {
                () = self.keep_renewing(&tenure) => {}
                () = tenure.lapse() => {}
            }
            tenure.ended.cancel();
            if shutdown.run_until_cancelled(self.enrol_again()).await.is_none() {
                break;
            }
        }
        if let Err(error) = self.store.resign().await {
            tracing::warn!(%error, "cannot hand the rooms over, so they wait for the lease to end");
        }
    }

    async fn enrol_again(&self) {
        tracing::warn!("the lease has lapsed, so this node has dropped its rooms");
        while let Err(error) = self.enrol().await {
            tracing::warn!(%error, "cannot join the cluster");
            sleep(limits::BEAT).await;
        }
    }

    /// Returns once the lease has been ended, here or by another node.
    async fn keep_renewing(&self, tenure: &Tenure) {
        while !tenure.ended.is_cancelled() {
            let asked = Moment::now();
            // Listed first, since a link may be made to a node that is newer than the answer.
            let linked: Vec<_> = self.links.iter().map(|link| *link.key()).collect();
            match self.store.renew().await {
                Ok(None) => return,
                Ok(Some(alive)) => {
                    tenure.renew(asked);
                    let dead = linked.iter().filter(|node| !alive.contains(node));
                    dead.filter_map(|node| self.links.remove(node))
                        .for_each(|(_, link)| link.closed.cancel());
                    self.nodes.send_if_modified(|nodes| std::mem::replace(nodes, alive) != *nodes);
                }
                Err(error) => tracing::warn!(%error, "cannot renew the lease"),
            }
            tenure
                .ended
                .run_until_cancelled(sleep(limits::BEAT.saturating_sub(asked.elapsed())))
                .await;
        }
    }
}
