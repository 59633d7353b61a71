//! The handle that callers hold: connecting, and making requests.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio_util::task::AbortOnDropHandle;
use turnhall_protocol::{Entered, List, Listing, Message, Request, Welcome, build};

use crate::driver::{Call, Driver};
use crate::paging::fetch_all;
use crate::{Address, Error, Roots, Updates, updates};

/// When this many requests are queued, further callers wait.
const CALLS_QUEUED: usize = 16;
const MAX_PAGES: usize = 2000;

/// Where to connect, and as whom. It has no `Debug`, since it holds secrets.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The server.
    pub address: Address,
    /// Whose certificates to trust, if the address is encrypted.
    pub roots: Roots,
    /// The name of a new player. It is not sent with a token or a code.
    pub name: String,
    /// The token of an earlier [`Welcome`], to be the same player again.
    pub token: Option<String>,
    /// A code from another device's `transfer` request, to become that player. It is not sent with
    /// a token, and it is good once: keep the token of the [`Welcome`].
    pub code: Option<String>,
    /// The server's password, if it has one.
    pub password: Option<String>,
    /// How long to keep reconnecting after the connection breaks; for ever if `None`.
    pub give_up_after: Option<Duration>,
}

impl Config {
    /// A new player of this name, who never gives up on the server.
    pub fn new(address: Address, name: impl Into<String>) -> Self {
        let (roots, token, code, password, give_up_after) = Default::default();
        Self { address, roots, name: name.into(), token, code, password, give_up_after }
    }
}

/// One player's connection to a server. It closes when the last clone is dropped.
#[derive(Clone, Debug)]
pub struct Client {
    calls: mpsc::Sender<Call>,
    welcome: Arc<Welcome>,
    way_back: Arc<OnceLock<Request>>,
    _driver: Arc<AbortOnDropHandle<()>>,
}

impl Client {
    /// Connects and says hello. Only this first connection is not tried again when it fails.
    ///
    /// It must be called in a Tokio runtime, on which it spawns one task.
    pub async fn connect(config: Config) -> Result<(Self, Updates), Error> {
        let (publisher, updates) = updates::channel();
        let mut driver = Driver::new(config, publisher);
        let (connection, welcome) = driver.open().await?;
        let (calls, queued) = mpsc::channel(CALLS_QUEUED);
        let way_back = Arc::<OnceLock<_>>::default();
        let task =
            AbortOnDropHandle::new(tokio::spawn(driver.run(connection, queued, way_back.clone())));
        Ok((Self { calls, welcome: Arc::new(welcome), way_back, _driver: Arc::new(task) }, updates))
    }

    /// The server's first greeting: the player's id, and the token to keep for next time.
    pub fn welcome(&self) -> &Welcome {
        &self.welcome
    }

    /// The request with which a new client returns to this one's room or to the lobby, taking no
    /// new seat. It is set after [`Update::Closed`](crate::Update::Closed), for a program that goes
    /// on once it has asked its user for a changed password.
    pub fn way_back(&self) -> Option<Request> {
        self.way_back.get().cloned()
    }

    /// Makes a request and waits for its reply, whether or not anyone reads the [`Updates`].
    ///
    /// Requests go one at a time, in order. One is sent again after a broken connection,
    /// `rate_limited` or `unavailable`, a bounded number of times. So that it counts once, it is
    /// given a random `key` or the current `match` if it takes one and has none. Only chat can be
    /// doubled.
    ///
    /// A request whose future is dropped may still take effect.
    pub async fn request(&self, request: Request) -> Result<Message, Error> {
        let (reply, replied) = oneshot::channel();
        self.calls.send(Call { request, reply }).await.map_err(|_| Error::Closed)?;
        replied.await.map_err(|_| Error::Closed)?
    }

    /// Makes a `create`, `join`, `watch` or `quick` request.
    pub async fn enter(&self, request: Request) -> Result<Entered, Error> {
        match self.request(request).await? {
            Message::Entered(entered) => Ok(entered),
            _ => Err(Error::NotUnderstood),
        }
    }

    /// The listed rooms from every page, newest first.
    pub async fn rooms(&self) -> Result<Vec<Listing>, Error> {
        let fetch = |after| async move {
            match self.request(Request::List(build!(List { after }))).await? {
                Message::Rooms(page) => Ok((page.rooms, page.next)),
                _ => Err(Error::NotUnderstood),
            }
        };
        fetch_all(MAX_PAGES, fetch).await
    }
}
