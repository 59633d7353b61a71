//! The start-up banner: where the server listens, and how others reach it.

use std::net::SocketAddr;

use turnhall_protocol::DEFAULT_PORT;

use crate::limits;
use crate::net::{Qr, lan};
use crate::players::Password;

/// Where the start-up banner will be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// A file or a pipe, which gets no links and no QR code.
    Log,
    /// A terminal.
    Terminal,
    /// A terminal whose user wants no colour.
    Monochrome,
}

pub struct Banner<'a> {
    pub scheme: &'a str,
    pub bound: SocketAddr,
    /// What to offer in place of the machine's own addresses.
    pub public_url: Option<&'a str>,
    /// Lines on how the server is set up.
    pub notes: &'a [String],
    /// The addresses that other machines can use, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// The `.local` name, if the server is announced.
    pub host: Option<&'a str>,
    pub password: Option<&'a Password>,
}

impl Banner<'_> {
    pub fn text(&self, medium: Medium) -> String {
        let mut lines = vec![format!("Turnhall is listening on {}://{}", self.scheme, self.bound)];
        lines.extend_from_slice(self.notes);
        lines.extend(self.password.map(|_| "Players need the password.".into()));
        lines.extend(self.commands());
        if medium != Medium::Log {
            lines.extend(self.links(medium == Medium::Terminal));
        }
        lines.join("\n") + "\n"
    }

    fn commands(&self) -> Vec<String> {
        if let Some(url) = self.public_url {
            return vec!["\nOthers can play with:".into(), command(url)];
        }
        if self.addresses.is_empty() {
            let own = lan::own_address(self.bound);
            return vec!["\nOnly this machine can reach it. To play:".into(), self.command(&own)];
        }
        let lead = match self.host {
            Some(_) => "\nOthers on your network can play by typing turnhall, or else:",
            None => "\nOthers on your network can play with:",
        };
        let commands = self.addresses.iter().map(|address| self.command(address));
        [lead.into()].into_iter().chain(commands).collect()
    }

    fn command(&self, address: &SocketAddr) -> String {
        let server = match (self.scheme, address) {
            ("http", SocketAddr::V4(v4)) if v4.port() == DEFAULT_PORT => v4.ip().to_string(),
            ("http", _) => address.to_string(),
            (scheme, _) => format!("{scheme}://{address}"),
        };
        command(&server)
    }

    /// The QR code holds the IP address, since not every phone can look up a `.local` name.
    fn links(&self, colour: bool) -> Vec<String> {
        let (scheme, port) = (self.scheme, self.bound.port());
        let (site, host) = match (self.public_url, self.addresses.first()) {
            (Some(url), _) => (url.to_owned(), None),
            (None, Some(address)) => (format!("{scheme}://{address}"), self.host),
            (None, None) => return Vec::new(),
        };
        let key = self.password.map(|it| format!("/{}", it.fragment())).unwrap_or_default();
        let link = site + &key;
        let mut lines = Qr::new(&link).map(|code| code.lines(colour)).unwrap_or_default();
        lines.push(format!("Join link:    {link}"));
        lines.extend(host.map(|host| {
            format!("Stable link:  {scheme}://{host}:{port}{key} (outlasts a new address)")
        }));
        let offered = if self.public_url.is_some() { 0 } else { limits::LINKS_LISTED };
        let others = self.addresses.iter().take(offered).skip(1).filter(|it| it.is_ipv4());
        lines.extend(others.map(|address| format!("Or else:      {scheme}://{address}{key}")));
        lines
    }
}

/// A shell would read the brackets of an IPv6 address.
fn command(server: &str) -> String {
    let quote = if server.contains('[') { "'" } else { "" };
    format!("  turnhall --server {quote}{server}{quote}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn banner<'a>(addresses: &[&str], host: Option<&'a str>) -> Banner<'a> {
        let addresses = addresses.iter().map(|address| address.parse().unwrap()).collect();
        Banner {
            scheme: "http",
            bound: "[::]:7878".parse().unwrap(),
            public_url: None,
            notes: &[],
            addresses,
            host,
            password: None,
        }
    }

    fn text(addresses: &[&str], host: Option<&str>, medium: Medium) -> String {
        banner(addresses, host).text(medium)
    }

    #[test]
    fn the_password_is_in_a_terminals_link_and_code_and_never_in_a_log() {
        let password = Password::from("sesame &é.".to_owned());
        let banner = Banner { password: Some(&password), ..banner(&["10.0.0.5:1"], None) };
        let link = "http://10.0.0.5:1/#password=sesame%20%26%C3%A9%2E";
        let shown = banner.text(Medium::Terminal);
        assert!(shown.contains(&format!(" {link}\n")), "{shown}");
        assert!(shown.contains(&Qr::new(link).unwrap().lines(true).join("\n")));
        assert!(!banner.text(Medium::Log).contains("sesame"));
    }

    #[test]
    fn only_a_terminal_gets_the_links_and_the_code() {
        let lan = ["192.168.1.5:7878", "172.17.0.1:7878"];
        let shown = text(&lan, Some("hall.local"), Medium::Terminal);
        for part in [
            "http://192.168.1.5:7878\n",
            "http://hall.local:7878 ",
            "http://172.17.0.1:7878\n",
            "█",
            "\x1b[",
        ] {
            assert!(shown.contains(part), "no {part:?} in:\n{shown}");
        }
        assert!(text(&lan, Some("hall.local"), Medium::Log).is_ascii());
        assert!(!text(&lan, None, Medium::Monochrome).contains(['\x1b']));
    }

    #[test]
    fn with_tls_every_address_says_so() {
        let plain = banner(&["10.0.0.5:7878"], Some("hall.local"));
        let shown = Banner { scheme: "https", ..plain }.text(Medium::Terminal);
        assert!(shown.contains("--server https://10.0.0.5:7878\n") && !shown.contains("http:"));
    }

    #[test]
    fn a_public_url_is_all_that_is_offered() {
        for own in [banner(&["10.0.0.5:7878"], Some("hall.local")), banner(&[], None)] {
            let shown = Banner { public_url: Some("https://a.test"), ..own }.text(Medium::Terminal);
            assert!(shown.contains("--server https://a.test\n") && !shown.contains("10.0.0.5"));
            assert!(shown.ends_with("Join link:    https://a.test\n"), "{shown}");
        }
    }

    #[test]
    fn no_link_is_offered_that_cannot_work() {
        assert!(!text(&["192.168.1.5:7878"], None, Medium::Terminal).contains("Stable"));
        assert!(text(&[], None, Medium::Terminal).ends_with("turnhall --server 127.0.0.1\n"));
    }
}
