//! What a room stores. These shapes must stay readable for ever: add to them, and change nothing.

use std::collections::VecDeque;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Bot, Settings};
use crate::games::Feats;
use crate::json::Json;
use crate::{Id, Time};

/// The version of the stored shapes, games' included. Every checkpoint names it, and a match is
/// judged by the rules of the version that started it.
pub const FORMAT: u32 = 2;

/// A retry comes soon after its request, so only the latest keys are kept.
const KEYS_KEPT: usize = 64;

/// One event in a room's log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The part of the log: the match's id, or the room's before its first match. Each chapter
    /// opens with a checkpoint, so only the last is needed to load a room.
    pub chapter: Id,
    /// Counts the room's events from 1, across chapters.
    pub seq: u64,
    /// When it happened.
    pub at: Time,
    /// The event, as JSON.
    pub event: String,
}

impl Entry {
    /// An entry as it was stored.
    pub fn new(chapter: Id, seq: u64, at: Time, event: String) -> Self {
        Self { chapter, seq, at, event }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Opened(Box<Checkpoint>),
    Started {
        room: Box<Checkpoint>,
        id: Id,
        first_turn: u64,
        /// Whether it repeats the deal of the match before.
        replayed: bool,
        setup: Json,
    },
    Seated {
        occupant: Occupant,
        key: Option<Key>,
    },
    /// A bot was handed a seat, or its player took it back.
    Reseated {
        seat: usize,
        occupant: Occupant,
    },
    /// A guest's seat went to the guest whose name was meant.
    GuestRenamed {
        seat: usize,
        guest: Id,
    },
    /// A guest whose host had left is at another player's device from now on.
    Adopted {
        seat: usize,
        host: Id,
    },
    /// A guest was taken out of the match in progress, as if they had never been in it.
    TakenOff {
        seat: usize,
    },
    /// The room gained an empty seat.
    Widened {
        key: Option<Key>,
    },
    /// The first seat that was not in the match joined it.
    Admitted,
    /// The player gave up their seats and the room, forfeiting a match in progress.
    Left {
        player: Id,
    },
    NewOwner(Id),
    /// The player was put out as if they had left, and may not come back.
    Removed {
        player: Id,
        #[serde(default, skip_serializing_if = "Not::not")]
        banned: bool,
    },
    Readmitted {
        player: Id,
    },
    /// From now on only these people, and those who are readmitted, may enter.
    Locked {
        admitted: Vec<Id>,
    },
    Unlocked,
    ChatSet {
        on: bool,
    },
    Freed {
        seat: usize,
        key: Option<Key>,
    },
    Muted {
        player: Id,
        muted: bool,
    },
    Played {
        accepted: Accepted,
        event: Json,
    },
    /// The game moved on without an action, as when it deals.
    Advanced(Json),
    Amended {
        seat: usize,
        by: Id,
        key: Option<Key>,
        event: Json,
    },
    TimedOut {
        seat: usize,
        event: Option<Json>,
        forfeits: bool,
    },
    Resigned {
        seat: usize,
    },
    AskedRematch {
        player: Id,
        same_hand: bool,
    },
    Abandoned,
    Closed,
    /// An entrant came to a tournament's room before its first match.
    Arrived {
        player: Id,
    },
    /// These entrants did not come in time.
    Missed {
        players: Vec<Id>,
    },
    /// A heat's round is over, so outsiders may see it.
    Revealed,
}

/// The whole state of a room, apart from its match.
#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub format: u32,
    pub settings: Settings,
    pub owner: Option<Id>,
    pub capacity: usize,
    pub seats: Vec<Occupant>,
    pub keys: Keys,
    /// How many matches have started, this chapter's included.
    pub matches: u32,
    pub previous: Option<Previous>,
    /// Each seat's wins, and the room's draws, in the matches before.
    pub wins: Vec<u32>,
    pub draws: u32,
    #[serde(rename = "discipline", default, skip_serializing_if = "Moderation::is_empty")]
    pub moderation: Moderation,
    /// In a room that keeps score, the latest of the matches before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub series: Vec<SeriesGame>,
    /// In a heat, each entrant's total in the matches before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Option<u32>>,
}

/// One finished match of a series.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeriesGame {
    pub id: Id,
    pub scores: Vec<(Id, Feats)>,
}

/// Who opened a room, and the orders that keep it in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moderation {
    /// They own the room whenever they are in it, until they leave it. A quick room has none, and
    /// format 1 has one only if they took no seat.
    #[serde(rename = "organiser")]
    pub opener: Option<Id>,
    pub removed: Vec<Id>,
    pub muted: Vec<Id>,
    /// While the room is locked, these are the people who may enter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub admitted: Option<Vec<Id>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_chat: bool,
}

impl Moderation {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occupant {
    /// A player.
    Player(Id),
    /// Someone at a player's device.
    Guest {
        /// The guest's own id.
        id: Id,
        /// The player whose device it is.
        host: Id,
    },
    /// A bot.
    Bot(Bot),
}

impl Occupant {
    /// The player who acts for this seat.
    pub fn holder(self) -> Option<Id> {
        match self {
            Self::Player(id) | Self::Guest { host: id, .. } => Some(id),
            Self::Bot(_) => None,
        }
    }

    /// The player who gets this seat by joining: its holder, or the one whom a bot stands in for.
    pub fn claimant(self) -> Option<Id> {
        match self {
            Self::Bot(bot) => bot.stands_in_for,
            _ => self.holder(),
        }
    }

    pub(super) fn guest(self) -> Option<Id> {
        if let Self::Guest { id, .. } = self { Some(id) } else { None }
    }

    pub(super) fn bot(self) -> Option<Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }

    /// The person whose name the seat bears.
    pub fn person(self) -> Option<Id> {
        match self {
            Self::Player(id) | Self::Guest { id, .. } => Some(id),
            Self::Bot(bot) => bot.stands_in_for,
        }
    }
}

/// An action that counted, kept so that a repeat of it can be told `ok`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Accepted {
    pub seat: usize,
    pub turn: u64,
    /// A bot's action has no player.
    pub by: Option<Id>,
    pub action: Json,
}

/// What late requests may still ask about the match before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Previous {
    pub id: Id,
    /// Each seat's last action.
    pub last: Vec<Accepted>,
}

/// A player, and the idempotency key that they gave with a request.
pub type Key = (Id, String);

/// The keys of the latest requests that had one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keys(VecDeque<Key>);

impl Keys {
    /// Gives what to store of a request's optional key, or `None` if the request is a repeat.
    pub fn unused(&self, player: Id, key: &Option<String>) -> Option<Option<Key>> {
        let key = key.clone().map(|key| (player, key));
        key.as_ref().is_none_or(|key| !self.0.contains(key)).then_some(key)
    }

    pub fn keep(&mut self, key: &Option<Key>) {
        self.0.extend(key.clone());
        if self.0.len() > KEYS_KEPT {
            self.0.pop_front();
        }
    }
}
