//! The games, each in a folder of its own. A game implements [`Game`] to write its view as lines
//! and to read a typed move, and [`Board`] to be played on the full screen.

mod board;
pub mod bowling;
pub mod catalogue;
mod game;
mod room_view;
mod roster;
mod tic_tac_toe;
mod unknown;
mod words;

pub use self::board::{Board, Interlude, Response, board_for};
pub use self::game::{Choice, Game, Intent, clock_span, of, parse_name};
pub use self::room_view::Table;
pub use self::roster::Company;
