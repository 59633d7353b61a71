//! Testing a game of one's own, by playing seeded matches of it in a real room.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};
use turnhall_protocol::catalogue::{GameOption, OptionKind};
use turnhall_protocol::scene::{Input, Part};
use turnhall_protocol::{Create, Level, Phase, Play, Reason, RoomState, build};

use crate::games::outside::OutsideMatch;
use crate::{Catalogue, Change, Command, Context, Entry, Id, Presence, Rng, Role, Room, Rules};

const MATCHES: u64 = 24;
/// These are typed into every box.
const JUNK: [&str; 6] = ["", " ", "é ü", "-1", "0", "99999999999999999999"];

/// Plays seeded random matches of a game, and panics with the seed and the moves if anything is wrong.
///
/// It tries each number of seats and random options, with resignations and time-outs. It checks that
/// matches end, that every action which a scene offers or a bot chooses is accepted, that junk in
/// a box causes no panic, that a replay equals
/// live play for every viewer, and that a game without [secrets](Rules::SECRETS) shows all the same
/// view. It cannot know what a game with secrets means to hide.
pub fn check<R: Rules>() {
    let games = Catalogue::empty().with::<R>();
    games.validate().unwrap_or_else(|fault| panic!("{fault}"));
    for seed in 0..MATCHES.max(R::SEATS.count() as u64) {
        let mut rng = Rng::seed_from_u64(seed);
        let seats = R::SEATS.start() + seed as usize % R::SEATS.count();
        let options =
            R::options().iter().map(|it| (it.name.clone(), any_value(it, &mut rng))).collect();
        let mut moves = Vec::new();
        let played = catch_unwind(AssertUnwindSafe(|| {
            Trial::open(&games, seats, &options, rng).play_out::<R>(seed, &mut moves)
        }));
        assert!(
            played.is_ok(),
            "{} failed as above, with seed {seed}, {seats} seats and the options {}, after these moves:\n{}",
            R::NAME,
            json!(options),
            moves.join("\n")
        );
    }
}

/// How many of some seeded matches one bot wins against another, with default options. They take turns
/// to begin, and the second fills all other seats of the smallest match of two or more.
pub fn wins<R: Rules>(bot: Level, against: Level, matches: u64) -> usize {
    let (games, seats) = (Catalogue::empty().with::<R>(), 2.max(*R::SEATS.start()));
    let is_won = |&seed: &u64| {
        let mut trial = Trial::open(&games, seats, &Map::new(), Rng::seed_from_u64(seed));
        let own = seed as usize % seats;
        while let Some(seat) = trial.state(None).to_move.first().map(|open| open.seat) {
            let action = trial.advice(seat, if seat == own { bot } else { against });
            trial.order(seat, &trial.playing(seat, &action));
        }
        let places = trial.state(None).outcome.unwrap_or_default().places;
        places.iter().enumerate().all(|(seat, &place)| (seat == own) == (place == 1))
    };
    (0..matches).filter(is_won).count()
}

fn any_value(option: &GameOption, rng: &mut Rng) -> Value {
    match &option.kind {
        _ if rng.random_ratio(1, 3) => option.default.clone(),
        &OptionKind::Number { min, max, .. } => rng.random_range(min..=max).into(),
        OptionKind::Choice { choices, .. } => choices.choose(rng).map(|it| &*it.value).into(),
        _ => rng.random_bool(0.5).into(),
    }
}

/// One match, with a player in each seat.
struct Trial<'a> {
    games: &'a Catalogue,
    room: Room,
    log: Vec<Entry>,
    players: Vec<Id>,
    presence: Presence,
    now: u64,
    rng: Rng,
}

impl<'a> Trial<'a> {
    fn open(
        games: &'a Catalogue,
        seats: usize,
        options: &Map<String, Value>,
        mut rng: Rng,
    ) -> Self {
        let players: Vec<_> = (0..seats).map(|_| Id::new(0, &mut rng)).collect();
        let mut presence = Presence::new(0);
        players.iter().for_each(|&player| presence.arrive(player, Role::Joined));
        let game = games.names().collect();
        let create = build!(Create {
            game,
            seats: Some(seats),
            options: Some(json!(options)),
            turn_seconds: Some(1)
        });
        let opened = Room::open(
            games,
            players[0],
            &create,
            false,
            String::new(),
            &mut Context::new(0, &presence, &mut rng),
        );
        let (room, change) = opened.unwrap_or_else(|refusal| panic!("{refusal}"));
        let mut trial = Self { games, room, log: change.entries, players, presence, now: 0, rng };
        (1..seats).for_each(|seat| trial.order(seat, &Command::Join));
        trial
    }

