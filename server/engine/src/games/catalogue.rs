//! The games that a server offers.

use std::sync::Arc;

use super::bowling::Bowling;
use super::tic_tac_toe::TicTacToe;
use super::words::list::Capitalised;
use super::words::{self, Words};
use super::{AnyGame, Configured};

/// Every game, with what it needs from the host.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub(crate) games: Vec<Arc<dyn AnyGame>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::new(words::Resources::default())
    }
}

impl Catalogue {
    /// The games with the host's own word list, given as the contents of a file, and a sentence on
    /// what was loaded. The error is a sentence too.
    pub fn with_word_list(file: &[u8]) -> Result<(Self, String), String> {
        Self::read_word_list(file, Capitalised::Played)
    }

    /// The same as [`Catalogue::with_word_list`], less the entries that have a capital letter.
    pub fn with_lower_case_word_list(file: &[u8]) -> Result<(Self, String), String> {
        Self::read_word_list(file, Capitalised::Skipped)
    }

    fn read_word_list(file: &[u8], capitalised: Capitalised) -> Result<(Self, String), String> {
        let (lexicon, report) = words::list::read(file, capitalised)?;
        Ok((Self::new(words::Resources(Some(lexicon))), report))
    }

    fn new(word_list: words::Resources) -> Self {
        let games: Vec<Arc<dyn AnyGame>> = vec![
            Arc::new(Configured::<TicTacToe>(())),
            Arc::new(Configured::<Bowling>(())),
            Arc::new(Configured::<Words>(word_list)),
        ];
        Self { games }
    }

    /// The games' names.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.games.iter().map(|game| game.name())
    }

    /// Refuses a name that is no game's, in a sentence that lists the games.
    pub fn check(&self, name: &str) -> Result<(), String> {
        self.find(name).map(drop)
    }

    pub(crate) fn find(&self, name: &str) -> Result<Arc<dyn AnyGame>, String> {
        self.games.iter().find(|game| game.name() == name).cloned().ok_or_else(|| {
            let names: Vec<_> = self.names().collect();
            format!("There is no game called {name:?}. The games are {}.", names.join(", "))
        })
    }
}
