//! Operating the server: who the host is and their requests, broadcasts to everyone, backups and
//! imports, timed housekeeping, mDNS and the start-up banner.

pub mod admin;
mod backup;
mod banner;
mod broadcast;
mod host_access;
pub mod housekeeping;
mod import;
mod mdns;

pub use self::backup::{BackupError, Downloads, backup};
pub use self::banner::{Banner, Medium};
pub use self::broadcast::{Broadcast, Broadcaster, Notice};
pub use self::host_access::HostAccess;
pub use self::import::{ImportError, import};
pub use self::mdns::MdnsService;
