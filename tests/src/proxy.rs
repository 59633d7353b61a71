//! A proxy on loopback that can delay, hold up, half-open and cut the connections through it.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::soon;

/// A TCP proxy. It stops, and closes all its links, when this is dropped.
pub struct Proxy {
    /// Its host and port.
    pub address: String,
    rules: watch::Sender<Rules>,
    _task: AbortOnDropHandle<()>,
}

/// Which traffic is held up. As when packets are dropped under TCP, neither end is told, and the
/// bytes arrive after all if the hold is lifted in time.
#[derive(Clone, Default)]
pub enum Hold {
    /// All traffic passes.
    #[default]
    Nothing,
    /// What the server sends is held.
    Replies,
    /// Traffic is held both ways.
    Everything,
    /// Traffic is held both ways on the links whose first bytes have this text.
    Matching(String),
}

#[derive(Default)]
struct Rules {
    target: String,
    hold: Hold,
    delay: Duration,
    quiet_limit: Option<Duration>,
    /// Links are numbered as they open, so each of these three counts covers the earliest links.
    opened: usize,
    half_open: usize,
    cut: usize,
    has_held: bool,
}

struct Link {
    number: usize,
    first_bytes: String,
    rules: watch::Sender<Rules>,
    traffic: Notify,
}

impl Proxy {
    /// Starts a proxy that passes everything on to this address.
    pub async fn to(target: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let address = listener.local_addr().expect("it is bound").to_string();
        let rules = watch::Sender::new(Rules { target: target.into(), ..Rules::default() });
        let task = AbortOnDropHandle::new(tokio::spawn(accept(listener, rules.clone())));
        Self { address, rules, _task: task }
    }

    /// Sends new links to another address.
    pub fn point_to(&self, target: &str) {
        self.rules.send_modify(|rules| rules.target = target.into());
    }

    /// How many links it has accepted.
    pub fn opened(&self) -> usize {
        self.rules.borrow().opened
    }

    /// Holds traffic up from now on, in place of the last hold.
    pub fn hold(&self, hold: Hold) {
        self.rules.send_modify(|rules| (rules.hold, rules.has_held) = (hold, false));
    }

    /// Waits until the hold has stopped something.
    pub async fn until_held(&self) {
        let mut rules = self.rules.subscribe();
        drop(soon("traffic to hold", rules.wait_for(|rules| rules.has_held)).await);
    }

    /// Makes everything late by this much.
    pub fn delay(&self, delay: Duration) {
        self.rules.send_modify(|rules| rules.delay = delay);
    }

    /// Cuts any new link on which nothing passes for this long.
    pub fn cut_when_quiet(&self, limit: Duration) {
        self.rules.send_modify(|rules| rules.quiet_limit = Some(limit));
    }

    /// Leaves the present links half open for good: nothing passes, not even their closing.
    pub fn leave_half_open(&self) {
        self.rules.send_modify(|rules| rules.half_open = rules.opened);
    }

    /// Closes the present links, losing whatever was held, and lifts the hold.
    pub fn cut(&self) {
        self.rules.send_modify(|rules| (rules.cut, rules.hold) = (rules.opened, Hold::Nothing));
    }
}

async fn accept(listener: TcpListener, rules: watch::Sender<Rules>) {
    let mut links = JoinSet::new();
    while let Ok((client, _)) = listener.accept().await {
        rules.send_modify(|rules| rules.opened += 1);
        let number = rules.borrow().opened;
        links.spawn(carry(client, number, rules.clone()));
        while links.try_join_next().is_some() {}
    }
}

async fn carry(
    mut client: TcpStream,
    number: usize,
    rules: watch::Sender<Rules>,
) -> std::io::Result<()> {
    let (mut first, mut watched) = ([0; 512], rules.subscribe());
    let count = client.peek(&mut first).await?;
    let (target, quiet_limit) = (rules.borrow().target.clone(), rules.borrow().quiet_limit);
    let mut server = TcpStream::connect(target).await?;
    client.set_nodelay(true).and(server.set_nodelay(true))?;

    let first_bytes = String::from_utf8_lossy(&first[..count]).into_owned();
    let link = Link { number, first_bytes, rules, traffic: Notify::new() };
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    let quiet_limit = quiet_limit.unwrap_or(Duration::MAX);
    tokio::select! {
        biased;
        _ = watched.wait_for(|rules| number <= rules.cut) => {}
        () = link.pass(from_client, to_server, false) => {}
        () = link.pass(from_server, to_client, true) => {}
        () = async { while timeout(quiet_limit, link.traffic.notified()).await.is_ok() {} } => {}
    }
    Ok(())
}

impl Link {
    async fn pass(&self, mut from: ReadHalf<'_>, mut to: WriteHalf<'_>, is_reply: bool) {
        let (mut bytes, mut rules) = (vec![0; 16 * 1024], self.rules.subscribe());
        loop {
            let count = from.read(&mut bytes).await.unwrap_or(0);
            if self.is_held(&rules.borrow(), is_reply) {
                self.rules.send_modify(|rules| rules.has_held = true);
            }
            let passing = rules.wait_for(|rules| !self.is_held(rules, is_reply)).await;
            let delay = passing.map(|rules| rules.delay).unwrap_or_default();
            if !delay.is_zero() {
                sleep(delay).await;
            }
            if count == 0 || to.write_all(&bytes[..count]).await.is_err() {
                return;
            }
            self.traffic.notify_one();
        }
    }

    fn is_held(&self, rules: &Rules, is_reply: bool) -> bool {
        self.number <= rules.half_open.max(rules.cut)
            || match &rules.hold {
                Hold::Nothing => false,
                Hold::Replies => is_reply,
                Hold::Everything => true,
                Hold::Matching(text) => self.first_bytes.contains(text),
            }
    }
}
