//! The whole screen's state, free of input and output: which page is up, and what is to be sent.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::text::Span;
use turnhall_protocol::tournament::TournamentState;
use turnhall_protocol::{Message, Phase, Request, Welcome};

use super::announcement;
use super::effect::Effect;
use super::lobby::Lobby;
use super::records::Records;
use super::room::RoomPage;
use super::tournament::TournamentPage;
use crate::terminal::games::Catalogue;
use crate::terminal::room::RoomContext;
use crate::terminal::room::changes::{self, WILL_SEND};
use crate::terminal::tournament::Follower;
use crate::terminal::ui::text::printable;
use crate::terminal::ui::{Failure, Pager, Pane, Press, theme};
use crate::{Address, Error, LinkError, Update};

const MAX_TYPED_AHEAD: usize = 64;
/// A pairing's last board is shown for this long, before its tournament is.
const LAST_BOARD: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Lobby,
    Seated,
    Watching,
}

pub struct App {
    welcome: Welcome,
    context: RoomContext,
    role: Start,
    lobby: Lobby,
    pub records: Records,
    page: Option<RoomPage>,
    follower: Option<Follower>,
    /// While there is one, it is shown in place of the lobby.
    tournament: Option<TournamentPage>,
    /// How much longer the room of a settled pairing is shown.
    lingering: Option<Duration>,
    announcement: Option<String>,
    pager: Option<Pager>,
    notice: Option<String>,
    lost: Option<LinkError>,
    outbox: VecDeque<Request>,
    awaits_reply: bool,
    /// Keys pressed while a request is in flight are read against the state that it leads to.
    typed_ahead: VecDeque<Press>,
    has_bell: bool,
    pub has_quit: bool,
}

impl App {
    pub fn new(
        welcome: Welcome,
        address: &Address,
        games: Catalogue,
        role: Start,
        has_bell: bool,
    ) -> Self {
        Self {
            lobby: Lobby::new(&welcome, address, games.clone()),
            records: Records::new(games.clone()),
            context: RoomContext::new(address, &welcome, games),
            welcome,
            role,
            page: None,
            follower: None,
            tournament: None,
            lingering: None,
            announcement: None,
            pager: None,
            notice: None,
            lost: None,
            outbox: (role == Start::Lobby).then_some(Request::Lobby).into_iter().collect(),
            awaits_reply: false,
            typed_ahead: VecDeque::new(),
            has_bell,
            has_quit: false,
        }
    }

    pub fn after(&mut self, elapsed: Duration) -> &mut Self {
        self.page.iter_mut().for_each(|page| page.tick(elapsed));
        self.records.tick(elapsed);
        self.lingering = self.lingering.map(|left| left.saturating_sub(elapsed));
        if self.lingering.take_if(|left| left.is_zero()).is_some() {
            self.outbox.push_back(Request::Lobby);
        }
        self
    }

    pub fn next_tick(&self) -> Option<Duration> {
        let page =
            self.page.as_ref().map_or(self.records.next_tick(), |page| page.playback.next_tick());
        page.into_iter().chain(self.lingering).min()
    }

    pub fn update(&mut self, update: Update) -> Result<(), Failure> {
        match update {
            Update::Room(state) if self.role != Start::Lobby => {
                let room = self.context.view(*state, self.role == Start::Seated);
                match self.page.as_mut().filter(|page| page.room().state.code == room.state.code) {
                    Some(page) => {
                        self.notice.take_if(|_| page.room().state.match_id != room.state.match_id);
                        page.update(room);
                    }
                    None => {
                        self.page = Some(RoomPage::new(room, self.context.clone()));
                        self.records = Records::new(self.context.games.clone());
                        self.lobby.reset();
                    }
                }
            }
            Update::Tournament(state) => self.follow(*state),
            Update::Chat(chat) => self.page.iter_mut().for_each(|page| page.on_chat(&chat)),
            Update::People(people) => {
                self.page.iter_mut().for_each(|page| page.context.people = people.clone());
            }
            Update::Renamed(it) => self.rename(it.name),
            Update::Announcement(it) => self.announcement = Some(it.text),
            Update::Lobby(rooms) => self.lobby.rooms = rooms,
            Update::Left(left) => {
                self.outbox = [Request::Lobby].into();
                self.notice = Some(changes::left(&left));
            }
            Update::LinkLost(cause) => (self.lost, self.typed_ahead) = (Some(cause), [].into()),
            Update::LinkRestored => {
                self.lost = None;
                self.notice.take_if(|notice| notice == WILL_SEND);
            }
            Update::Closed(error) => return Err(error.into()),
            _ => {}
        }
        Ok(())
    }

    fn follow(&mut self, state: TournamentState) {
        let shown = self.page.as_ref().map(|page| &page.room().state.code);
        let is_open = |state: &TournamentState| {
            let mut open = state
                .pairings
                .iter()
                .filter(|it| it.places.is_none() && state.phase == Phase::Playing);
            shown.is_some() && open.any(|it| it.room.as_ref() == shown)
        };
        let (is_still_open, code) = (is_open(&state), state.code.clone());
        let before = Follower::update(&mut self.follower, state, &self.context.player);
        if !is_still_open && before.as_ref().is_some_and(is_open) {
            self.lingering = Some(LAST_BOARD);
        }
        if before.is_none_or(|before| before.code != code) {
            self.show_tournament();
        }
    }

    fn show_tournament(&mut self) {
        self.tournament.get_or_insert_with(|| TournamentPage::new(&self.context.address));
        self.lobby.reset();
    }

