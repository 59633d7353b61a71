//! The rooms on this server: the registry of those in memory, the task that runs each, the outboxes
//! through which it reaches connections, and the listing. The rules of a room, such as seats, turns
//! and rematches, are in the `turnhall-engine` crate.

mod listing;
mod message;
mod outbox;
mod registry;
mod request;
mod services;
mod task;

pub use self::listing::{Directory, Following, Whose};
pub use self::message::{Entrance, MemberId, Order, Outcome, Visit};
pub use self::outbox::{Item, Outbox, encode};
pub use self::registry::{Local, Registry};
pub use self::services::Services;
