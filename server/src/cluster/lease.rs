//! Keeping this node's lease, and noticing the end of others'.

use tokio::time::{Instant, sleep, sleep_until};

use super::Cluster;
use crate::limits;
use crate::store::Result;
use crate::tenure::Tenure;

impl Cluster {
    /// Takes a new lease. It counts from before the database is asked, so it ends here first.
    pub async fn enrol(&self) -> Result<()> {
        let (node, until) = (self.services.new_id(), Instant::now() + limits::LEASE);
        self.store.enrol(node, &self.contact).await?;
        self.services.begin_tenure(Tenure::leased(&self.services.shutdown, until));
        tracing::info!(%node, address = self.contact.address, "joined the cluster");
        Ok(())
    }

    /// Keeps a lease until the server stops, and then hands its rooms over.
    pub async fn keep_lease(&self) {
        let keep = async {
            loop {
                let tenure = self.services.tenure();
                tokio::select! {
                    () = self.keep_renewing(&tenure) => {}
                    () = lapse(&tenure) => {}
                }
                tenure.ended.cancel();
                tracing::warn!("the lease has lapsed, so this node has dropped its rooms");
                while let Err(error) = self.enrol().await {
                    tracing::warn!(%error, "cannot join the cluster");
                    sleep(limits::BEAT).await;
                }
            }
        };
        self.services.shutdown.run_until_cancelled(keep).await;
        if let Err(error) = self.store.resign().await {
            tracing::warn!(%error, "cannot hand the rooms over, so they wait for the lease to end");
        }
    }

    /// Returns if another node has ended the lease.
    async fn keep_renewing(&self, tenure: &Tenure) {
        loop {
            let asked = Instant::now();
            // Listed first, since a link may be made to a node that is newer than the answer.
            let linked: Vec<_> = self.links.iter().map(|link| *link.key()).collect();
            match self.store.renew().await {
                Ok(None) => return,
                Ok(Some(alive)) => {
                    tenure.extend(asked + limits::LEASE);
                    let dead = linked.iter().filter(|node| !alive.contains(node));
                    dead.filter_map(|node| self.links.remove(node))
                        .for_each(|(_, link)| link.closed.cancel());
                    self.nodes.send_if_modified(|nodes| std::mem::replace(nodes, alive) != *nodes);
                }
                Err(error) => tracing::warn!(%error, "cannot renew the lease"),
            }
            sleep_until(asked + limits::BEAT).await;
        }
    }
}

async fn lapse(tenure: &Tenure) {
    while let Some(until) = tenure.until().filter(|_| !tenure.has_lapsed()) {
        sleep_until(until).await;
    }
}
