//! Announcing the server by mDNS, so that clients find it without an address.

use std::net::IpAddr;

use mdns_sd::{DaemonEvent, IfKind, IfPredicate, Receiver, ServiceDaemon, ServiceInfo};

use crate::limits;
use crate::net::{Site, lan};

const SERVICE: &str = "_turnhall._tcp.local.";
/// The end of an id is random, and this much of it holds 40 bits.
const ID_CHARS: usize = 8;
/// A TXT string has 255 bytes, with its key.
const MAX_URL_BYTES: usize = 250;

/// The server's name and addresses on the local network, kept current until this is dropped.
pub struct MdnsService {
    daemon: ServiceDaemon,
    host: String,
}

impl MdnsService {
    /// Announces a server that other machines can reach. A failure is only a warning.
    pub fn start(id: &str, site: &Site) -> Option<Self> {
        // Creating the daemon joins the multicast group on every interface, so decide first.
        if site.address.ip().to_canonical().is_loopback() {
            return None;
        }
        Self::register(id, site).inspect_err(warn).ok()
    }

    fn register(id: &str, site: &Site) -> mdns_sd::Result<Self> {
        let bound = site.address;
        let label = label(id);
        let this = Self { daemon: ServiceDaemon::new()?, host: format!("{label}.local") };
        tokio::spawn(report(this.daemon.monitor()?));

        // This is a predicate and not a list, so that it covers addresses that the machine gets
        // later.
        let served = IfPredicate::new(move |it| lan::is_offered(bound.ip(), it.ip()));
        this.daemon.disable_interface(IfKind::All)?;
        this.daemon.enable_interface(IfKind::Predicate(served.clone()))?;

        let (host, none) = (format!("{}.", this.host), &[] as &[IpAddr]);
        let mut text = vec![("id", id), ("scheme", site.scheme)];
        // A certificate is usually for a name, which the addresses alone would not match.
        let url = site.public_url.as_deref().filter(|url| url.len() <= MAX_URL_BYTES);
        text.extend(url.map(|url| ("url", url)));
        let mut service = ServiceInfo::new(SERVICE, &label, &host, none, bound.port(), &text[..])?;
        service.set_interfaces(vec![IfKind::Predicate(served)]);
        this.daemon.register(service.enable_addr_auto())?;
        Ok(this)
    }

    /// A `.local` name that lasts as long as the server's data.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// Tells the network that the server is going, and waits until that is sent.
    pub async fn withdraw(self) {
        if let Ok(stopped) = self.daemon.shutdown() {
            let _ = tokio::time::timeout(limits::SHUTDOWN, stopped.recv_async()).await;
        }
    }
}

impl Drop for MdnsService {
    /// The daemon's thread would otherwise outlive its handle.
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}

/// The label is not made from the server's name, which may change or be shared.
fn label(id: &str) -> String {
    let end = id.get(id.len().saturating_sub(ID_CHARS)..).unwrap_or_default();
    format!("turnhall-{}", end.to_lowercase())
}

async fn report(events: Receiver<DaemonEvent>) {
    while let Ok(event) = events.recv_async().await {
        match event {
            DaemonEvent::Error(error) => warn(&error),
            DaemonEvent::NameChange(change) => tracing::warn!(
                "another machine has the name {}; does it run on a copy of this server's data?",
                change.original
            ),
            _ => {}
        }
    }
}

fn warn(error: &mdns_sd::Error) {
    tracing::warn!(%error, "cannot announce the server, so players will need its address");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn servers_made_in_the_same_instant_have_different_names() {
        assert_eq!(label("01KD0000007ZQ4M8XW2B9RTC5E"), "turnhall-2b9rtc5e");
        assert_eq!(label("01KD000000H3N6VY0PDK41GSAF"), "turnhall-dk41gsaf");
    }
}
