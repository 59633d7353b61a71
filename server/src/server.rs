//! Starting the server, accepting connections, and stopping.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::TcpListener;
use turnhall_engine::{Catalogue, Time};
use turnhall_protocol::{ServerInfo, build};

use crate::cluster::{Cluster, NodeInfo};
use crate::config::Config;
use crate::history::HistoryReader;
use crate::lobby::Lobby;
use crate::net::{Admission, Tls, lan, listen};
use crate::ops::{Banner, Broadcaster, Downloads, HostAccess, MdnsService, Medium, housekeeping};
use crate::players::{Password, Presence};
use crate::rooms::RoomServices;
use crate::state::AppState;
use crate::store::{Readiness, Storage};
use crate::tournaments::Tournaments;
use crate::{http, limits};

/// A server that has its port and its store, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    tls: Option<Tls>,
    routes: axum::Router,
    pub(crate) app: Arc<AppState>,
    /// How long finished matches are kept, if not for ever.
    pub(crate) keep_ms: Option<Time>,
    /// Lines for the host on how the server is set up.
    notes: Vec<String>,
    mdns: Option<MdnsService>,
}

/// Why a server could not start: one sentence that says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

impl Server {
    /// Opens the port and the store, and announces the server on the networks that it listens on.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        Self::start_with(config, Catalogue::standard()).await
    }

    /// The same as [`Server::start`], with these games.
    pub async fn start_with(config: Config, catalogue: Catalogue) -> Result<Self, StartError> {
        Self::open(&config, catalogue).await.map_err(StartError)
    }

    async fn open(config: &Config, mut catalogue: Catalogue) -> Result<Self, String> {
        catalogue.validate()?;
        let note = config.read_word_list(&mut catalogue)?;
        let listener = listen::bind(config.listen)?;
        let (directory, database) = (config.data_directory()?, config.database.as_ref());
        let storage = Storage::open(&directory, database, config.server_name()).await?;
        let mut server = Self::new(config, listener, storage, catalogue)?;
        server.notes.extend(note);
        let app = &server.app;
        if let Some(cluster) = &app.lobby.router.cluster {
            cluster
                .acquire_lease()
                .await
                .map_err(|it| format!("Cannot join the cluster: {it}."))?;
            let address = &cluster.node_info.address;
            server.notes.push(format!("Other nodes reach this one at {address}"));
        } else if !config.no_announce {
            server.mdns = MdnsService::start(&app.info.id, &app.site);
        }
        Ok(server)
    }

    pub(crate) fn new(
        config: &Config,
        listener: TcpListener,
        Storage { store, shared, name, host_token, place }: Storage,
        catalogue: Catalogue,
    ) -> Result<Self, String> {
        let site = config.site(listener.local_addr().map_err(|error| error.to_string())?)?;
        let password = config.password.as_ref().map(Password::secret).transpose()?;
        let tls = config.tls()?;
        let info = build!(ServerInfo {
            id: store.id().to_string(),
            name: if config.name.is_some() { config.server_name() } else { name },
            version: env!("CARGO_PKG_VERSION").to_owned(),
            password: password.is_some(),
            no_chat: config.no_chat,
        });
        let history = Arc::new(HistoryReader::new(store.clone(), catalogue.clone()));
        let services = RoomServices::new(store, catalogue, !config.no_rate_limits)
            .map_err(|error| format!("Cannot start a thread: {error}."))?;
        let join = |store| {
            let node_info = NodeInfo::new(config.node_address(site.address)?, tls.as_ref());
            Ok::<_, String>(Arc::new(Cluster::new(store, node_info, services.clone())))
        };
        let lobby = Arc::new(Lobby::new(services.clone(), shared.map(join).transpose()?));
        let tournaments = Tournaments::new(lobby.clone());
        let app = Arc::new(AppState {
            admission: Admission::new(Admission::most_connections(), services.limited),
            broadcaster: Broadcaster::new(lobby.clone(), tournaments.clone()),
            readiness: Readiness::default(),
            info,
            site,
            password,
            password_in_links: config.password.clone(),
            host: HostAccess::new(host_token),
            downloads: Downloads::new(
                config.data_directory().ok().filter(|_| config.database.is_none()),
            ),
            presence: Presence::default(),
            services,
            lobby,
            tournaments,
            history,
        });
        Ok(Self {
            routes: http::routes(app.clone()),
            keep_ms: config.keep_days.map(|days| Time::from(days.get()) * limits::DAY),
            notes: vec![format!("Matches are kept in {place}")],
            mdns: None,
            listener,
            tls,
            app,
        })
    }

    /// The address that it listens on, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.app.site.address
    }

    /// Lines for the host: where the server listens, and how others reach it.
    pub fn greeting(&self, medium: Medium) -> String {
        let addresses = lan::addresses(self.address());
        let host = self.mdns.as_ref().map(MdnsService::host);
        let password = self.app.password_in_links.as_ref();
        Banner {
            public_url: self.app.site.public_url.as_deref(),
            scheme: self.app.site.scheme,
            bound: self.address(),
            notes: &self.notes,
            addresses,
            host,
            password,
        }
        .text(medium)
    }

    /// A link to the host's desk that works once, within an hour. Whoever opens it is the host.
    pub fn desk_link(&self) -> String {
        let site = &self.app.site;
        let own = || format!("{}://{}", site.scheme, lan::own_address(site.address));
        let key = self.app.host.new_key(self.app.services.clock.now());
        format!("{}/host#key={key}", site.public_url.clone().unwrap_or_else(own))
    }

    /// Serves until `stop` completes, and then tells clients to come back.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) {
        // The clock check has a task of its own, since a late one would count as an outage.
        let (app, services) = (self.app.clone(), self.app.services.clone());
        services.spawn(async move { housekeeping::watch_clock(&app.lobby.router).await });
        if let Some(cluster) = self.app.lobby.router.cluster.clone() {
            let (app, leased) = (self.app.clone(), cluster.clone());
            services.tasks.spawn(async move {
                leased.keep_lease().await;
                Broadcaster::say_leaving(&leased).await;
            });
            services.spawn(async move {
                tokio::join!(
                    app.broadcaster.keep_exchanging(&cluster),
                    housekeeping::keep_taking_over(
                        &app.lobby.router,
                        &app.lobby.room_list,
                        &app.tournaments,
                        &cluster
                    )
                );
            });
        }
        let (router, admission) = (&self.app.lobby.router, &self.app.admission);
        tokio::select! {
            () = stop => {}
            () = self.accept() => {}
            () = housekeeping::keep_sweeping(router, &self.app.tournaments, admission, self.keep_ms) => {}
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
        let services = &self.app.services;
        loop {
            match self.listener.accept().await {
                Ok((stream, address)) => {
                    let Some(peer) = http::Peer::new(&self.app, address.ip()) else { continue };
                    let _ = stream.set_nodelay(true);
                    let routes = self.routes.clone();
                    // There are two kinds of task, so that a plain one sets no memory aside for
                    // TLS.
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
