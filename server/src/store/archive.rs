//! The part of a store that holds finished matches, and what they add up to.

use async_trait::async_trait;
use turnhall_engine::{Entry, Id, MatchResult, Time};

use super::Result;
use super::career::Career;

#[async_trait]
pub trait Archive: Send + Sync {
    /// Lists matches, newest first.
    async fn matches(&self, search: Search) -> Result<Vec<FinishedMatch>>;
    /// A finished match's result and its chapter.
    async fn past(&self, id: Id) -> Result<Option<(MatchResult, Vec<Entry>)>>;
    /// Lists people in order of merit, without the banned.
    async fn standings(
        &self,
        table: Leaderboard,
        skip: usize,
        most: usize,
    ) -> Result<Vec<RankedPlayer>>;
    /// Forgets some of the matches that ended before a time and that no room still shows, and says
    /// how many. Careers keep what those added to them.
    async fn prune(&self, before: Time, most: usize) -> Result<usize>;
}

pub struct Search {
    pub games: Vec<String>,
    pub person: Option<Id>,
    /// Whether that person's private matches are wanted too.
    pub with_private: bool,
    /// Only matches with a lower number are wanted.
    pub before: u64,
    pub most: usize,
}

#[derive(Debug, PartialEq)]
pub struct FinishedMatch {
    /// The number rises in the order that matches end.
    pub number: u64,
    pub id: Id,
    pub result: MatchResult,
}

/// One set of standings. The usual way of playing has the empty mode.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaderboard {
    pub game: String,
    pub mode: String,
}

impl Leaderboard {
    pub fn of(result: &MatchResult) -> Self {
        Self { game: result.game.clone(), mode: result.mode.clone().unwrap_or_default() }
    }
}

#[derive(Debug)]
pub struct RankedPlayer {
    pub person: Id,
    pub name: String,
    pub is_guest: bool,
    pub career: Career,
}
