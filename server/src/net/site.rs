//! Where the server is on the network, and whom it believes about that.

use std::net::SocketAddr;

use super::{Origins, Proxies};

pub struct Site {
    /// Where it listens, with the real port.
    pub address: SocketAddr,
    /// Whether that port speaks `http` or `https`.
    pub scheme: &'static str,
    /// How links begin, if the host has said.
    pub public_url: Option<String>,
    pub origins: Origins,
    pub proxies: Proxies,
}
