//! One round: every measure once, of each server in turn.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use turnhall_bench::{Result, Timings};

use crate::quick::Regulars;
use crate::servers::ServerKind::{self, Colyseus, Floor, Turnhall};
use crate::{Args, class, counts, crowd, rooms, solo};

/// A figure for each measure and server.
pub type Figures = BTreeMap<(&'static str, &'static str), f64>;

pub const CPU: &str = "CPU µs a move, 200 rooms";
pub const RATE: &str = "moves a second, 200 rooms";
pub const CPU_WIDE: &str = "CPU µs a move, 2,000 rooms";
pub const CPU_STORED: &str = "CPU µs a move, a million matches stored";
pub const MEDIAN: &str = "median ms at 5,000 moves a second";
pub const P99: &str = "p99 ms at 5,000 moves a second";
pub const SYNC: &str = "median ms of a disk sync";
pub const SYNC_P99: &str = "p99 ms of a disk sync";
pub const MEMORY: [&str; 2] = ["KiB a connection, at 4,000", "KiB a connection, at 16,000"];
pub const IDLE: &str = "% of a core, 2,000 idle rooms";
pub const TO_ALL: &str = "ms for a move to reach 5,000 spectators";
pub const OWN: &str = "slowest ms for the players meanwhile";
pub const ARRIVAL: [&str; 2] =
    ["CPU µs an arrival, 1,250 at once", "CPU µs an arrival, 5,000 at once"];
pub const PACE: &str = "% of a core, 2,000 rooms moving every 5 s";
pub const GAMES: [&str; 2] = ["CPU µs a bowling throw", "CPU µs a move in words"];
pub const CLASS_KB: [&str; 2] =
    ["kB to one of 40 in words, 2 rounds", "kB to one of 40 in words, 8 rounds"];
pub const CLASS_CPU: [&str; 2] =
    ["CPU µs a move among 40, round 1", "CPU µs a move among 40, round 20"];
pub const QUICK: [&str; 2] = ["ms for quick, no rooms", "ms for quick, 5,000 finished rooms"];
pub const DISK: [&str; 3] = [
    "KiB on disk, tic-tac-toe match",
    "KiB on disk, one bowler's game",
    "KiB on disk, three hands of words",
];

const CLUSTER: [[&str; 2]; 4] = [
    ["1 node: moves a second", "3 nodes: moves a second"],
    ["1 node: CPU µs a move", "3 nodes: CPU µs a move"],
    ["1 node: PostgreSQL's CPU µs", "3 nodes: PostgreSQL's CPU µs"],
    ["1 node: moves a commit", "3 nodes: moves a commit"],
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Measure {
    Cpu,
    Wide,
    Stored,
    Latency,
    Memory,
    Crowd,
    Costs,
    Counts,
    Class,
    Quick,
    Cluster,
}

pub struct Round<'a> {
    pub args: &'a Args,
    /// A data directory with a long history.
    pub stored: Option<&'a Path>,
    pub figures: Figures,
}