    fn rename(&mut self, name: String) {
        self.page.iter_mut().for_each(|page| page.note(None, changes::renamed(&name)));
        self.lobby.who = name;
    }

    pub fn take_request(&mut self) -> Option<Request> {
        if let Some(join) = self.follower.as_mut().and_then(Follower::take_join) {
            self.outbox.push_back(join);
            self.show_tournament();
        }
        let request = self.outbox.pop_front_if(|_| !self.awaits_reply)?;
        self.lingering
            .take_if(|_| matches!(request, Request::Lobby | Request::Join(_) | Request::Watch(_)));
        self.awaits_reply = true;
        match request {
            Request::Lobby => (self.role, self.page) = (Start::Lobby, None),
            Request::Watch(_) => self.role = Start::Watching,
            Request::Create(_) | Request::Join(_) | Request::Quick(_) => self.role = Start::Seated,
            _ => {}
        }
        Some(request)
    }

    pub fn replied(&mut self, result: Result<Message, Error>) {
        self.awaits_reply = false;
        self.page.iter_mut().for_each(|page| page.replied(result.is_ok()));
        if let Ok(Message::Welcome(welcome)) = &result {
            self.rename(welcome.name.clone());
            self.lobby.question = None;
        }
        if let Ok(Message::Following(_)) = &result {
            self.show_tournament();
        }
        if let Err(error) = result {
            self.notice = Some(error.to_string());
            // The return to the lobby is still sent if giving up the seat failed.
            self.outbox.retain(|request| *request == Request::Lobby);
            self.typed_ahead.clear();
        }
        while let Some(press) = self.typed_ahead.pop_front_if(|_| self.outbox.is_empty()) {
            self.press(press);
        }
    }

    pub fn press(&mut self, press: Press) {
        let is_busy = self.awaits_reply || !self.outbox.is_empty();
        let effect = match (press, &mut self.pager, &mut self.page) {
            (Press::Quit, ..) => Effect::Quit,
            (Press::Esc, ..) if self.announcement.is_some() => return self.announcement = None,
            _ if is_busy && self.lost.is_none() => {
                self.typed_ahead.push_back(press);
                return self.typed_ahead.truncate(MAX_TYPED_AHEAD);
            }
            (_, Some(_), _) => {
                self.pager.take_if(|pager| !pager.stays_open(press));
                return;
            }
            (_, None, Some(page)) => page.press(press, self.has_bell, self.follower.as_ref()),
            (Press::Esc, None, None) if self.tournament.take().is_some() => {
                Effect::Send(vec![Request::Lobby])
            }
            (_, None, None)
                if let Some((page, follower)) =
                    self.tournament.as_mut().zip(self.follower.as_ref()) =>
            {
                page.press(press, follower)
            }
            (_, None, None) if self.records.is_open() => return self.records.press(press),
            (_, None, None) => self.lobby.press(press),
        };
        self.notice = None;
        match effect {
            Effect::None => {}
            Effect::Send(requests) if is_busy && requests != [Request::Lobby] => {
                self.page.iter_mut().for_each(|page| page.replied(false));
                self.notice = Some("Not sent: the last request still waits for the server.".into());
            }
            Effect::Send(requests) => {
                self.outbox = requests.into();
                self.notice = self.lost.as_ref().map(|_| WILL_SEND.into());
            }
            Effect::Notice(notice) => self.notice = Some(notice),
            Effect::Read(title, paragraphs) => self.pager = Some(Pager::new(title, paragraphs)),
            Effect::ReadChat(lines) => self.pager = Some(Pager::new("Chat", lines).at_end()),
            Effect::OpenHistory => self.records.open_history(&self.welcome.player),
            Effect::OpenStandings => self.records.open_standings(),
            Effect::ToggleBell => self.has_bell = !self.has_bell,
            Effect::Quit => self.has_quit = true,
        }
    }

    /// Pasted text goes only where text is typed, so that it never plays a move.
    pub fn paste(&mut self, text: &str) {
        let field = self
            .page
            .as_mut()
            .map_or(self.lobby.question.as_mut().map(|it| &mut it.1), RoomPage::field);
        if let Some(field) = field {
            printable(text).chars().for_each(|c| field.press(Press::Char(c)));
        }
    }

    pub fn draw(&self, pane: &mut Pane) {
        let top = self.announcement.as_ref().map_or(0, |text| announcement::draw(text, pane));
        let pane = &mut pane.part(0, top, pane.width(), pane.height());
        let notice = self.notice.as_deref();
        match &self.page {
            Some(page) => page.draw(notice, pane),
            None if let Some((page, follower)) =
                self.tournament.as_ref().zip(self.follower.as_ref()) =>
            {
                page.draw(follower, notice, pane)
            }
            None if self.records.is_open() => self.records.draw(pane),
            None => self.lobby.draw(notice, pane),
        }
        if let Some(cause) = &self.lost {
            let mut banner = pane.row(1);
            let text = format!(" Reconnecting... {cause}.{}", " ".repeat(banner.width() as usize));
            banner.put(0, 0, Span::styled(text, theme::BAD.patch(theme::CHOSEN)));
        }
        self.pager.iter().for_each(|pager| pager.draw(pane));
    }

    pub fn take_bell(&mut self) -> bool {
        self.page.as_mut().is_some_and(|page| page.playback.take_bell()) && self.has_bell
    }

    pub fn exit_message(&self) -> Option<String> {
        self.page.as_ref()?.room().exit_message()
    }
}
