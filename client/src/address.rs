//! Where a server is, in the forms that people type and paste.
//!
//! The `url` crate is not used: it refuses an IPv6 zone, as in `fe80::1%eth0`, takes the host of
//! `hall:7878` for a scheme, and would make every bot compile ICU.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use turnhall_protocol::DEFAULT_PORT;

/// A server's host and port, and whether it speaks TLS.
///
/// It is read from a host, `host:port`, an IPv6 address with or without brackets, or an `http`,
/// `https`, `ws` or `wss` URL. Without a port, a URL means port 80 or 443, as it does in a browser,
/// and the rest mean 7878.
///
/// ```
/// let address: turnhall::Address = "ws://Hall.local:9000/ws".parse()?;
/// assert_eq!(address.to_string(), "hall.local:9000");
/// # Ok::<(), turnhall::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    host: String,
    port: u16,
    is_encrypted: bool,
}

/// A room's code, or its link, which also says where the server is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invitation {
    /// The server that a link names.
    pub server: Option<Address>,
    /// The code of the room or the tournament.
    pub code: String,
}

/// A finished match's id, or its link, which also says where the server is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchLink {
    /// The server that a link names.
    pub server: Option<Address>,
    /// The match's id.
    pub id: String,
}

/// Why some text is not an address, an invitation or a match's link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddressError {
    /// The URL is not of a kind that a server has.
    #[error("a server's URL begins with http://, https://, ws:// or wss://")]
    Scheme,
    /// The host is missing or malformed.
    #[error("expected a host, such as 192.168.1.20, hall.local:7878 or [::1]:7878")]
    Host,
    /// The port is malformed.
    #[error("the port must be a number from 1 to 65535")]
    Port,
    /// The URL leads to none of a server's pages.
    #[error("a server's URL ends in /, /ws, /r/CODE, /t/CODE or /m/ID")]
    Path,
    /// There is no room code.
    #[error("expected a room's code, such as KXQT, or its link, such as http://HOST:7878/r/KXQT")]
    Code,
    /// There is no match's id.
    #[error("expected a match's id, or its link, such as http://HOST:7878/m/ID")]
    Match,
}

impl Address {
    /// The host's name or IP address, without brackets.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// The TCP port.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Whether connections to it use TLS.
    pub fn is_encrypted(&self) -> bool {
        self.is_encrypted
    }

    /// The link to one of the server's pages, such as `m/ID`.
    pub fn link(&self, page: &str) -> String {
        format!(
            "{}://{}/{page}",
            if self.is_encrypted { "https" } else { "http" },
            self.authority()
        )
    }

    #[cfg(feature = "terminal")]
    pub(crate) fn localhost() -> Self {
        Self { host: "127.0.0.1".into(), port: DEFAULT_PORT, is_encrypted: false }
    }

    pub(crate) fn socket_url(&self) -> String {
        self.link("ws").replacen("http", "ws", 1)
    }

    /// Drops an IPv6 zone, which means something on this machine only.
    pub(crate) fn bare_host(&self) -> &str {
        self.host.split('%').next().unwrap_or_default()
    }

    /// This is the value of the `Host` header, so it leaves out a default port.
    pub(crate) fn authority(&self) -> String {
        let host = bracketed(self.bare_host());
        if self.port == url_port(self.is_encrypted) {
            host
        } else {
            format!("{host}:{}", self.port)
        }
    }

    fn from_authority(
        text: &str,
        default_port: u16,
        is_encrypted: bool,
    ) -> Result<Self, AddressError> {
        if let Some(host) = ipv6(text) {
            return Ok(Self { host, port: default_port, is_encrypted });
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok()),
            _ => (text, Some(default_port)),
        };
        let is_name = |c: char| c.is_ascii_alphanumeric() || "-._".contains(c);
        let host = match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(inner) => ipv6(inner),
            None => (!host.is_empty() && host.chars().all(is_name)).then(|| host.to_lowercase()),
        };
        let port = port.filter(|&port| port != 0);
        Ok(Self {
            host: host.ok_or(AddressError::Host)?,
            port: port.ok_or(AddressError::Port)?,
            is_encrypted,
        })
    }
}

fn url_port(is_encrypted: bool) -> u16 {
    if is_encrypted { 443 } else { 80 }
}

fn bracketed(host: &str) -> String {
    if host.contains(':') { format!("[{host}]") } else { host.into() }
}

fn ipv6(text: &str) -> Option<String> {
    let (ip, zone) = text.split_at(text.find('%').unwrap_or(text.len()));
    let ip: Ipv6Addr = ip.parse().ok()?;
    (!zone.contains(':')).then(|| format!("{ip}{zone}"))
}

