//! Storage: an ordered log for each room, which only the holder of its fencing token may write, and
//! beside it the players, finished matches, ratings and tournaments. A write that returns `Ok` is on disk.
//! `Store` is the trait, `contract` tests it, and `sqlite` and `postgres` implement it.

mod archive;
mod career;
#[cfg(test)]
mod contract;
mod lease;
mod open;
mod players;
pub mod postgres;
mod readiness;
pub mod sqlite;
mod text;
mod tournaments;
mod writing;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use turnhall_engine::{Change, Entry, Id, Occupant, Room, Settings, Summary, Time};
use turnhall_protocol::{ErrorCode, Phase, Refusal};

pub use self::archive::{Archive, FinishedMatch, Leaderboard, Order, RankedPlayer, Search};
pub use self::career::Career;
pub use self::lease::{Lease, Timestamp};
pub use self::open::{Storage, open_sqlite};
pub use self::players::{Account, PlayerStore};
pub use self::readiness::Readiness;
pub use self::tournaments::{
    EntrantRow, NewTournament, StoredReport, TournamentAppend, TournamentEntry, TournamentFilter,
    TournamentRow, TournamentStore,
};
pub use self::writing::Writing;
use crate::limits;

pub type Result<T> = std::result::Result<T, StoreError>;

#[async_trait]
pub trait Store: Send + Sync {
    /// Names this body of data, whichever machine it is on.
    fn id(&self) -> Id;
    fn archive(&self) -> &dyn Archive;
    fn players(&self) -> &dyn PlayerStore;
    fn tournaments(&self) -> &dyn TournamentStore;
    /// Makes a write that changes nothing, and fails if others would.
    async fn probe(&self) -> Result<()>;

    /// Gives the new room's id; or that of the room already made with this key; or `None`, if the
    /// code is in use by a room or a tournament.
    async fn add_room(&self, room: NewRoom) -> Result<Option<Id>>;
    async fn find_rooms(&self, filter: Filter) -> Result<Vec<RoomRow>>;

    /// Becomes the room's one writer, and gives the last chapter of its log. It is `Fenced` while
    /// another node has the room.
    async fn claim(&self, room: Id) -> Result<Option<Claim>>;
    /// Stores all of an append or none of it. After an error, claim the room again.
    fn append(&self, append: Append) -> Writing<'_, ()>;
    /// Closes a room that is too damaged to close itself, and gives its id. Its log and its row
    /// stay, but it can no longer be found or claimed.
    async fn set_aside(&self, code: String) -> Result<Option<Id>>;
    async fn release(&self, fence: FencingToken) -> Result<()>;
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the room has another writer, or the append is out of sequence")]
    Fenced,
    /// A row makes no sense. Nothing was written.
    #[error("{0}")]
    Damaged(String),
    /// A write may or may not have happened.
    #[error("{0}")]
    Failed(String),
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the store failed");
        match error {
            StoreError::Damaged(_) => damaged(),
            _ => ErrorCode::Unavailable
                .because("The server cannot reach its storage. Try again shortly."),
        }
    }
}

/// The refusal that trying again will not mend. It has no code of its own, so callers tell it by
/// comparing with this, which also works when it has come from another node.
pub fn damaged() -> Refusal {
    ErrorCode::Unavailable.because("What the server has stored for this is damaged. Tell the host.")
}

/// Cuts rows down to a page. If there were more, it gives the row that the next page comes after.
pub fn end_page<T>(rows: &mut Vec<T>, most: usize) -> Option<&T> {
    let has_more = rows.len() > most;
    rows.truncate(most);
    rows.last().filter(|_| has_more)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: Id,
    pub name: String,
}

/// The right to append to one room's log, until someone claims it again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FencingToken {
    pub room: Id,
    pub epoch: u64,
}

/// What the store keeps of a room beside its log.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomStatus {
    pub summary: Summary,
    pub expires_at: Time,
    /// Whether its match is over and nobody is in it. A store may pass over such a room without
    /// reading it. Unlike the phase, this does not change with each rematch.
    pub is_dormant: bool,
}

impl RoomStatus {
    /// What an append must do to a row that has this status, to give it a new one.
    pub fn change_to(&self, new: &Self) -> RowChange {
        let flags = |it: &Self| (it.summary.listed, it.summary.owner, it.is_dormant);
        if self == new {
            RowChange::Unchanged
        } else if flags(self) == flags(new)
            && self.summary.seats == new.summary.seats
            && self.summary.organiser == new.summary.organiser
        {
            RowChange::Progressed(new.clone())
        } else {
            RowChange::Changed(new.clone())
        }
    }
}

pub struct NewRoom {
    pub settings: Settings,
    pub creator: Id,
    pub key: Option<String>,
    pub status: RoomStatus,
    pub entries: Vec<Entry>,
}

impl NewRoom {
    pub fn new(
        room: &Room,
        entries: Vec<Entry>,
        creator: Id,
        key: Option<String>,
        now: Time,
    ) -> Self {
        let summary = room.summary();
        let expires_at = limits::expiry(summary.phase, now);
        let status = RoomStatus { summary, expires_at, is_dormant: false };
        Self { settings: room.settings().clone(), creator, key, status, entries }
    }
}

pub struct Claim {
    pub fence: FencingToken,
    pub expires_at: Time,
    pub chapter: Vec<Entry>,
    /// Whether a node that has gone had it in memory, so that people may be on their way back.
    pub is_inherited: bool,
}

pub struct Append {
    pub fence: FencingToken,
    pub change: Change,
    pub row_change: RowChange,
}

impl Append {
    /// The tournament, the sequence number and the text of its report, if it has one.
    fn report_row(&self) -> Option<(Id, u64, String)> {
        let (tournament, report) = self.change.report.as_deref()?;
        Some((*tournament, self.change.entries.last()?.seq, text::json(report)))
    }
}

/// What an append does to the room's [`RoomStatus`].
pub enum RowChange {
    Unchanged,
    /// Its people are as they were, and so is whether it is listed or dormant.
    Progressed(RoomStatus),
    Changed(RoomStatus),
    /// The room goes, and its code is free again. Its matches stay.
    Closed,
}

/// Which rooms to find. They come newest first.
pub enum Filter {
    Code(String),
    /// The rooms where the player has a seat or is the owner.
    Involving(Id),
    /// Those of them whose match has not ended. The others add nothing to the cost.
    Unfinished(Id),
    /// The room that a player made with this key.
    Key(Id, String),
    All {
        before: Option<Id>,
        most: usize,
    },
    Listed {
        before: Option<Id>,
        phase: Option<Phase>,
        most: usize,
    },
    /// The quick matches of a game that have not started.
    AwaitingQuick {
        game: String,
        most: usize,
    },
    /// The rooms that run unattended or expire by this time, unless another node has them.
    Due {
        by: Time,
        most: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomRow {
    pub id: Id,
    pub code: String,
    pub game: String,
    pub quick: bool,
    pub phase: Phase,
    pub free: usize,
    pub seats: Vec<Occupant>,
}

impl RoomRow {
    /// A row that makes no sense hides its own room, and no other.
    fn if_readable(row: std::result::Result<Self, impl std::fmt::Display>) -> Option<Self> {
        row.inspect_err(|error| tracing::error!(%error, "a room's row is damaged")).ok()
    }

    pub fn has_seat_for(&self, player: Id) -> bool {
        self.seats.iter().any(|seat| seat.claimant() == Some(player))
    }
}
