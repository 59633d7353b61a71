//! What a match is started with.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Who plays a match, and with which options. Asking for an option that the game lacks is a panic.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub(super) version: u32,
    pub(super) seats: usize,
    pub(super) first: usize,
    /// Every option is here, so that a later change of its default alters no stored match.
    pub(super) options: Map<String, Value>,
}

impl Setup {
    /// How many play.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The seat that should begin. It is 0 in a room's first match, and moves on with each rematch.
    pub fn first(&self) -> usize {
        self.first
    }

    /// The [`Rules::VERSION`](super::Rules::VERSION) under which the match began.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The value of an option that is a number.
    pub fn number(&self, name: &str) -> i32 {
        self.option(name, "number", |value| value.as_i64()?.try_into().ok())
    }

    /// The value of an option that is one of a list.
    pub fn choice(&self, name: &str) -> &str {
        self.option(name, "choice", Value::as_str)
    }

    /// Whether a switch is on.
    pub fn switch(&self, name: &str) -> bool {
        self.option(name, "switch", Value::as_bool)
    }

    fn option<'a, T>(&'a self, name: &str, kind: &str, read: impl Fn(&'a Value) -> Option<T>) -> T {
        let value = self.options.get(name).and_then(read);
        value.unwrap_or_else(|| panic!("the game's options have no {kind} called {name:?}"))
    }
}
