//! The games that a server offers.

use std::any::Any;
use std::sync::Arc;

use turnhall_protocol::catalogue::GameInfo;

use super::bowling::Bowling;
use super::outside::{OutsideGame, Rules, check_description};
use super::tic_tac_toe::TicTacToe;
use super::words::list::Capitalised;
use super::words::{self, Words};
use super::{AnyGame, Configured, Game};

/// Every game, with what it needs from the host.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub(crate) games: Vec<Arc<dyn AnyGame>>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self::standard()
    }
}

impl Catalogue {
    /// Turnhall's own games.
    pub fn standard() -> Self {
        let games: Vec<Arc<dyn AnyGame>> = vec![
            Arc::new(Configured::<TicTacToe>(())),
            Arc::new(Configured::<Bowling>(())),
            Arc::new(Configured::<Words>(words::Resources::default())),
        ];
        Self { games }
    }

    /// No games, for a server that has only its author's.
    pub fn empty() -> Self {
        Self { games: Vec::new() }
    }

    /// Adds a game of one's own, ahead of those that it has.
    #[must_use]
    pub fn with<R: Rules>(mut self) -> Self {
        self.games.insert(0, Arc::new(OutsideGame::<R>::new()));
        self
    }

    /// Says in a sentence why a server cannot start with these games, as when two have one name.
    pub fn validate(&self) -> Result<(), String> {
        let games = self.describe();
        games.first().ok_or("The catalogue has no game. Add one with `with`.")?;
        for (index, game) in games.iter().enumerate() {
            check_description(game)?;
            if games[..index].iter().any(|earlier| earlier.name == game.name) {
                return Err(format!(
                    "Cannot offer the game {:?}: another has that name.",
                    game.name
                ));
            }
        }
        Ok(())
    }

    /// The standard games with the host's own word list, given as the contents of a file, and a
    /// sentence on what was loaded. The error is a sentence too.
    pub fn with_word_list(file: &[u8]) -> Result<(Self, String), String> {
        let mut catalogue = Self::standard();
        let report = catalogue.read_word_list(file, false)?;
        Ok((catalogue, report))
    }

    /// Gives its word game a list, as [`Catalogue::with_word_list`] does.
    pub fn read_word_list(
        &mut self,
        file: &[u8],
        skip_capitalised: bool,
    ) -> Result<String, String> {
        let index = self.games.iter().position(|game| as_words(game).is_some());
        let index = index.ok_or(format!("This server does not have the game {}.", Words::NAME))?;
        let capitalised = if skip_capitalised { Capitalised::Skipped } else { Capitalised::Played };
        let (lexicon, report) = words::list::read(file, capitalised)?;
        self.games[index] = Arc::new(Configured::<Words>(words::Resources(Some(lexicon))));
        Ok(report)
    }

    /// Every word that its word game takes, in alphabetical order, if it has that game.
    pub fn word_list(&self) -> Option<Vec<String>> {
        let Configured(resources) = self.games.iter().find_map(as_words)?;
        let mut words: Vec<_> = resources.lexicon().words_from(0).collect();
        words.sort_unstable();
        Some(words)
    }

    /// The games, as a lobby offers them.
    pub fn describe(&self) -> Vec<GameInfo> {
        self.games.iter().map(|game| game.info()).collect()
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

fn as_words(game: &Arc<dyn AnyGame>) -> Option<&Configured<Words>> {
    (&**game as &dyn Any).downcast_ref()
}
