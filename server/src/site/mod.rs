//! Where requests say that they come from and go to, and which of that to believe.

mod host;
mod origin;
mod proxy;

pub use self::host::Host;
pub use self::origin::{Origins, public_url};
pub use self::proxy::{Proxies, scheme};
