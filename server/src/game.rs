//! All that a game of one's own needs: implement [`Rules`], and pass it to [`main`](crate::main).
//!
//! The manual's "Your first game" writes one step by step, and this crate's examples are whole servers.

#[doc(no_inline)]
pub use std::ops::RangeInclusive;
#[doc(no_inline)]
pub use std::process::ExitCode;

pub use turnhall_engine::{
    Catalogue, Cell, Chance, Illegal, Outcome, Rules, Scene, Setup, check, wins,
};
pub use turnhall_protocol::Level;
pub use turnhall_protocol::catalogue::GameOption;

pub use crate::data;

/// Declares structs and enums that can be a game's state, action or view, in a crate that does not
/// depend on serde itself. It derives `Clone`, `PartialEq`, `Serialize` and `Deserialize`, and passes on
/// any `#[serde]` attributes.
#[macro_export]
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Clone, PartialEq, $crate::serde::Serialize, $crate::serde::Deserialize)]
        #[serde(crate = "turnhall_server::serde")]
        $item
    )*};
}

/// The manual's first game must compile.
#[cfg(doctest)]
#[doc = include_str!("../../docs/build/your-first-game.md")]
struct YourFirstGame;
