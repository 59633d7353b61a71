//! The crash test on three nodes, under every kind of fault in turn.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::RngExt;
use tokio::time::sleep;

use super::*;
use crate::reliability::load::{Load, Row};

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill,
    Freeze,
    CutFromDatabase,
    CutFromPeers,
    DatabaseCrash,
    RollingRestart,
}

use Fault::*;

const FAULTS: [Fault; 6] =
    [Kill, Freeze, CutFromDatabase, CutFromPeers, DatabaseCrash, RollingRestart];

struct FaultRun {
    cluster: Cluster,
    load: Load,
    rng: Rng,
    /// The times from each signal until every room had moved on several times.
    pauses: BTreeMap<&'static str, Vec<Duration>>,
}

impl FaultRun {
    async fn inject(&mut self, fault: Fault) {
        let rooms = join_all(self.cluster.nodes.iter().map(|it| it.server.metric("rooms"))).await;
        let busiest = (0..3).max_by_key(|&node| rooms[node] as u64).unwrap();
        let length = Duration::from_millis(self.rng.random_range(200..5000));
        let (nodes, target) = (&self.cluster.nodes, &self.cluster.nodes[busiest]);
        self.load.slow_down();
        match fault {
            Kill => self.stop_and_start(busiest, "KILL").await,
            RollingRestart => {
                for node in 0..3 {
                    self.stop_and_start(node, "TERM").await;
                }
            }
            Freeze => {
                target.server.signal("STOP").await;
                self.cluster.until_alive(2).await;
                sleep(length / 4).await;
                target.server.signal("CONT").await;
            }
            CutFromDatabase => {
                target.database_proxy.hold(Hold::Everything);
                self.cluster.until_alive(2).await;
                sleep(length / 4).await;
                reconnect(&target.database_proxy, &mut self.rng);
            }
            CutFromPeers => {
                nodes.iter().for_each(|it| {
                    it.peer_proxy.hold(Hold::Matching(format!("({})", target.peer_proxy.address)))
                });
                target.peer_proxy.hold(Hold::Everything);
                sleep(length).await;
                nodes.iter().for_each(|node| reconnect(&node.peer_proxy, &mut self.rng));
            }
            DatabaseCrash => {
                self.cluster.database.crash();
                sleep(length).await;
                self.cluster.database.resume().await;
            }
        }
        self.load.all_rooms_move().await;
    }

    async fn stop_and_start(&mut self, node: usize, signal: &'static str) {
        let (server, began) = (&mut self.cluster.nodes[node].server, Instant::now());
        server.signal(signal).await;
        server.exited().await;
        self.load.all_rooms_move().await;
        self.pauses.entry(signal).or_default().push(began.elapsed());
        server.restart().await;
    }
}

/// Ends a hold. What was held up either arrives late or is lost.
fn reconnect(proxy: &Proxy, rng: &mut Rng) {
    if rng.random() { proxy.hold(Hold::Nothing) } else { proxy.cut() }
}

async fn stored_events(database: &Postgres) -> Vec<Row> {
    let rows = database.sql("SELECT json_build_array(chapter, seq, event) FROM events").await;
    rows.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
}

#[tokio::test]
async fn no_move_is_lost_or_doubled_and_no_history_forks_under_any_fault_of_a_node() {
    let (mut rng, faults) = (seeded_rng(), setting("FAULTS", 6) as usize);
    let Some(database) = Postgres::start_private(None).await else { return };
    let launch = Launch::new(&["--log-level", "warn"]).two_letter_words();
    let cluster = Cluster::start_on(database, 3, launch).await;
    let addresses = cluster.nodes.iter().map(|node| node.server.address.clone()).collect();
    let load = Load::start(addresses, &mut rng).await;
    let mut run = FaultRun { cluster, load, rng, pauses: BTreeMap::new() };
    for (number, &fault) in (1..=faults).zip(FAULTS.iter().cycle()) {
        run.load.moves(run.rng.random_range(0..300)).await;
        println!("{number} of {faults}: {fault:?}");
        run.inject(fault).await;
    }
    for (signal, mut pauses) in run.pauses {
        pauses.sort();
        let (median, longest) = (pauses[pauses.len() / 2], pauses[pauses.len() - 1]);
        println!(
            "After SIG{signal} all rooms had moved on in {median:.2?}, at most {longest:.2?}."
        );
    }
    let Cluster { nodes, database } = &run.cluster;
    run.load.check(&nodes[0].server, async || stored_events(database).await).await;
}
