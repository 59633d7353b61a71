//! Where a server is, in the forms that people type and paste.

use std::fmt;
use std::net::Ipv6Addr;
use std::str::FromStr;

use turnhall_protocol::DEFAULT_PORT;

/// A server's host and port.
///
/// It is read from a host, `host:port`, an IPv6 address with or without brackets, or an `http` or
/// `ws` URL. Without a port, a URL means port 80, as it does in a browser, and the rest mean 7878.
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
}

/// A room's code, or its link, which also says where the server is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invitation {
    /// The server that a link names.
    pub server: Option<Address>,
    /// The room's code.
    pub code: String,
}

/// Why some text is not an address or an invitation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddressError {
    /// The URL is `https` or `wss`.
    #[error("encrypted connections (https and wss) are not supported yet")]
    Encrypted,
    /// The URL is of some other kind.
    #[error("a server's URL begins with http:// or ws://")]
    Scheme,
    /// The host is missing or malformed.
    #[error("expected a host, such as 192.168.1.20, hall.local:7878 or [::1]:7878")]
    Host,
    /// The port is malformed.
    #[error("the port must be a number from 1 to 65535")]
    Port,
    /// The URL leads to none of a server's pages.
    #[error("a server's URL ends in /, /ws or /r/CODE")]
    Path,
    /// There is no room code.
    #[error("expected a room's code, such as KXQT, or its link, such as http://HOST:7878/r/KXQT")]
    Code,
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

    pub(crate) fn socket_url(&self) -> String {
        format!("ws://{}/ws", self.authority())
    }

    /// The host and port as the server is told them.
    pub(crate) fn authority(&self) -> String {
        // An IPv6 zone means something on this machine only.
        let host = self.host.split('%').next().unwrap_or_default().to_owned();
        Self { host, port: self.port }.to_string()
    }

    fn from_authority(text: &str, default_port: u16) -> Result<Self, AddressError> {
        if let Some(host) = ipv6(text) {
            return Ok(Self { host, port: default_port });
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
        Ok(Self { host: host.ok_or(AddressError::Host)?, port: port.ok_or(AddressError::Port)? })
    }
}

/// The usual spelling of an IPv6 address, with its zone if it has one.
fn ipv6(text: &str) -> Option<String> {
    let (ip, zone) = text.split_at(text.find('%').unwrap_or(text.len()));
    let ip: Ipv6Addr = ip.parse().ok()?;
    (!zone.contains(':')).then(|| format!("{ip}{zone}"))
}

/// The server that a URL names, and the room's code if it is a room's link.
fn read_url(text: &str) -> Result<(Address, Option<&str>), AddressError> {
    let text = text.trim().split(['?', '#']).next().unwrap_or_default();
    let (rest, default_port) = match text.split_once("://") {
        None => (text, DEFAULT_PORT),
        Some((scheme, rest)) => match scheme.to_lowercase().as_str() {
            "http" | "ws" => (rest, 80),
            "https" | "wss" => return Err(AddressError::Encrypted),
            _ => return Err(AddressError::Scheme),
        },
    };
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let address = Address::from_authority(authority, default_port)?;
    match path.trim_end_matches('/') {
        "" | "ws" => Ok((address, None)),
        path => Ok((address, Some(path.strip_prefix("r/").ok_or(AddressError::Path)?))),
    }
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
        let (server, code) = if text.contains('/') {
            read_url(text).map(|(server, code)| (Some(server), code.unwrap_or_default()))?
        } else {
            (None, text.trim())
        };
        let is_code = !code.is_empty() && code.chars().all(|c| c.is_alphanumeric() || c == '-');
        is_code.then(|| Self { server, code: code.to_owned() }).ok_or(AddressError::Code)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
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
            ("wss://hall", Encrypted),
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
    }
}
