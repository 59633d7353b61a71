//! Real nodes on a real PostgreSQL.

mod crash;
mod failover;
mod import;
mod one_server;
mod startup;

use futures_util::future::join_all;
use turnhall_tests::{Hold, Postgres, Proxy};

use super::*;

struct Cluster {
    nodes: Vec<Node>,
    database: Postgres,
}

struct Node {
    server: Server,
    /// Its way to the database.
    uplink: Proxy,
    /// The other nodes' way to it.
    door: Proxy,
}

impl Cluster {
    /// The nodes all start at once, on an empty database.
    async fn start(nodes: usize, flags: &[&str]) -> Option<Self> {
        Some(Self::start_on(Postgres::start().await?, nodes, flags).await)
    }

    async fn start_on(database: Postgres, nodes: usize, flags: &[&str]) -> Self {
        let node = async |_| {
            let (uplink, door) = (Proxy::to(&database.address).await, Proxy::to("").await);
            let url = Postgres::url_by(&uplink.address);
            let own = ["--no-rate-limits", "--database", &url, "--node-address", &door.address];
            let server = Server::start_with(&[&own, flags].concat()).await;
            door.point_to(&server.address);
            Node { server, uplink, door }
        };
        Self { nodes: join_all((0..nodes).map(node)).await, database }
    }

    async fn player(&self, node: usize, name: &str) -> Peer {
        self.nodes[node].server.player(name).await
    }

    /// Ada on the first node, which therefore has the room, and Bob on the second.
    async fn pair(&self, create: Value) -> (Peer, Peer) {
        let (mut ada, mut bob) = (self.player(0, "Ada").await, self.player(1, "Bob").await);
        ada.ok(create).await;
        bob.enter("join", &ada).await;
        ada.until(|room| room["phase"] == "playing").await;
        (ada, bob)
    }

    /// Waits until this many nodes have a lease.
    async fn until_alive(&self, nodes: usize) {
        self.until("SELECT count(*) FROM nodes", nodes).await;
    }

    async fn until(&self, sql: &str, count: usize) {
        let is_so = async || self.database.sql(sql).await == count.to_string();
        let asking = async {
            while !is_so().await {
                tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            }
        };
        soon(sql, asking).await;
    }
}

/// Repeats a request for as long as it is `unavailable`, as clients do.
async fn insist(peer: &mut Peer, request: Value) {
    let asking = async {
        loop {
            let reply = peer.ask(request.clone()).await;
            if reply["code"] != "unavailable" {
                return assert_ne!(reply["type"], "error", "{request} got {reply}");
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    soon("the server to be available", asking).await;
}
