//! Several nodes on one PostgreSQL, each behind proxies with which a test can cut it off.

mod crash;
mod failover;
mod import;
mod one_server;
mod startup;
mod tournaments;

use futures_util::future::join_all;
use turnhall_tests::{Hold, Postgres, Proxy};

use super::*;

struct Cluster {
    nodes: Vec<Node>,
    database: Postgres,
}

struct Node {
    server: Server,
    /// The node reaches the database through this.
    database_proxy: Proxy,
    /// The other nodes reach it through this.
    peer_proxy: Proxy,
}

impl Cluster {
    /// Starts all the nodes at once, on an empty database.
    async fn start(nodes: usize, flags: &[&str]) -> Option<Self> {
        Some(Self::start_on(Postgres::start().await?, nodes, Launch::new(flags)).await)
    }

    async fn start_on(database: Postgres, nodes: usize, launch: Launch) -> Self {
        let node = async |_| {
            let (database_proxy, peer_proxy) =
                (Proxy::to(&database.address).await, Proxy::to("").await);
            let url = database.url_by(&database_proxy.address);
            let own =
                ["--no-rate-limits", "--database", &url, "--node-address", &peer_proxy.address];
            let server = launch.clone().flags(&own).start().await;
            peer_proxy.point_to(&server.address);
            Node { server, database_proxy, peer_proxy }
        };
        Self { nodes: join_all((0..nodes).map(node)).await, database }
    }

    async fn player(&self, node: usize, name: &str) -> Peer {
        self.nodes[node].server.player(name).await
    }

    /// Seats Ada on the first node, which therefore runs the room, and Bob on the second.
    async fn pair(&self, create: Value) -> (Peer, Peer) {
        let (mut ada, mut bob) = (self.player(0, "Ada").await, self.player(1, "Bob").await);
        seat_both(&mut ada, &mut bob, create).await;
        (ada, bob)
    }

    /// Waits until this many nodes have a lease.
    async fn until_alive(&self, nodes: usize) {
        self.database.until("SELECT count(*) FROM nodes", nodes).await;
    }
}

/// Repeats a request for as long as it is `unavailable`, as clients do.
async fn retry_until_available(peer: &mut Peer, request: Value) {
    eventually("the server to be available", async || {
        let reply = peer.ask(request.clone()).await;
        let is_available = reply["code"] != "unavailable";
        assert!(!is_available || reply["type"] != "error", "{request} got {reply}");
        is_available
    })
    .await;
}
