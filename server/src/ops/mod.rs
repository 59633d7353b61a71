//! Operating the server: the host's admin requests, broadcasts to everyone, backups and
//! imports, timed housekeeping, mDNS and the start-up banner.

pub mod admin;
mod backup;
mod banner;
mod broadcast;
pub mod housekeeping;
mod import;
mod mdns;

pub use self::backup::{BackupError, backup};
pub use self::banner::{Banner, Medium};
pub use self::broadcast::{Broadcast, Broadcaster, Notice};
pub use self::import::{ImportError, import};
pub use self::mdns::MdnsService;
