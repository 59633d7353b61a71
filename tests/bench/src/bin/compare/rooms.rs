//! The measures of many small rooms: flat out, at a steady pace, and idle.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};
use turnhall_bench::{Result, Timings};

use crate::driver::Table;
use crate::load::{Load, Spell};
use crate::servers::Running;

async fn open(server: &Running, rooms: usize) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    Table::open(server, rooms, |table| tables.push(table)).await?;
    Ok(tables)
}

/// Each move follows at once on the one before.
pub async fn keep_busy(server: &Running, rooms: usize) -> Result<Load> {
    let mut load = Load::default();
    for mut table in open(server, rooms).await? {
        load.spawn(async move |moves| {
            loop {
                table.play().await?;
                moves.add();
                table.rematch_if_over().await?;
            }
        });
    }
    Ok(load)
}

/// Also gives how many moves were made in all.
pub async fn flat_out(server: &Running, rooms: usize, spell: Duration) -> Result<(Spell, f64)> {
    let mut load = keep_busy(server, rooms).await?;
    // Node compiles its hot code in this time.
    load.run(spell.mul_f64(0.75)).await?;
    Ok((load.measure(server, spell).await?, load.moves()))
}

/// Moves fall due at even intervals, and each is timed from then, however late it is sent.
pub async fn paced(
    server: &Running,
    rooms: usize,
    rate: u32,
    spell: Duration,
) -> Result<(Spell, Timings)> {
    let (tables, gap) = (open(server, rooms).await?, Duration::from_secs(1) / rate);
    let (mut load, start) = (Load::default(), Instant::now());
    let (timings, warm) = (Arc::new(Mutex::new(Timings::default())), spell.mul_f64(0.75));
    for (index, mut table) in (0..).zip(tables) {
        let timings = timings.clone();
        load.spawn(async move |moves| {
            // The rooms are at different points of their matches, as real ones would be.
            for _ in 0..index % 9 {
                table.play().await?;
            }
            for due in (0..).map(|round| start + gap * (round * rooms as u32 + index)) {
                tokio::select! {
                    biased;
                    () = sleep_until(due) => table.play().await?,
                    failure = table.idle() => return failure,
                }
                if due > start + warm {
                    timings.lock().map_err(|_| "poisoned")?.note(due.elapsed());
                }
                moves.add();
                table.rematch_if_over().await?;
            }
            Ok(())
        });
    }
    load.run(warm).await?;
    let spell = load.measure(server, spell).await?;
    Ok((spell, std::mem::take(&mut *timings.lock().map_err(|_| "poisoned")?)))
}

/// Seats players, who each make a move and then only answer heartbeats. Gives the KiB that the
/// server has grown by for each, and the load that keeps them there.
pub async fn seat(server: &Running, connections: usize) -> Result<(f64, Load)> {
    let (mut load, before) = (Load::default(), server.resident_kib()?);
    let sit = |mut table: Table| {
        load.spawn(async move |moves| {
            table.play().await?;
            table.play().await?;
            moves.add();
            table.idle().await
        });
    };
    Table::open(server, connections / 2, sit).await?;
    while load.moves() < (connections / 2) as f64 {
        load.run(Duration::from_millis(100)).await?;
    }
    Ok(((server.resident_kib()? - before) / connections as f64, load))
}
