//! An outside game as the catalogue holds it: its options, and how its matches begin.

use std::marker::PhantomData;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use turnhall_protocol::build;
use turnhall_protocol::catalogue::{GameInfo, GameOption};

use super::playing::{OutsideMatch, cannot_replay, fault, read_action};
use super::position::{Position, guarded};
use super::scene::as_json;
use super::{Chance, Rules, Setup};
use crate::games::{AnyGame, AnyMatch, Lineup, RoomRules};
use crate::json::Json;
use crate::{Damaged, Rng, Time};

const BOT_PAUSE_MS: Time = 700;

pub struct OutsideGame<R> {
    options: Vec<GameOption>,
    rules: PhantomData<R>,
}

/// How a match begins. It is stored.
#[derive(Serialize, Deserialize)]
struct Start {
    setup: Setup,
    drawn: Vec<usize>,
}

impl<R: Rules> OutsideGame<R> {
    pub fn new() -> Self {
        Self { options: R::options(), rules: PhantomData }
    }

    /// Each option that was given a value, with that value.
    fn given<'a>(
        &'a self,
        options: &'a Value,
    ) -> impl Iterator<Item = (&'a GameOption, &'a Value)> {
        self.options
            .iter()
            .map(|option| (option, &options[&option.name]))
            .filter(|it| !it.1.is_null())
    }
}

impl<R: Rules> std::fmt::Debug for OutsideGame<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(R::NAME)
    }
}

impl<R: Rules> AnyGame for OutsideGame<R> {
    fn name(&self) -> &'static str {
        R::NAME
    }

    fn info(&self) -> GameInfo {
        build!(GameInfo {
            name: R::NAME.into(),
            title: R::TITLE.into(),
            about: R::ABOUT.into(),
            seats: [*R::SEATS.start(), *R::SEATS.end()],
            bots: R::BOTS,
            secrets: R::SECRETS,
            options: self.options.clone(),
        })
    }

    fn quick_seconds(&self) -> u32 {
        R::QUICK_SECONDS
    }

    fn bot_pause_ms(&self) -> Time {
        BOT_PAUSE_MS
    }

    /// Values are checked here, for a new room only, so that a room outlives a change to its options.
    fn check_resources(&self, options: &Value) -> Result<(), String> {
        self.given(options).try_for_each(|(option, value)| option.check(value))
    }

    fn rules(&self, options: &Value) -> Result<(RoomRules, Value), String> {
        options.as_object().ok_or("A room's options are a JSON object.")?;
        let known: Map<_, _> =
            self.given(options).map(|(it, value)| (it.name.clone(), value.clone())).collect();
        let secrets = "This game has secrets, so each player needs a device of their own.";
        let rules = RoomRules {
            guests: if R::SECRETS { Err(secrets) } else { Ok(()) },
            bots: if R::BOTS { Ok(()) } else { Err("No bot plays this game.") },
            // Only the seat that is on move is sent its actions.
            secrets: true,
            has_scenes: true,
            ..RoomRules::new(&self.info())
        };
        Ok((rules, known.into()))
    }

    fn set_up(
        &self,
        options: &Value,
        lineup: &Lineup,
        _: Option<&dyn AnyMatch>,
        rng: &mut Rng,
    ) -> Result<Json, String> {
        let seats = lineup.seats.len();
        let value = |option: &GameOption| {
            let given = Some(&options[&option.name]).filter(|value| option.check(value).is_ok());
            let alone = option.default_alone.as_ref().filter(|_| seats == 1);
            (option.name.clone(), given.or(alone).unwrap_or(&option.default).clone())
        };
        let (first, options) =
            (lineup.number as usize % seats.max(1), self.options.iter().map(value).collect());
        let (setup, mut chance) =
            (Setup { version: R::VERSION, seats, first, options }, Chance::recorded(rng));
        let can_begin = guarded::<R, _>(|| {
            let position = Position::of(R::start(&setup, &mut chance), seats).drawn();
            assert!(position.outcome.is_none(), "the match is over before anyone has moved");
        });
        can_begin.ok_or_else(|| fault::<R>("the match cannot start"))?;
        Ok(Json::of(&Start { setup, drawn: chance.into_numbers() }))
    }

    fn start(self: Arc<Self>, start: &Json, seats: usize) -> Result<Box<dyn AnyMatch>, Damaged> {
        let Start { setup, drawn } = start.read()?;
        if !(R::OLDEST_VERSION..=R::VERSION).contains(&setup.version) {
            let (name, was, is) = (R::NAME, setup.version, R::VERSION);
            return Err(Damaged::for_want_of_game(format!(
                "That needs version {was} of the game {name}, and this server has version {is}."
            )));
        }
        let mut chance = Chance::stored(drawn);
        let position = guarded::<R, _>(|| Position::of(R::start(&setup, &mut chance), seats));
        let position = position.filter(|_| chance.into_numbers().is_empty());
        Ok(Box::new(OutsideMatch::new(position.ok_or_else(cannot_replay::<R>)?)))
    }

    fn canonical(&self, action: &Value) -> Option<Json> {
        guarded::<R, _>(|| read_action::<R>(action).ok().map(|it| Json::of(&as_json(&it))))?
    }
}
