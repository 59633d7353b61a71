//! What every node must hear of, whichever node it happened on.

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::time::sleep;
use turnhall_engine::Id;
use turnhall_protocol::{Announcement, Message, Refusal, build};

use crate::cluster::Cluster;
use crate::limits;
use crate::rooms::{Order, Whose, encode};
use crate::state::{Hall, Notice};
use crate::store::{self, Player};

/// Nodes of neighbouring releases read each other's, so add to these, and change none.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bulletin {
    Announce(String),
    Dismiss(Id),
    Rename(Player),
    RoomsChanged(Whose),
    /// The sender has ended its lease.
    Resigned,
}

/// Acts on a bulletin here, and has any other nodes do so within a beat.
pub async fn spread(hall: &Hall, bulletin: Bulletin) -> Result<(), Refusal> {
    if let Some(cluster) = hall.cluster() {
        cluster.store.post(&bulletin).await?;
    }
    heed(hall, bulletin).await;
    Ok(())
}

/// Tells the others of a lease that has been given up. They miss one that came and went between
/// two of their beats, and would leave its rooms standing.
pub async fn take_leave(cluster: &Cluster) {
    if let Err(error) = cluster.store.post(&Bulletin::Resigned).await {
        tracing::debug!(%error, "cannot take leave of the other nodes");
    }
}

/// Posts what has changed in the lobby and reads the others' bulletins, once a beat.
pub async fn keep_exchanging(hall: &Hall, cluster: &Cluster) {
    let mut read = cluster.store.bulletins_before;
    loop {
        if let Err(error) = exchange(hall, cluster, &mut read).await {
            tracing::debug!(%error, "cannot exchange bulletins");
            hall.lobby.directory.refresh(Whose::Everyones);
        }
        sleep(limits::BEAT).await;
    }
}

async fn exchange(hall: &Hall, cluster: &Cluster, read: &mut u64) -> store::Result<()> {
    if let Some(whose) = hall.lobby.directory.take_unshared() {
        cluster.store.post(&Bulletin::RoomsChanged(whose)).await?;
    }
    for (number, bulletin) in cluster.store.bulletins(*read).await? {
        *read = number;
        if let Some(bulletin) = bulletin {
            heed(hall, bulletin).await;
        }
    }
    Ok(())
}

async fn heed(hall: &Hall, bulletin: Bulletin) {
    match bulletin {
        Bulletin::Announce(text) => {
            hall.notify(Notice::ForAll(encode(
                None,
                Message::Announcement(build!(Announcement { text })),
            )));
        }
        Bulletin::Dismiss(player) => hall.notify(Notice::Dismiss(player)),
        Bulletin::Rename(person) => rename(hall, &person).await,
        Bulletin::RoomsChanged(whose) => hall.lobby.directory.refresh_here(&whose),
        Bulletin::Resigned => {
            if let Some(cluster) = hall.cluster() {
                cluster.nodes.send_modify(|_| {});
            }
        }
    }
}

/// A room that is not in memory, or that fails, reads its names afresh when it is next loaded.
async fn rename(hall: &Hall, person: &Player) {
    let registry = hall.registry();
    let tell =
        |room| async move { drop(registry.order(room, Order::Rename(person.clone())).await) };
    futures_util::stream::iter(registry.in_memory())
        .for_each_concurrent(limits::SWEPT_AT_ONCE, tell)
        .await;
    hall.lobby.directory.refresh_here(&Whose::of([]));
}
