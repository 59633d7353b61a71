//! The task that owns the link: it sends one request at a time, and mends the link when it breaks.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};
use turnhall_protocol::{ErrorCode, Hello, Message, Request, VERSION, Welcome, build};

use crate::connection::{Link, fits};
use crate::dial::dial;
use crate::retry::{Backoff, make_repeatable};
use crate::subscription::Visit;
use crate::updates::Publisher;
use crate::{Config, Error, LinkError, Update};

/// How often one request is sent while the server says to try later, or the link breaks under it.
const MAX_TRIES: usize = 8;
/// A server that answers pings but not a request gets a fresh connection after this long.
const REPLY_TIMEOUT: Duration = Duration::from_secs(30);
/// A link that breaks sooner than this does not reset the back-off.
const STEADY: Duration = Duration::from_secs(5);

pub(crate) struct Call {
    pub request: Request,
    pub reply: oneshot::Sender<Result<Message, Error>>,
}

pub(crate) struct Driver {
    config: Config,
    visit: Visit,
    backoff: Backoff,
}

impl Driver {
    pub fn new(config: Config, updates: Publisher) -> Self {
        Self { config, visit: Visit::new(updates), backoff: Backoff::new() }
    }

    /// Connects, says hello and returns to the room if there is one.
    pub async fn open(&mut self) -> Result<(Link, Welcome), Error> {
        let address = self.config.address.clone();
        let unreachable = |cause| Error::Unreachable { address: address.clone(), cause };
        let hello = self.hello();
        if !fits(&hello) {
            return Err(Error::TooLong);
        }
        let mut link = Link::new(dial(&address, &self.config.roots).await.map_err(unreachable)?);
        let welcome = match self.ask(&mut link, &hello).await.map_err(unreachable)? {
            Message::Welcome(welcome) => welcome,
            Message::Error(refusal) => return Err(refusal.into()),
            _ => return Err(unreachable(LinkError::NotTurnhall)),
        };
        self.config.token = Some(welcome.token.clone());
        self.visit.reconnected();

        if let Some(enter) = self.visit.way_back() {
            match self.ask(&mut link, &enter).await.map_err(unreachable)? {
                Message::Entered(_) | Message::Rooms(_) => {}
                Message::Error(refusal) if may_pass(refusal.code) => return Err(refusal.into()),
                Message::Error(refusal) => self.visit.shut_out(refusal.message),
                _ => return Err(Error::NotUnderstood),
            }
        }
        if let Some(quick) = self.visit.still_seeking() {
            self.ask(&mut link, &quick).await.map_err(unreachable)?;
        }
        Ok((link, welcome))
    }

    /// If it gives up, it leaves the request that enters its room again in `way_back`.
    pub async fn run(
        mut self,
        link: Link,
        mut calls: mpsc::Receiver<Call>,
        way_back: Arc<OnceLock<Request>>,
    ) {
        if let Err(error) = self.serve(link, &mut calls).await {
            self.visit.way_back().map(|request| way_back.set(request));
            self.visit.updates.publish(Update::Closed(error));
        }
    }

    async fn serve(
        &mut self,
        mut link: Link,
        calls: &mut mpsc::Receiver<Call>,
    ) -> Result<(), Error> {
        loop {
            link = tokio::select! {
                call = calls.recv() => match call {
                    Some(call) => self.deliver(link, call).await?,
                    None => return Ok(()),
                },
                heard = link.receive() => match heard {
                    Ok(message) => {
                        self.visit.heard(message.body);
                        link
                    }
                    Err(cause) => self.mend(link, cause).await?,
                },
            };
        }
    }

    /// Sees a call through to its reply, over as many links as it takes, and returns the last.
    async fn deliver(&mut self, mut link: Link, call: Call) -> Result<Link, Error> {
        let Call { mut request, reply } = call;
        make_repeatable(&mut request, self.visit.current_match());
        let mut result = Err(if fits(&request) { Error::Unanswered } else { Error::TooLong });
        self.visit.asking(&request);
        for _ in 0..MAX_TRIES {
            if reply.is_closed() || !matches!(result, Err(Error::Unanswered)) {
                break;
            }
            match self.ask(&mut link, &request).await {
                Ok(Message::Error(refusal)) => result = Err(refusal.into()),
                Ok(Message::Unknown) => result = Err(Error::NotUnderstood),
                Ok(message) => result = Ok(message),
                Err(cause) => link = self.mend(link, cause).await?,
            }
        }
        // The caller may have stopped waiting.
        let _ = reply.send(result);
        Ok(link)
    }

    /// Replaces a broken link.
    async fn mend(&mut self, broken: Link, cause: LinkError) -> Result<Link, Error> {
        if broken.age() >= STEADY {
            self.backoff = Backoff::new();
        }
        drop(broken);
        self.visit.updates.publish(Update::LinkLost(cause));
        let lost_at = Instant::now();
        loop {
            sleep(self.backoff.pause()).await;
            let error = match self.open().await {
                Ok((link, _)) => {
                    self.visit.updates.publish(Update::LinkRestored);
                    return Ok(link);
                }
                Err(error) => error,
            };
            let is_final = error.code().is_some_and(|code| !may_pass(code));
            if is_final || self.config.give_up_after.is_some_and(|limit| lost_at.elapsed() >= limit)
            {
                return Err(error);
            }
        }
    }

    /// Makes a request on one link, repeating it while the server says to try later.
    async fn ask(&mut self, link: &mut Link, request: &Request) -> Result<Message, LinkError> {
        let mut backoff = Backoff::new();
        let mut reply = self.exchange(link, request).await?;
        for _ in 1..MAX_TRIES {
            let Message::Error(refusal) = &reply else { break };
            let Some(pause) = backoff.pause_after(refusal) else { break };
            if let Ok(Err(cause)) = timeout(pause, self.listen(link, None)).await {
                return Err(cause);
            }
            reply = self.exchange(link, request).await?;
        }
        self.visit.answered(request, &reply);
        Ok(reply)
    }

    async fn exchange(&mut self, link: &mut Link, request: &Request) -> Result<Message, LinkError> {
        let id = link.send(request).await?;
        timeout(REPLY_TIMEOUT, self.listen(link, Some(id))).await.map_err(|_| LinkError::Silent)?
    }

    /// Passes on the room's news until the reply with this number comes: with none, for ever.
    async fn listen(&mut self, link: &mut Link, id: Option<i64>) -> Result<Message, LinkError> {
        loop {
            let message = link.receive().await?;
            if id.is_some() && message.id == id {
                return Ok(message.body);
            }
            self.visit.heard(message.body);
        }
    }

    fn hello(&self) -> Request {
        let Config { name, token, code, password, .. } = self.config.clone();
        let code = code.filter(|_| token.is_none());
        // Beside a token, a name would undo a rename made on another device.
        let name = (token.is_none() && code.is_none()).then_some(name);
        Request::Hello(build!(Hello { protocol: VERSION, name, token, code, password }))
    }
}

/// Whether the same request could succeed on a later connection.
fn may_pass(code: ErrorCode) -> bool {
    matches!(code, ErrorCode::RateLimited | ErrorCode::Unavailable | ErrorCode::ServerFull)
}
