//! The page of standings, with a tab for each ranking that a server keeps.

use ratatui::text::Span;
use turnhall_protocol::history::Standing;

use super::Query;
use super::history::History;
use super::list::List;
use crate::terminal::commands::records::standings::{EMPTY, draw_rows};
use crate::terminal::games::catalogue::RANKINGS;
use crate::terminal::ui::{Hint, Pane, Press, theme};

pub struct Standings {
    pub list: List<Standing>,
}

impl Standings {
    pub fn wanted(&self) -> Option<Query> {
        let (ranking, after) = (&RANKINGS[self.list.tab], self.list.next.clone());
        let query = Query::Standings { game: ranking.game, mode: ranking.mode, after };
        self.list.wants_page().then_some(query)
    }

    pub fn press(&mut self, press: Press) -> Option<History> {
        let game = RANKINGS[self.list.tab].game;
        let row = self.list.press(press, RANKINGS.len())?;
        let title = format!("History of {} ({})", row.name, row.tag);
        Some(History::new(&row.player, title, Some(game)))
    }

    pub fn hints(&self) -> Vec<Hint> {
        Hint::list(&[("Enter", "their history"), ("←→", "game")])
    }

    pub fn draw(&self, pane: &mut Pane) {
        self.list.draw_tabs(RANKINGS.iter().map(|ranking| ranking.title), &mut pane.row(0));
        let (lines, is_headed) = (draw_rows(&self.list.rows), !self.list.rows.is_empty());
        if is_headed {
            pane.put(1, 2, Span::styled(&lines[0], theme::FAINT));
        }
        let mut rows = pane.part(0, 2 + i32::from(is_headed), pane.width(), pane.height());
        self.list.draw(|index| lines[index + 1].clone(), EMPTY, &mut rows);
    }
}
