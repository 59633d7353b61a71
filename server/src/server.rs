//! Starting the server, accepting connections, and stopping.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::TcpListener;
use turnhall_engine::{Catalogue, Time};
use turnhall_protocol::{ServerInfo, build};

use crate::cluster::{Cluster, NodeInfo};
use crate::lobby::Lobby;
use crate::net::{self, Admission, Tls, listen};
use crate::ops::{Banner, MdnsService, Medium, broadcast, housekeeping};
use crate::rooms::RoomServices;
use crate::runtime::LowPriority;
use crate::state::AppState;
use crate::store::{Readiness, Storage};
use crate::{Config, Password, http, limits};

/// A server that has its port and its store, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    tls: Option<Tls>,
    pub(crate) app: Arc<AppState>,
    /// Lines for the host on how the server is set up.
    notes: Vec<String>,
    /// For the links in the greeting.
    password: Option<Password>,
    mdns: Option<MdnsService>,
}

/// Why a server could not start: one sentence that says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

impl Server {
    /// Opens the port and the store, and announces the server on the networks that it listens on.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let (catalogue, note) = config.catalogue().map_err(StartError)?;
        let listener = listen::bind(config.listen).map_err(StartError)?;
        let storage = Storage::open(&config).await.map_err(StartError)?;
        let mut server = Self::new(&config, listener, storage, catalogue)?;
        server.notes.extend(note);
        if let Some(cluster) = server.app.cluster() {
            let explain = |error| StartError(format!("Cannot join the cluster: {error}."));
            cluster.acquire_lease().await.map_err(explain)?;
            server
                .notes
                .push(format!("Other nodes reach this one at {}", cluster.node_info.address));
        } else if !config.no_announce {
            server.mdns = MdnsService::start(&server.app);
        }
        Ok(server)
    }

    pub(crate) fn new(
        config: &Config,
        listener: TcpListener,
        Storage { store, shared, name, host_token, place }: Storage,
        catalogue: Catalogue,
    ) -> Result<Self, StartError> {
        let address = listener.local_addr().map_err(|error| StartError(error.to_string()))?;
        let public_url = config.public_url.as_deref().map(net::public_url);
        let public_url = public_url.transpose().map_err(StartError)?;
        let origins = config.allow_origin.iter().chain(&public_url);
        let origins = net::Origins::new(origins).map_err(StartError)?;
        let proxies = net::Proxies::new(&config.trusted_proxy).map_err(StartError)?;
        let password = config.password.as_ref().map(Password::secret);
        let password = password.transpose().map_err(StartError)?;
        let tls = config.tls().map_err(StartError)?;
        let info = build!(ServerInfo {
            id: store.id().to_string(),
            name,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            password: password.is_some(),
            no_chat: config.no_chat,
        });
        let services = RoomServices::new(store, catalogue, !config.no_rate_limits);
        let admission = Admission::new(Admission::most_connections(), services.limited);
        let join = |store| {
            let node_info = NodeInfo::new(config.node_address(address)?, tls.as_ref());
            Ok(Arc::new(Cluster::new(store, node_info, services.clone())))
        };
        let cluster = shared.map(join).transpose().map_err(StartError)?;
        let lobby = Lobby::new(services.clone(), cluster);
        let notices = tokio::sync::broadcast::Sender::new(limits::NOTICES);
        let keep_ms = config.keep_days.map(|days| Time::from(days.get()) * limits::DAY);
        let low_priority = LowPriority::start(services.shutdown.clone())
            .map_err(|error| StartError(format!("Cannot start a thread: {error}.")))?;
        let app = Arc::new(AppState {
            low_priority,
            info,
            address,
            scheme: if tls.is_some() { "https" } else { "http" },
            public_url,
            origins,
            proxies,
            admission,
            readiness: Readiness::default(),
            lobby,
            services,
            notices,
            password,
            host_token,
            keep_ms,
        });
        let (password, notes) =
            (config.password.clone(), vec![format!("Matches are kept in {place}")]);
        Ok(Self { listener, tls, app, notes, password, mdns: None })
    }

    /// The address that it listens on, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    /// Lines for the host: where the server listens, and how others reach it.
    pub fn greeting(&self, medium: Medium) -> String {
        let addresses = listen::lan_addresses(self.address());
        let host = self.mdns.as_ref().map(MdnsService::host);
        let password = self.password.as_ref();
        Banner {
            public_url: self.app.public_url.as_deref(),
            scheme: self.app.scheme,
            bound: self.address(),
            notes: &self.notes,
            addresses,
            host,
            password,
        }
        .text(medium)
    }

    /// Serves until `stop` completes, and then tells clients to come back.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) {
        // The pulse has a task of its own, since a late one would count as an outage.
        let (app, services) = (self.app.clone(), self.app.services.clone());
        services.spawn(async move { housekeeping::watch_clock(&app).await });
        if let Some(cluster) = self.app.cluster().cloned() {
            let (app, leased) = (self.app.clone(), cluster.clone());
            services.tasks.spawn(async move {
                leased.keep_lease().await;
                broadcast::take_leave(&leased).await;
            });
            services.spawn(async move {
                tokio::join!(
                    broadcast::keep_exchanging(&app, &cluster),
                    housekeeping::keep_taking_over(&app, &cluster)
                );
            });
        }
        tokio::select! {
            () = stop => {}
            () = self.accept() => {}
            () = housekeeping::keep_sweeping(&self.app) => {}
        }
        tracing::info!("stopping");
        drop(self.listener);
        services.shutdown.cancel();
        services.tasks.close();
        if let Some(mdns) = self.mdns {
            mdns.withdraw().await;
        }
        // Whatever was acknowledged is on disk already, so giving up on a straggler loses nothing.
        let _ = tokio::time::timeout(limits::SHUTDOWN, services.tasks.wait()).await;
    }

    async fn accept(&self) {
        let routes = http::routes(self.app.clone());
        let services = &self.app.services;
        loop {
            match self.listener.accept().await {
                Ok((stream, address)) => {
                    let Some(peer) = http::Peer::new(&self.app, address.ip()) else { continue };
                    let _ = stream.set_nodelay(true);
                    let routes = routes.clone();
                    // Two kinds of task, so that a plain one has no room for TLS in it.
                    match self.tls.clone() {
                        None => services.spawn(http::serve(stream, routes, peer)),
                        Some(tls) => services.spawn(http::serve_tls(tls, stream, routes, peer)),
                    }
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(limits::ACCEPT_PAUSE).await;
                }
            }
        }
    }
}
