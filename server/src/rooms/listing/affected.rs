//! The players whose own rooms have changed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use turnhall_engine::Id;

use crate::limits;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AffectedPlayers {
    Players(BTreeSet<Id>),
    /// There are too many to name, or it is not known who they are.
    #[serde(rename = "everyones")]
    All,
}

impl AffectedPlayers {
    pub fn of(players: impl IntoIterator<Item = Id>) -> Self {
        Self::Players(players.into_iter().collect())
    }

    pub fn and(self, more: Self) -> Self {
        match (self, more) {
            (Self::Players(mut all), Self::Players(more)) if all.len() < limits::PLAYERS_NAMED => {
                all.extend(more);
                Self::Players(all)
            }
            _ => Self::All,
        }
    }
}
