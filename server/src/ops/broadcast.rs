//! What every node must hear of, whichever node it happened on.

use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::time::sleep;
use turnhall_engine::Id;
use turnhall_protocol::{Announcement, Message, Refusal, build};

use crate::cluster::Cluster;
use crate::limits;
use crate::rooms::{AdminCommand, AffectedPlayers, encode};
use crate::state::{AppState, Notice};
use crate::store::{self, Player};

/// Nodes of neighbouring releases read each other's, so add to these, and change none.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Broadcast {
    Announce(String),
    Dismiss(Id),
    Rename(Player),
    RoomsChanged(AffectedPlayers),
    /// The sender has ended its lease.
    Resigned,
}

/// Acts on a bulletin here, and has any other nodes do so within a beat.
pub async fn spread(app: &AppState, broadcast: Broadcast) -> Result<(), Refusal> {
    if let Some(cluster) = app.cluster() {
        cluster.store.send_broadcast(&broadcast).await?;
    }
    heed(app, broadcast).await;
    Ok(())
}

/// Tells the others of a lease that has been given up. They miss one that came and went between
/// two of their beats, and would leave its rooms standing.
pub async fn take_leave(cluster: &Cluster) {
    if let Err(error) = cluster.store.send_broadcast(&Broadcast::Resigned).await {
        tracing::debug!(%error, "cannot take leave of the other nodes");
    }
}

/// Posts what has changed in the lobby and reads the others' bulletins, once a beat.
pub async fn keep_exchanging(app: &AppState, cluster: &Cluster) {
    let mut read = cluster.store.broadcasts_before;
    loop {
        if let Err(error) = exchange(app, cluster, &mut read).await {
            tracing::debug!(%error, "cannot exchange bulletins");
            app.lobby.room_list.refresh(AffectedPlayers::All);
        }
        sleep(limits::HEARTBEAT).await;
    }
}

async fn exchange(app: &AppState, cluster: &Cluster, read: &mut u64) -> store::Result<()> {
    if let Some(affected) = app.lobby.room_list.take_unshared() {
        cluster.store.send_broadcast(&Broadcast::RoomsChanged(affected)).await?;
    }
    for (number, broadcast) in cluster.store.broadcasts(*read).await? {
        *read = number;
        if let Some(broadcast) = broadcast {
            heed(app, broadcast).await;
        }
    }
    Ok(())
}

async fn heed(app: &AppState, broadcast: Broadcast) {
    match broadcast {
        Broadcast::Announce(text) => {
            app.notify(Notice::ForAll(encode(
                None,
                Message::Announcement(build!(Announcement { text })),
            )));
        }
        Broadcast::Dismiss(player) => app.notify(Notice::Dismiss(player)),
        Broadcast::Rename(person) => rename(app, &person).await,
        Broadcast::RoomsChanged(affected) => app.lobby.room_list.refresh_here(&affected),
        Broadcast::Resigned => {
            if let Some(cluster) = app.cluster() {
                cluster.nodes.send_modify(|_| {});
            }
        }
    }
}

/// A room that is not in memory, or that fails, reads its names afresh when it is next loaded.
async fn rename(app: &AppState, person: &Player) {
    let registry = app.registry();
    let tell = |room| async move {
        drop(registry.order(room, AdminCommand::Rename(person.clone())).await)
    };
    futures_util::stream::iter(registry.in_memory())
        .for_each_concurrent(limits::SWEPT_AT_ONCE, tell)
        .await;
    app.lobby.room_list.refresh_here(&AffectedPlayers::of([]));
}
