//! Games of one's own. An author implements [`Rules`], and this adapts it to what a room needs.
//!
//! `rules`, `scene`, `chance`, `setup` and `outcome` are what the author sees. `game` and `playing`
//! are the adapter, which calls the author's code only through `position` and under its guard.

mod chance;
mod description;
mod game;
mod outcome;
mod playing;
mod position;
mod rules;
mod scene;
mod search;
mod setup;

pub use self::chance::Chance;
pub(crate) use self::description::check_description;
pub(crate) use self::game::OutsideGame;
pub use self::outcome::Outcome;
pub(crate) use self::playing::OutsideMatch;
pub use self::rules::{Illegal, Rules};
pub use self::scene::{Cell, Scene};
pub use self::setup::Setup;
