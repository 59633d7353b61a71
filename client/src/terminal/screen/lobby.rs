//! The first page: the player's own rooms, the ways to start a match, and everyone else's rooms.

use ratatui::text::{Line, Span};
use turnhall_protocol::{Enter, Listing, Phase, Request, Rooms, Welcome, build};

use super::effect::Effect;
use super::form::{Form, Purpose};
use crate::terminal::games::Catalogue;
use crate::terminal::room::session;
use crate::terminal::ui::text::{counted, fit};
use crate::terminal::ui::{Field, Hint, Pane, Press, theme};
use crate::{Address, Invitation};

const ACTIONS: [(char, &str, &str); 7] = [
    ('b', "Play a bot", "start at once"),
    ('m', "Quick match", "play whoever is waiting, with a clock"),
    ('n', "New room", "for friends, for guests at this keyboard, or alone"),
    ('c', "Enter a code", "join or watch a room that you were told of"),
    ('h', "History", "finished matches, to replay"),
    ('s', "Standings", "ratings and records in each game"),
    ('r', "Your name", "change what others see"),
];
const HELP: [&str; 4] = [
    "Press an action's letter, click a row, or choose one with the arrows and press Enter.",
    "Enter on a room takes a free seat or returns to yours, and w only watches it.",
    "A private or locked room is not listed. Press c, and type or paste its code or link.",
    "In a room, ? gives the rules and the keys. Here, q quits, and your seats are kept.",
];
/// This many actions, from the first, lead to a room.
const PLAY_ACTIONS: usize = 4;

pub struct Lobby {
    pub who: String,
    server: String,
    pub rooms: Rooms,
    /// An index would not stay on its room while others come and go.
    chosen: Option<Entry>,
    form: Form,
    is_in_form: bool,
    pub question: Option<(Question, Field)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Code,
    Name,
}

#[derive(Clone, PartialEq)]
enum Entry {
    Action(char),
    Room(String),
    Tournament(String),
}

impl Lobby {
    pub fn new(welcome: &Welcome, address: &Address, games: Catalogue) -> Self {
        let (who, server) = (welcome.name.clone(), format!("{} ({address})", welcome.server.name));
        let (rooms, form) = (Rooms::default(), Form::new(games));
        Self { who, server, rooms, chosen: None, form, is_in_form: false, question: None }
    }

    fn is_own(&self, code: &str) -> bool {
        self.rooms.own.iter().flatten().any(|room| room.code == code)
    }

    fn listing(&self, code: &str) -> Option<&Listing> {
        self.rooms.own.iter().flatten().chain(&self.rooms.rooms).find(|room| room.code == code)
    }

