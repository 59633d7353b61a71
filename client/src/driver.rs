//! The task that owns the connection. It sends one request at a time, and reconnects on a break.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};
use turnhall_protocol::{ErrorCode, Hello, Message, Request, VERSION, Welcome, build};

use crate::connection::{Connection, fits};
use crate::dial::dial;
use crate::retry::{Backoff, make_repeatable};
use crate::subscription::Subscription;
use crate::updates::Publisher;
use crate::{Config, Error, LinkError, Update, older};

/// A request is sent at most this many times while the server is busy or the connection breaks.
const MAX_TRIES: usize = 8;
/// A server that answers pings but not a request gets a fresh connection after this long.
const REPLY_TIMEOUT: Duration = Duration::from_secs(30);
/// A connection that breaks sooner than this does not reset the back-off.
const STABLE_AGE: Duration = Duration::from_secs(5);

pub(crate) struct Call {
    pub request: Request,
    pub reply: oneshot::Sender<Result<Message, Error>>,
}

pub(crate) struct Driver {
    config: Config,
    subscription: Subscription,
    backoff: Backoff,
    server_version: String,
}

impl Driver {
    pub fn new(config: Config, updates: Publisher) -> Self {
        let subscription = Subscription::new(updates);
        Self { config, subscription, backoff: Backoff::new(), server_version: String::new() }
    }

    /// Connects, says hello and returns to the room if there is one.
    pub async fn open(&mut self) -> Result<(Connection, Welcome), Error> {
        let address = self.config.address.clone();
        let unreachable = |cause| Error::Unreachable { address: address.clone(), cause };
        let hello = self.hello();
        if !fits(&hello) {
            return Err(Error::TooLong);
        }
        let mut connection =
            Connection::new(dial(&address, &self.config.roots).await.map_err(unreachable)?);
        let welcome = match self.request(&mut connection, &hello).await.map_err(unreachable)? {
            Message::Welcome(welcome) => welcome,
            Message::Error(refusal) => return Err(refusal.into()),
            _ => return Err(unreachable(LinkError::NotTurnhall)),
        };
        self.config.token = Some(welcome.token.clone());
        self.server_version.clone_from(&welcome.server.version);
        self.subscription.on_reconnect();

        if let Some(enter) = self.subscription.rejoin_request() {
            match self.request(&mut connection, &enter).await.map_err(unreachable)? {
                Message::Entered(_) | Message::Rooms(_) => {}
                Message::Error(refusal) if may_reconnect_after(refusal.code) => {
                    return Err(refusal.into());
                }
                Message::Error(refusal) => self.subscription.on_rejoin_refused(refusal.message),
                _ => return Err(Error::NotUnderstood),
            }
        }
        if let Some(follow) = self.subscription.follow_request()
            && let Message::Error(refusal) =
                self.request(&mut connection, &follow).await.map_err(unreachable)?
            && may_reconnect_after(refusal.code)
        {
            return Err(refusal.into());
        }
        if let Some(quick) = self.subscription.pending_quick_match() {
            self.request(&mut connection, &quick).await.map_err(unreachable)?;
        }
        Ok((connection, welcome))
    }

    /// If it gives up, it leaves the request that enters its room again in `way_back`.
    pub async fn run(
        mut self,
        connection: Connection,
        mut calls: mpsc::Receiver<Call>,
        way_back: Arc<OnceLock<Request>>,
    ) {
        if let Err(error) = self.serve(connection, &mut calls).await {
            self.subscription.rejoin_request().map(|request| way_back.set(request));
            self.subscription.updates.publish(Update::Closed(error));
        }
    }

    async fn serve(
        &mut self,
        mut connection: Connection,
        calls: &mut mpsc::Receiver<Call>,
    ) -> Result<(), Error> {
        loop {
            connection = tokio::select! {
                call = calls.recv() => match call {
                    Some(call) => self.deliver(connection, call).await?,
                    None => return Ok(()),
                },
                received = connection.receive() => match received {
                    Ok(message) => {
                        self.subscription.on_push(message.body);
                        connection
                    }
                    Err(cause) => self.reconnect(connection, cause).await?,
                },
            };
        }
    }

