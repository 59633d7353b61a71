//! The pages that open over the lobby, each from the one before: standings, history and a replay.

mod history;
mod list;
mod standings;

use std::time::Duration;

use ratatui::text::Span;
use turnhall_protocol::history as wire;

use self::history::History;
use self::standings::Standings;
use super::room::Replayer;
use crate::terminal::games::Catalogue;
use crate::terminal::ui::{Hint, Pane, Press, theme};
use crate::{Api, Error, Recording, Search};

#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    History(Search),
    Standings {
        game: String,
        mode: Option<&'static str>,
        order: Option<&'static str>,
        after: Option<String>,
    },
    Replay(String),
}

pub enum Answer {
    History(wire::History),
    Standings(wire::Standings),
    Replay(Recording),
}

impl Query {
    pub async fn ask(self, api: &Api) -> Result<Answer, Error> {
        match self {
            Self::History(search) => api.history(&search).await.map(Answer::History),
            Self::Standings { game, mode, order, after } => {
                api.standings_by(&game, mode, order, after.as_deref()).await.map(Answer::Standings)
            }
            Self::Replay(id) => api.recording(&id).await.map(Answer::Replay),
        }
    }
}

enum Page {
    History(History),
    Standings(Standings),
    Loading(String),
    Replay(Box<Replayer>),
}

pub struct Records {
    games: Catalogue,
    /// The last page is the one shown.
    pages: Vec<Page>,
    /// A newer query replaces the one in flight.
    asked: Option<Query>,
    /// After a failure nothing more is asked until a key is pressed.
    failure: Option<String>,
}

impl Records {
    pub fn new(games: Catalogue) -> Self {
        Self { games, pages: Vec::new(), asked: None, failure: None }
    }

    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn open_history(&mut self, player: &str) {
        self.pages.push(Page::History(History::new(
            &self.games,
            player,
            "Your history".into(),
            None,
        )));
    }

    pub fn open_standings(&mut self) {
        self.pages.push(Page::Standings(Standings::new(&self.games)));
    }

    fn wanted(&self) -> Option<Query> {
        match self.pages.last()? {
            Page::History(page) => page.wanted().map(Query::History),
            Page::Standings(page) => page.wanted(),
            Page::Loading(id) => Some(Query::Replay(id.clone())),
            Page::Replay(_) => None,
        }
    }

    pub fn take_query(&mut self) -> Option<Query> {
        let wanted =
            self.wanted().filter(|it| self.failure.is_none() && Some(it) != self.asked.as_ref())?;
        Some(self.asked.insert(wanted).clone())
    }

    /// Takes the answer to the last query, unless the page has moved on since.
    pub fn answered(&mut self, answer: Result<Answer, Error>) {
        if self.asked.take() != self.wanted() {
            return;
        }
        match (self.pages.last_mut(), answer) {
            (Some(Page::History(page)), Ok(Answer::History(it))) => {
                page.list.extend(it.matches, it.next)
            }
            (Some(Page::Standings(page)), Ok(Answer::Standings(it))) => {
                page.list.extend(it.players, it.next)
            }
            (Some(page), Ok(Answer::Replay(it))) => {
                *page = Page::Replay(Replayer::new(it, &self.games).into())
            }
            (_, answer) => self.failure = answer.err().map(|error| error.to_string()),
        }
    }

    pub fn press(&mut self, press: Press) {
        self.failure = None;
        let opened = match (self.pages.last_mut(), press.as_command()) {
            (_, Press::Esc | Press::Char('q')) => return drop(self.pages.pop()),
            (Some(Page::History(page)), _) => {
                page.press(press).map(|it| Page::Loading(it.id.clone()))
            }
            (Some(Page::Standings(page)), _) => page.press(press, &self.games).map(Page::History),
            (Some(Page::Replay(replayer)), _) => return replayer.press(press),
            _ => None,
        };
        self.pages.extend(opened);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if let Some(Page::Replay(replayer)) = self.pages.last_mut() {
            replayer.tick(elapsed);
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let Page::Replay(replayer) = self.pages.last()? else { return None };
        replayer.next_tick()
    }

    pub fn draw(&self, pane: &mut Pane) {
        let height = pane.height();
        let mut body = pane.body();
        let (title, mut hints) = match self.pages.last() {
            Some(Page::Replay(replayer)) => return replayer.draw("close", pane),
            Some(Page::History(page)) => {
                page.draw(&mut body);
                (page.title(), page.hints())
            }
            Some(Page::Standings(page)) => {
                page.draw(&mut body);
                ("Standings", page.hints())
            }
            Some(Page::Loading(_)) | None => {
                body.put(1, 0, Span::styled(list::LOADING, theme::FAINT));
                ("Replay", Vec::new())
            }
        };
        if !hints.is_empty() {
            hints.insert(0, Hint::new("↑↓", "choose"));
            hints.push(Hint::new("Space", "leap"));
        }
        hints.push(Hint::new("Esc", "back"));
        pane.row(height - 1).hints(1, &hints);
        pane.put(1, 0, title);
        pane.row(0).tint(theme::CHOSEN);
        if let Some(failure) = &self.failure {
            pane.notice(height - 1, &format!("{failure} Any key tries again."));
        }
    }
}
