//! What a room's task can be asked.

use std::sync::Arc;

use tokio::sync::oneshot;
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Refusal};

use super::ask::Ask;
use crate::outbox::Outbox;
use crate::store::Player;

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// One connection's stay in one room.
pub type MemberId = u64;

pub enum Mail {
    Enter(Visit, Reply<(MemberId, Entered)>),
    Ask(MemberId, Ask, Reply<()>),
    Exit(MemberId),
    Order(Order, Reply<()>),
    /// Load, look at the time, and expire if it has come to that.
    Sweep(Reply<()>),
    /// Look at the time.
    Nudge,
}

/// A connection at the door.
#[derive(Clone)]
pub struct Visit {
    pub player: Player,
    pub entrance: Entrance,
    pub outbox: Arc<Outbox>,
    /// The connection's earlier stay in this room, which ends if it gets in.
    pub replaces: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrance {
    /// To the player's seat, or to a free one.
    Join,
    /// To a free seat, if someone is there and waiting.
    Quick,
    /// To the player's seat if they have one, and never to a new one.
    Return,
    Watch,
}

/// What the server tells a room to do, whoever owns it.
#[derive(Clone)]
pub enum Order {
    Close,
    Expel(Id),
    Rename(Player),
}
