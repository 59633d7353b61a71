//! What a server does by the clock: noticing outages, sweeping rooms and pruning history.

use std::future::ready;

use futures_util::StreamExt;
use rand::seq::SliceRandom;
use tokio::time::sleep;
use turnhall_engine::Time;

use crate::cluster::Cluster;
use crate::limits;
use crate::rooms::Whose;
use crate::runtime::fresh_rng;
use crate::state::Hall;
use crate::store::Filter;

/// Keeps reading the clock, and after an outage has the rooms restart their own.
pub async fn keep_pulse(hall: &Hall) {
    let mut since = hall.services.clock.read().since;
    loop {
        let latest = hall.services.clock.read().since;
        if std::mem::replace(&mut since, latest) != latest {
            tracing::warn!("time jumped, as after sleep; open clocks start again");
            hall.registry().nudge_all();
        }
        sleep(limits::PULSE).await;
    }
}

/// Wakes the rooms that run unattended at once, and from then on expires rooms too.
pub async fn keep_sweeping(hall: &Hall) {
    sweep(hall, 0).await;
    prune(hall).await;
    loop {
        sleep(limits::SWEEP).await;
        sweep(hall, hall.services.clock.now()).await;
        hall.admission.sweep();
        prune(hall).await;
    }
}

/// Whenever a node comes or goes, takes over the rooms that nobody else would ask for.
pub async fn keep_adopting(hall: &Hall, cluster: &Cluster) {
    let mut nodes = cluster.nodes.subscribe();
    nodes.mark_changed();
    while nodes.changed().await.is_ok() {
        // A node that died may have changed rooms and told nobody.
        hall.lobby.directory.refresh_here(&Whose::Everyones);
        for _ in 0..limits::ADOPTION_TRIES {
            if sweep(hall, 0).await {
                break;
            }
            sleep(limits::BEAT).await;
        }
    }
}

/// Visits the rooms that are due, and says whether it reached them all. One that failed, or that
/// another node was reaching for, is due next time unless that node has it.
pub async fn sweep(hall: &Hall, expired_by: Time) -> bool {
    let filter = Filter::Due { by: expired_by, most: limits::SWEPT_IN_ALL };
    let due = hall.services.store.find_rooms(filter).await;
    let Ok(mut due) = due.inspect_err(|error| tracing::error!(%error, "cannot sweep rooms")) else {
        return false;
    };
    // Or nodes would all reach for the same rooms at the same time.
    due.shuffle(&mut fresh_rng());
    let visits = futures_util::stream::iter(due).map(|room| hall.registry().sweep(room.id));
    let outcomes = visits.buffer_unordered(limits::SWEPT_AT_ONCE);
    outcomes.filter(|outcome| ready(!matches!(outcome, Some(Ok(()))))).count().await == 0
}

/// Forgets the matches that are older than the host wants kept.
pub async fn prune(hall: &Hall) {
    let Some(keep_ms) = hall.keep_ms else { return };
    let (archive, before) =
        (hall.services.store.archive(), hall.services.clock.now().saturating_sub(keep_ms));
    loop {
        match archive.prune(before, limits::PRUNED_AT_ONCE).await {
            Ok(0) => return,
            Ok(_) => {}
            Err(error) => return tracing::error!(%error, "cannot prune history"),
        }
    }
}
