//! The games' rules. Each game has a folder, implements [`Game`] and has a line in the
//! [`Catalogue`]. A room holds one as an [`AnyGame`], as it does the games of `outside`.

mod any_game;
pub(crate) mod bowling;
mod catalogue;
pub(crate) mod outside;
mod tic_tac_toe;
pub(crate) mod words;

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Level, View};

pub(crate) use any_game::{AnyGame, AnyMatch, Configured, Thinker};
pub use catalogue::Catalogue;

use crate::{Damaged, Rng, Time};

/// Plain data that can be written as JSON and read back.
pub(crate) trait Data: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Data for T {}

/// Some fields of a view, as a JSON object. A field is always in the same part.
pub(crate) type ViewPart = Arc<str>;

fn view_part(fields: &impl Serialize) -> ViewPart {
    serde_json::to_string(fields).expect("a view is plain data").into()
}

/// A rule set. A value of the type is the state of one match.
///
/// Methods that take resources or the generator decide and change nothing; `apply` changes the state
/// and decides nothing. So a stored match replays the same, whatever has changed since. Seats,
/// turn numbers, clocks, resignations and places are the room's business. A `String` error is a
/// sentence for the player.
pub(crate) trait Game: Debug + Sized + Send + Sync + 'static {
    const NAME: &str;
    /// The seconds allowed for a turn in a quick match.
    const QUICK_SECONDS: u32;
    /// The least time that a bot waits before it acts.
    const BOT_PAUSE_MS: Time;
    /// Tells someone who sent a malformed action what one looks like.
    const ACTION_HINT: &str;

    /// What the server supplies, such as a word list.
    type Resources: Send + Sync;
    /// A room's options, as a client sends them. Every field is optional.
    type Options: Data;
    /// A move, as a client sends it.
    type Action: Data;
    /// What one viewer is sent.
    type View: Into<View> + Serialize + Send;
    /// How a match begins. It is stored.
    type Setup: Data;
    /// What happened in a match. It is stored, and holds results and never a seed.
    type Event: Data;

    fn info() -> GameInfo;

    fn rules(options: &Self::Options) -> Result<RoomRules, String>;

    fn set_up(
        options: &Self::Options,
        lineup: &Lineup,
        previous: Option<&Self>,
        rng: &mut Rng,
    ) -> Self::Setup;

    fn start(setup: Self::Setup, seats: usize) -> Result<Self, Damaged>;

    /// The seats that may act now.
    fn to_move(&self) -> Vec<usize>;

    /// Judges the action of a seat that is on move.
    fn judge(
        &self,
        mover: Mover,
        action: &Self::Action,
        resources: &Self::Resources,
        rng: &mut Rng,
    ) -> Result<Self::Event, String>;

    /// Decides what happens when a seat's clock runs out.
    fn time_out(&self, mover: Mover) -> Timeout<Self::Event>;

    fn apply(&mut self, event: Self::Event) -> Result<(), Damaged>;

    /// Takes a seat out of the match, so that the others play on without it.
    fn resign(&mut self, seat: usize);

    fn view(&self, viewer: Viewer) -> Self::View;

    /// In a game with secrets, the fields of the view that are the same for all viewers. Each part is
    /// encoded once for them all, and one that is handed out again is not even compared.
    fn shared_parts(&self, _over: bool) -> Vec<ViewPart> {
        Vec::new()
    }

    /// In a game with secrets, the fields of the view that are in no shared part.
    fn own_part(&self, viewer: Viewer) -> ViewPart {
        view_part(&self.view(viewer))
    }

    /// Each seat's score, higher being better, once the match is played out.
    fn scores(&self) -> Option<Vec<u32>>;

    /// What history and the standings keep of a seat, once the match has ended in any way.
    fn feats(&self, _seat: usize) -> Feats {
        Feats::default()
    }

    /// A bot's action, from nothing but its seat's view.
    fn bot(
        view: &Self::View,
        seat: usize,
        level: Level,
        resources: &Self::Resources,
        rng: &mut Rng,
    ) -> Self::Action;

    /// Whether a new room with these options could be played with these resources.
    fn check_resources(_options: &Self::Options, _kit: &Self::Resources) -> Result<(), String> {
        Ok(())
    }

    /// The event that is due without any action, such as a deal.
    fn advance(&self, _kit: &Self::Resources, _rng: &mut Rng) -> Option<Self::Event> {
        None
    }

    /// How long the next [`Game::advance`] waits, if the match is at a pause with nobody on move.
    fn pause_ms(&self) -> Option<Time> {
        None
    }

    /// Judges a correction out of turn. `None` means that it would change nothing.
    fn amend(
        &self,
        _seat: usize,
        _change: &serde_json::Value,
        _by: Scorer,
    ) -> Result<Option<Self::Event>, String> {
        Ok(None)
    }

    /// Adds a seat to a match in progress.
    fn admit(&mut self) {}

    /// Takes a seat out of a match in progress as if it had never been in it. Later seats move up.
    fn take_off(&mut self, _seat: usize) {}

    /// The event that lets a seat's player leave with the score that they have, and not forfeit.
    fn excuse(&self, _seat: usize) -> Option<Self::Event> {
        None
    }

    /// Whether a seat's player has said that they have gone, and so is not in the next match.
    fn has_gone(&self, _seat: usize) -> bool {
        false
    }

    /// Whether [`Game::scores`] are those of a match that was not played out.
    fn is_cut_short(&self) -> bool {
        false
    }

    /// How long clients take to show the last action. The next clock starts after that.
    fn animation_ms(&self) -> Time {
        0
    }
}

