//! Timed work: noticing outages, sweeping rooms and tournaments, and pruning history.

use std::future::ready;
use std::sync::Arc;

use futures_util::StreamExt;
use rand::seq::SliceRandom;
use tokio::time::sleep;
use turnhall_engine::Time;

use crate::cluster::{Cluster, Router};
use crate::limits;
use crate::net::Admission;
use crate::rooms::{AffectedPlayers, RoomList, RoomServices};
use crate::runtime::fresh_rng;
use crate::store::{Filter, StoreError};
use crate::tournaments::Tournaments;

/// Keeps reading the clock, and after an outage has the rooms restart their own.
pub async fn watch_clock(router: &Router) {
    let mut since = router.services.clock.read().since;
    loop {
        let latest = router.services.clock.read().since;
        if std::mem::replace(&mut since, latest) != latest {
            tracing::warn!("time jumped, as after sleep; open clocks start again");
            router.registry.tick_all();
        }
        sleep(limits::CLOCK_CHECK).await;
    }
}

/// Loads the rooms and tournaments that run unattended at once, and from then on expires them and prunes
/// history.
pub async fn keep_sweeping(
    router: &Router,
    tournaments: &Arc<Tournaments>,
    admission: &Admission,
    keep_ms: Option<Time>,
) {
    tournaments.sweep(0).await;
    sweep(router, 0).await;
    prune(&router.services, keep_ms).await;
    loop {
        sleep(limits::SWEEP).await;
        sweep(router, router.services.clock.now()).await;
        tournaments.sweep(router.services.clock.now()).await;
        admission.sweep();
        prune(&router.services, keep_ms).await;
    }
}

/// Whenever a node comes or goes, takes over the rooms and tournaments that nobody else would ask for.
pub async fn keep_taking_over(
    router: &Router,
    room_list: &RoomList,
    tournaments: &Arc<Tournaments>,
    cluster: &Cluster,
) {
    let mut nodes = cluster.nodes.subscribe();
    nodes.mark_changed();
    while nodes.changed().await.is_ok() {
        // A node that died may have changed rooms and told nobody.
        room_list.refresh_here(&AffectedPlayers::All);
        for _ in 0..limits::TAKEOVER_TRIES {
            tournaments.sweep(0).await;
            if sweep(router, 0).await {
                break;
            }
            sleep(limits::NODE_HEARTBEAT).await;
        }
    }
}

/// Loads the rooms that are due, and says whether it reached them all. One that failed, or that
/// another node was claiming, is due next time unless that node has it.
pub async fn sweep(router: &Router, expired_by: Time) -> bool {
    let filter = Filter::Due { by: expired_by, most: limits::SWEPT_IN_ALL };
    let due = router.services.store.find_rooms(filter).await;
    let Ok(mut due) = due.inspect_err(|error| tracing::error!(%error, "cannot sweep rooms")) else {
        return false;
    };
    // Otherwise all nodes would try to claim the same rooms at the same time.
    due.shuffle(&mut fresh_rng());
    let sweeps = futures_util::stream::iter(due).map(|room| router.registry.sweep(room.id));
    let outcomes = sweeps.buffer_unordered(limits::SWEPT_AT_ONCE);
    outcomes.filter(|outcome| ready(!matches!(outcome, Some(Ok(()))))).count().await == 0
}

/// Forgets the matches and tournaments that are older than the host wants kept.
pub async fn prune(services: &RoomServices, keep_ms: Option<Time>) {
    let Some(keep_ms) = keep_ms else { return };
    let (store, before) = (&services.store, services.clock.now().saturating_sub(keep_ms));
    let pruned = async {
        while store.archive().prune(before, limits::PRUNED_AT_ONCE).await? > 0 {}
        while store.tournaments().prune_tournament(before).await? {}
        Ok::<_, StoreError>(())
    };
    if let Err(error) = pruned.await {
        tracing::error!(%error, "cannot prune history");
    }
}