    /// Sends a call until it has its reply, reconnecting as needed. Returns the connection in use.
    async fn deliver(
        &mut self,
        mut connection: Connection,
        call: Call,
    ) -> Result<Connection, Error> {
        let Call { mut request, reply } = call;
        make_repeatable(&mut request, self.subscription.current_match());
        let mut result = Err(if fits(&request) { Error::Unanswered } else { Error::TooLong });
        self.subscription.on_request(&request);
        for _ in 0..MAX_TRIES {
            if reply.is_closed() || !matches!(result, Err(Error::Unanswered)) {
                break;
            }
            match self.request(&mut connection, &request).await {
                Ok(Message::Error(refusal)) => {
                    result = Err(older::explain(&self.server_version, &request, refusal).into())
                }
                Ok(Message::Unknown) => result = Err(Error::NotUnderstood),
                Ok(message) => result = Ok(message),
                Err(cause) => connection = self.reconnect(connection, cause).await?,
            }
        }
        // The caller may have stopped waiting.
        let _ = reply.send(result);
        Ok(connection)
    }

    async fn reconnect(
        &mut self,
        broken: Connection,
        cause: LinkError,
    ) -> Result<Connection, Error> {
        if broken.age() >= STABLE_AGE {
            self.backoff = Backoff::new();
        }
        drop(broken);
        self.subscription.updates.publish(Update::LinkLost(cause));
        let lost_at = Instant::now();
        loop {
            sleep(self.backoff.pause()).await;
            let error = match self.open().await {
                Ok((connection, _)) => {
                    self.subscription.updates.publish(Update::LinkRestored);
                    return Ok(connection);
                }
                Err(error) => error,
            };
            let is_final = error.code().is_some_and(|code| !may_reconnect_after(code));
            if is_final || self.config.give_up_after.is_some_and(|limit| lost_at.elapsed() >= limit)
            {
                return Err(error);
            }
        }
    }

    /// Makes a request on one connection, repeating it while the server says to try later.
    async fn request(
        &mut self,
        connection: &mut Connection,
        request: &Request,
    ) -> Result<Message, LinkError> {
        let mut backoff = Backoff::new();
        let mut reply = self.exchange(connection, request).await?;
        for _ in 1..MAX_TRIES {
            let Message::Error(refusal) = &reply else { break };
            let Some(pause) = backoff.pause_after(refusal) else { break };
            if let Ok(Err(cause)) = timeout(pause, self.listen(connection, None)).await {
                return Err(cause);
            }
            reply = self.exchange(connection, request).await?;
        }
        self.subscription.on_reply(request, &reply);
        Ok(reply)
    }

    async fn exchange(
        &mut self,
        connection: &mut Connection,
        request: &Request,
    ) -> Result<Message, LinkError> {
        let id = connection.send(request).await?;
        timeout(REPLY_TIMEOUT, self.listen(connection, Some(id)))
            .await
            .map_err(|_| LinkError::Silent)?
    }

    /// Handles pushed messages until the reply with this id comes. With no id it never returns one.
    async fn listen(
        &mut self,
        connection: &mut Connection,
        id: Option<i64>,
    ) -> Result<Message, LinkError> {
        loop {
            let message = connection.receive().await?;
            if id.is_some() && message.id == id {
                return Ok(message.body);
            }
            self.subscription.on_push(message.body);
        }
    }

    fn hello(&self) -> Request {
        let Config { name, token, code, password, .. } = self.config.clone();
        let code = code.filter(|_| token.is_none());
        // Beside a token, a name would undo a rename made on another device.
        let name = (token.is_none() && code.is_none()).then_some(name);
        Request::Hello(build!(Hello {
            protocol: VERSION,
            name,
            token,
            code,
            password,
            patches: true
        }))
    }
}

fn may_reconnect_after(code: ErrorCode) -> bool {
    matches!(code, ErrorCode::RateLimited | ErrorCode::Unavailable | ErrorCode::ServerFull)
}
