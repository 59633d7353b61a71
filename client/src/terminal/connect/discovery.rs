//! Searching the local network by mDNS for servers that answer.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use mdns_sd::{Receiver, ScopedIp, ServiceDaemon, ServiceEvent};
use tokio::time::{Instant, timeout, timeout_at};
use turnhall_protocol::ServerInfo;

use crate::terminal::ui::Failure;
use crate::terminal::ui::console::warn;
use crate::{Address, Api, Error, LinkError, Roots};

const SERVICE: &str = "_turnhall._tcp.local.";
/// A server answers at most once a second, so it may answer only the second query, sent after 1 s.
const SEARCH: Duration = Duration::from_millis(1300);
/// While nothing is found, the search goes on past the third query, sent after 3 s.
const LONG_SEARCH: Duration = Duration::from_millis(3400);
/// An address that nobody typed has this long to answer.
const ANSWER: Duration = Duration::from_millis(1500);
/// This bounds the sockets that a flood of announcements can open.
const MAX_ADDRESSES: usize = 200;

pub struct Found {
    pub address: Address,
    pub info: ServerInfo,
}

impl Found {
    pub async fn at(address: Address, roots: Roots) -> Option<Self> {
        Self::ask(address, roots).await?.ok()
    }

    /// Returns `None` if the address stays silent.
    async fn ask(address: Address, roots: Roots) -> Option<Result<Self, Error>> {
        let api = Api::new(address, roots);
        let info = timeout(ANSWER, api.server_info()).await.ok()?;
        Some(info.map(|info| Self { address: api.address, info }))
    }
}

/// Finds the servers that announce themselves, each once. A failure is only a warning.
pub async fn search(roots: &Roots) -> Vec<Found> {
    let searched = async {
        let daemon = Daemon(ServiceDaemon::new()?);
        Ok(probe_announced(daemon.0.browse(SERVICE)?, roots).await)
    };
    let mut found = searched.await.unwrap_or_else(|error: mdns_sd::Error| {
        warn(&format!("Cannot search the network: {error}."));
        Vec::new()
    });
    found.sort_by_cached_key(|server| preference(&server.address));
    distinct(found)
}

/// Keeps the first address of each server, and sorts them by name.
pub fn distinct(mut found: Vec<Found>) -> Vec<Found> {
    let mut ids = HashSet::new();
    found.retain(|server| ids.insert(server.info.id.clone()));
    found.sort_by_cached_key(|server| server.info.name.to_lowercase());
    found
}

/// Stops the daemon's thread however the search ends.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// Tries each address as soon as it is announced, so that a dead one delays nothing.
async fn probe_announced(events: Receiver<ServiceEvent>, roots: &Roots) -> Vec<Found> {
    let start = Instant::now();
    let (mut found, mut tried, mut tries) = (Vec::new(), HashSet::new(), FuturesUnordered::new());
    let (mut end, mut untrusted) = (start + LONG_SEARCH, None);
    while Instant::now() < end {
        let step = async {
            tokio::select! {
                Some(answer) = tries.next() => match answer {
                    Some(Ok(server)) => found.push(server),
                    Some(Err(error)) if is_certificate_error(&error) => untrusted = Some(error),
                    _ => {}
                },
                Ok(event) = events.recv_async() => {
                    let is_new = |address: &Address| {
                        tried.len() < MAX_ADDRESSES && tried.insert(address.clone())
                    };
                    let new = addresses(event).into_iter().filter(is_new);
                    tries.extend(new.map(|address| Found::ask(address, roots.clone())));
                }
                else => std::future::pending().await,
            }
        };
        let _ = timeout_at(end, step).await;
        if !found.is_empty() {
            // A late first answer leaves a moment for the server's other addresses.
            end = end.min((start + SEARCH).max(Instant::now() + SEARCH / 10));
        }
    }
    if let Some(error) = untrusted.filter(|_| found.is_empty()) {
        Failure::from(error).report();
    }
    found
}

fn is_certificate_error(error: &Error) -> bool {
    use LinkError::{Certificate, UnknownIssuer};
    matches!(error, Error::Unreachable { cause: UnknownIssuer | Certificate(_), .. })
}

fn addresses(event: ServiceEvent) -> Vec<Address> {
    let ServiceEvent::ServiceResolved(service) = event else { return Vec::new() };
    let is_encrypted = service.get_property_val_str("scheme") == Some("https");
    let scheme = if is_encrypted { "https" } else { "http" };
    let read = |ip: &ScopedIp| {
        let host = if ip.is_ipv4() { ip.to_string() } else { format!("[{ip}]") };
        format!("{scheme}://{host}:{}", service.port).parse().ok()
    };
    // A host name is trusted only where a certificate will prove it.
    let named = service.get_property_val_str("url").and_then(|url| url.parse().ok());
    let named = named.filter(Address::is_encrypted);
    // Another machine's announcement must not point at this one's private ports.
    let is_remote = |ip: &&ScopedIp| {
        let ip = ip.to_ip_addr().to_canonical();
        !ip.is_loopback() && !ip.is_unspecified()
    };
    service.addresses.iter().filter(is_remote).filter_map(read).chain(named).collect()
}

/// IPv4 comes first and link-local IPv6 last. The order is total, so each search picks the same.
fn preference(address: &Address) -> (bool, bool, String) {
    (address.host().contains(':'), address.host().contains('%'), address.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ipv4_comes_first_and_link_local_last() {
        let mut hosts = ["fe80::1%eth0", "2001:db8::1", "fd00::1", "203.0.113.1"];
        hosts.sort_by_key(|host| preference(&host.parse().unwrap()));
        assert_eq!(hosts, ["203.0.113.1", "2001:db8::1", "fd00::1", "fe80::1%eth0"]);
    }
}
