//! The measures of many small rooms: flat out, at a steady pace, and idle.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};
use turnhall_bench::{Result, Timings};

use crate::driver::RoomDriver;
use crate::load::{Load, Window};
use crate::servers::RunningServer;

async fn open(server: &RunningServer, rooms: usize) -> Result<Vec<RoomDriver>> {
    let mut drivers = Vec::new();
    RoomDriver::open(server, rooms, |driver| drivers.push(driver)).await?;
    Ok(drivers)
}

/// Opens rooms in which each move follows at once on the one before.
pub async fn keep_busy(server: &RunningServer, rooms: usize) -> Result<Load> {
    let mut load = Load::default();
    for mut driver in open(server, rooms).await? {
        load.spawn(async move |moves| {
            loop {
                driver.play().await?;
                moves.add();
                driver.rematch_if_over().await?;
            }
        });
    }
    Ok(load)
}

/// Measures rooms that never pause. Also gives how many moves were made in all.
pub async fn saturate(
    server: &RunningServer,
    rooms: usize,
    window: Duration,
) -> Result<(Window, f64)> {
    let mut load = keep_busy(server, rooms).await?;
    // Node compiles its hot code in this time.
    load.run(window.mul_f64(0.75)).await?;
    Ok((load.measure(server, window).await?, load.moves()))
}

/// Moves fall due at even intervals, and each is timed from then, however late it is sent.
pub async fn paced(
    server: &RunningServer,
    rooms: usize,
    rate: u32,
    window: Duration,
) -> Result<(Window, Timings)> {
    let (drivers, gap) = (open(server, rooms).await?, Duration::from_secs(1) / rate);
    let (mut load, start) = (Load::default(), Instant::now());
    let (timings, warm) = (Arc::new(Mutex::new(Timings::default())), window.mul_f64(0.75));
    for (index, mut driver) in (0..).zip(drivers) {
        let timings = timings.clone();
        load.spawn(async move |moves| {
            // The rooms are at different points of their matches, as real ones would be.
            for _ in 0..index % 9 {
                driver.play().await?;
            }
            for due in (0..).map(|round| start + gap * (round * rooms as u32 + index)) {
                tokio::select! {
                    biased;
                    () = sleep_until(due) => driver.play().await?,
                    failure = driver.idle() => return failure,
                }
                if due > start + warm {
                    timings.lock().map_err(|_| "poisoned")?.record(due.elapsed());
                }
                moves.add();
                driver.rematch_if_over().await?;
            }
            Ok(())
        });
    }
    load.run(warm).await?;
    let window = load.measure(server, window).await?;
    Ok((window, std::mem::take(&mut *timings.lock().map_err(|_| "poisoned")?)))
}

/// Seats players, who each make a move and then only answer heartbeats. Gives the KiB that the
/// server has grown by for each, and the load that keeps them there.
pub async fn seat(server: &RunningServer, connections: usize) -> Result<(f64, Load)> {
    let (mut load, before) = (Load::default(), server.resident_kib()?);
    let start_idling = |mut driver: RoomDriver| {
        load.spawn(async move |moves| {
            driver.play().await?;
            driver.play().await?;
            moves.add();
            driver.idle().await
        });
    };
    RoomDriver::open(server, connections / 2, start_idling).await?;
    while load.moves() < (connections / 2) as f64 {
        load.run(Duration::from_millis(100)).await?;
    }
    Ok(((server.resident_kib()? - before) / connections as f64, load))
}
