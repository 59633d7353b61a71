//! The games that a server has, and the little that the client knows of some by name.

use std::sync::Arc;

use serde_json::Value;
use turnhall_protocol::catalogue::{self, GameInfo, GameOption, OptionKind};
use turnhall_protocol::{ErrorCode, bowling, tic_tac_toe, words};

use crate::Api;
use crate::terminal::ui::text::{listed, normalised};

/// The mode of a room that only keeps score.
pub const SCOREKEEPER: &str = "scorekeeper";
/// This option of words is left out of forms, and follows from the clock.
pub const PAUSE: &str = "pause_seconds";

/// It is never empty, and is cheap to clone.
#[derive(Clone)]
pub struct Catalogue(Arc<[GameInfo]>);

/// A server keeps separate standings for each of these.
pub struct Ranking {
    pub title: String,
    pub game: String,
    pub mode: Option<&'static str>,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self(catalogue::standard().into())
    }
}

impl Catalogue {
    pub fn new(games: Vec<GameInfo>) -> Self {
        if games.is_empty() { Self::default() } else { Self(games.into()) }
    }

    /// A server of release 0.1.0 does not list its games. It has the standard ones, with no pause in words.
    pub async fn fetch(api: &Api) -> Self {
        match api.games().await {
            Err(error) if error.code() == Some(ErrorCode::NotFound) => {
                let mut games = catalogue::standard();
                games.iter_mut().for_each(|game| game.options.retain(|it| it.name != PAUSE));
                Self::new(games)
            }
            games => Self::new(games.unwrap_or_default()),
        }
    }

    pub fn all(&self) -> &[GameInfo] {
        &self.0
    }

    pub fn find(&self, name: &str) -> Option<&GameInfo> {
        self.0.iter().find(|game| game.name == name)
    }

    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        self.find(name).map_or(name, |game| &game.title)
    }

    /// Spells a game's name as the server does. An unknown name is left for the server to judge.
    pub fn resolve(&self, typed: &str) -> String {
        let letters = |name: &str| normalised(name).replace(|c: char| !c.is_alphanumeric(), "");
        let wanted = letters(typed);
        let is_like =
            |game: &&GameInfo| [&game.name, &game.title].iter().any(|it| letters(it) == wanted);
        match (self.find(typed).or_else(|| self.0.iter().find(is_like)), &*wanted) {
            (Some(game), _) => game.name.clone(),
            (_, "ttt" | "noughtsandcrosses" | "xo") => tic_tac_toe::NAME.into(),
            (_, "bowl" | "tenpin") => bowling::NAME.into(),
            (_, "word" | "wordgame") => words::NAME.into(),
            _ => typed.to_lowercase(),
        }
    }

    pub fn rankings(&self) -> Vec<Ranking> {
        let of = |game: &GameInfo| {
            let ranking =
                |title: &str, mode| Ranking { title: title.into(), game: game.name.clone(), mode };
            let typed =
                (game.name == bowling::NAME).then(|| ranking("Scorekeeper", Some(SCOREKEEPER)));
            [ranking(&game.title, None)].into_iter().chain(typed)
        };
        self.0.iter().flat_map(of).collect()
    }

    /// Reads `NAME=VALUE`. The server judges the value, but would ignore a name that it does not know.
    pub fn read_option(&self, game: &str, typed: &str) -> Result<(String, Value), String> {
        let (name, value) =
            typed.split_once('=').ok_or(format!("Write --option NAME=VALUE, not {typed}."))?;
        let (name, value) = (normalised(name).replace('-', "_"), value.trim());
        let Some(game) = self.find(game) else { return Ok((name, value.into())) };
        let Some(option) = game.options.iter().find(|option| option.name == name) else {
            let known = listed(game.options.iter().map(|option| &option.name));
            let known = if known.is_empty() { "none" } else { &known };
            return Err(format!(
                "{} has no option {name} on this server. It has {known}.",
                game.title
            ));
        };
        let read = match (&option.kind, &*normalised(value)) {
            (OptionKind::Switch, "on" | "yes" | "true") => Some(true.into()),
            (OptionKind::Switch, "off" | "no" | "false") => Some(false.into()),
            (OptionKind::Choice { choices, .. }, typed) => choices
                .iter()
                .find(|it| normalised(&it.value) == typed)
                .map(|it| it.value.clone().into()),
            (_, typed) => typed.parse::<i64>().ok().map(Value::from),
        };
        Ok((name, read.unwrap_or(value.into())))
    }
}

/// Says what an option takes, as `--option` reads it.
pub fn usage(GameOption { name, kind, default, .. }: &GameOption) -> String {
    let values = match kind {
        OptionKind::Number { min, max, .. } => format!("{min}..{max}"),
        OptionKind::Choice { choices, .. } => {
            Vec::from_iter(choices.iter().map(|it| &*it.value)).join("|")
        }
        OptionKind::Switch => "true|false".into(),
        _ => "VALUE".into(),
    };
    format!("{name}={values} ({})", default.as_str().map_or(default.to_string(), Into::into))
}

/// Bowlers know each other by their averages, so their standings open on that.
pub fn has_averages(game: &str) -> bool {
    game == bowling::NAME
}

/// Words pauses this long between rounds in a room with a clock, unless its opener says otherwise.
pub fn pause_seconds(game: &str, turn_seconds: Option<u32>) -> Option<u32> {
    (game == words::NAME && turn_seconds.is_some()).then_some(10)
}

/// A clock runs for a turn or for a hand. This goes by name, since a waiting room has no view.
pub fn clock_unit(game: &str) -> &'static str {
    if game == words::NAME { "hand" } else { "turn" }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use turnhall_protocol::build;

    use super::*;

    #[test]
    fn game_names_are_forgiving_and_a_servers_own_come_first() {
        let own = build!(GameInfo { name: "bowl".into(), title: "Liar's Bowl".into() });
        let games = Catalogue::new([catalogue::standard(), vec![own]].concat());
        for typed in ["ttt", "TicTacToe", "tic_tac_toe", "Tic Tac Toe", "tic-tac-toe"] {
            assert_eq!(games.resolve(typed), "tic-tac-toe");
        }
        assert_eq!(
            ["Chess", "bowl", "liars bowl"].map(|it| games.resolve(it)),
            ["chess", "bowl", "bowl"]
        );
    }

    #[test]
    fn an_option_is_read_by_its_kind_and_an_unknown_one_is_refused() {
        let options = vec![
            GameOption::number("max_dice", "Dice", 1..=6, 5),
            GameOption::choice("size", "Size", &[("9", "Small"), ("Big", "Big")]),
            GameOption::switch("wild", "Wild", true),
        ];
        let games =
            Catalogue::new(vec![build!(GameInfo { name: "g".into(), title: "G".into(), options })]);
        for (typed, value) in [
            ("Max-Dice = 3", json!(3)),
            ("size=9", json!("9")),
            ("size=big", json!("Big")),
            ("wild=off", json!(false)),
        ] {
            assert_eq!(games.read_option("g", typed).unwrap().1, value);
        }
        assert_eq!(
            games.read_option("g", "dice=3").unwrap_err(),
            "G has no option dice on this server. It has max_dice, size and wild."
        );
    }
}
