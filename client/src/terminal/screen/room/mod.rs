//! A room's page: the board, the chat and the menu, and which of them a key goes to.

mod actions;
mod draw;
mod playback;
mod replay;
mod sidebar;
mod status;

use std::collections::VecDeque;
use std::time::Duration;

use turnhall_protocol::{Chat, Request};

use self::actions::Action;
use self::playback::Playback;
pub use self::replay::Replayer;
use super::effect::Effect;
use crate::terminal::games::{Response, RoomView};
use crate::terminal::room::command::{self, Command};
use crate::terminal::room::{RoomContext, changes};
use crate::terminal::tournament::{self, Follower};
use crate::terminal::ui::{Field, Menu, Press};

/// This is more lines than the tallest screen shows.
const LOG_KEPT: usize = 200;
const CHAT_HELP: &str = "Tab opens the chat, which also takes the commands of line mode, such as /help. Page Up scrolls it.";
const NO_CHAT_HELP: &str =
    "This server has no chat. Tab takes the commands of line mode, such as /help.";
const HELP: [&str; 2] = [
    "Esc opens the menu, to resign, seat a bot or a guest, or go to the lobby.",
    "Ctrl-C quits. Your seat is kept, and the lobby lists it when you come back.",
];

pub struct RoomPage {
    pub playback: Playback,
    pub context: RoomContext,
    /// The newest line comes first. Chat has a speaker's name, and a notice has none.
    log: VecDeque<(Option<String>, String)>,
    draft: Option<Draft>,
    /// A draft is kept while it is in flight, and comes back if it is refused.
    sent: Option<Draft>,
    menu: Option<Menu<Action>>,
}

struct Draft {
    field: Field,
    /// The typed text is appended to this hidden start of a command. Chat has none.
    lead: Option<String>,
    /// A command is meant for the room as it was when it was begun.
    begun_in: Option<RoomView>,
}

impl RoomPage {
    pub fn new(room: RoomView, context: RoomContext) -> Self {
        let playback = Playback::new(room);
        Self { playback, context, log: VecDeque::new(), draft: None, sent: None, menu: None }
    }

    pub fn room(&self) -> &RoomView {
        self.playback.room()
    }

    pub fn update(&mut self, room: RoomView) {
        self.playback.push(room);
        self.tick(Duration::ZERO);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let mut news = Vec::new();
        self.playback.tick(elapsed, |before, now| {
            news.extend(changes::between(before, now));
            news.extend(changes::muting(before, now, &self.context));
        });
        news.into_iter().for_each(|line| self.note(None, line));
    }

    pub fn on_chat(&mut self, chat: &Chat) {
        self.context.on_chat(chat);
        self.note(Some(self.context.speaker(chat, self.room())), chat.text.clone());
    }

    pub fn note(&mut self, speaker: Option<String>, text: String) {
        // A repeated notice replaces the old, or a phone that keeps sleeping would bury the chat.
        self.log.retain(|(said_by, said)| said_by.is_some() || speaker.is_some() || *said != text);
        self.log.truncate(LOG_KEPT);
        self.log.push_front((speaker, text));
    }

    pub fn replied(&mut self, is_accepted: bool) {
        let refused = self.sent.take().filter(|_| !is_accepted);
        self.draft = self.draft.take().or(refused);
    }

    pub fn field(&mut self) -> Option<&mut Field> {
        self.draft.as_mut().map(|draft| &mut draft.field)
    }

