//! A hundred rooms of every game, whose clients play on through anything and note all that they
//! are told.

mod checker;
mod client;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use futures_util::future::join_all;
use rand::RngExt;
use tempfile::NamedTempFile;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use self::checker::Row;
use self::client::{Actor, Told};
use super::*;

const ROOMS: usize = 100;

pub struct Troupe {
    stage: Arc<Stage>,
    actors: JoinSet<Told>,
    codes: Vec<Value>,
}

/// What the actors share.
struct Stage {
    addresses: Vec<String>,
    /// For each room, the highest `seq` that anyone has seen.
    seen: Vec<AtomicU64>,
    acknowledged: watch::Sender<u64>,
    curtain: CancellationToken,
}

/// A word list in which any two letters are a word, so that an actor needs no dictionary.
pub fn word_list() -> NamedTempFile {
    let words = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}\n")));
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter(words)).unwrap();
    file
}

/// A room for two, of each game in turn.
pub fn create(number: usize) -> Value {
    let game = |name| json!({"type": "create", "game": name, "turn_seconds": 3600});
    [game("tic-tac-toe"), game("words"), game("bowling"), alley(2)][number % 4].take()
}

/// A legal action for a seat that is on move.
pub fn action(room: &Value, seat: usize, rng: &mut Rng) -> Value {
    let view = &room["view"];
    if let Some(letters) = view["letters"].as_str() {
        let word = letters.get(..2).filter(|_| rng.random_ratio(3, 4));
        word.map_or(json!({"done": true}), |word| json!({"word": word}))
    } else if view["mode"] == "scorekeeper" {
        json!({"pins": rng.random_range(0..=view["sheets"][seat]["next"]["pins_left"].as_u64().unwrap())})
    } else if view["mode"] == "lane" {
        json!({"throw": {"board": 20.0, "target": f64::from(rng.random_range(15..21)), "speed": 8.0, "spin": 0.25}})
    } else {
        let is_free = |n: &usize| view["board"][n / 3].as_str().unwrap().as_bytes()[n % 3] == b'.';
        let free: Vec<_> = (0..9).filter(is_free).collect();
        let square = free[rng.random_range(0..free.len())];
        json!({"row": square / 3, "col": square % 3})
    }
}

impl Troupe {
    /// Each room has two players and a spectator, who begin at different addresses if there are any.
    pub async fn assemble(addresses: Vec<String>, rng: &mut Rng) -> Self {
        rlimit::increase_nofile_limit(8192).unwrap();
        let seen = (0..ROOMS).map(|_| AtomicU64::new(0)).collect();
        let (acknowledged, curtain) = Default::default();
        let stage = Arc::new(Stage { addresses, seen, acknowledged, curtain });
        let (mut actors, mut codes) = (JoinSet::new(), Vec::new());
        let gather = async |room: usize| {
            let address = |n: usize| &stage.addresses[(room + n) % stage.addresses.len()];
            let greet = |n| Peer::greeted(address(n), json!({"name": format!("{room}.{n}")}));
            let (mut ada, mut bob, mut cy) = tokio::join!(greet(0), greet(1), greet(2));
            ada.ok(create(room)).await;
            bob.enter("join", &ada).await;
            cy.enter("watch", &ada).await;
            [(ada, Some(0)), (bob, Some(1)), (cy, None)]
        };
        for (room, cast) in join_all((0..ROOMS).map(gather)).await.into_iter().enumerate() {
            codes.push(cast[0].0.entered["room"].clone());
            for (peer, seat) in cast {
                let actor = Actor::new(stage.clone(), room, seat, &peer, Rng::from_rng(rng));
                actors.spawn(actor.perform(peer));
            }
        }
        Self { stage, actors, codes }
    }

    /// Waits until this many more moves have been acknowledged.
    pub async fn moves(&mut self, more: u64) {
        let goal = *self.stage.acknowledged.borrow() + more;
        self.until("more moves", |_, moves| moves >= goal).await;
    }

    /// Waits until every room has moved on, by more than can have been on its way already.
    pub async fn all_rooms_move(&mut self) {
        let before: Vec<_> = self.stage.seen.iter().map(|seq| seq.load(SeqCst)).collect();
        let has_moved = |(seen, before): (&AtomicU64, &u64)| seen.load(SeqCst) > before + 3;
        self.until("every room to move", |stage, _| stage.seen.iter().zip(&before).all(has_moved))
            .await;
    }

    async fn until(&mut self, what: &str, is_so: impl Fn(&Stage, u64) -> bool) {
        let mut moves = self.stage.acknowledged.subscribe();
        tokio::select! {
            _ = soon(what, moves.wait_for(|&moves| is_so(&self.stage, moves))) => {}
            Some(Err(fault)) = self.actors.join_next() => panic!("{fault}"),
        }
    }

    /// Stops play and ends every match. Then it compares what each client was told with the rows
    /// of the store's `events`, and with the history that the server gives.
    pub async fn check(mut self, server: &Server, rows: impl AsyncFnOnce() -> Vec<Row>) {
        self.all_rooms_move().await;
        self.stage.curtain.cancel();
        let told = soon("the last replies", self.actors.join_all()).await;
        for room in self.codes {
            assert_eq!(server.as_host(json!({"type": "close", "room": room})).await.status, 200);
        }
        checker::check(&told, &rows().await, server).await;
    }
}
