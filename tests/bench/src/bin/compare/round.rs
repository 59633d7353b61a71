//! One round: every measure once, of each server in turn.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use turnhall_bench::{Result, Timings};

use crate::servers::Contender::{self, Colyseus, Floor, Turnhall};
use crate::{Args, crowd, rooms, solo};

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
pub const DISK: [&str; 3] = [
    "KiB on disk, tic-tac-toe match",
    "KiB on disk, one bowler's game",
    "KiB on disk, three hands of words",
];

const CLUSTER: [[&str; 4]; 2] = [
    [
        "1 node: moves a second",
        "1 node: CPU µs a move",
        "1 node: PostgreSQL's CPU µs",
        "1 node: moves a commit",
    ],
    [
        "3 nodes: moves a second",
        "3 nodes: CPU µs a move",
        "3 nodes: PostgreSQL's CPU µs",
        "3 nodes: moves a commit",
    ],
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
    pub async fn measure(&mut self, measure: Measure, contender: Contender) -> Result<()> {
        match (measure, contender) {
            (Measure::Cpu, _) => self.cpu(contender).await,
            (Measure::Wide, Turnhall) => self.cpu_with(CPU_WIDE, 2000, None).await,
            (Measure::Stored, Turnhall) => self.cpu_with(CPU_STORED, 200, self.stored).await,
            (Measure::Latency, Turnhall | Floor | Colyseus) => self.latency(contender).await,
            (Measure::Memory, Turnhall | Colyseus) => self.memory(contender).await,
            (Measure::Crowd, Turnhall | Floor) => self.crowd(contender).await,
            (Measure::Costs, Turnhall) => self.costs().await,
            #[cfg(unix)]
            (Measure::Cluster, Turnhall) => self.cluster().await,
            _ => Ok(()),
        }
    }

    fn note(&mut self, measure: &'static str, contender: Contender, figure: f64) {
        eprintln!("  {measure:<44}{:<14}{figure:>10.2}", contender.name());
        self.figures.insert((measure, contender.name()), figure);
    }

    fn scaled(&self, count: usize) -> usize {
        (count / self.args.shrink as usize).max(2)
    }

    fn spell(&self) -> Duration {
        Duration::from_millis(self.args.spell_ms)
    }

    async fn cpu(&mut self, contender: Contender) -> Result<()> {
        let server = contender.start(None).await?;
        let (spell, moves) = rooms::flat_out(&server, self.scaled(200), self.spell()).await?;
        self.note(CPU, contender, spell.cpu_us_a_move());
        self.note(RATE, contender, spell.moves / spell.seconds);
        let bytes = server.stop().await?;
        if contender == Turnhall {
            self.note(DISK[0], contender, bytes / 1024.0 / (moves / 9.0));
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
        let (spell, _) = rooms::flat_out(&server, self.scaled(rooms), self.spell()).await?;
        self.note(measure, Turnhall, spell.cpu_us_a_move());
        server.stop().await.map(drop)
    }

    async fn latency(&mut self, contender: Contender) -> Result<()> {
        let (server, rate) = (contender.start(None).await?, self.scaled(5000) as u32);
        let (_, mut timings) = rooms::paced(&server, self.scaled(200), rate, self.spell()).await?;
        self.note(MEDIAN, contender, timings.percentile(50));
        self.note(P99, contender, timings.percentile(99));
        server.stop().await?;
        if contender == Turnhall {
            let mut syncs = time_syncs(self.scaled(1000))?;
            self.note(SYNC, contender, syncs.percentile(50));
            self.note(SYNC_P99, contender, syncs.percentile(99));
        }
        Ok(())
    }

    async fn memory(&mut self, contender: Contender) -> Result<()> {
        for (measure, connections) in MEMORY.into_iter().zip([4000, 16_000]) {
            let server = contender.start(None).await?;
            let (kib, mut load) = rooms::seat(&server, self.scaled(connections)).await?;
            self.note(measure, contender, kib);
            if (contender, connections) == (Turnhall, 4000) {
                // Time for each connection to be pinged once.
                let spell =
                    load.measure(&server, Duration::from_millis(20_500) / self.args.shrink).await?;
                self.note(IDLE, contender, spell.cpu_percent());
            }
            server.stop().await?;
        }
        Ok(())
    }

    async fn crowd(&mut self, contender: Contender) -> Result<()> {
        for (measure, spectators, matches) in [(ARRIVAL[0], 1250, 0), (ARRIVAL[1], 5000, 3)] {
            let server = contender.start(None).await?;
            let mut crowd = crowd::measure(&server, self.scaled(spectators), matches).await?;
            self.note(measure, contender, crowd.arrival_cpu_us);
            if matches > 0 {
                self.note(TO_ALL, contender, crowd.to_all.percentile(50));
                self.note(OWN, contender, crowd.own.percentile(100));
            }
            server.stop().await?;
        }
        Ok(())
    }

    #[cfg(unix)]
    async fn cluster(&mut self) -> Result<()> {
        for (nodes, [rate, node, database, batch]) in [1, 3].into_iter().zip(CLUSTER) {
            let it = crate::cluster::flat_out(nodes, self.scaled(200), self.spell()).await?;
            self.note(rate, Turnhall, it.moves_a_second);
            self.note(node, Turnhall, it.node_cpu_us);
            self.note(database, Turnhall, it.database_cpu_us);
            self.note(batch, Turnhall, it.moves_a_commit);
            if nodes == 1 {
                self.note("KiB in PostgreSQL, tic-tac-toe match", Turnhall, it.kib_a_match);
            }
        }
        Ok(())
    }

    async fn costs(&mut self) -> Result<()> {
        for (game, cpu, disk) in [("bowling", GAMES[0], DISK[1]), ("words", GAMES[1], DISK[2])] {
            let server = Turnhall.start(None).await?;
            let (spell, matches) =
                solo::flat_out(&server, game, self.scaled(20), self.spell()).await?;
            self.note(cpu, Turnhall, spell.cpu_us_a_move());
            self.note(disk, Turnhall, server.stop().await? / 1024.0 / matches);
        }
        let (server, rate) = (Turnhall.start(None).await?, self.scaled(400) as u32);
        let (spell, _) = rooms::paced(&server, self.scaled(2000), rate, self.spell()).await?;
        self.note(PACE, Turnhall, spell.cpu_percent());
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
        timings.note(began.elapsed());
    }
    Ok(timings)
}