    pub fn press(&mut self, press: Press, has_bell: bool, follower: Option<&Follower>) -> Effect {
        if press == Press::PageUp || press == Press::Up && self.draft.is_some() {
            return self.act(Action::ReadChat);
        }
        if let Some(draft) = self.draft.take() {
            return self.edit(draft, press, follower);
        }
        if let Some(menu) = &mut self.menu {
            let action = menu.press(press).cloned();
            self.menu.take_if(|_| action.is_some() || press == Press::Esc);
            return action.map_or(Effect::None, |action| self.act(action));
        }
        if self.playback.skip() {
            self.tick(Duration::ZERO);
            if !matches!(press, Press::Tab | Press::Esc | Press::Char('/')) {
                return Effect::None;
            }
        }
        let press = press.as_command();
        match (self.playback.press(press), press) {
            (Response::Taken, _) => Effect::None,
            (Response::Refused(why), _) => Effect::Notice(why),
            (Response::Line(line), _) => self.act(Action::Line(line)),
            (Response::Compose(label, lead), _) => self.act(Action::Compose(label, Some(lead))),
            (_, Press::Tab) if self.context.has_chat => {
                self.act(Action::Compose("Say:".into(), None))
            }
            (_, Press::Tab) => self.act(Action::Compose("Command:".into(), None)),
            // Otherwise the Enter that ends a command would be taken for a move.
            (_, Press::Char('/')) => {
                self.act(Action::Compose("Command:".into(), None));
                self.press(press, has_bell, follower)
            }
            (_, Press::Char('?')) => self.act(Action::Help),
            (_, Press::Esc) => {
                self.act(Action::Ask(actions::menu(self.room(), &self.context, has_bell)))
            }
            _ => {
                let mut shortcuts = actions::shortcuts(self.room()).into_iter();
                let shortcut = shortcuts.find(|shortcut| Press::Char(shortcut.key) == press);
                shortcut.map_or(Effect::None, |shortcut| self.act(shortcut.value))
            }
        }
    }

    fn edit(&mut self, mut draft: Draft, press: Press, follower: Option<&Follower>) -> Effect {
        let text = draft.field.text();
        let line = match (press, &draft.lead) {
            (Press::Esc | Press::Tab, _) => return Effect::None,
            (Press::Enter, _) if text.is_empty() => return Effect::None,
            (Press::Enter, Some(lead)) => format!("{lead}{text}"),
            (Press::Enter, None) if text.starts_with('/') && text.len() > 1 => text.into(),
            (Press::Enter, None) if self.context.has_chat => format!("/say {text}"),
            (Press::Enter, None) => format!("/{text}"),
            _ => {
                draft.field.press(press);
                self.draft = Some(draft);
                return Effect::None;
            }
        };
        let effect = self.run(&line, draft.begun_in.take(), follower);
        match effect {
            Effect::Notice(_) => self.draft = Some(draft),
            Effect::Send(_) => self.sent = Some(draft),
            _ => {}
        }
        effect
    }

    fn run(
        &mut self,
        line: &str,
        begun_in: Option<RoomView>,
        follower: Option<&Follower>,
    ) -> Effect {
        let in_room =
            || command::parse(line, begun_in.as_ref().unwrap_or(self.room()), &self.context);
        let follower = follower.filter(|_| self.room().state.tournament.is_some());
        match follower
            .map_or_else(in_room, |it| tournament::command::parse_beside(line, it, in_room))
        {
            Ok(Command::Send(Request::Leave)) => Effect::Send(vec![Request::Leave, Request::Lobby]),
            Ok(Command::Send(request)) => Effect::Send(vec![request]),
            Ok(Command::Confirm(question, request)) => {
                let yes = actions::item('y', "Yes", actions::send(request));
                self.act(actions::confirm(&question, vec![yes]))
            }
            Ok(Command::Print(lines)) => Effect::Read("", lines),
            Ok(Command::Show) => Effect::None,
            Ok(Command::Quit) => Effect::Quit,
            Err(why) => Effect::Notice(why),
        }
    }

    fn act(&mut self, action: Action) -> Effect {
        match action {
            Action::Line(line) => self.run(&line, None, None),
            Action::Effect(effect) => effect,
            Action::Compose(label, lead) => {
                let begun_in = lead.is_some().then(|| self.room().clone());
                self.draft = Some(Draft { field: Field::new(&label), lead, begun_in });
                Effect::None
            }
            Action::Ask(menu) => {
                self.menu = Some(menu);
                Effect::None
            }
            Action::ReadChat => {
                let line = |(speaker, text): &(Option<String>, String)| {
                    speaker.as_ref().map_or(text.clone(), |name| format!("{name}: {text}"))
                };
                Effect::ReadChat(self.log.iter().rev().map(line).collect())
            }
            Action::Help => {
                let rules = self.playback.board().help(self.room()).iter();
                let tab = if self.context.has_chat { CHAT_HELP } else { NO_CHAT_HELP };
                let paragraphs =
                    rules.flat_map(|&paragraph| [paragraph, ""]).chain([tab]).chain(HELP);
                Effect::Read("Help", paragraphs.map(Into::into).collect())
            }
        }
    }
}
