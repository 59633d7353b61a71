//! What is fixed when a tournament is made.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use turnhall_protocol::tournament::{self as wire, CreateTournament};
use turnhall_protocol::{Create, build};

use crate::tournament::Format;
use crate::{Catalogue, Id, Rng, Settings, Time};

const ROUNDS: RangeInclusive<usize> = 1..=100;
const MATCHES: RangeInclusive<u32> = 1..=100;
const SHOW_UP_SECONDS: RangeInclusive<u32> = 1..=86_400;
const BREAK_SECONDS: RangeInclusive<u32> = 0..=86_400;

/// What never changes about a tournament. It is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// What its rooms have in common. The id and the code are the tournament's own.
    pub settings: Settings,
    /// Who directs it.
    pub owner: Id,
    /// The game's way of playing, if that has ratings of its own.
    pub mode: Option<String>,
    /// The tournament before it in its evening.
    pub after: Option<Id>,
    pub(super) title: String,
    pub(super) format: Format,
    pub(super) matches: u32,
    pub(super) show_up_seconds: u32,
    pub(super) break_seconds: u32,
    pub(super) is_owner_entered: bool,
    /// Why bots cannot enter, if they cannot.
    pub(super) no_bots: Option<String>,
    /// The secret from which heats draw their oil and hands.
    pub(super) seed: u64,
}

impl Plan {
    /// Checks a request, whose title has been made safe to show. The error is a sentence.
    pub fn new(
        catalogue: &Catalogue,
        owner: Id,
        create: &CreateTournament,
        code: String,
        now: Time,
        rng: &mut Rng,
    ) -> Result<Self, String> {
        let game = catalogue.find(&create.game)?.info();
        let format = format_of(create)?;
        let seats = match format {
            Format::Heats { seats, .. } if game.heats => seats,
            Format::Heats { .. } => {
                return Err(format!(
                    "{} has no score that heats can add up: they are for bowling and words.",
                    game.title
                ));
            }
            _ if !(game.seats[0]..=game.seats[1]).contains(&2) => {
                return Err(format!(
                    "That format needs a game for two, and {} is not.",
                    game.title
                ));
            }
            _ => 2,
        };
        let room = build!(Create {
            game: create.game.clone(),
            seats: Some(seats),
            options: create.options.clone(),
            private: create.private,
            turn_seconds: create.turn_seconds,
        });
        let (settings, rules) = Settings::new(catalogue, &room, true, (Id::new(now, rng), code))?;
        Ok(Self {
            settings,
            owner,
            mode: rules.mode.map(Into::into),
            after: None,
            title: create.title.clone().unwrap_or(game.title),
            format,
            matches: within("matches", create.matches, MATCHES)?.unwrap_or(1),
            show_up_seconds: within("show_up_seconds", create.show_up_seconds, SHOW_UP_SECONDS)?
                .unwrap_or(120),
            break_seconds: within("break_seconds", create.break_seconds, BREAK_SECONDS)?
                .unwrap_or(15),
            is_owner_entered: create.entered.unwrap_or(true),
            no_bots: rules.bots.err().map(Into::into),
            seed: rng.random(),
        })
    }
}

fn format_of(create: &CreateTournament) -> Result<Format, String> {
    let rounds = within("rounds", create.rounds, ROUNDS)?;
    match create.format {
        wire::Format::Heats => {
            Ok(Format::Heats { rounds: rounds.unwrap_or(3), seats: create.seats.unwrap_or(4) })
        }
        _ if create.seats.is_some_and(|seats| seats != 2) => {
            Err("Only heats have other than two seats to a room.".into())
        }
        wire::Format::Swiss => Ok(Format::Swiss { rounds }),
        wire::Format::RoundRobin | wire::Format::Knockout if rounds.is_some() => {
            Err("That format has as many rounds as its entrants need, so give no `rounds`.".into())
        }
        wire::Format::RoundRobin => Ok(Format::RoundRobin),
        wire::Format::Knockout => Ok(Format::Knockout),
        _ => Err("The formats are swiss, round-robin, knockout and heats.".into()),
    }
}

fn within<T: PartialOrd + Display>(
    name: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<Option<T>, String> {
    match value {
        Some(value) if !range.contains(&value) => {
            Err(format!("`{name}` is from {} to {}, not {value}.", range.start(), range.end()))
        }
        value => Ok(value),
    }
}
