//! The page of standings, with a tab for each ranking that a server keeps.

use ratatui::text::Span;
use turnhall_protocol::history::Standing;

use super::Query;
use super::history::History;
use super::list::List;
use crate::terminal::commands::records::standings::{EMPTY, draw_rows};
use crate::terminal::games::catalogue::{Catalogue, Ranking, has_averages};
use crate::terminal::ui::{Hint, Pane, Press, theme};

pub struct Standings {
    rankings: Vec<Ranking>,
    pub list: List<Standing>,
    /// A game that has averages is in their order, unless this is set.
    is_by_rating: bool,
}

impl Standings {
    pub fn new(games: &Catalogue) -> Self {
        Self { rankings: games.rankings(), list: List::new(0), is_by_rating: false }
    }

    pub fn wanted(&self) -> Option<Query> {
        let (ranking, after) = (&self.rankings[self.list.tab], self.list.next.clone());
        let order = (self.has_two_orders() && !self.is_by_rating).then_some("average");
        let query =
            Query::Standings { game: ranking.game.clone(), mode: ranking.mode, order, after };
        self.list.wants_page().then_some(query)
    }

    /// A mode's typed scores are never rated.
    fn has_two_orders(&self) -> bool {
        let ranking = &self.rankings[self.list.tab];
        has_averages(&ranking.game) && ranking.mode.is_none()
    }

    pub fn press(&mut self, press: Press, games: &Catalogue) -> Option<History> {
        if press == Press::Tab && self.has_two_orders() {
            (self.is_by_rating, self.list) = (!self.is_by_rating, List::new(self.list.tab));
        }
        let game = &self.rankings[self.list.tab].game;
        let row = self.list.press(press, self.rankings.len())?;
        let title = format!("History of {} ({})", row.name, row.tag);
        Some(History::new(games, &row.player, title, Some(game)))
    }

    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = Hint::list(&[("Enter", "their history"), ("←→", "game")]);
        let other = if self.is_by_rating { "by average" } else { "by rating" };
        hints.extend(self.has_two_orders().then(|| Hint::new("Tab", other)));
        hints
    }

    pub fn draw(&self, pane: &mut Pane) {
        self.list.draw_tabs(self.rankings.iter().map(|ranking| &*ranking.title), &mut pane.row(0));
        let (lines, is_headed) = (draw_rows(&self.list.rows), !self.list.rows.is_empty());
        if is_headed {
            pane.put(1, 2, Span::styled(&lines[0], theme::FAINT));
        }
        let mut rows = pane.part(0, 2 + i32::from(is_headed), pane.width(), pane.height());
        self.list.draw(|index| lines[index + 1].clone(), EMPTY, &mut rows);
    }
}
