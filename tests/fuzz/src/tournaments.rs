//! The server's way from a text frame to a changed tournament, with its rooms. Each line is a digit for
//! who sends it, and then the frame. An empty line lets time pass. Only bots come to their matches.

use std::collections::BTreeMap;

use rand::SeedableRng;
use turnhall_engine::director::{Director, Evening, Plan, RoomOrder};
use turnhall_engine::{Catalogue, Change, Context, Id, Presence, Rng, Room, Snapshot, Time};
use turnhall_protocol::Request;
use turnhall_protocol::tournament::{CreateTournament, TournamentState};
use turnhall_server::fuzzing;

const PEOPLE: usize = 10;
/// An empty line wakes each room at most this often, since a pairing may have a hundred matches.
const MOST_TICKS: usize = 12;

struct Driver {
    director: Director,
    log: Vec<String>,
    rooms: BTreeMap<Id, Room>,
    games: Catalogue,
    now: Time,
    rng: Rng,
}

pub fn run(script: &str) {
    let mut rng = Rng::seed_from_u64(0);
    let people = [(); PEOPLE].map(|()| Id::new(0, &mut rng));
    let mut driver = None;
    for line in script.lines() {
        let (person, frame) = crate::sender_and_frame(line, PEOPLE);
        // A script cannot know people's ids, so it says PERSON0 and so on.
        let named = |frame: String, (n, id): (_, &Id)| {
            frame.replace(&format!("PERSON{n}"), &id.to_string())
        };
        let frame = people.iter().enumerate().fold(frame.to_owned(), named);
        match (fuzzing::parse(&frame).1, &mut driver) {
            (Ok(Request::CreateTournament(create)), None) => {
                driver = Driver::open(people[person], &create, &mut rng)
            }
            (_, Some(driver)) if line.is_empty() => driver.checked(Driver::pass_time),
            (Ok(request), Some(driver)) => driver.checked(|it| it.ask(people[person], request)),
            _ => {}
        }
    }
    if let Some(Driver { director, log, now, .. }) = driver {
        let loaded = Director::load(&log).expect("the log can be replayed");
        assert_eq!(state_of(&loaded, now), state_of(&director, now));
    }
}

fn state_of(director: &Director, now: Time) -> TournamentState {
    let name_of = &|id: Id| id.to_string();
    director
        .state(&Evening { earlier: &[], next: None, upcoming: &[], name_of, since: 0, now }, true)
}

impl Driver {
    fn open(owner: Id, create: &CreateTournament, rng: &mut Rng) -> Option<Self> {
        let (games, now) = (Catalogue::default(), 1_000_000);
        let plan = Plan::new(&games, owner, create, "BKRT".into(), now, rng).ok()?;
        let mut director = Director::open(plan, now).ok()?;
        let (log, rng) = (Vec::from_iter(director.take_entry()), Rng::from_rng(rng));
        Some(Self { director, log, rooms: BTreeMap::new(), games, now, rng })
    }

    /// Makes a change and all that is then due, stores them, and checks the patch that followers get.
    fn checked(&mut self, change: impl FnOnce(&mut Self)) {
        let sent = |it: &Self| {
            Snapshot::from_json(serde_json::json!(state_of(&it.director, it.now)).to_string())
        };
        let before = sent(self);
        change(self);
        self.give_orders();
        self.open_rooms();
        self.log.extend(self.director.take_entry());
        crate::patches::check(&before, &sent(self));
    }

    fn ask(&mut self, player: Id, request: Request) {
        let Self { director, now, rng, .. } = self;
        let answer = match request {
            Request::JoinTournament(_) => director.enter(player, *now),
            Request::LeaveTournament(_) => return director.withdraw(player, *now),
            Request::Direct(direct) => director.direct(player, &direct, |_| 1000, *now, rng),
            _ => return,
        };
        assert!(answer.err().is_none_or(|refusal| !refusal.message.is_empty()));
    }

    fn pass_time(&mut self) {
        for _ in 0..MOST_TICKS {
            self.log.extend(self.director.take_entry());
            self.now += 30_000;
            for id in Vec::from_iter(self.rooms.keys().copied()) {
                self.change_room(id, Room::tick);
                self.change_room(id, |room, context| match room.bot_turn(context.now) {
                    Some(turn) => room.play_bot(turn.think(context.rng), context),
                    None => Change::default(),
                });
            }
        }
    }

    fn give_orders(&mut self) {
        for (id, order) in Vec::from_iter(self.director.room_orders()) {
            self.change_room(id, |room, context| match order {
                RoomOrder::CallOff => room.close(context),
                RoomOrder::Withdraw(occupant) => room.unassign(occupant, context),
                RoomOrder::Remove(player) => room.expel(player, context),
                RoomOrder::Reveal => room.reveal(context),
            });
        }
    }

    fn open_rooms(&mut self) {
        let Self { director, games, now, rng, .. } = self;
        if director.next_round_at(0).is_some_and(|at| at <= *now) {
            director.begin_round(director.pairer()(), *now);
        }
        for pairing in director.pairings_without_room() {
            let opened = director.assign(games, pairing, "KXQT".into(), *now, rng);
            let (room, _) = opened.expect("a pairing's room opens");
            self.rooms.insert(room.settings().id, room);
        }
    }

    fn change_room(&mut self, id: Id, act: impl FnOnce(&mut Room, &mut Context) -> Change) {
        let presence = Presence::new(0);
        let room = self.rooms.get_mut(&id).expect("an order is for a room that was opened");
        let change = act(room, &mut Context::new(self.now, &presence, &mut self.rng));
        if let Some(report) = change.report {
            self.director.hear(id, report.1, self.now);
        }
    }
}