fn read_url(text: &str) -> Result<(Address, &str), AddressError> {
    let text = text.trim().split(['?', '#']).next().unwrap_or_default();
    let (rest, default_port, is_encrypted) = match text.split_once("://") {
        None => (text, DEFAULT_PORT, false),
        Some((scheme, rest)) => match scheme.to_lowercase().as_str() {
            "http" | "ws" => (rest, url_port(false), false),
            "https" | "wss" => (rest, url_port(true), true),
            _ => return Err(AddressError::Scheme),
        },
    };
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let address = Address::from_authority(authority, default_port, is_encrypted)?;
    let path = path.trim_end_matches('/');
    let is_page =
        matches!(path, "" | "ws") || ["r/", "t/", "m/"].iter().any(|it| path.starts_with(it));
    is_page.then_some((address, path)).ok_or(AddressError::Path)
}

fn read_key(
    text: &str,
    prefixes: &[&str],
    missing: AddressError,
) -> Result<(Option<Address>, String), AddressError> {
    let (server, key) = if text.contains('/') {
        let (server, path) = read_url(text)?;
        (Some(server), prefixes.iter().find_map(|it| path.strip_prefix(it)).unwrap_or_default())
    } else {
        (None, text.trim())
    };
    let is_key = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || c == '-');
    is_key.then(|| (server, key.to_owned())).ok_or(missing)
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        read_url(text).map(|(address, _)| address)
    }
}

impl FromStr for Invitation {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        read_key(text, &["r/", "t/"], AddressError::Code)
            .map(|(server, code)| Self { server, code })
    }
}

impl FromStr for MatchLink {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        read_key(text, &["m/"], AddressError::Match).map(|(server, id)| Self { server, id })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_encrypted { "https://" } else { "" };
        write!(f, "{scheme}{}:{}", bracketed(&self.host), self.port)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_is_read_and_prints_as_one_that_reads_back() {
        for (typed, meant) in [
            ("Hall.local", "hall.local:7878"),
            (" 10.0.0.2:9000 ", "10.0.0.2:9000"),
            ("HTTP://hall:9000/", "hall:9000"),
            ("http://hall", "hall:80"),
            ("ws://hall:9000/ws", "hall:9000"),
            ("http://hall:9000/r/KXQT?from=chat", "hall:9000"),
            ("wss://hall/ws", "https://hall:443"),
            ("https://[::1]:9000/m/ID#password=x", "https://[::1]:9000"),
            ("0:0:0:0:0:0:0:1", "[::1]:7878"),
            ("[::1]", "[::1]:7878"),
            ("http://[fd00::2]:9000", "[fd00::2]:9000"),
            ("fe80::1%eth0", "[fe80::1%eth0]:7878"),
        ] {
            let address: Address = typed.parse().unwrap();
            assert_eq!(address.to_string(), meant);
            assert_eq!(meant.parse(), Ok(address));
        }
    }

    #[test]
    fn a_bad_address_says_which_part_is_wrong() {
        use AddressError::*;
        for (typed, error) in [
            ("", Host),
            (":7878", Host),
            ("my hall", Host),
            ("[hall]:1", Host),
            ("[::1", Host),
            ("hall:", Port),
            ("hall:0", Port),
            ("hall:65536", Port),
            ("wss://hall:", Port),
            ("ftp://hall", Scheme),
            ("http://hall/other", Path),
        ] {
            assert_eq!(typed.parse::<Address>(), Err(error), "{typed}");
        }
    }

    #[test]
    fn an_invitation_is_a_code_or_a_link_with_one() {
        let read = |text: &str| text.parse().map(|read: Invitation| (read.server, read.code));
        assert_eq!(read("kxqt"), Ok((None, "kxqt".into())));
        assert_eq!(read("http://hall:1/r/KXQT/"), Ok(("hall:1".parse().ok(), "KXQT".into())));
        assert_eq!(read("hall/r/KXQT"), Ok(("hall".parse().ok(), "KXQT".into())));
        assert_eq!(read("http://hall:1/"), Err(AddressError::Code));
        assert_eq!(read("10.0.0.2:7878"), Err(AddressError::Code));
        assert_eq!(read("hall/m/ID"), Err(AddressError::Code));
    }

    #[test]
    fn a_matchs_link_reads_back_as_its_server_and_id() {
        for (server, link) in
            [("hall", "http://hall:7878/m/ID"), ("wss://hall", "https://hall/m/ID")]
        {
            let server: Address = server.parse().unwrap();
            assert_eq!(server.link("m/ID"), link);
            assert_eq!(link.parse(), Ok(MatchLink { server: Some(server), id: "ID".into() }));
        }
        assert_eq!("hall/r/KXQT".parse::<MatchLink>(), Err(AddressError::Match));
    }
}
