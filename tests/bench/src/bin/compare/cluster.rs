//! The same work on PostgreSQL, with the two players of each room on different nodes.

use std::time::Duration;

use turnhall_bench::Result;
use turnhall_tests::Postgres;

use crate::rooms;
use crate::servers::{ServerKind, cpu_seconds};

pub struct Figures {
    pub moves_a_second: f64,
    pub node_cpu_us: f64,
    pub database_cpu_us: f64,
    pub moves_a_commit: f64,
    pub kib_a_match: f64,
}

/// The nodes share the server's core, and PostgreSQL the generator's.
pub async fn saturate(nodes: usize, rooms: usize, window: Duration) -> Result<Figures> {
    let database = Postgres::start_private(None).await.ok_or("PostgreSQL is not installed")?;
    let number = async |sql| database.sql(sql).await.parse::<f64>();
    let (commits, size) = ("SELECT pg_current_xact_id()", "SELECT pg_database_size('hall')");
    let mut server = ServerKind::node(&database.url()).await?;
    for _ in 1..nodes {
        server.other_nodes.push(ServerKind::node(&database.url()).await?);
    }
    let (empty, mut load) = (number(size).await?, rooms::keep_busy(&server, rooms).await?);
    load.run(window.mul_f64(0.75)).await?;

    let backends =
        database.sql("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()").await;
    let cpu = || backends.lines().flat_map(str::parse).flat_map(cpu_seconds).sum::<f64>();
    let before = (number(commits).await?, cpu(), load.moves());
    let window = load.measure(&server, window).await?;
    let (commits, cpu, moves) = (number(commits).await?, cpu(), load.moves());
    Ok(Figures {
        moves_a_second: window.moves / window.seconds,
        node_cpu_us: window.cpu_us_a_move(),
        database_cpu_us: 1e6 * (cpu - before.1) / (moves - before.2),
        moves_a_commit: (moves - before.2) / (commits - before.0),
        kib_a_match: (number(size).await? - empty) / 1024.0 / (load.moves() / 9.0),
    })
}