impl Round<'_> {
    /// A measure that is not made of this server does nothing.
    pub async fn measure(&mut self, measure: Measure, kind: ServerKind) -> Result<()> {
        match (measure, kind) {
            (Measure::Cpu, _) => self.cpu(kind).await,
            (Measure::Wide, Turnhall) => self.cpu_with(CPU_WIDE, 2000, None).await,
            (Measure::Stored, Turnhall) => self.cpu_with(CPU_STORED, 200, self.stored).await,
            (Measure::Latency, Turnhall | Floor | Colyseus) => self.latency(kind).await,
            (Measure::Memory, Turnhall | Colyseus) => self.memory(kind).await,
            (Measure::Crowd, Turnhall | Floor) => self.crowd(kind).await,
            (Measure::Costs, Turnhall) => self.costs().await,
            (Measure::Counts, Turnhall | Floor) => self.counts(kind).await,
            (Measure::Class, Turnhall) => self.class().await,
            (Measure::Quick, Turnhall) => self.quick().await,
            #[cfg(unix)]
            (Measure::Cluster, Turnhall) => self.cluster().await,
            _ => Ok(()),
        }
    }

    fn record(&mut self, measure: &'static str, kind: ServerKind, figure: f64) {
        eprintln!("  {measure:<44}{:<14}{figure:>10.2}", kind.name());
        self.figures.insert((measure, kind.name()), figure);
    }

    fn scaled(&self, count: usize) -> usize {
        (count / self.args.shrink as usize).max(2)
    }

    fn window(&self) -> Duration {
        Duration::from_millis(self.args.window_ms)
    }

    async fn cpu(&mut self, kind: ServerKind) -> Result<()> {
        let server = kind.start(None).await?;
        let (window, moves) = rooms::saturate(&server, self.scaled(200), self.window()).await?;
        self.record(CPU, kind, window.cpu_us_a_move());
        self.record(RATE, kind, window.moves / window.seconds);
        let bytes = server.stop().await?;
        if kind == Turnhall {
            self.record(DISK[0], kind, bytes / 1024.0 / (moves / 9.0));
        }
        Ok(())
    }

    async fn cpu_with(
        &mut self,
        measure: &'static str,
        rooms: usize,
        data: Option<&Path>,
    ) -> Result<()> {
        let server = Turnhall.start(data).await?;
        let (window, _) = rooms::saturate(&server, self.scaled(rooms), self.window()).await?;
        self.record(measure, Turnhall, window.cpu_us_a_move());
        server.stop().await.map(drop)
    }

    async fn latency(&mut self, kind: ServerKind) -> Result<()> {
        let (server, rate) = (kind.start(None).await?, self.scaled(5000) as u32);
        let (_, mut timings) = rooms::paced(&server, self.scaled(200), rate, self.window()).await?;
        self.record(MEDIAN, kind, timings.percentile(50));
        self.record(P99, kind, timings.percentile(99));
        server.stop().await?;
        if kind == Turnhall {
            let mut syncs = time_syncs(self.scaled(1000))?;
            self.record(SYNC, kind, syncs.percentile(50));
            self.record(SYNC_P99, kind, syncs.percentile(99));
        }
        Ok(())
    }

    async fn memory(&mut self, kind: ServerKind) -> Result<()> {
        for (measure, connections) in MEMORY.into_iter().zip([4000, 16_000]) {
            let server = kind.start(None).await?;
            let (kib, mut load) = rooms::seat(&server, self.scaled(connections)).await?;
            self.record(measure, kind, kib);
            if (kind, connections) == (Turnhall, 4000) {
                // This is long enough for each connection to be pinged once.
                let window =
                    load.measure(&server, Duration::from_millis(20_500) / self.args.shrink).await?;
                self.record(IDLE, kind, window.cpu_percent());
            }
            server.stop().await?;
        }
        Ok(())
    }

    async fn crowd(&mut self, kind: ServerKind) -> Result<()> {
        for (measure, spectators, matches) in [(ARRIVAL[0], 1250, 0), (ARRIVAL[1], 5000, 3)] {
            let server = kind.start(None).await?;
            let mut crowd = crowd::measure(&server, self.scaled(spectators), matches).await?;
            self.record(measure, kind, crowd.arrival_cpu_us);
            if matches > 0 {
                self.record(TO_ALL, kind, crowd.to_all.percentile(50));
                self.record(OWN, kind, crowd.own.percentile(100));
            }
            server.stop().await?;
        }
        Ok(())
    }

    #[cfg(unix)]
    async fn cluster(&mut self) -> Result<()> {
        for (column, nodes) in [1, 3].into_iter().enumerate() {
            let [rate, node, database, batch] = CLUSTER.map(|names| names[column]);
            let it = crate::cluster::saturate(nodes, self.scaled(200), self.window()).await?;
            self.record(rate, Turnhall, it.moves_a_second);
            self.record(node, Turnhall, it.node_cpu_us);
            self.record(database, Turnhall, it.database_cpu_us);
            self.record(batch, Turnhall, it.moves_a_commit);
            if nodes == 1 {
                self.record("KiB in PostgreSQL, tic-tac-toe match", Turnhall, it.kib_a_match);
            }
        }
        Ok(())
    }

    async fn counts(&mut self, kind: ServerKind) -> Result<()> {
        let counts = counts::of_a_move(kind, self.scaled(200)).await?;
        self.record("instructions a move", kind, counts.instructions);
        self.record("allocations a move", kind, counts.allocations);
        Ok(())
    }

    async fn class(&mut self) -> Result<()> {
        let (server, seats) = (Turnhall.start(None).await?, self.scaled(40));
        for (measure, rounds) in CLASS_KB.into_iter().zip([2, 8]) {
            self.record(measure, Turnhall, class::kb_to_a_player(&server, seats, rounds).await?);
        }
        let rounds = class::cpu_by_round(&server, seats, self.scaled(10)).await?;
        self.record(CLASS_CPU[0], Turnhall, rounds[0]);
        self.record(CLASS_CPU[1], Turnhall, rounds[19]);
        server.stop().await.map(drop)
    }

    /// The two servers take turns, so that the machine's load falls on both alike.
    async fn quick(&mut self) -> Result<()> {
        let (new, old) = (Turnhall.start(None).await?, Turnhall.start(None).await?);
        let mut pairs =
            [Regulars::connect(&new, 0).await?, Regulars::connect(&old, self.scaled(5000)).await?];
        for turn in 0..self.scaled(200) {
            pairs[turn % 2].meet().await?;
        }
        for (measure, mut pair) in QUICK.into_iter().zip(pairs) {
            self.record(measure, Turnhall, pair.timings.percentile(50));
        }
        new.stop().await?;
        old.stop().await.map(drop)
    }

    async fn costs(&mut self) -> Result<()> {
        for (game, cpu, disk) in [("bowling", GAMES[0], DISK[1]), ("words", GAMES[1], DISK[2])] {
            let server = Turnhall.start(None).await?;
            let (window, matches) =
                solo::saturate(&server, game, self.scaled(20), self.window()).await?;
            self.record(cpu, Turnhall, window.cpu_us_a_move());
            self.record(disk, Turnhall, server.stop().await? / 1024.0 / matches);
        }
        let (server, rate) = (Turnhall.start(None).await?, self.scaled(400) as u32);
        let (window, _) = rooms::paced(&server, self.scaled(2000), rate, self.window()).await?;
        self.record(PACE, Turnhall, window.cpu_percent());
        server.stop().await.map(drop)
    }
}

/// Writes a page over an old one and syncs it, as a commit does at the least.
fn time_syncs(count: usize) -> Result<Timings> {
    let (mut file, mut timings) = (tempfile::tempfile()?, Timings::default());
    file.write_all(&vec![1; 4096 * count])?;
    file.sync_all()?;
    file.rewind()?;
    for _ in 0..count {
        let began = Instant::now();
        file.write_all(&[2; 4096])?;
        file.sync_data()?;
        timings.record(began.elapsed());
    }
    Ok(timings)
}
