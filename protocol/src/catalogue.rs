//! The games that a server has, as `/api/games` describes them to a lobby.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::is_false;

/// The answer of `/api/games`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Games {
    /// The games, in the order to offer them.
    pub games: Vec<GameInfo>,
}

/// One game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct GameInfo {
    /// What requests call it.
    pub name: String,
    /// What people call it.
    pub title: String,
    /// A line on what it is.
    pub about: String,
    /// The fewest and the most who can play.
    pub seats: [usize; 2],
    /// Whether the server's bots play it.
    pub bots: bool,
    /// Whether players keep things from each other, and so cannot share a device.
    #[serde(default, skip_serializing_if = "is_false")]
    pub secrets: bool,
    /// Whether a tournament of it can be in heats.
    #[serde(default, skip_serializing_if = "is_false")]
    pub heats: bool,
    /// What a new room's `options` may hold.
    pub options: Vec<GameOption>,
}

/// One thing that whoever opens a room can choose.
///
/// ```
/// use turnhall_protocol::catalogue::GameOption;
///
/// let dice = GameOption::number("dice", "Dice each", 1..=6, 5);
/// assert_eq!(dice.check(&7.into()).unwrap_err(), "`dice` is 1 to 6, not 7.");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct GameOption {
    /// Its field in `options`.
    pub name: String,
    /// Its label in a form.
    pub title: String,
    /// The values that it can have.
    #[serde(flatten)]
    pub kind: OptionKind,
    /// Its value if none is given.
    pub default: Value,
    /// What takes the place of `default` in a match of one seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default_alone: Option<Value>,
}

/// The values that an option can have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum OptionKind {
    /// A whole number in a range.
    #[non_exhaustive]
    Number {
        /// The least.
        min: i32,
        /// The greatest.
        max: i32,
    },
    /// One of a list.
    #[non_exhaustive]
    Choice {
        /// The list.
        choices: Vec<OptionChoice>,
    },
    /// True or false.
    Switch,
    /// A kind from a later version, which is left at its default.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// One of an option's list of values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct OptionChoice {
    /// What is sent.
    pub value: String,
    /// What is shown.
    pub title: String,
}

/// The answer of `/api/words`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct WordList {
    /// Every word that can be played, in alphabetical order.
    pub words: Vec<String>,
}

/// The games that are built into a server.
pub fn standard() -> Vec<GameInfo> {
    vec![crate::tic_tac_toe::info(), crate::bowling::info(), crate::words::info()]
}

impl GameInfo {
    /// How many seats a room has unless it asks otherwise.
    pub fn usual_seats(&self) -> usize {
        self.seats[0].max(2).min(self.seats[1])
    }
}

impl GameOption {
    /// A whole number in a range.
    pub fn number(
        name: &str,
        title: &str,
        range: std::ops::RangeInclusive<i32>,
        default: i32,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self::new(name, title, OptionKind::Number { min, max }, default.into())
    }

    /// One of some values, each with its title. The first is the default.
    pub fn choice(name: &str, title: &str, choices: &[(&str, &str)]) -> Self {
        let default = choices.first().map(|&(value, _)| value).into();
        let choice = |&(value, title): &(&str, &str)| OptionChoice {
            value: value.into(),
            title: title.into(),
        };
        Self::new(
            name,
            title,
            OptionKind::Choice { choices: choices.iter().map(choice).collect() },
            default,
        )
    }

    /// On or off.
    pub fn switch(name: &str, title: &str, default: bool) -> Self {
        Self::new(name, title, OptionKind::Switch, default.into())
    }

    fn new(name: &str, title: &str, kind: OptionKind, default: Value) -> Self {
        Self { name: name.into(), title: title.into(), kind, default, default_alone: None }
    }

    /// Refuses a value that it cannot have, in a sentence.
    pub fn check(&self, value: &Value) -> Result<(), String> {
        let (fits, wanted) = match &self.kind {
            &OptionKind::Number { min, max } => (
                value.as_i64().is_some_and(|it| (min.into()..=max.into()).contains(&it)),
                format!("{min} to {max}"),
            ),
            OptionKind::Choice { choices } => {
                let values: Vec<_> = choices.iter().map(|choice| &*choice.value).collect();
                (values.iter().any(|it| value == it), format!("one of {}", values.join(", ")))
            }
            OptionKind::Switch => (value.is_boolean(), "true or false".into()),
            OptionKind::Unknown => (true, String::new()),
        };
        if fits { Ok(()) } else { Err(format!("`{}` is {wanted}, not {value}.", self.name)) }
    }
}
