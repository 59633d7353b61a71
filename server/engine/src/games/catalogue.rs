//! The games that a server offers.

use std::sync::Arc;

use super::AnyGame;
use super::bowling::Bowling;
use super::erased::Boxed;
use super::tic_tac_toe::TicTacToe;

/// Every game, with what it needs from the host.
#[derive(Clone, Debug)]
pub struct Catalogue {
    games: Vec<Arc<dyn AnyGame>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self { games: vec![Arc::new(Boxed::<TicTacToe>(())), Arc::new(Boxed::<Bowling>(()))] }
    }
}

impl Catalogue {
    /// The games' names.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.games.iter().map(|game| game.name())
    }

    pub(crate) fn find(&self, name: &str) -> Result<Arc<dyn AnyGame>, String> {
        self.games.iter().find(|game| game.name() == name).cloned().ok_or_else(|| {
            let names: Vec<_> = self.names().collect();
            format!("There is no game called {name:?}. The games are {}.", names.join(", "))
        })
    }
}
