//! The rooms on this server: the registry of those in memory, the task that runs each, the outboxes
//! through which it reaches connections, and the listing. The rules of a room, such as seats, turns
//! and rematches, are in the `turnhall-engine` crate.

mod held_names;
mod listing;
mod message;
mod outbox;
mod registry;
mod reply;
mod request;
mod services;
mod socket;
mod states;
mod task;
mod updates;

pub use self::listing::{AffectedPlayers, LobbyFeed, RoomList};
pub use self::message::{AdminCommand, EnterMode, EnterRequest, MemberId, RoomReply};
pub use self::outbox::Outbox;
pub use self::registry::{LocalMember, Registry};
pub use self::reply::{Asked, ReplyTo};
pub use self::request::{PlayerRequest, for_room};
pub use self::services::RoomServices;
pub use self::socket::Socket;
pub use self::updates::{OutboxItem, Updates, encode};
