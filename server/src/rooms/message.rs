//! What a room's task can be asked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use turnhall_engine::Id;
use turnhall_protocol::{Entered, Refusal};

use super::outbox::Outbox;
use super::request::PlayerRequest;
use crate::store::Player;

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// A room's answer, or `None` if the room went away without giving one.
pub type RoomReply<T> = Option<Result<T, Refusal>>;

/// One connection's stay in one room. This process never gives one out twice.
pub type MemberId = u64;

pub enum RoomMessage {
    Enter(EnterRequest, Reply<(MemberId, Entered)>),
    Player(MemberId, PlayerRequest, Reply<()>),
    Exit(MemberId),
    /// The same, because the link from the member's node has failed.
    CutOff(MemberId),
    Admin(AdminCommand, Reply<()>),
    /// Load, look at the time, and expire if it has come to that.
    Sweep(Reply<()>),
    /// Look at the time.
    Tick,
}

/// A connection at the door.
#[derive(Clone)]
pub struct EnterRequest {
    pub player: Player,
    pub mode: EnterMode,
    pub outbox: Arc<Outbox>,
    /// The connection's earlier stay in this room, which ends if it gets in.
    pub replaces: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EnterMode {
    /// To the player's seat, or to a free one.
    Join,
    /// To a free seat, if someone is there and waiting.
    Quick,
    /// To the player's seat if they have one, and never to a new one.
    Return,
    Watch,
}

/// What the server tells a room to do, whoever owns it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdminCommand {
    Close,
    Expel(Id),
    Rename(Player),
}
