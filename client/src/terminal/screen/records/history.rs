//! The page of finished matches: one person's or everyone's, of all games or of one.

use turnhall_protocol::build;
use turnhall_protocol::history::PastMatch;

use super::list::List;
use crate::Search;
use crate::terminal::commands::records::history::{row, undated_row};
use crate::terminal::games::Catalogue;
use crate::terminal::ui::{Hint, Pane, Press};

/// The date, the game and the margins take this many columns.
const LEAD_WIDTH: i32 = 33;
/// A window that leaves less than this for the result shows no dates.
const LEAST_RESULT_WIDTH: i32 = 40;
const DATE_WIDTH: i32 = 18;

pub struct History {
    games: Catalogue,
    player: String,
    title: String,
    is_everyones: bool,
    pub list: List<PastMatch>,
}

impl History {
    pub fn new(games: &Catalogue, player: &str, title: String, game: Option<&str>) -> Self {
        let tab = games.all().iter().position(|it| Some(&*it.name) == game).map_or(0, |at| at + 1);
        Self {
            games: games.clone(),
            player: player.into(),
            title,
            is_everyones: false,
            list: List::new(tab),
        }
    }

    pub fn wanted(&self) -> Option<Search> {
        let game = self.list.tab.checked_sub(1).map(|index| self.games.all()[index].name.clone());
        let player = (!self.is_everyones).then(|| self.player.clone());
        let after = self.list.next.clone();
        self.list.wants_page().then(|| build!(Search { game, player, after }))
    }

    pub fn press(&mut self, press: Press) -> Option<&PastMatch> {
        if press == Press::Tab {
            (self.is_everyones, self.list) = (!self.is_everyones, List::new(self.list.tab));
        }
        self.list.press(press, self.games.all().len() + 1)
    }

    pub fn title(&self) -> &str {
        if self.is_everyones { "Everyone's history" } else { &self.title }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let other = if self.is_everyones { "one person" } else { "everyone" };
        Hint::list(&[("Enter", "replay"), ("←→", "game"), ("Tab", other)])
    }

    pub fn draw(&self, pane: &mut Pane) {
        let tabs =
            ["All games"].into_iter().chain(self.games.all().iter().map(|game| &*game.title));
        self.list.draw_tabs(tabs, &mut pane.row(0));
        let spare = pane.width() - LEAD_WIDTH;
        let columns = |spare: i32| usize::try_from(spare).unwrap_or(0);
        let line = |index: usize| match spare < LEAST_RESULT_WIDTH {
            true => undated_row(&self.list.rows[index], columns(spare + DATE_WIDTH)),
            false => row(&self.list.rows[index], columns(spare)),
        };
        let mut rows = pane.part(0, 2, pane.width(), pane.height());
        let empty = if self.list.tab == 0 { "No finished matches." } else { "None of this game." };
        self.list.draw(line, empty, &mut rows);
    }
}
