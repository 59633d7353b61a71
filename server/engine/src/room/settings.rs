//! What is fixed when a room is opened.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turnhall_protocol::{Create, ErrorCode, Refusal};

use super::event::{Checkpoint, Event, FORMAT, Keys, Moderation};
use super::{Change, Context, Occupant, Room};
use crate::{Catalogue, Id};

/// A room with a running clock stays in memory, so a turn is at most a day.
const TURN_SECONDS: RangeInclusive<u32> = 1..=86_400;

/// What never changes about a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// Its permanent id.
    pub id: Id,
    /// Its code.
    pub code: String,
    /// The game's name.
    pub game: String,
    /// Whether it is kept out of lists.
    pub private: bool,
    /// Whether a quick match made it.
    pub quick: bool,
    pub(super) options: Value,
    pub(super) turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) fast_bots: bool,
}

impl Room {
    /// Opens the room that `create` describes. A `quick` room gets its game's usual clock.
    pub fn open(
        catalogue: &Catalogue,
        creator: Id,
        create: &Create,
        quick: bool,
        code: String,
        context: &mut Context,
    ) -> Result<(Self, Change), Refusal> {
        let bad = |cause: String| ErrorCode::BadRequest.because(cause);
        let game = catalogue.find(&create.game).map_err(bad)?;
        let (rules, options) =
            game.rules(create.options.as_ref().unwrap_or(&json!({}))).map_err(bad)?;

        game.check_resources(&options).map_err(bad)?;

        let capacity = create.seats.unwrap_or_else(|| game.info().usual_seats());
        if !rules.seats.contains(&capacity) {
            let (name, seats) = (game.name(), describe(&rules.seats));
            return Err(bad(format!("A room for {name} has {seats} seats, not {capacity}.")));
        }
        let turn_seconds = create.turn_seconds.or(quick.then(|| game.quick_seconds()));
        if let Some(seconds) = turn_seconds {
            rules.clock.map_err(|reason| bad(reason.into()))?;
            if !TURN_SECONDS.contains(&seconds) {
                let range = describe(&TURN_SECONDS);
                return Err(bad(format!("A turn lasts {range} seconds, not {seconds}.")));
            }
        }

        let id = Id::new(context.now, context.rng);
        let (game, private) = (game.name().to_owned(), create.private);
        let seated = create.seated.unwrap_or(true);
        let opened = Event::Opened(Box::new(Checkpoint {
            format: FORMAT,
            settings: Settings {
                id,
                code,
                game,
                private,
                quick,
                options,
                turn_seconds,
                fast_bots: create.fast_bots,
            },
            owner: Some(creator),
            capacity,
            seats: seated.then_some(Occupant::Player(creator)).into_iter().collect(),
            keys: Keys::default(),
            matches: 0,
            previous: None,
            wins: Vec::new(),
            draws: 0,
            series: Vec::new(),
            moderation: Moderation { opener: (!quick).then_some(creator), ..Default::default() },
        }));
        let mut room = Self::blank(catalogue, &opened, 0).map_err(|e| bad(e.to_string()))?;
        let change = room.apply_all(Some(opened), context);
        room.failed_start.take().map_or(Ok((room, change)), |why| Err(*why))
    }

    /// What never changes about this room.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}

fn describe<T: PartialEq + std::fmt::Display>(range: &RangeInclusive<T>) -> String {
    let (low, high) = (range.start(), range.end());
    if low == high { format!("exactly {low}") } else { format!("{low} to {high}") }
}
