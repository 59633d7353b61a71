//! Tic-tac-toe on the wire.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::catalogue::GameInfo;

/// The game's name.
pub const NAME: &str = "tic-tac-toe";

/// The game as a lobby offers it.
pub fn info() -> GameInfo {
    GameInfo {
        name: NAME.into(),
        title: "Tic-tac-toe".into(),
        about: "Three in a row. Over in a minute.".into(),
        seats: [2, 2],
        bots: true,
        secrets: false,
        heats: false,
        options: Vec::new(),
    }
}

/// Marks a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TicTacToeAction")]
#[non_exhaustive]
pub struct Action {
    /// 0 to 2, from the top.
    pub row: i64,
    /// 0 to 2, from the left.
    pub col: i64,
}

impl Action {
    /// Marks the square at this row and column.
    pub fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }
}

/// The board, which everyone may see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TicTacToeView")]
#[non_exhaustive]
pub struct View {
    /// Three rows from the top, each three of `X`, `O` and `.`.
    pub board: [String; 3],
    /// Each seat's mark.
    pub marks: [char; 2],
    /// The square marked last, as row and column.
    pub last: Option<[usize; 2]>,
    /// The winning line, as three pairs of row and column.
    pub line: Option<[[usize; 2]; 3]>,
}
