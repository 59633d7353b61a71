//! A room for the fuzz targets to play in.

use rand::SeedableRng;
use turnhall_engine::{Catalogue, Change, Command, Context, Entry, Id, Presence, Rng, Role, Room};
use turnhall_protocol::{Create, Refusal, RoomState};

/// A room with its log, on a made-up clock. Everyone is connected.
pub struct Sandbox {
    /// The same in every run. The first made the room.
    pub people: [Id; 4],
    room: Room,
    games: Catalogue,
    log: Vec<Entry>,
    presence: Presence,
    now: u64,
    rng: Rng,
}

impl Sandbox {
    /// Opens a room, unless the request is refused.
    pub fn open(games: Catalogue, create: &Create) -> Option<Self> {
        let (mut rng, mut presence) = (Rng::seed_from_u64(0), Presence::new(0));
        let people = [(); 4].map(|()| Id::new(0, &mut rng));
        people.iter().for_each(|&person| presence.arrive(person, Role::Joined));
        let context = &mut Context::new(0, &presence, &mut rng);
        let (room, change) =
            Room::open(&games, people[0], create, false, "KXQT".into(), context).ok()?;
        Some(Self { people, room, games, log: change.entries, presence, now: 0, rng })
    }

    /// Carries out someone's command, or checks that the refusal has a sentence.
    pub fn ask(&mut self, person: usize, command: &Command) {
        let player = self.people[person];
        self.change(|room, context| room.handle(player, command, context));
    }

    /// Lets time pass until the room has something to do, and has it done.
    pub fn wait(&mut self) {
        self.now = self.room.deadline(&self.presence, self.now).unwrap_or(0).max(self.now);
        self.change(|room, context| Ok(room.tick(context)));
        if let Some(turn) = self.room.bot_turn(self.now) {
            self.change(|room, at| Ok(room.play_bot(turn.think(at.rng), at)));
        }
    }

    /// What someone is shown.
    pub fn state(&self, person: usize) -> RoomState {
        let name = |id| {
            let known = self.people.iter().position(|&person| person == id);
            known.map_or("Guest", |index| ["Ada", "Bob", "Adam Li", "李"][index]).to_owned()
        };
        self.room.state(self.room.secret_seat(self.people[person]), &self.presence, name, self.now)
    }

    /// Checks that the log gives the room as it is.
    pub fn check_log(&self) {
        let mut chapters = self.log.chunk_by(|one, next| one.chapter == next.chapter);
        let loaded = Room::load(&self.games, chapters.next_back().unwrap_or_default());
        let shown = |room: &Room| room.state(None, &self.presence, |_| String::new(), self.now);
        assert_eq!(shown(&loaded.expect("the log loads")), shown(&self.room));
    }

    fn change(&mut self, act: impl FnOnce(&mut Room, &mut Context) -> Result<Change, Refusal>) {
        let context = &mut Context::new(self.now, &self.presence, &mut self.rng);
        match act(&mut self.room, context) {
            Ok(change) => self.log.extend(change.entries),
            Err(refusal) => assert!(!refusal.message.is_empty()),
        }
    }
}
