//! Four people send random requests in a room of each game, on a made-up clock. Their requests
//! come late, twice and out of turn, and the room is rebuilt from its log at any point.
//!
//! `SEED=n` runs one seed again, and `SEEDS=n` runs more of them.

mod checker;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use turnhall_engine::{Command, Rng};
use turnhall_protocol::{Level, Play};
use turnhall_sandbox::{DEE, Sandbox, read};

use self::checker::{Checker, Step};
use crate::every_game::{Case, cases};

const STEPS: usize = 400;

struct Simulation<'a> {
    case: &'a Case,
    sandbox: Sandbox,
    rng: Rng,
    is_connected: [bool; 4],
    /// Every request so far, with its sender and whether it has changed the room.
    sent: Vec<(usize, Command, bool)>,
}

impl Simulation<'_> {
    fn step(&mut self) -> Step {
        let person = self.rng.random_range(0..4);
        match self.rng.random_range(0..100) {
            0..2 => {
                self.sandbox.restart(self.rng.random_range(0..1_000_000));
                self.is_connected = [false; 4];
                Step::Restart
            }
            2..5 if self.is_connected[person] => {
                self.sandbox.disconnect(person);
                self.is_connected[person] = false;
                Step::Wait
            }
            2..12 => {
                self.sandbox.wait(*[10, 2500, 5000, 61_000].choose(&mut self.rng).unwrap());
                Step::Wait
            }
            12..27 if !self.sent.is_empty() => {
                let age = self.rng.random_range(0..self.sent.len().min(30));
                self.deliver(self.sent.len() - 1 - age)
            }
            _ => {
                let (person, command) = self.request(person);
                self.sent.push((person, command, false));
                // One in ten is held up, and comes only if it is picked above.
                if self.rng.random_ratio(1, 10) {
                    Step::Wait
                } else {
                    self.deliver(self.sent.len() - 1)
                }
            }
        }
    }

    fn deliver(&mut self, index: usize) -> Step {
        let (person, command, has_counted) = self.sent[index].clone();
        if !std::mem::replace(&mut self.is_connected[person], true) {
            self.sandbox.connect(person);
            return Step::Wait;
        }
        self.sandbox.wait(0);
        let (before, logged) = (format!("{:?}", self.sandbox.room), self.sandbox.log.len());
        let reply = self.sandbox.ask(person, command.clone());
        let is_changed = format!("{:?}", self.sandbox.room) != before;
        self.sent[index].2 |= is_changed;
        Step::Request { person, command, has_counted, reply, is_changed, logged }
    }

    fn request(&mut self, person: usize) -> (usize, Command) {
        let (state, rng) = (self.sandbox.state(), &mut self.rng);
        let (id, key) = (state.match_id.clone().unwrap_or_default(), self.sent.len().to_string());
        let seat = rng.random_range(0..=state.seats.len());
        let owner = (0..4).find(|&it| state.owner == Some(self.sandbox.people[it].to_string()));
        if let Some(absent) = state.seats.iter().position(|seat| !seat.online)
            && rng.random_ratio(1, 3)
        {
            let request = read(json!({"match": id, "seat": absent, "bot": "easy"}));
            return (owner.unwrap_or(person), Command::HandOver(request));
        }
        if let Some(open) = state.to_move.choose(rng).filter(|_| rng.random_ratio(9, 10)) {
            let holder =
                |&it: &usize| state.is_held_by(open.seat, &self.sandbox.people[it].to_string());
            let holder = (0..4).find(holder);
            let view = json!(self.sandbox.shown(&self.sandbox.room, holder).view);
            // Someone who holds no seat has no letters to make a word of.
            let action = holder.map_or(Value::Null, |_| (self.case.action)(&view, rng));
            let sender = holder.filter(|_| rng.random_ratio(9, 10)).unwrap_or(person);
            return (sender, Command::Play(Play::new(open.turn, &action)));
        }
        let change = match rng.random_range(0..8) {
            0 => json!({"away": rng.random::<bool>()}),
            1 => json!({"handicap": rng.random_range(0..99)}),
            6 => json!({"gone": rng.random::<bool>()}),
            7 => json!({"end": rng.random::<bool>()}),
            2 => json!({"frame": 10, "balls": ""}),
            _ => {
                json!({"frame": rng.random_range(1..=10), "balls": (["X", "7/", "9", "", "81"].choose(rng))})
            }
        };
        let amend = read(json!({"match": id, "seat": seat, "change": change, "key": key}));
        let command = match rng.random_range(0..40) {
            0..9 => Command::Join,
            9..19 => {
                Command::Rematch(read(json!({"match": id, "same_hand": rng.random::<bool>()})))
            }
            19..26 => Command::Amend(amend),
            26..29 => Command::Start(read(json!({"match": state.match_id}))),
            29..31 => Command::Leave,
            31..35 => Command::FreeSeat(read(json!({"seat": seat, "key": key}))),
            35 => Command::Resign(read(json!({"match": id, "seat": seat}))),
            36 => Command::AddBot { level: Level::Easy, key: Some(key) },
            37 => Command::AddGuest { guest: self.sandbox.guest, key: Some(key) },
            38 if rng.random() => Command::RemoveGuest(self.sandbox.guest),
            38 => Command::AddOpenSeat { key: Some(key) },
            _ => Command::Remove(self.sandbox.people[DEE]),
        };
        (person, command)
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the test is not the engine")]
fn nothing_that_people_links_or_restarts_do_breaks_a_rooms_invariants() {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let seeds = setting("SEED").map_or(0..setting("SEEDS").unwrap_or(16), |seed| seed..seed + 1);
    let mut kinds = std::collections::BTreeSet::new();
    for (seed, case) in seeds.clone().flat_map(|seed| cases().into_iter().map(move |it| (seed, it)))
    {
        let mut create = case.create.clone();
        // A seat is handed to a bot only after a minute, which a clock would not allow.
        if seed % 2 == 1 {
            create["turn_seconds"].take();
        }
        println!("SEED={seed} {create}");
        let (sandbox, rng) = (Sandbox::seeded(1, create, seed), Rng::seed_from_u64(!seed));
        let is_connected = [true, false, false, false];
        let mut run = Simulation { case: &case, sandbox, rng, is_connected, sent: Vec::new() };
        let mut checker = Checker::default();
        checker.check(&Step::Wait, &run.sandbox);
        for _ in 0..STEPS {
            let step = run.step();
            checker.check(&step, &run.sandbox);
        }
        kinds.append(&mut checker.kinds);
    }
    let wanted =
        ["played", "advanced", "amended", "timed_out", "resigned", "left", "reseated", "admitted"];
    let missing = wanted.iter().find(|&&kind| seeds.end - seeds.start > 1 && !kinds.contains(kind));
    assert_eq!(missing, None, "no run got as far as that");
}
