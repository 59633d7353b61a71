//! The games, each in a folder of its own. A game implements [`Game`] to write its view as lines
//! and to read a typed move, and [`Board`] to be played on the full screen. `scene` serves
//! every game of someone's own.

mod board;
pub mod bowling;
pub mod catalogue;
mod game;
mod room_view;
mod roster;
mod scene;
mod tic_tac_toe;
mod unknown;
mod words;

use serde_json::Value;
use turnhall_protocol::{RoomState, View};

pub use self::board::{Board, Response, Transition};
pub use self::catalogue::{Catalogue, clock_unit};
pub use self::game::{Choice, Game, Intent};
pub use self::room_view::{RoomView, forfeit_note, label};
pub use self::roster::Roster;
use crate::Recording;

/// Wraps a state for the player whose seats this terminal plays, or with `None` for a spectator.
pub fn room_view(state: RoomState, player: Option<String>, games: Option<Catalogue>) -> RoomView {
    let names = state.seats.iter().map(label).collect();
    RoomView { names, state, player, games, fresh_entry: None, game_for }
}

/// A step of a past match. One that makes no sense shows as an empty room.
pub fn step_view(replay: &mut Recording, number: usize) -> RoomView {
    room_view(replay.step(number).unwrap_or_default().room, None, None)
}

/// The step at which a replay opens. A score that was only kept is wanted for how it ended.
pub fn first_step(replay: &Recording) -> usize {
    let was_kept = replay.past.mode.as_deref() == Some(catalogue::SCOREKEEPER);
    if was_kept { replay.length().saturating_sub(1) } else { 0 }
}

fn game_for(state: &RoomState) -> Option<&dyn Game> {
    Some(match state.view.as_ref()? {
        View::Custom(_) => state.scene.as_ref()?,
        View::TicTacToe(view) => view,
        View::Bowling(view) => view.as_ref(),
        View::Words(view) => view.as_ref(),
        View::Unknown(view) => view,
        _ => &Value::Null,
    })
}

pub fn board_for(view: Option<&View>) -> Box<dyn Board> {
    match view {
        Some(View::TicTacToe(_)) => Box::<tic_tac_toe::board::TicTacToeBoard>::default(),
        Some(View::Bowling(_)) => Box::<bowling::board::BowlingBoard>::default(),
        Some(View::Words(_)) => Box::<words::board::WordsBoard>::default(),
        Some(View::Custom(_)) => Box::<scene::board::SceneBoard>::default(),
        _ => Box::new(unknown::board::JsonBoard),
    }
}
