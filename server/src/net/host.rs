//! A host and perhaps a port, as `Host` and `Origin` give them.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;
use axum::http::header::HOST;

use crate::limits;

#[derive(PartialEq)]
pub struct Host {
    /// This is in lower case, and in brackets if it is an IPv6 address.
    name: String,
    pub port: Option<u16>,
}

impl Host {
    /// The host that a request was addressed to.
    pub fn of(request: &HeaderMap) -> Option<Self> {
        Self::parse(request.get(HOST)?.to_str().ok()?)
    }

    /// This is stricter than `http::uri::Authority`, which takes user names, wildcards and any
    /// port.
    pub fn parse(text: &str) -> Option<Self> {
        let (name, port) = match text.rsplit_once(':') {
            Some((name, port)) if !text.ends_with(']') => (name, Some(port.parse().ok()?)),
            _ => (text, None),
        };
        let name = match name.strip_prefix('[') {
            Some(rest) => format!("[{}]", rest.strip_suffix(']')?.parse::<Ipv6Addr>().ok()?),
            None => is_name(name).then(|| name.to_ascii_lowercase())?,
        };
        Some(Self { name, port })
    }

    /// Whether it means, on any machine, that machine itself.
    pub fn is_local(&self) -> bool {
        match self.name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => ip.to_canonical().is_loopback() || ip.is_unspecified(),
            Err(_) => self.name.trim_end_matches('.').rsplit('.').next() == Some("localhost"),
        }
    }
}

fn is_name(text: &str) -> bool {
    let fits = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
    (1..=limits::HOST_CHARS).contains(&text.len()) && text.chars().all(fits)
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_machines_names_for_itself_are_local() {
        let is_local = |text| Host::parse(text).unwrap().is_local();
        let local = ["LocalHost:1", "a.localhost.", "127.0.0.2", "[::1]:1", "[::]", "0.0.0.0:1"];
        assert!(local.into_iter().all(is_local));
        assert!(
            !["localhost.example", "hall", "10.0.0.1:1", "[fd00::1]"].into_iter().any(is_local)
        );
    }
}
