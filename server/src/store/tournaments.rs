//! The part of a store that holds tournaments. Each has a log, to which any node may append by
//! compare-and-swap, and an inbox, where its rooms leave reports in the transactions of their own events.

use async_trait::async_trait;
use turnhall_engine::director::{Director, Listing};
use turnhall_engine::{Id, Report, Time};
use turnhall_protocol::tournament::TournamentListing;

use super::career::Career;
use super::{Leaderboard, NewRoom, Player, Result, StoreError};
use crate::limits;

#[async_trait]
pub trait TournamentStore: Send + Sync {
    /// Gives the new tournament's id; or that of the one already made with this key; or `None`, if the
    /// code is in use or another comes after the same tournament.
    async fn add_tournament(&self, new: NewTournament) -> Result<Option<Id>>;
    async fn find_tournaments(&self, filter: TournamentFilter) -> Result<Vec<TournamentRow>>;
    /// The entries of a log that come after `seq`.
    async fn tournament_entries(&self, id: Id, seq: u64) -> Result<Vec<String>>;
    /// The reports that no entry has taken in, in the order of each room's events.
    async fn reports(&self, id: Id) -> Result<Vec<StoredReport>>;
    /// Stores all of an append, or none of it if its place is taken or a code is in use.
    async fn append_to_tournament(&self, append: TournamentAppend) -> Result<bool>;
    /// Those of these codes that a room or a tournament has.
    async fn codes_in_use(&self, codes: Vec<String>) -> Result<Vec<String>>;
    async fn entrants(&self, players: Vec<Id>, table: Leaderboard) -> Result<Vec<EntrantRow>>;
    /// Forgets one tournament that finished before a time and that no other comes after, and says
    /// whether there was one.
    async fn prune_tournament(&self, before: Time) -> Result<bool>;
}

impl dyn TournamentStore + '_ {
    pub async fn load(&self, id: Id) -> Result<Option<Director>> {
        let entries = self.tournament_entries(id, 0).await?;
        let loaded = (!entries.is_empty()).then(|| Director::load(&entries));
        loaded.transpose().map_err(|cause| damaged_log(id, cause))
    }

    /// A tournament and those before it in its evening, oldest first.
    pub async fn load_evening(&self, mut last: Option<Id>) -> Result<Vec<Director>> {
        let mut evening = Vec::new();
        while let Some(id) = last.filter(|_| evening.len() < limits::TOURNAMENTS_PER_EVENING)
            && let Some(director) = self.load(id).await?
        {
            last = director.plan().after;
            evening.insert(0, director);
        }
        Ok(evening)
    }

    /// Applies what has been appended since, and says whether there was anything.
    pub async fn catch_up(&self, director: &mut Director) -> Result<bool> {
        let id = director.plan().settings.id;
        let entries = self.tournament_entries(id, director.seq()).await?;
        director.catch_up(&entries).map_err(|cause| damaged_log(id, cause))?;
        Ok(!entries.is_empty())
    }

    pub async fn find(&self, filter: TournamentFilter) -> Result<Option<TournamentRow>> {
        Ok(self.find_tournaments(filter).await?.pop())
    }
}

fn damaged_log(id: Id, cause: impl std::fmt::Display) -> StoreError {
    StoreError::Damaged(format!("the log of tournament {id} will not load: {cause}"))
}

/// An entry, and what the store keeps of its tournament beside the log.
pub struct TournamentEntry {
    pub id: Id,
    pub seq: u64,
    pub text: String,
    pub at: Time,
    pub due_at: Option<Time>,
    pub is_finished: bool,
    pub listing: Option<Listing>,
}

impl TournamentEntry {
    /// What has changed of a tournament, if anything has.
    pub fn take(director: &mut Director, at: Time) -> Option<Self> {
        Some(Self {
            text: director.take_entry()?,
            id: director.plan().settings.id,
            seq: director.seq(),
            at,
            due_at: director.due_at(),
            is_finished: director.is_finished(),
            listing: director.listing(),
        })
    }
}

pub struct NewTournament {
    pub code: String,
    pub creator: Id,
    pub key: Option<String>,
    pub after: Option<Id>,
    pub entry: TournamentEntry,
}

pub struct TournamentAppend {
    pub entry: TournamentEntry,
    /// The room and the sequence number of each report that the entry takes in.
    pub heard: Vec<(Id, u64)>,
    pub rooms: Vec<NewRoom>,
}

#[derive(Debug, PartialEq)]
pub struct StoredReport {
    pub room: Id,
    /// The number of the room's event that it was stored with.
    pub seq: u64,
    pub report: Report,
}

/// Which tournaments to find. They come newest first.
pub enum TournamentFilter {
    /// The one that has this code or id, in upper case.
    Named(String),
    /// The one that a player made with this key.
    Key(Id, String),
    /// The one that comes after this in its evening.
    After(Id),
    /// Those that a player has made, and that have not finished.
    UnfinishedOf(Id),
    /// At most so many of those that have not finished, listed or not.
    Unfinished(usize),
    Listed {
        before: Option<Id>,
        with_finished: bool,
        most: usize,
    },
    /// Those that need a driver by this time.
    Due(Time),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentRow {
    pub id: Id,
    pub code: String,
    pub creator: Id,
    pub listing: Option<Listing>,
}

impl TournamentRow {
    pub fn show(self) -> Option<TournamentListing> {
        Some(self.listing?.show(self.id, self.code))
    }
}

/// What a tournament needs to know of a player.
#[derive(Debug, PartialEq)]
pub struct EntrantRow {
    pub player: Player,
    /// Whether they are banned or erased.
    pub is_barred: bool,
    pub career: Career,
}

/// The query for a condition of [`TournamentFilter`], for both back ends.
pub fn rows_query(condition: &str) -> String {
    format!("SELECT id, code, creator, listing FROM tournaments WHERE {condition} ORDER BY id DESC")
}

/// The query for the tournament that [`TournamentStore::prune_tournament`] takes, for both back ends.
pub const PRUNABLE: &str = "
    SELECT id FROM tournaments AS old WHERE finished AND changed_at < $1
      AND NOT EXISTS (SELECT 1 FROM tournaments WHERE previous = old.id) LIMIT 1";
