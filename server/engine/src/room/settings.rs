//! What is fixed when a room is opened.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turnhall_protocol::{Create, ErrorCode, Refusal};

use super::event::{Checkpoint, Event, FORMAT, Keys, Moderation};
use super::{Assignment, Change, Context, Entry, Occupant, Room};
use crate::games::RoomRules;
use crate::tournament::Format;
use crate::{Catalogue, Damaged, Id, Time};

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
    pub(crate) options: Value,
    pub(super) turn_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) fast_bots: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) assignment: Option<Box<Assignment>>,
}

impl Settings {
    /// Checks a request for a room. One that `needs_clock` gets its game's usual one, if it can have any.
    pub(crate) fn new(
        catalogue: &Catalogue,
        create: &Create,
        needs_clock: bool,
        (id, code): (Id, String),
    ) -> Result<(Self, RoomRules), String> {
        let game = catalogue.find(&create.game)?;
        let (rules, options) = game.rules(create.options.as_ref().unwrap_or(&json!({})))?;
        game.check_resources(&options)?;
        if let Some(asked) = create.seats.filter(|asked| !rules.seats.contains(asked)) {
            let (name, seats) = (game.name(), describe(&rules.seats));
            return Err(format!("A room for {name} has {seats} seats, not {asked}."));
        }
        let usual = (needs_clock && rules.clock.is_ok()).then(|| game.quick_seconds());
        let turn_seconds = create.turn_seconds.or(usual);
        if let Some(seconds) = turn_seconds {
            rules.clock?;
            if !TURN_SECONDS.contains(&seconds) {
                let range = describe(&TURN_SECONDS);
                return Err(format!("A turn lasts {range} seconds, not {seconds}."));
            }
        }
        let settings = Self {
            id,
            code,
            game: game.name().to_owned(),
            private: create.private,
            quick: false,
            options,
            turn_seconds,
            fast_bots: create.fast_bots,
            assignment: None,
        };
        Ok((settings, rules))
    }

    pub(super) fn is_heat(&self) -> bool {
        self.assignment.as_ref().is_some_and(|it| matches!(it.format, Format::Heats { .. }))
    }
}

impl Checkpoint {
    fn first(settings: Settings, capacity: usize, seats: Vec<Occupant>) -> Self {
        Self {
            format: FORMAT,
            settings,
            owner: None,
            capacity,
            seats,
            keys: Keys::default(),
            matches: 0,
            previous: None,
            wins: Vec::new(),
            draws: 0,
            series: Vec::new(),
            scores: Vec::new(),
            moderation: Moderation::default(),
        }
    }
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
        let id = Id::new(context.now, context.rng);
        let (settings, _) = Settings::new(catalogue, create, quick, (id, code)).map_err(bad)?;
        let game = catalogue.find(&create.game).map_err(bad)?;
        let capacity = create.seats.unwrap_or_else(|| game.info().usual_seats());
        let seats = create.seated.unwrap_or(true).then_some(Occupant::Player(creator));
        let opened = Event::Opened(Box::new(Checkpoint {
            owner: Some(creator),
            moderation: Moderation { opener: (!quick).then_some(creator), ..Default::default() },
            ..Checkpoint::first(Settings { quick, ..settings }, capacity, Vec::from_iter(seats))
        }));
        let mut room = Self::blank(catalogue, &opened, 0).map_err(|e| bad(e.to_string()))?;
        let change = room.apply_all(Some(opened), context);
        room.failed_start.take().map_or(Ok((room, change)), |why| Err(*why))
    }

    /// Opens a tournament's room, and gives its first entry. Nothing starts until it is first ticked.
    pub(crate) fn open_assigned(
        catalogue: &Catalogue,
        settings: Settings,
        assignment: Assignment,
        now: Time,
    ) -> Result<(Self, Entry), Damaged> {
        let seats = assignment.seats.clone();
        let settings = Settings { assignment: Some(assignment.into()), ..settings };
        let opened = Event::Opened(Checkpoint::first(settings, seats.len(), seats).into());
        let mut room = Self::blank(catalogue, &opened, 0)?;
        room.apply(now, &opened)?;
        let entry = room.entry(now, &opened);
        Ok((room, entry))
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
