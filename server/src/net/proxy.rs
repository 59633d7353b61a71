//! Reverse proxies: which peers are believed, and what they say of the client.

use std::net::IpAddr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// The peers that may speak for others.
pub struct Proxies(Vec<IpNet>);

impl Proxies {
    /// The error is a sentence for the host.
    pub fn new(trusted: &[String]) -> Result<Self, String> {
        let parse = |text: &str| {
            let one = |_| text.parse::<IpAddr>().map(|ip| ip.to_canonical().into());
            text.parse().or_else(one).map_err(|_| {
                format!(
                    "{text:?} is not an address or a network: give --trusted-proxy one such as \
                     127.0.0.1 or 10.0.0.0/8."
                )
            })
        };
        let texts = trusted.iter().map(|text| text.trim()).filter(|text| !text.is_empty());
        texts.map(parse).collect::<Result<_, _>>().map(Self)
    }

    pub fn include(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// Gives the client behind a peer. Each proxy adds its own peer on the right, so nothing to the
    /// left of the first untrusted address can be believed.
    pub fn client(&self, peer: IpAddr, request: &HeaderMap) -> IpAddr {
        let lines = request.get_all("x-forwarded-for").into_iter().rev();
        // It is split as bytes, so that rubbish from the client cannot spoil what a proxy put on
        // the same line.
        let hops = lines.flat_map(|line| line.as_bytes().rsplit(|byte| b", \t".contains(byte)));
        let mut hops = hops.filter(|hop| !hop.is_empty());
        let mut client = peer;
        while self.include(client)
            && let Some(earlier) = hops.next().and_then(address)
        {
            client = earlier;
        }
        client
    }
}

/// The scheme that the client used, if a proxy says.
pub fn scheme(request: &HeaderMap) -> Option<&'static str> {
    let said = request.get("x-forwarded-proto")?.to_str().ok()?.split(',').next()?.trim();
    ["http", "https"].into_iter().find(|scheme| scheme.eq_ignore_ascii_case(said))
}

/// Proxies add quotes, brackets, an IPv6 zone or a port, in any mixture.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim_start_matches(['"', '[']);
    let hop = hop.split(['"', ']', '%']).next()?;
    hop.parse().ok().or_else(|| hop.rsplit_once(':')?.0.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, lines: &[&str]) -> String {
        let mut request = HeaderMap::new();
        for line in lines {
            request.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
        }
        let proxies = Proxies::new(&["127.0.0.1".into(), "10.0.0.0/8".into()]).unwrap();
        proxies.client(peer.parse().unwrap(), &request).to_string()
    }

    #[test]
    fn the_client_is_the_rightmost_that_is_not_a_proxy() {
        assert_eq!(client("127.0.0.1", &["192.0.2.1, 192.0.2.2 ,10.1.1.1"]), "192.0.2.2");
        assert_eq!(client("127.0.0.1", &["192.0.2.1", "192.0.2.2:9", "10.1.1.1"]), "192.0.2.2");
        assert_eq!(client("::ffff:127.0.0.1", &["é, [2001:db8::1]:9"]), "2001:db8::1");
        assert_eq!(client("192.0.2.9", &["192.0.2.1"]), "192.0.2.9");
    }

    #[test]
    fn a_client_is_read_in_every_form_that_proxies_write() {
        for (line, expected) in [
            ("[2001:db8::1]", "2001:db8::1"),
            ("2001:db8::1:50000", "2001:db8::1"),
            ("::ffff:192.0.2.1:9", "::ffff:192.0.2.1"),
            ("fe80::1%eth0", "fe80::1"),
            ("[fe80::1%25eth0]:9", "fe80::1"),
            (r#""[2001:db8::1]:9""#, "2001:db8::1"),
            ("192.0.2.1 10.1.1.1", "192.0.2.1"),
            ("192.0.2.1,, [::ffff:10.1.1.1],", "192.0.2.1"),
        ] {
            assert_eq!(client("127.0.0.1", &[line]), expected, "{line}");
        }
    }

    #[test]
    fn a_proxy_that_names_nobody_is_itself_the_client() {
        assert_eq!(client("127.0.0.1", &[]), "127.0.0.1");
        assert_eq!(client("127.0.0.1", &["192.0.2.1, unknown, 10.1.1.1"]), "10.1.1.1");
    }
}