/// What a seat achieved in a match, besides its place. It is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feats {
    /// The points that it ended with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// A whole game's score, where those of different matches can be averaged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<u32>,
    /// In a game with handicaps, its points without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scratch: Option<u32>,
    /// Its best single play: the score, and what it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<(u32, String)>,
}

/// What a game, with given options, asks of its room.
#[derive(Clone, Debug)]
pub(crate) struct RoomRules {
    pub seats: RangeInclusive<usize>,
    /// What a clock covers, or why there can be none.
    pub clock: Result<Clock, &'static str>,
    /// Whether people can share a device, or why not.
    pub guests: Result<(), &'static str>,
    /// Whether bots can play, or why not.
    pub bots: Result<(), &'static str>,
    /// Whether seats see different things.
    pub secrets: bool,
    /// Whether it is an outside game, which clients draw by its scene.
    pub has_scenes: bool,
    /// Whether the room only records a match played elsewhere. Then anyone seated may act for any
    /// seat, [`Game::amend`] corrects mistakes, and [`Game::admit`] adds latecomers.
    pub scorekeeping: bool,
    /// Whether a rematch can repeat the deal.
    pub same_hand: bool,
    /// The name of a way of playing that has standings of its own.
    pub mode: Option<&'static str>,
}

impl RoomRules {
    /// The rules for a game with no secrets and a clock on each action.
    pub fn new(game: &GameInfo) -> Self {
        Self {
            seats: game.seats[0]..=game.seats[1],
            clock: Ok(Clock::EachAction),
            guests: Ok(()),
            bots: Ok(()),
            secrets: false,
            has_scenes: false,
            scorekeeping: false,
            same_hand: false,
            mode: None,
        }
    }
}

/// What one run of a seat's clock covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Clock {
    EachAction,
    /// The clock runs on across actions, until the seat is no longer on move.
    WhileOnMove,
}

/// Who is about to play a match.
pub(crate) struct Lineup {
    /// For each seat, the index that it had in the match before.
    pub seats: Vec<Option<usize>>,
    /// How many matches the room has had before.
    pub number: u32,
    pub same_hand: bool,
    /// A heat is as long as every other of its round, however few are in it.
    pub is_heat: bool,
}

/// A seat that is on move, and its turn number.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub seat: usize,
    pub turn: u64,
    /// In a room that keeps score, the seat of whoever enters the action.
    pub by: Option<usize>,
}

/// Who makes a correction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scorer {
    /// The room's owner may have none.
    pub seat: Option<usize>,
    /// Someone who is muted may change only their own score.
    pub is_muted: bool,
}

/// Gives a seat's index once another has been taken off, or `None` for that seat itself.
pub(crate) fn moved_up(seat: usize, taken_off: usize) -> Option<usize> {
    (seat != taken_off).then(|| seat - usize::from(seat > taken_off))
}

/// The cost of running out of time. Without an event, the seat must forfeit.
pub(crate) struct Timeout<E> {
    pub event: Option<E>,
    pub forfeits: bool,
}

/// Whom a view is for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewer {
    /// A spectator has no seat.
    pub seat: Option<usize>,
    /// Whether the match has ended, which it can do before it is played out.
    pub over: bool,
    /// Whether this is a step of a past match, which has no secrets any more.
    pub is_replay: bool,
}
