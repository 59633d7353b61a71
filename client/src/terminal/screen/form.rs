//! The form that starts a match: against a bot, by quick match, or in a new room.

use std::collections::BTreeMap;

use ratatui::text::Span;
use serde_json::{Map, Value};
use turnhall_protocol::{AddSeat, Create, Level, Quick, Request, build};

use crate::terminal::games::catalogue::{GAMES, GameInfo, SCOREKEEPER, pause_seconds};
use crate::terminal::ui::{Hint, Pane, Press, theme};

const LEVELS: [(&str, Level); 3] =
    [("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)];
const CLOCKS: [u32; 8] = [0, 10, 20, 30, 60, 90, 120, 300];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Bot,
    Quick,
    Room,
}

/// The form remembers what was chosen from one opening to the next.
#[derive(Default)]
pub struct Form {
    purpose: Purpose,
    row: usize,
    picks: BTreeMap<&'static str, usize>,
}

struct Row {
    label: &'static str,
    values: Vec<String>,
    picked: usize,
}

impl Form {
    pub fn open(&mut self, purpose: Purpose) {
        (self.purpose, self.row) = (purpose, 0);
    }

    fn game(&self) -> &'static GameInfo {
        &GAMES[self.picks.get("Game").copied().unwrap_or(0)]
    }

    fn rows(&self) -> Vec<Row> {
        let row = |label, values: Vec<String>, default| Row {
            picked: self.picks.get(label).copied().unwrap_or(default),
            label,
            values,
        };
        let words = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        let game = self.game();
        let mut rows = vec![row("Game", words(&GAMES.each_ref().map(|it| it.title)), 0)];
        if self.purpose == Purpose::Quick {
            return rows;
        }
        let is_bot = self.purpose == Purpose::Bot;
        rows.extend(is_bot.then(|| row("Bot", words(&LEVELS.map(|(name, _)| name)), 1)));
        let options = game.options.iter().filter(|option| option.suits_bots || !is_bot);
        let seats = self.picks.get("Seats").map(|index| game.seats.start() + index);
        rows.extend(options.map(|option| {
            let default =
                if seats == Some(1) && !is_bot { option.solo_default } else { option.default };
            row(option.label, words(option.values), default)
        }));
        if is_bot {
            return rows;
        }
        let seats: Vec<_> = game.seats.clone().map(|seats| seats.to_string()).collect();
        rows.extend((seats.len() > 1).then(|| row("Seats", seats, 2 - game.seats.start())));
        let clock =
            |seconds| if seconds == 0 { "none".into() } else { format!("{seconds} seconds") };
        let keeps_score = rows.iter().any(|row| row.values[row.picked] == SCOREKEEPER);
        rows.extend((!keeps_score).then(|| row("Clock", CLOCKS.map(clock).into(), 0)));
        rows.push(row("Open to", words(&["everyone", "those with the code"]), 0));
        rows.push(row("You", words(&["play", "only host"]), 0));
        rows
    }

    pub fn press(&mut self, press: Press) -> Option<Vec<Request>> {
        let count = self.rows().len();
        match press {
            Press::Enter => return Some(self.requests()),
            Press::Up | Press::Down if count == 1 => self.cycle_value(press),
            Press::Up | Press::Down | Press::Tab => self.row = press.cycle(self.row, count),
            Press::Left | Press::Right | Press::Char(' ') => self.cycle_value(press),
            Press::Pick(pick) if pick / 2 < count => {
                self.row = pick / 2;
                self.cycle_value(if pick % 2 == 0 { Press::Left } else { Press::Right });
            }
            _ => {}
        }
        None
    }

    fn cycle_value(&mut self, press: Press) {
        let Row { label, values, picked } = self.rows().swap_remove(self.row);
        self.picks.insert(label, press.cycle(picked, values.len()));
        if label == "Game" {
            self.picks.remove("Seats");
        }
    }

    fn requests(&self) -> Vec<Request> {
        let (rows, game) = (self.rows(), self.game());
        let picked = |label| rows.iter().find(|row| row.label == label).map(|row| row.picked);
        let options = game.options.iter().filter_map(|option| {
            let value = option.values[picked(option.label)?];
            Some((option.field.into(), value.parse::<u32>().map_or(value.into(), Value::from)))
        });
        let turn_seconds = picked("Clock").map(|index| CLOCKS[index]).filter(|&it| it > 0);
        let pause = pause_seconds(game.name, turn_seconds);
        let options: Map<_, _> =
            options.chain(pause.map(|it| ("pause_seconds".into(), it.into()))).collect();
        let create = Request::Create(build!(Create {
            game: game.name.into(),
            options: (!options.is_empty()).then(|| options.into()),
            seats: picked("Seats").map(|index| game.seats.start() + index),
            turn_seconds,
            private: picked("Open to") == Some(1),
            seated: Some(picked("You") != Some(1)),
        }));
        let bot = picked("Bot").map(|index| LEVELS[index].1);
        match self.purpose {
            Purpose::Quick => vec![Request::Quick(build!(Quick { game: game.name.into() }))],
            Purpose::Bot => vec![create, Request::AddSeat(build!(AddSeat { bot }))],
            Purpose::Room => vec![create],
        }
    }

    pub fn draw(&self, pane: &mut Pane) {
        let (title, height) = match self.purpose {
            Purpose::Bot => ("Play a bot", 7),
            Purpose::Quick => ("Quick match", 4),
            Purpose::Room => ("New room", 10),
        };
        let mut inside = pane.dialog(title, 46, height);
        for (y, (index, row)) in (1..).zip(self.rows().into_iter().enumerate()) {
            let style = if index == self.row { theme::CHOSEN } else { theme::PLAIN };
            let value = format!("{:^24}▸ ", row.values[row.picked]);
            inside.put(2, y, row.label);
            let x = inside.button(13, y, Span::styled(" ◂ ", style), Press::Pick(2 * index));
            inside.button(x, y, Span::styled(value, style), Press::Pick(2 * index + 1));
        }
        let keys = [("Enter", "start"), ("←→", "change"), ("↑↓", "row"), ("Esc", "back")];
        inside.row(height - 1).hints(2, &Hint::list(&keys));
    }
}
