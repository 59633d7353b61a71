//! A hundred rooms of every game, whose clients play on through any fault and record all that they
//! are told, so that it can be checked against the store.

mod checker;
mod client;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use futures_util::future::join_all;
use rand::RngExt;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use self::checker::Row;
use self::client::{Client, Observed};
use super::*;

const ROOMS: usize = 100;

pub struct Load {
    shared: Arc<Shared>,
    clients: JoinSet<Observed>,
    codes: Vec<Value>,
}

/// What the clients share.
struct Shared {
    addresses: Vec<String>,
    /// For each room, the highest `seq` that anyone has seen.
    seen: Vec<AtomicU64>,
    acknowledged: watch::Sender<u64>,
    /// For each room, the `seq` beyond which it plays slowly. While this is empty, none does.
    slow_after: watch::Sender<Vec<u64>>,
    stop: CancellationToken,
}

/// The request for a room for two, of each game in turn.
pub fn create_nth(number: usize) -> Value {
    let game = |name| json!({"type": "create", "game": name, "turn_seconds": 3600});
    [game("tic-tac-toe"), game("words"), game("bowling"), scorekeeper(2)][number % 4].take()
}

/// A legal action for a seat that is on move. In words it needs the list of two-letter words.
pub fn legal_action(room: &Value, seat: usize, rng: &mut Rng) -> Value {
    let view = &room["view"];
    if let Some(letters) = view["letters"].as_str() {
        let word = letters.get(..2).filter(|_| rng.random_ratio(3, 4));
        word.map_or(json!({"done": true}), |word| json!({"word": word}))
    } else if let Some(scene) = room["scene"].as_array() {
        let cells = scene.iter().filter_map(|part| part["cells"].as_array()).flatten();
        let actions = Vec::from_iter(cells.filter_map(|cell| cell.get("action")));
        actions[rng.random_range(0..actions.len())].clone()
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

impl Load {
    /// Each room has two players and a spectator, who begin at different addresses if there are any.
    pub async fn start(addresses: Vec<String>, rng: &mut Rng) -> Self {
        rlimit::increase_nofile_limit(8192).unwrap();
        let seen = (0..ROOMS).map(|_| AtomicU64::new(0)).collect();
        let (acknowledged, slow_after, stop) = Default::default();
        let shared = Arc::new(Shared { addresses, seen, acknowledged, slow_after, stop });
        let (mut clients, mut codes) = (JoinSet::new(), Vec::new());
        let seat_room = async |room: usize| {
            let address = |n: usize| &shared.addresses[(room + n) % shared.addresses.len()];
            let greet = |n| Peer::greeted(address(n), json!({"name": format!("{room}.{n}")}));
            let (mut ada, mut bob, mut cy) = tokio::join!(greet(0), greet(1), greet(2));
            ada.ok(create_nth(room)).await;
            bob.enter("join", &ada).await;
            cy.enter("watch", &ada).await;
            [(ada, Some(0)), (bob, Some(1)), (cy, None)]
        };
        for (room, members) in join_all((0..ROOMS).map(seat_room)).await.into_iter().enumerate() {
            codes.push(members[0].0.entered["room"].clone());
            for (peer, seat) in members {
                let client = Client::new(shared.clone(), room, seat, &peer, Rng::from_rng(rng));
                clients.spawn(client.run(peer));
            }
        }
        Self { shared, clients, codes }
    }

    /// Waits until this many more moves have been acknowledged.
    pub async fn moves(&mut self, more: u64) {
        let goal = *self.shared.acknowledged.borrow() + more;
        self.until("more moves", |_, moves| moves >= goal).await;
    }

    /// Waits until every room has moved on. Afterwards all play at full pace.
    pub async fn all_rooms_move(&mut self) {
        let goals = self.slow_down();
        let has_moved = |(seen, goal): (&AtomicU64, &u64)| seen.load(SeqCst) > *goal;
        self.until("every room to move", |it, _| it.seen.iter().zip(&goals).all(has_moved)).await;
        self.shared.slow_after.send_replace(Vec::new());
    }

    /// Slows each room once it has moved on by more than can have been on its way already, and
    /// gives the `seq` at which that is so. Otherwise the rooms that a fault has spared would use
    /// every core for as long as it lasts. The long run sets `FAULTS`, and never slows down.
    pub fn slow_down(&self) -> Vec<u64> {
        let goals: Vec<_> = self.shared.seen.iter().map(|seq| seq.load(SeqCst) + 3).collect();
        if std::env::var_os("FAULTS").is_none() {
            self.shared.slow_after.send_replace(goals.clone());
        }
        goals
    }

    async fn until(&mut self, what: &str, condition: impl Fn(&Shared, u64) -> bool) {
        let mut moves = self.shared.acknowledged.subscribe();
        tokio::select! {
            _ = soon(what, moves.wait_for(|&moves| condition(&self.shared, moves))) => {}
            Some(Err(fault)) = self.clients.join_next() => panic!("{fault}"),
        }
    }

    /// Stops play and ends every match. Then it compares what each client was told with the rows
    /// of the store's `events`, and with the history that the server gives.
    pub async fn check(mut self, server: &Server, rows: impl AsyncFnOnce() -> Vec<Row>) {
        self.all_rooms_move().await;
        self.shared.stop.cancel();
        let observed = soon("the last replies", self.clients.join_all()).await;
        for room in self.codes {
            assert_eq!(server.as_host(json!({"type": "close", "room": room})).await.status, 200);
        }
        checker::check(&observed, &rows().await, server).await;
    }
}
