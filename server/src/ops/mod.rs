//! Operating the server: the host's admin requests, broadcasts to everyone, backups, timed
//! housekeeping, mDNS and the start-up banner.

pub mod admin;
mod backup;
mod banner;
pub mod broadcast;
pub mod housekeeping;
mod mdns;

pub use self::backup::{BackupError, backup};
pub use self::banner::{Banner, Medium};
pub use self::mdns::MdnsService;
