//! What a server does by the clock: noticing outages, sweeping rooms and pruning history.

use futures_util::StreamExt;
use tokio::time::sleep;
use turnhall_engine::Time;

use crate::admission::Admission;
use crate::hall::Hall;
use crate::limits;
use crate::store::Filter;

/// Keeps reading the clock, and after an outage has the rooms restart their own.
pub async fn keep_pulse(hall: &Hall) {
    let mut since = hall.services.clock.read().since;
    loop {
        let latest = hall.services.clock.read().since;
        if std::mem::replace(&mut since, latest) != latest {
            tracing::warn!("time jumped, as after sleep; open clocks start again");
            hall.lobby.registry.nudge_all();
        }
        sleep(limits::PULSE).await;
    }
}

/// Wakes the rooms that run unattended at once, and from then on expires rooms too.
pub async fn keep_sweeping(hall: &Hall, admission: &Admission) {
    sweep(hall, 0).await;
    prune(hall).await;
    loop {
        sleep(limits::SWEEP).await;
        sweep(hall, hall.services.clock.now()).await;
        admission.sweep();
        prune(hall).await;
    }
}

/// Visits the rooms that are due. Whatever fails is logged where it does, and is due next time.
pub async fn sweep(hall: &Hall, expired_by: Time) {
    let filter = Filter::Due { by: expired_by, most: limits::SWEPT_IN_ALL };
    let due = hall.services.store.find_rooms(filter).await;
    let due = due.inspect_err(|error| tracing::error!(%error, "cannot sweep rooms"));
    futures_util::stream::iter(due.unwrap_or_default())
        .for_each_concurrent(limits::SWEPT_AT_ONCE, async |room| {
            let _ = hall.lobby.registry.sweep(room.id).await;
        })
        .await;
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
