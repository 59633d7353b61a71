//! Who someone is and whether they may come in: tokens, the server's password, and the codes that
//! move a player to another device.

mod identity;
pub mod password;
pub mod transfer;

pub use self::identity::{recognise, register};
pub use self::password::Password;
