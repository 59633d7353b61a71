//! The form that starts a match: against a bot, by quick match, or in a new room.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use ratatui::text::Span;
use serde_json::{Map, Value};
use turnhall_protocol::catalogue::{GameInfo, GameOption, OptionKind};
use turnhall_protocol::{AddSeat, Create, Quick, Request, build};

use crate::terminal::games::Catalogue;
use crate::terminal::games::catalogue::{PAUSE, SCOREKEEPER, pause_seconds};
use crate::terminal::ui::text::shortened;
use crate::terminal::ui::{Hint, Pane, Press, theme};

const CLOCKS: [u32; 7] = [10, 20, 30, 60, 90, 120, 300];
/// A longer range of numbers is offered in steps. `--option` takes any of them.
const MOST_VALUES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Bot,
    Quick,
    Room,
}

/// The form remembers what was chosen from one opening to the next.
pub struct Form {
    pub games: Catalogue,
    purpose: Purpose,
    row: usize,
    /// The form's own rows have capitalised keys, and a game's options go by their names.
    picks: BTreeMap<String, Value>,
}

struct Row {
    key: String,
    label: String,
    /// Each value, and how it reads. There is at least one.
    values: Vec<(Value, String)>,
    picked: usize,
}

impl Form {
    pub fn new(games: Catalogue) -> Self {
        Self { games, purpose: Purpose::Bot, row: 0, picks: BTreeMap::new() }
    }

    pub fn open(&mut self, purpose: Purpose) {
        (self.purpose, self.row) = (purpose, 0);
    }

    fn offered(&self) -> Vec<&GameInfo> {
        let suits =
            |game: &&GameInfo| self.purpose != Purpose::Bot || game.bots && game.seats[1] > 1;
        let games: Vec<_> = self.games.all().iter().filter(suits).collect();
        if games.is_empty() { self.games.all().iter().collect() } else { games }
    }

    fn game(&self) -> &GameInfo {
        let (games, picked) = (self.offered(), self.picks.get("Game"));
        games.iter().find(|game| picked.is_some_and(|name| *name == game.name)).unwrap_or(&games[0])
    }

    /// A row with nothing to choose is left out.
    fn row(
        &self,
        key: &str,
        label: &str,
        values: Vec<(Value, String)>,
        default: Value,
    ) -> Option<Row> {
        let find = |wanted: &Value| values.iter().position(|(value, _)| value == wanted);
        let picked = self.picks.get(key).and_then(find).or(find(&default)).unwrap_or(0);
        (values.len() > 1 || key == "Game").then(|| Row {
            key: key.into(),
            label: label.into(),
            values,
            picked,
        })
    }

    fn rows(&self) -> Vec<Row> {
        let own = |label, values, default| self.row(label, label, values, default);
        let (game, is_bot) = (self.game(), self.purpose == Purpose::Bot);
        let titles =
            self.offered().into_iter().map(|it| (it.name.clone().into(), it.title.clone()));
        let mut rows = Vec::from_iter(own("Game", titles.collect(), Value::Null));
        if self.purpose == Purpose::Quick {
            return rows;
        }
        let levels = ["easy", "medium", "hard"].map(|level| (level.into(), level.into()));
        rows.extend(own("Bot", levels.into(), "medium".into()).filter(|_| is_bot));
        let is_alone = self.picks.get("Seats").is_some_and(|seats| seats == 1) && !is_bot;
        for option in game.options.iter().filter(|option| option.name != PAUSE) {
            let default =
                option.default_alone.as_ref().filter(|_| is_alone).unwrap_or(&option.default);
            let mut values = values_of(option);
            values.retain(|(value, _)| !is_bot || value != SCOREKEEPER);
            rows.extend(self.row(&option.name, &option.title, values, default.clone()));
        }
        if is_bot {
            return rows;
        }
        let seats = numbers(game.seats[0] as i32..=game.seats[1] as i32, None);
        rows.extend(own("Seats", seats, game.usual_seats().into()));
        let clocks = CLOCKS.map(|seconds| (seconds.into(), format!("{seconds} seconds")));
        let clocks = [(Value::Null, "none".into())].into_iter().chain(clocks).collect();
        let keeps_score = rows.iter().any(|row| row.values[row.picked].0 == SCOREKEEPER);
        rows.extend(own("Clock", clocks, Value::Null).filter(|_| !keeps_score));
        rows.extend(own("Open to", switch("everyone", "those with the code"), false.into()));
        rows.extend(own("You", switch("play", "only host"), false.into()));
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
        let Row { key, mut values, picked, .. } = self.rows().swap_remove(self.row);
        if key == "Game" {
            self.picks.remove("Seats");
        }
        self.picks.insert(key, values.swap_remove(press.cycle(picked, values.len())).0);
    }

