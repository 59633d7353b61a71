//! The schemas of the fields that hold any game's action, options or change as plain JSON.

use schemars::JsonSchema;

use crate::{bowling, tic_tac_toe, words};

/// An action in the room's game.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum GameAction {
    TicTacToe(tic_tac_toe::Action),
    Bowling(bowling::Action),
    Words(words::Action),
}

/// The options of a game that has any.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum GameOptions {
    Bowling(bowling::Options),
    Words(words::Options),
}

/// A correction, in a game that allows one.
#[derive(JsonSchema)]
#[schemars(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
pub(crate) enum GameChange {
    Bowling(bowling::Change),
}
