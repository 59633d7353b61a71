//! What a room shows: to a viewer, and to lists.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use turnhall_protocol::{self as wire, Phase, RoomState, View, build};

use super::matches::OpenTurn;
use super::record::Ending;
use super::{Bot, Occupant, Presence, Room, Seat};
use crate::games::{ViewPart, Viewer};
use crate::{Id, Time};

/// What the store must know of a room to list it, find it and wake it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The chapter from which it is loaded.
    pub chapter: Id,
    /// Its phase.
    pub phase: Phase,
    /// Whether lists show it: it is neither private nor locked, and not everyone has left.
    pub listed: bool,
    /// How many more could join now.
    pub free: usize,
    /// Who owns it.
    pub owner: Option<Id>,
    /// Who opened it, and gets it back on returning.
    pub organiser: Option<Id>,
    /// Who is seated.
    pub seats: Vec<Occupant>,
    /// See [`Room::runs_unattended`].
    pub unattended: bool,
}

impl Summary {
    /// The players whose own room it is. One may come more than once.
    pub fn members(&self) -> impl Iterator<Item = Id> {
        let seated = self.seats.iter().filter_map(|seat| seat.claimant());
        seated.chain(self.owner).chain(self.organiser)
    }
}

impl Occupant {
    /// The name on the seat, given the names of people.
    pub fn name(self, name_of: impl Fn(Id) -> String) -> String {
        match self {
            Self::Player(id) | Self::Guest { id, .. } => name_of(id),
            Self::Bot(bot) => bot.name(name_of),
        }
    }
}

impl Room {
    /// The seat whose secrets and actions a player sees: of several at one device, the one that is on
    /// move. All who have none see the same state.
    pub fn secret_seat(&self, player: Id) -> Option<usize> {
        let current = self.current.as_ref().filter(|_| self.rules.secrets)?;
        let on_move = self.seats_of(player).find(|&seat| self.turn_of(seat).is_some());
        on_move.or(self.seat_of(player)).filter(|&seat| seat < current.seats())
    }

    /// Everyone whose name the room shows.
    pub fn people(&self) -> impl Iterator<Item = Id> {
        let earlier = self.series.iter().flat_map(|game| &game.scores).map(|(person, _)| *person);
        self.seats.iter().filter_map(|seat| seat.occupant.person()).chain(earlier)
    }

    /// The `room` message, with the secrets of one seat or of none.
    pub fn state(
        &self,
        secret_seat: Option<usize>,
        presence: &Presence,
        name_of: impl Fn(Id) -> String,
        now: Time,
    ) -> RoomState {
        let state = self.state_without_view(presence, name_of, now);
        match secret_seat {
            None if self.is_hidden() => state,
            _ => self.with_view(state, self.viewer(secret_seat)),
        }
    }

    pub(super) fn with_view(&self, mut state: RoomState, viewer: Viewer) -> RoomState {
        #[derive(serde::Deserialize)]
        struct Field {
            scene: Vec<wire::scene::Part>,
        }
        let field = self.scene(viewer).and_then(|json| serde_json::from_str(&json).ok());
        (state.view, state.scene) = (self.view(viewer), field.map(|Field { scene }| scene));
        state
    }

    pub(super) fn scene(&self, viewer: Viewer) -> Option<ViewPart> {
        self.current.as_ref()?.game.scene(viewer)
    }

    pub(super) fn view(&self, viewer: Viewer) -> Option<View> {
        Some(self.current.as_ref()?.game.view(viewer))
    }

    pub(super) fn viewer(&self, seat: Option<usize>) -> Viewer {
        Viewer { seat, over: self.playing().is_none(), is_replay: false }
    }

    pub(super) fn to_move(&self, now: Time) -> Vec<wire::Turn> {
        let turn = |open: &OpenTurn| {
            let ms_left = self.timeout_at(open).map(|at| at.saturating_sub(now));
            build!(wire::Turn { seat: open.seat, turn: open.turn, ms_left })
        };
        self.open_turns().map(turn).collect()
    }

