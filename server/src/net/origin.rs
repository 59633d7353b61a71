//! Which pages may open a WebSocket. Without this, any site could play through a visitor's browser
//! on a server that only the visitor's network reaches.

use axum::http::HeaderMap;
use axum::http::header::ORIGIN;

use super::host::Host;

/// The sites that are let in besides the server's own.
#[derive(Default)]
pub struct Origins {
    any: bool,
    listed: Vec<Origin>,
}

#[derive(PartialEq)]
struct Origin {
    scheme: String,
    /// It has no port if that would be the scheme's default.
    host: Host,
}

/// Checks the server's public address, and gives it without a last slash. The error is a sentence.
pub fn public_url(text: &str) -> Result<String, String> {
    match Origin::parse(text) {
        Some(Origin { scheme, host }) if scheme == "http" || scheme == "https" => {
            Ok(format!("{scheme}://{host}"))
        }
        _ => Err(format!(
            "{text:?} cannot be the server's address: give --public-url http or https and a host \
             with no path, such as https://games.example.com."
        )),
    }
}

impl Origins {
    /// The error is a sentence for the host.
    pub fn new<'a>(allowed: impl Iterator<Item = &'a String>) -> Result<Self, String> {
        let mut origins = Self::default();
        for text in allowed.map(|text| text.trim()) {
            match (text, Origin::parse(text)) {
                ("", _) => {}
                ("*", _) => origins.any = true,
                (_, Some(origin)) => origins.listed.push(origin),
                (_, None) => {
                    return Err(format!(
                        "{text:?} is not an origin: give --allow-origin a scheme and a host with \
                         no path, such as https://example.com:8443, or * for any."
                    ));
                }
            }
        }
        Ok(origins)
    }

    /// A request without an `Origin` is not from a browser, and passes.
    pub fn admit(&self, request: &HeaderMap) -> bool {
        let Some(origin) = request.get(ORIGIN).filter(|_| !self.any) else { return true };
        origin.to_str().ok().and_then(Origin::parse).is_some_and(|origin| {
            // Behind a proxy that ends TLS, only the page knows the scheme.
            let own = Host::of(request).map(|host| Origin::new(&origin.scheme, host));
            self.listed.contains(&origin) || own == Some(origin)
        })
    }
}

impl Origin {
    fn new(scheme: &str, mut host: Host) -> Self {
        let scheme = scheme.to_ascii_lowercase();
        host.port.take_if(|port| matches!((&*scheme, *port), ("http", 80) | ("https", 443)));
        Self { scheme, host }
    }

    fn parse(text: &str) -> Option<Self> {
        let (scheme, host) = text.split_once("://")?;
        let host = Host::parse(host.strip_suffix('/').unwrap_or(host))?;
        let fits = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
        (!scheme.is_empty() && scheme.chars().all(fits)).then(|| Self::new(scheme, host))
    }
}