    /// One match in four has a resignation early on, and another a time-out.
    fn play_out<R: Rules>(&mut self, seed: u64, moves: &mut Vec<String>) {
        let mishap_at = self.rng.random_range(0..10);
        while let Some(seat) = self.state(None).to_move.choose(&mut self.rng).map(|open| open.seat)
        {
            self.check_views(R::SECRETS, moves.len());
            let actions = self.checked_actions::<R>(seat, moves.is_empty() && seed == 0);
            match (seed / 2 % 4, moves.len() == mishap_at) {
                (2, true) => {
                    moves.push(format!("seat {seat} resigns"));
                    self.order(seat, &Command::Resign(Default::default()));
                }
                (3, true) => {
                    moves.push("the time runs out".into());
                    self.now += 1000;
                    let change =
                        self.room.tick(&mut Context::new(self.now, &self.presence, &mut self.rng));
                    self.store(change);
                }
                _ => {
                    let action = &actions[self.rng.random_range(0..actions.len())];
                    moves.push(format!("seat {seat}: {action}"));
                    self.order(seat, &self.playing(seat, action));
                }
            }
        }
        self.check_views(R::SECRETS, 0);
        let end = self.state(None);
        let reason = end.outcome.filter(|_| end.phase == Phase::Finished).map(|it| it.reason);
        let has_ended = matches!(reason, Some(Reason::Played | Reason::Resigned | Reason::Timeout));
        assert!(has_ended, "the match does not end, or cannot go on without a seat that is out");
    }

    /// What a seat's scene offers and what bots would do, all of which must be accepted. Bots that
    /// search are asked only once, since they are slow.
    fn checked_actions<R: Rules>(&mut self, seat: usize, is_first: bool) -> Vec<Value> {
        let scene = self.state(Some(seat)).scene.unwrap_or_default();
        let cells = scene.iter().flat_map(|part| part.cells());
        let offered =
            cells.flat_map(|cell| cell.action.iter().chain(cell.moves.iter().map(|it| &it.action)));
        let levels = [Level::Easy, Level::Medium, Level::Hard]
            .into_iter()
            .take(if is_first || R::SECRETS { 3 } else { 1 });
        let advised: Vec<_> = levels.map(|level| self.advice(seat, level)).collect();
        let cause = "its scene has no cell with an action, and `Rules::bot` gives none";
        assert!(!advised.contains(&Value::Null), "seat {seat} is on move, but {cause}");
        let game = self.room.game_in_progress().and_then(|it| (it as &dyn Any).downcast_ref());
        let game: &OutsideMatch<R> = game.expect("a match of this game is in progress");
        game.try_out_mishaps(&mut self.rng);
        for part in &scene {
            let Part::Input(Input { field, .. }) = part else { continue };
            for typed in JUNK {
                // It may well be refused, but it must not panic.
                let _ = game.try_out(seat, &json!({ field: typed }), &mut self.rng);
            }
        }
        let mut actions: Vec<Value> = Vec::new();
        for action in offered.chain(&advised) {
            if !actions.contains(action) {
                let tried = game.try_out(seat, action, &mut self.rng);
                tried.unwrap_or_else(|why| {
                    panic!("seat {seat}'s scene or bot offers {action}, which is refused: {why}")
                });
                actions.push(action.clone());
            }
        }
        actions
    }

    fn advice(&mut self, seat: usize, level: Level) -> Value {
        self.room
            .game_in_progress()
            .map(|game| game.bot(seat, level)(&mut self.rng))
            .unwrap_or_default()
    }

    /// Replaying costs more as a match goes on, so it is done ever less often, and at the end.
    fn check_views(&self, has_secrets: bool, moves: usize) {
        let chapter = self.log.last().map(|entry| entry.chapter);
        let replayed = (moves == 0 || moves.is_power_of_two()).then(|| {
            let log: Vec<_> =
                self.log.iter().filter(|it| Some(it.chapter) == chapter).cloned().collect();
            Room::load(self.games, &log).unwrap_or_else(|_| panic!("{NOT_REPEATABLE}"))
        });
        let public = self.state(None).view;
        for seat in (0..self.players.len()).map(Some).chain([None]) {
            let live = self.state(seat);
            assert!(has_secrets || live.view == public, "`SECRETS` is false, but the views differ");
            let again = replayed
                .as_ref()
                .map(|room| room.state(seat, &self.presence, |_| String::new(), self.now));
            assert!(again.is_none_or(|again| again == live), "{NOT_REPEATABLE}");
        }
    }

    fn playing(&self, seat: usize, action: &Value) -> Command {
        let turn = self.room.turn_of(seat).unwrap_or_default();
        Command::Play(Play::new(turn, action))
    }

    fn order(&mut self, seat: usize, command: &Command) {
        let context = &mut Context::new(self.now, &self.presence, &mut self.rng);
        let change = self.room.handle(self.players[seat], command, context);
        self.store(change.unwrap_or_else(|refusal| panic!("{refusal}")));
    }

    fn store(&mut self, change: Change) {
        self.log.extend(change.entries);
    }

    fn state(&self, seat: Option<usize>) -> RoomState {
        self.room.state(seat, &self.presence, |_| String::new(), self.now)
    }
}

const NOT_REPEATABLE: &str = "a replay differs from live play: the rules must use no clock, no `HashMap` order, and no randomness but `Chance`";
