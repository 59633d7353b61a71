//! Who someone is and whether they may come in: tokens, the server's password, the codes that move
//! a player to another device, and who is connected.

mod identity;
pub mod password;
mod presence;
pub mod transfer;

pub use self::identity::{recognise, register};
pub use self::password::Password;
pub use self::presence::Presence;
