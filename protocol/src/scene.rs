//! What to draw for a game that clients do not know. A scene is a list of [`Part`]s, from top to bottom.
//!
//! All of its text is plain text. A viewer who is not on move is sent no action, move or input.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::is_false;

/// The view of a game that is drawn by its scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CustomView {
    /// Whatever the game's author shows this viewer.
    pub custom: Value,
}

/// One part of a scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "ScenePart")]
#[non_exhaustive]
pub enum Part {
    /// A sentence or two.
    Text(Text),
    /// A board.
    Grid(Grid),
    /// A hand, or some buttons.
    Row(Row),
    /// Facts in columns.
    Table(Table),
    /// A box to type in.
    Input(Input),
    /// A part from a later version, which is skipped.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// The fields of `text`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Text {
    /// What it says.
    pub text: String,
    /// The seat whose name comes before that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
}

/// The fields of `grid`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Grid {
    /// How many cells make a row.
    pub columns: usize,
    /// The cells, row by row from the top.
    pub cells: Vec<Cell>,
    /// Whether every other cell is dark.
    #[serde(default, skip_serializing_if = "is_false")]
    pub chequered: bool,
}

/// The fields of `row`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Row {
    /// What the cells are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The cells, which wrap if they do not fit.
    pub cells: Vec<Cell>,
}

/// The fields of `table`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Table {
    /// The rows. The first is the heading, unless it names a seat.
    pub rows: Vec<Vec<Entry>>,
}

/// What a table holds in one place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "SceneEntry")]
#[non_exhaustive]
pub enum Entry {
    /// Some text.
    Text(String),
    /// A seat's name.
    Name {
        /// The seat.
        seat: usize,
    },
    /// An entry from a later version, which is left blank.
    #[schemars(skip)]
    Unknown(Value),
}

/// The fields of `input`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Input {
    /// What to type.
    pub label: String,
    /// The action is an object with this one field, which holds what was typed.
    pub field: String,
}

/// A square, a card or a button.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SceneCell")]
#[non_exhaustive]
pub struct Cell {
    /// What it shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Whose it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// What a screen reader says of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Whether it stands out, as the last move or a winning line does.
    #[serde(default, skip_serializing_if = "is_false")]
    pub marked: bool,
    /// What choosing it sends in `play`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<Value>,
    /// What choosing it and then another cell sends.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Move>,
}

/// A move from one cell to another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SceneMove")]
#[non_exhaustive]
pub struct Move {
    /// The other cell's index in the same part.
    pub to: usize,
    /// What it sends in `play`.
    pub action: Value,
}

impl Part {
    /// The cells of a grid or a row. Other parts have none.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Grid(Grid { cells, .. }) | Self::Row(Row { cells, .. }) => cells,
            _ => &[],
        }
    }
}
