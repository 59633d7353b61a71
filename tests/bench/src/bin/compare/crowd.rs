//! The measures of one room with thousands of spectators.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::runtime::Builder;
use tokio::sync::{mpsc, watch};
use turnhall_bench::{Result, Timings};

use crate::driver::RoomDriver;
use crate::load::Counter;
use crate::protocols::turnhall::{ask, greet, seat};
use crate::servers::RunningServer;
use crate::socket::receive;

/// This is long enough for the count of the last arrivals to have reached everyone.
const SETTLING: Duration = Duration::from_millis(1500);

pub struct Figures {
    pub arrival_cpu_us: f64,
    /// The times from a move until the last spectator has it.
    pub to_all: Timings,
    /// The players' round trips, half of them made while the move before is still being sent out.
    pub own: Timings,
}

/// The board that the spectators look for, as JSON, and how many have seen it.
type Awaited = (String, Counter);

pub async fn measure(server: &RunningServer, spectators: usize, matches: usize) -> Result<Figures> {
    let (seated, code) = seat([&server.address; 2].map(String::as_str)).await?;
    let (mut driver, cpu) = (RoomDriver::from(seated), server.cpu_seconds()?);
    let (awaited, watched) = watch::channel(Awaited::default());
    let (report, mut all_have_it) = mpsc::channel(1);
    let address = server.address.clone();
    // On a thread of their own, the spectators cannot hold up the players inside the generator.
    std::thread::spawn(move || {
        let crowd = watch_all(&address, &code, spectators, watched, &report);
        let ended = Builder::new_current_thread().enable_all().build().map(|it| it.block_on(crowd));
        let _ = report.blocking_send(ended.unwrap_or_else(|error| Err(error.into())));
    });
    let mut wait = async || all_have_it.recv().await.ok_or("the spectators have gone")?;
    let arrival = async {
        wait().await?;
        tokio::time::sleep(SETTLING).await;
        Result::Ok(())
    };
    tokio::select! {
        arrived = arrival => arrived?,
        failure = driver.idle() => failure?,
    }
    let arrival_cpu_us = 1e6 * (server.cpu_seconds()? - cpu) / spectators as f64;

    let expect = |board: &str| {
        let rows = json!([board[..3], board[3..6], board[6..]]).to_string();
        awaited.send_replace((rows, Counter::default()));
    };
    let (mut to_all, mut own) = (Timings::default(), Timings::default());
    for _ in 0..matches {
        for moves in [1, 1, 1, 2, 2, 2] {
            expect(driver.board_after(moves));
            let began = Instant::now();
            for _ in 0..moves {
                own.time(driver.play()).await?;
            }
            wait().await?;
            if moves == 1 {
                to_all.record(began.elapsed());
            }
        }
        expect(".........");
        driver.rematch_if_over().await?;
        wait().await?;
    }
    Ok(Figures { arrival_cpu_us, to_all, own })
}

/// Reports once all have arrived, and then each time that all have seen the awaited board.
async fn watch_all(
    address: &str,
    code: &Value,
    spectators: usize,
    awaited: watch::Receiver<Awaited>,
    report: &mpsc::Sender<Result<()>>,
) -> Result<()> {
    let arrived = Counter::default();
    let count = async |counter: &Counter| {
        if counter.add() == spectators as u64 {
            let _ = report.send(Ok(())).await;
        }
    };
    let watch = async |mut awaited: watch::Receiver<Awaited>| -> Result<()> {
        let mut socket = greet(address).await?;
        ask(&mut socket, json!({"type": "watch", "room": code})).await?;
        count(&arrived).await;
        loop {
            let frame = receive(&mut socket).await?;
            if awaited.has_changed()? && frame.to_text()?.contains(&awaited.borrow().0) {
                let seen = awaited.borrow_and_update().1.clone();
                count(&seen).await;
            }
        }
    };
    try_join_all((0..spectators).map(|_| watch(awaited.clone()))).await.map(drop)
}
