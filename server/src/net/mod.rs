//! The network: listening, addresses, TLS, which proxies and origins to believe, and QR codes. `rate` is the
//! rate limiter. `admission` applies it to players and addresses, and `ws::session` to connections.

mod admission;
mod host;
pub mod lan;
pub mod listen;
mod origin;
mod proxy;
mod qr;
mod rate;
mod site;
mod tls;
mod tls_verify;

pub use self::admission::{Admission, Guesser, Permit, Slot};
pub use self::host::Host;
pub use self::origin::{Origins, public_url};
pub use self::proxy::{Proxies, scheme};
pub use self::qr::Qr;
pub use self::rate::RateLimiter;
pub use self::site::Site;
pub use self::tls::{Opening, Tls, TlsStream, Transport};
pub use self::tls_verify::CertVerifier;