    fn sections(&self) -> [(&'static str, Vec<Entry>); 5] {
        let entry = |room: &Listing| Entry::Room(room.code.clone());
        let (over, unfinished): (Vec<_>, Vec<_>) =
            self.rooms.own.iter().flatten().partition(|room| room.phase == Phase::Finished);
        let others = self.rooms.rooms.iter().filter(|room| !self.is_own(&room.code));
        let mut others: Vec<_> = others.chain(over).collect();
        others.sort_by_key(|room| {
            (!self.is_own(&room.code), room.phase == Phase::Finished, room.free == 0)
        });
        let actions = ACTIONS.map(|(key, ..)| Entry::Action(key));
        let (play, more) = actions.split_at(PLAY_ACTIONS);
        [
            ("Your unfinished matches", unfinished.into_iter().map(entry).collect()),
            (
                "Tournaments",
                self.rooms
                    .tournaments
                    .iter()
                    .map(|it| Entry::Tournament(it.code.clone()))
                    .collect(),
            ),
            ("Play", play.into()),
            ("More", more.into()),
            ("Rooms", others.into_iter().map(entry).collect()),
        ]
    }

    fn entries(&self) -> (Vec<Entry>, usize) {
        let entries: Vec<_> = self.sections().into_iter().flat_map(|(_, it)| it).collect();
        let index = entries.iter().position(|entry| Some(entry) == self.chosen.as_ref());
        (entries, index.unwrap_or(0))
    }

    pub fn press(&mut self, press: Press) -> Effect {
        if press == Press::Esc {
            (self.is_in_form, self.question) = (false, None);
        } else if self.is_in_form {
            let requests = self.form.press(press);
            self.is_in_form = requests.is_none();
            return requests.map_or(Effect::None, Effect::Send);
        } else if let Some((Question::Name, field)) = &mut self.question {
            field.press(press);
            let is_done = press == Press::Enter && !field.text().is_empty();
            return if is_done {
                Effect::Send(vec![session::rename(field.text())])
            } else {
                Effect::None
            };
        } else if let Some((Question::Code, field)) = &mut self.question {
            field.press(press);
            return match (press, field.text().replace(' ', "").parse::<Invitation>()) {
                (Press::Enter | Press::Tab, Ok(room)) => enter(&room.code, press == Press::Enter),
                (Press::Enter | Press::Tab, Err(why)) => {
                    Effect::Notice(format!("Cannot use that: {why}."))
                }
                _ => Effect::None,
            };
        }
        let (entries, index) = self.entries();
        let count = entries.len();
        match (press.as_command(), &entries[index]) {
            (Press::Up | Press::Down | Press::Tab, _) => {
                self.chosen = Some(entries[press.cycle(index, count)].clone());
            }
            (Press::Pick(pick), _) if pick < count => return self.open(&entries[pick]),
            (Press::Enter, entry) => return self.open(entry),
            (Press::Char('w'), Entry::Room(code) | Entry::Tournament(code)) => {
                return enter(code, false);
            }
            (Press::Char('q'), _) => return Effect::Quit,
            (Press::Char('?'), _) => return Effect::Read("Help", HELP.map(Into::into).into()),
            (Press::Char(key), _) => return self.open(&Entry::Action(key)),
            _ => {}
        }
        Effect::None
    }

    pub fn reset(&mut self) {
        (self.chosen, self.question) = (None, None);
    }

    fn open(&mut self, entry: &Entry) -> Effect {
        let purpose = match entry {
            Entry::Room(code) => return enter(code, self.may_join(code)),
            Entry::Tournament(code) => return enter(code, true),
            Entry::Action('b') => Purpose::Bot,
            Entry::Action('m') => Purpose::Quick,
            Entry::Action('n') => Purpose::Room,
            Entry::Action('h') => return Effect::OpenHistory,
            Entry::Action('s') => return Effect::OpenStandings,
            Entry::Action(key) => {
                self.question = match key {
                    'c' => Some((Question::Code, Field::new("Code:"))),
                    'r' => Some((Question::Name, Field::new("Name:"))),
                    _ => None,
                };
                return Effect::None;
            }
        };
        self.form.open(purpose);
        self.is_in_form = true;
        Effect::None
    }

    fn may_join(&self, code: &str) -> bool {
        self.is_own(code) || self.listing(code).is_some_and(|room| room.free > 0)
    }

    pub fn draw(&self, notice: Option<&str>, pane: &mut Pane) {
        let mut header = pane.row(0);
        header.tint(theme::CHOSEN);
        let end = header.right(0, format!(" You are {} ", self.who));
        header.part(0, 0, end, 1).put(1, 0, format!("Turnhall · {}", self.server));
        self.draw_list(&mut pane.body());
        let height = pane.height();

        let (entries, index) = self.entries();
        let keys: &[_] = match &entries[index] {
            Entry::Room(code) if self.may_join(code) => &[("Enter", "join"), ("w", "watch")],
            Entry::Tournament(_) => &[("Enter", "enter"), ("w", "watch")],
            Entry::Room(_) => &[("Enter", "watch")],
            Entry::Action(_) => &[("Enter", "open")],
        };
        let keys = [&[("↑↓", "choose")], keys, &[("q", "quit"), ("?", "help")]].concat();
        pane.row(height - 1).hints(1, &Hint::list(&keys));
        pane.put(1, height - 2, Span::styled(notice.unwrap_or_default(), theme::BAD));
        if self.is_in_form {
            self.form.draw(pane);
        } else if let Some((question, field)) = &self.question {
            let (title, keys): (_, &[_]) = match question {
                Question::Code => {
                    ("Enter a room's code or link", &[("Enter", "join"), ("Tab", "watch")])
                }
                Question::Name => ("Change your name", &[("Enter", "save")]),
            };
            let mut inside = pane.dialog(title, 46, 5);
            inside.part(1, 0, 45, 4).paragraph(2, notice.unwrap_or_default(), theme::BAD);
            field.draw(&mut inside.row(1));
            inside.row(4).hints(1, &Hint::list(&[keys, &[("Esc", "back")]].concat()));
        }
    }

    fn draw_list(&self, pane: &mut Pane) {
        let (chosen, mut index) = (self.entries().1, 0);
        let mut rows: Vec<(Line, Option<usize>)> = Vec::new();
        for (heading, entries) in self.sections().into_iter().filter(|(_, it)| !it.is_empty()) {
            rows.push((Span::styled(heading, theme::STRONG).into(), None));
            for entry in entries {
                rows.push((self.line(&entry), Some(index)));
                index += 1;
            }
            rows.push((Line::default(), None));
        }
        let note = match (&self.rooms.next, self.rooms.rooms.is_empty()) {
            (Some(_), _) => "There are older rooms too: turnhall rooms lists them all.",
            (None, true) => "Nobody has a room open. Rooms appear here as they do.",
            (None, false) => "",
        };
        rows.push((Span::styled(note, theme::FAINT).into(), None));

        let at = rows.iter().position(|(_, index)| *index == Some(chosen)).unwrap_or(0) as i32;
        let first = (at + 3 - pane.height()).clamp(0, at);
        for (y, (line, index)) in (0..).zip(rows.into_iter().skip(first as usize)) {
            let mut row = pane.row(y);
            row.put(0, 0, line);
            index.into_iter().for_each(|index| row.on_click(Press::Pick(index)));
            if index == Some(chosen) {
                row.tint(theme::CHOSEN.fg(ratatui::style::Color::Reset));
            }
        }
    }

    fn line(&self, entry: &Entry) -> Line<'_> {
        let spans = match entry {
            Entry::Action(key) => {
                ACTIONS.iter().find(|action| action.0 == *key).map(|(key, label, note)| {
                    let key = Span::styled(format!("  {key}  "), theme::ACCENT);
                    vec![key, fit(label, 16).into(), Span::styled(*note, theme::FAINT)]
                })
            }
            Entry::Tournament(code) => {
                self.rooms.tournaments.iter().find(|it| it.code == *code).map(|it| {
                    let code = Span::styled(format!("  {code:5} "), theme::ACCENT);
                    let state = fit(&counted(it.entrants, "entrant"), 15);
                    vec![
                        code,
                        (fit(self.form.games.title(&it.game), 12) + " ").into(),
                        state.into(),
                        it.title.clone().into(),
                    ]
                })
            }
            Entry::Room(code) => self.listing(code).map(|room| {
                let (state, style) = match room.phase {
                    Phase::Finished if self.is_own(code) => ("yours, over".into(), theme::WARM),
                    Phase::Finished => ("finished".into(), theme::FAINT),
                    Phase::Waiting => (counted(room.free, "seat") + " free", theme::GOOD),
                    Phase::Playing => ("playing".into(), theme::PLAIN),
                };
                let code = Span::styled(format!("  {code:5} "), theme::ACCENT);
                let state = Span::styled(fit(&state, 15), style);
                let title = fit(self.form.games.title(&room.game), 12) + " ";
                vec![code, title.into(), state, room.names.join(", ").into()]
            }),
        };
        spans.unwrap_or_default().into()
    }
}

fn enter(code: &str, to_play: bool) -> Effect {
    let enter = build!(Enter { room: code.into(), resume: to_play });
    Effect::Send(vec![if to_play { Request::Join(enter) } else { Request::Watch(enter) }])
}
