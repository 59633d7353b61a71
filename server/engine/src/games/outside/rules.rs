//! The trait that a game's author implements.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnhall_protocol::Level;
use turnhall_protocol::catalogue::GameOption;

use super::{Chance, Outcome, Scene, Setup};

/// A game. A value of the type is the state of one match, and its seats are numbered from 0.
///
/// The server stores each action and what [`Chance`] gave, and plays them again to recover or replay
/// a match. So the same calls must always lead to the same state: use no clock, no other source of
/// randomness, and nothing that depends on the order of a `HashMap`.
///
/// A panic refuses the request that led to it, and leaves the match as it was.
pub trait Rules: Clone + Send + Sync + 'static {
    /// What requests and stored matches call it: up to 32 of `a` to `z`, digits and `-`.
    const NAME: &str;
    /// What people call it.
    const TITLE: &str;
    /// A line for the lobby.
    const ABOUT: &str = "";
    /// How many can play, within 1 to 40.
    const SEATS: RangeInclusive<usize>;
    /// Whether the state holds anything that a player must not know, such as a hand or the order of a
    /// deck. If it does not, bots search ahead and people can share a device.
    const SECRETS: bool = true;
    /// Whether rooms offer bots.
    const BOTS: bool = true;
    /// The seconds allowed for a turn in a quick match.
    const QUICK_SECONDS: u32 = 60;
    /// Each match is stored with this. Raise it when a change would replay old matches differently.
    const VERSION: u32 = 1;
    /// The oldest version whose matches these rules still replay, with the help of [`Setup::version`].
    const OLDEST_VERSION: u32 = Self::VERSION;

    /// What a player can do. It is sent as JSON, which must not be `null`.
    type Action: Clone + PartialEq + Serialize + DeserializeOwned + Send;
    /// What one viewer knows. Without secrets, that can be `Self`.
    type View: Serialize;

    /// The state before anyone has moved.
    fn start(setup: &Setup, chance: &mut Chance) -> Self;

    /// The seats that may act now. Several may be on move at once.
    fn to_move(&self) -> Vec<usize>;

    /// Carries out the action of a seat that is on move. If it is refused, whatever this has changed
    /// is thrown away.
    fn play(
        &mut self,
        seat: usize,
        action: Self::Action,
        chance: &mut Chance,
    ) -> Result<(), Illegal>;

    /// What a seat may know, or with `None` what anyone may.
    fn view(&self, seat: Option<usize>) -> Self::View;

    /// What that viewer is shown, and can choose. The actions are taken out unless they are on move.
    fn scene(view: &Self::View, seat: Option<usize>) -> Scene<Self::Action>;

    /// How the match ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// What whoever opens a room can choose. [`Setup`] has the values.
    fn options() -> Vec<GameOption> {
        Vec::new()
    }

    /// What is played for a seat whose clock has run out. With `None`, it forfeits.
    fn time_out(&self, _seat: usize) -> Option<Self::Action> {
        None
    }

    /// Takes out a seat that has forfeited, while two or more play on. It is placed last whatever this
    /// does. If it still comes on move, nobody waits: the easy bot moves for it at once.
    fn resign(&mut self, _seat: usize, _chance: &mut Chance) {}

    /// A bot's action. With `None`, the easy bot picks any that the scene offers. So do the others in
    /// a game with secrets, and without secrets they search.
    fn bot(
        _view: &Self::View,
        _seat: usize,
        _level: Level,
        _chance: &mut Chance,
    ) -> Option<Self::Action> {
        None
    }
}

/// Why an action is refused. It is made from a sentence for the player: `Err("That is taken.".into())`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(String);

impl From<&str> for Illegal {
    fn from(sentence: &str) -> Self {
        /// A longer sentence is cut here.
        const MOST_CHARS: usize = 300;
        Self(sentence.chars().take(MOST_CHARS).collect())
    }
}

impl From<String> for Illegal {
    fn from(sentence: String) -> Self {
        sentence.as_str().into()
    }
}
