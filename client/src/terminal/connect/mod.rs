//! Finding a server and signing in to it: the global flags, the search of the network, passwords,
//! and the tokens that are kept on disk.

mod discovery;
pub mod flags;
pub mod home;
pub mod login;
pub mod password;
pub mod servers;
pub mod tokens;

pub use self::flags::Flags;
