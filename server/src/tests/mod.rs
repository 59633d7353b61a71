//! The whole server in this process, over real sockets, with a store and a clock that tests can
//! interfere with.

mod faults;
mod faulty_store;
mod outside;
mod pruning;
mod slow_socket;
mod time;
mod transfer;

use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde_json::{Value, json};
use tempfile::TempDir;
use turnhall_engine::{Catalogue, Id, Time};
use turnhall_tests::{Peer, soon};

use self::faulty_store::FaultyStore;
use crate::net::listen;
use crate::ops::housekeeping;
use crate::runtime::fresh_rng;
use crate::secret::Secret;
use crate::state::AppState;
use crate::store::Storage;
use crate::store::sqlite::Sqlite;
use crate::{Config, Server};

struct TestServer {
    address: String,
    app: Arc<AppState>,
    keep_ms: Option<Time>,
    store: Arc<FaultyStore>,
    _directory: TempDir,
}

/// The tests here care for no game in particular, only that its matches can be resigned.
fn create() -> Value {
    json!({"type": "create", "game": Catalogue::default().names().next()})
}

impl TestServer {
    fn start() -> Self {
        Self::start_with(Config::default())
    }

    fn start_with(config: Config) -> Self {
        let directory = TempDir::new().unwrap();
        let sqlite = Sqlite::open(directory.path(), Id::new(0, &mut fresh_rng())).unwrap();
        let store = Arc::new(FaultyStore::new(sqlite));
        let listener = listen::bind(Some(([127, 0, 0, 1], 0).into())).unwrap();
        let config = Config { no_rate_limits: true, ..config };
        let (name, place) = Default::default();
        let host_token = Secret::new("host");
        let storage = Storage { store: store.clone(), shared: None, name, host_token, place };
        let server = Server::new(&config, listener, storage, Catalogue::default()).unwrap();
        let (address, app, keep_ms) =
            (server.address().to_string(), server.app.clone(), server.keep_ms);
        tokio::spawn(server.serve_until(std::future::pending()));
        Self { address, app, keep_ms, store, _directory: directory }
    }

    async fn player(&self, name: &str) -> Peer {
        Peer::greeted(&self.address, json!({"name": name})).await
    }

    /// Two players in a match that has just begun.
    async fn pair(&self, create: Value) -> (Peer, Peer) {
        let (mut ada, mut bob) = (self.player("Ada").await, self.player("Bob").await);
        ada.ok(create).await;
        bob.enter("join", &ada).await;
        ada.until(|room| room["phase"] == "playing").await;
        (ada, bob)
    }

    /// Moves the clock on, as when the host sleeps.
    fn skip(&self, ms: Time) {
        self.app.services.clock.ahead.fetch_add(ms, Ordering::SeqCst);
        self.app.lobby.router.registry.tick_all();
    }

    async fn sweep(&self) {
        housekeeping::sweep(&self.app.lobby.router, self.app.services.clock.now()).await;
    }

    /// Waits until no room is in memory. Connections close in their own time, so this keeps the
    /// clock running past `IDLE_ROOM_MS`.
    async fn unload_all(&self) {
        let unloaded = async {
            while self.app.lobby.router.registry.loaded() > 0 {
                self.skip(1000);
                tokio::time::sleep(std::time::Duration::from_millis(10)).await;
            }
        };
        soon("the rooms to leave memory", unloaded).await;
    }
}