    pub(super) fn state_without_view(
        &self,
        presence: &Presence,
        name_of: impl Fn(Id) -> String,
        now: Time,
    ) -> RoomState {
        let (settings, current) = (&self.settings, self.current.as_ref());
        let names: Vec<_> = self.seats.iter().map(|seat| seat.occupant.name(&name_of)).collect();
        let tags = self.tags(&names);
        let seat = |(index, ((seat, name), tag)): (usize, ((&Seat, String), Option<String>))| {
            let forfeit = current.and_then(|current| current.forfeit_of(index));
            let holder = seat.occupant.holder();
            let bot = seat.occupant.bot();
            build!(wire::Seat {
                name,
                tag,
                player: holder.map(|player| player.to_string()),
                online: !seat.left && holder.is_none_or(|player| presence.is_online(player)),
                guest: seat.occupant.guest().is_some(),
                guest_id: seat.occupant.guest().map(|id| id.to_string()),
                bot: bot.map(Bot::level),
                stands_in_for: bot.and_then(|bot| bot.stands_in_for).map(|id| id.to_string()),
                resigned: forfeit.is_some(),
                forfeit: forfeit.map(Into::into),
                left: seat.left,
                wins: self.wins(index),
                rematch: seat.rematch.is_some() || bot.is_some() && self.phase() == Phase::Finished,
            })
        };
        let opener = self.moderation.opener;
        let has_options = settings.options.as_object().is_some_and(|fields| !fields.is_empty());
        build!(RoomState {
            code: settings.code.clone(),
            seq: self.seq,
            game: settings.game.clone(),
            phase: self.phase(),
            match_id: current.map(|current| current.id.to_string()),
            seats: self.seats.iter().zip(names).zip(tags).enumerate().map(seat).collect(),
            capacity: self.capacity,
            owner: self.owner.map(|owner| owner.to_string()),
            opener: opener.filter(|_| opener != self.owner).map(|opener| opener.to_string()),
            options: has_options.then(|| settings.options.clone()),
            turn_seconds: settings.turn_seconds,
            private: settings.private,
            quick: settings.quick,
            rated: self.is_rated(),
            replayed: current.is_some_and(|current| current.replayed),
            draws: self.all_draws(),
            muted: self.moderation.muted.iter().map(Id::to_string).collect(),
            removed: self.moderation.removed.iter().map(Id::to_string).collect(),
            locked: self.moderation.admitted.is_some(),
            no_chat: self.moderation.no_chat,
            series: self.show_series(&name_of),
            tournament: self.assignment().map(|assignment| assignment.code.clone()),
            pause_ms_left: self.resumes_at().map(|at| at.saturating_sub(now)),
            spectators: presence.spectators(self.holders().collect::<BTreeSet<_>>().into_iter()),
            to_move: self.to_move(now),
            outcome: self.ending().map(Ending::outcome),
        })
    }

    /// Each seat's tag, if its name could be taken for another's.
    fn tags(&self, names: &[String]) -> Vec<Option<String>> {
        let keys: Vec<_> = names.iter().map(|name| name_key(name)).collect();
        let tag = |(seat, key): (&Seat, &u64)| {
            let mut others = self.seats.iter().zip(&keys);
            let is_shared =
                others.any(|(other, its)| its == key && other.occupant != seat.occupant);
            seat.occupant.person().filter(|_| is_shared).map(Id::tag)
        };
        self.seats.iter().zip(&keys).map(tag).collect()
    }

    /// What the store must know of the room as it is now.
    pub fn summary(&self) -> Summary {
        let is_hidden = self.settings.private || self.moderation.admitted.is_some();
        Summary {
            chapter: self.chapter(),
            phase: self.phase(),
            listed: !is_hidden && self.owner.is_some(),
            free: self.free(),
            owner: self.owner,
            organiser: self.moderation.opener,
            seats: self.taken().map(|seat| seat.occupant).collect(),
            unattended: self.runs_unattended(),
        }
    }
}

/// A hash that is the same for names that differ only in letter case, punctuation or invisible
/// characters.
pub(crate) fn name_key(name: &str) -> u64 {
    let is_letter = |c: &char| {
        c.is_alphanumeric() && !matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}')
    };
    let mut hasher = DefaultHasher::new();
    name.chars().filter(is_letter).flat_map(char::to_lowercase).for_each(|c| c.hash(&mut hasher));
    hasher.finish()
}
