//! The messages that a room's task takes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use turnhall_engine::Id;
use turnhall_engine::director::RoomOrder;
use turnhall_protocol::{Entered, Refusal};

use super::outbox::Outbox;
use super::reply::ReplyTo;
use super::request::PlayerRequest;
use crate::store::Player;

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// A room's answer, or `None` if the room went away without giving one.
pub type RoomReply<T> = Option<Result<T, Refusal>>;

/// Names one connection's membership of one room. This process never gives one out twice.
pub type MemberId = u64;

pub enum RoomMessage {
    Enter(EnterRequest, Reply<(MemberId, Entered)>),
    Player(MemberId, PlayerRequest, ReplyTo),
    Exit(MemberId),
    /// The member exits because the link from its node has failed.
    CutOff(MemberId),
    Admin(AdminCommand, Reply<()>),
    /// Loads the room, and expires it if it is due to.
    Sweep(Reply<()>),
    /// Has the room carry out whatever has fallen due.
    Tick,
}

/// A connection's request to enter the room.
#[derive(Clone)]
pub struct EnterRequest {
    pub player: Player,
    pub mode: EnterMode,
    pub outbox: Arc<Outbox>,
    /// The connection's earlier membership of this room, which ends if it gets in.
    pub replaces: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EnterMode {
    /// Takes the player's own seat, or else a free one.
    Join,
    /// Takes a free seat, if someone is there and waiting.
    Quick,
    /// Takes the player's own seat if they have one, and never a new one.
    Return,
    Watch,
}

/// What the server tells a room to do, whoever owns it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdminCommand {
    Close,
    #[serde(rename = "expel")]
    Ban(Id),
    /// Puts out a player whom the host has erased.
    Erase(Id),
    /// The player has been paired elsewhere, and no longer waits here for a quick match.
    Withdraw(Id),
    /// The host has given someone this name.
    Rename(Player),
    /// A player has taken this name.
    NoteName(Player),
    /// The room's tournament has an order for it.
    Tournament(RoomOrder),
}
