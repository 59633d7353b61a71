//! The part of a store that holds finished matches, and what they add up to.

use async_trait::async_trait;
use serde::Deserialize;
use turnhall_engine::{Entry, Id, MatchResult, Time};

use super::Result;
use super::career::Career;

#[async_trait]
pub trait Archive: Send + Sync {
    /// Lists matches, newest first.
    async fn matches(&self, search: Search) -> Result<Vec<FinishedMatch>>;
    /// The games that have a listed match, or that a person has played.
    async fn games(&self, person: Option<Id>) -> Result<Vec<String>>;
    /// A finished match's result and its chapter.
    async fn past(&self, id: Id) -> Result<Option<(MatchResult, Vec<Entry>)>>;
    /// Counts the people in these standings whose figure is at least this.
    async fn count_from(&self, table: Leaderboard, order: Order, figure: f64) -> Result<usize>;
    /// Lists people in order, without the banned.
    async fn standings(
        &self,
        table: Leaderboard,
        order: Order,
        skip: usize,
        most: usize,
    ) -> Result<Vec<RankedPlayer>>;
    /// Forgets some of the matches that ended before a time and that no room still shows, and says
    /// how many. Careers keep what those added to them.
    async fn prune(&self, before: Time, most: usize) -> Result<usize>;
}

/// The query of [`Archive::games`], for both back ends. It steps through an index from one game to the
/// next, and so reads no more rows than there are games. `$1` is the person.
pub fn games_query(is_for_person: bool) -> String {
    let rows =
        if is_for_person { "appearances WHERE person = $1" } else { "matches WHERE NOT private" };
    format!(
        "WITH RECURSIVE found (name) AS (
            SELECT min(game) FROM {rows}
            UNION ALL
            SELECT (SELECT min(game) FROM {rows} AND game > name) FROM found WHERE name IS NOT NULL)
         SELECT name FROM found WHERE name IS NOT NULL"
    )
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

/// What standings are sorted by.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    #[serde(rename = "rating")]
    Merit,
    Average,
}

impl Order {
    /// The least figure that would be shown as higher than this career's. Careers that have the same
    /// one share a rank.
    pub fn figure_above(self, career: &Career) -> f64 {
        let (figure, steps) = match self {
            Self::Merit if career.rating().is_some() => (career.merit(), 1.0),
            Self::Merit => (career.merit(), 10.0),
            Self::Average => (career.average(), 10.0),
        };
        ((figure.unwrap_or(-1.0) * steps).round() + 0.5) / steps
    }
}

#[derive(Debug)]
pub struct RankedPlayer {
    pub person: Id,
    pub name: String,
    pub is_guest: bool,
    pub career: Career,
}