    fn requests(&self) -> Vec<Request> {
        let (rows, game) = (self.rows(), self.game());
        let picked = |key: &str| {
            rows.iter().find(|row| row.key == key).map(|row| row.values[row.picked].0.clone())
        };
        let number = |key| picked(key)?.as_u64();
        let turn_seconds = number("Clock").map(|seconds| seconds as u32);
        let pause = pause_seconds(&game.name, turn_seconds).map(|it| (PAUSE.into(), it.into()));
        let options =
            game.options.iter().filter_map(|it| Some((it.name.clone(), picked(&it.name)?)));
        let options: Map<_, _> = options.chain(pause).collect();
        let create = Request::Create(build!(Create {
            game: game.name.clone(),
            options: (!options.is_empty()).then(|| options.into()),
            seats: number("Seats").map(|seats| seats as usize),
            turn_seconds,
            private: picked("Open to") == Some(true.into()),
            seated: Some(picked("You") != Some(true.into())),
        }));
        let bot = picked("Bot").and_then(|level| serde_json::from_value(level).ok());
        let bots = (1..game.usual_seats()).map(|_| Request::AddSeat(build!(AddSeat { bot })));
        match self.purpose {
            Purpose::Quick => vec![Request::Quick(build!(Quick { game: game.name.clone() }))],
            Purpose::Bot => [create].into_iter().chain(bots).collect(),
            Purpose::Room => vec![create],
        }
    }

    pub fn draw(&self, pane: &mut Pane) {
        let (title, least_height) = match self.purpose {
            Purpose::Bot => ("Play a bot", 7),
            Purpose::Quick => ("Quick match", 4),
            Purpose::Room => ("New room", 10),
        };
        let rows = self.rows();
        let height = least_height.max(rows.len() as i32 + 3);
        let mut inside = pane.dialog(title, 46, height);
        for (y, (index, row)) in (1..).zip(rows.into_iter().enumerate()) {
            let style = if index == self.row { theme::CHOSEN } else { theme::PLAIN };
            let value = format!("{:^22}▸ ", shortened(&row.values[row.picked].1, 22));
            inside.put(2, y, shortened(&row.label, 16));
            let x = inside.button(19, y, Span::styled(" ◂ ", style), Press::Pick(2 * index));
            inside.button(x, y, Span::styled(value, style), Press::Pick(2 * index + 1));
        }
        let keys = [("Enter", "start"), ("←→", "change"), ("↑↓", "row"), ("Esc", "back")];
        inside.row(height - 1).hints(2, &Hint::list(&keys));
    }
}

fn values_of(option: &GameOption) -> Vec<(Value, String)> {
    match &option.kind {
        &OptionKind::Number { min, max, .. } => numbers(min..=max, option.default.as_i64()),
        OptionKind::Choice { choices, .. } => {
            choices.iter().map(|it| (it.value.clone().into(), it.title.clone())).collect()
        }
        OptionKind::Switch => switch("no", "yes"),
        _ => Vec::new(),
    }
}

fn numbers(range: RangeInclusive<i32>, default: Option<i64>) -> Vec<(Value, String)> {
    let step = 1 + range.start().abs_diff(*range.end()) as usize / MOST_VALUES;
    let all = range.clone().step_by(step).chain(range.last()).map(i64::from).chain(default);
    BTreeSet::from_iter(all).into_iter().map(|it| (it.into(), it.to_string())).collect()
}

fn switch(off: &str, on: &str) -> Vec<(Value, String)> {
    vec![(false.into(), off.into()), (true.into(), on.into())]
}
