//! One client of the load, which reconnects and repeats its request until it has an answer.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use turnhall_tests::{Route, Stream};

use super::*;

const RETRY_AFTER: Duration = Duration::from_millis(50);
const MAX_THINK_TIME_MS: u64 = 60;
const SLOW_RETRY_AFTER: Duration = Duration::from_millis(400);
const SLOW_THINK_TIME: Duration = Duration::from_secs(2);

type Socket = WebSocketStream<Box<dyn Stream>>;

/// All that one client was told.
#[derive(Default)]
pub struct Observed {
    pub player: String,
    /// The action of each turn that was answered `ok`.
    pub acknowledged: BTreeMap<u64, Value>,
    /// The digest of each position that it was shown, by match and `seq`.
    pub positions: BTreeMap<(String, u64), u64>,
    /// The places in each match that it saw end.
    pub results: BTreeMap<String, Value>,
    /// How often it sent a move again, and how often that move had counted already.
    pub repeats: (usize, usize),
}

pub struct Client {
    shared: Arc<Shared>,
    room: usize,
    seat: Option<usize>,
    hello: Value,
    entry: Value,
    state: Value,
    /// The request that has had no final answer.
    pending: Option<Value>,
    observed: Observed,
    rng: Rng,
}

/// A hash of the parts of a state that every viewer must agree on.
pub fn digest(room: &Value) -> u64 {
    let view = room["view"].as_object().unwrap().iter();
    let secrets = ["letters", "words", "running_total", "spelled"];
    let view = view.filter(|(field, _)| !secrets.contains(&&***field));
    let turns = room["to_move"].as_array().unwrap().iter().map(|it| (&it["seat"], &it["turn"]));
    let mut hasher = DefaultHasher::new();
    (Vec::from_iter(view), Vec::from_iter(turns), &room["outcome"]).hash(&mut hasher);
    hasher.finish()
}

impl Client {
    pub fn new(
        shared: Arc<Shared>,
        room: usize,
        seat: Option<usize>,
        peer: &Peer,
        rng: Rng,
    ) -> Self {
        let (welcome, entered) = (&peer.welcome, &peer.entered);
        let how = if seat.is_some() { "join" } else { "watch" };
        Self {
            shared,
            room,
            seat,
            hello: json!({"type": "hello", "protocol": 1, "token": welcome["token"]}),
            entry: json!({"type": how, "room": entered["room"], "room_id": entered["room_id"]}),
            state: peer.room.clone(),
            pending: None,
            observed: Observed {
                player: welcome["player"].as_str().unwrap().into(),
                ..Observed::default()
            },
            rng,
        }
    }

    pub async fn run(mut self, peer: Peer) -> Observed {
        let mut socket = Some(peer.socket);
        loop {
            if let Some(socket) = &mut socket
                && self.play(socket).await.is_some()
            {
                return self.observed;
            }
            drop(socket);
            self.pause_before_retry().await;
            socket = self.reconnect().await;
        }
    }

    async fn reconnect(&mut self) -> Option<Socket> {
        let address = self.shared.addresses.choose(&mut self.rng).unwrap();
        let stream = Route::to(address).open().await.ok()?;
        let (mut socket, _) =
            client_async_with_config(format!("ws://{address}/ws"), stream, Some(Peer::config()))
                .await
                .ok()?;
        let known = self.shared.seen[self.room].load(SeqCst);
        for request in [self.hello.clone(), self.entry.clone()] {
            self.ask(&mut socket, request).await?.then_some(())?;
        }
        let shown = self.state["seq"].as_u64().unwrap();
        assert!(shown >= known, "shown seq {shown} on entering, after someone saw {known}");
        Some(socket)
    }

    /// Plays until the load is stopped, or gives `None` when the link breaks.
    async fn play(&mut self, socket: &mut Socket) -> Option<()> {
        loop {
            if let Some(request) = self.pending.clone() {
                if request["type"] == "play" {
                    self.observed.repeats.0 += 1;
                    self.observed.repeats.1 +=
                        usize::from(self.own_turn() != Some(&request["turn"]));
                }
                self.send_pending(socket).await?;
            } else if self.shared.stop.is_cancelled() {
                return Some(());
            } else if self.shared.addresses.len() > 1 && self.rng.random_ratio(1, 200) {
                // Clients change nodes now and then, or a restarted node would have none.
                return None;
            } else if let Some(request) = self.next_request() {
                self.pending = Some(request);
                self.think().await;
                self.send_pending(socket).await?;
            } else {
                let stop = self.shared.stop.clone();
                stop.run_until_cancelled(self.receive(socket))
                    .await
                    .unwrap_or(Some(Value::Null))?;
            }
        }
    }

    async fn pause_before_retry(&self) {
        let is_slowed = !self.shared.slow_after.borrow().is_empty();
        sleep(if is_slowed { SLOW_RETRY_AFTER } else { RETRY_AFTER }).await;
    }

    async fn think(&mut self) {
        let seq = self.shared.seen[self.room].load(SeqCst);
        let mut slow_after = self.shared.slow_after.subscribe();
        let full_pace = slow_after.wait_for(|all| all.get(self.room).is_none_or(|&it| seq <= it));
        drop(timeout(SLOW_THINK_TIME, full_pace).await);
        sleep(Duration::from_millis(self.rng.random_range(0..MAX_THINK_TIME_MS))).await;
    }

    fn own_turn(&self) -> Option<&Value> {
        let open = self.state["to_move"].as_array()?;
        open.iter().find(|open| open["seat"] == json!(self.seat)).map(|open| &open["turn"])
    }

    fn next_request(&mut self) -> Option<Value> {
        let (seat, state) = (self.seat?, &self.state);
        if state["phase"] == "finished" && state["seats"][seat]["rematch"] != true {
            return Some(json!({"type": "rematch", "match": state["match"]}));
        }
        let turn = self.own_turn()?.clone();
        Some(
            json!({"type": "play", "turn": turn, "action": legal_action(state, seat, &mut self.rng)}),
        )
    }

    async fn send_pending(&mut self, socket: &mut Socket) -> Option<()> {
        if !self.ask(socket, self.pending.clone()?).await? {
            self.pause_before_retry().await;
        } else if let Some(play) = self.pending.take().filter(|it| it["type"] == "play") {
            let turn = play["turn"].as_u64().unwrap();
            let earlier = self.observed.acknowledged.insert(turn, play["action"].clone());
            assert_eq!(earlier, None, "turn {turn} was acknowledged, and then was open again");
            self.shared.acknowledged.send_modify(|moves| *moves += 1);
        }
        Some(())
    }

    /// Tells whether a request was granted. Every request is legal, so the only refusal is `unavailable`.
    async fn ask(&mut self, socket: &mut Socket, mut request: Value) -> Option<bool> {
        request["id"] = json!(1);
        socket.send(Message::text(request.to_string())).await.ok()?;
        loop {
            let reply = self.receive(socket).await?;
            if reply["id"] == 1 {
                let is_granted = reply["type"] != "error";
                assert!(is_granted || reply["code"] == "unavailable", "{request} got {reply}");
                return Some(is_granted);
            }
        }
    }

    async fn receive(&mut self, socket: &mut Socket) -> Option<Value> {
        let Message::Text(text) = socket.next().await?.ok()? else { return Some(Value::Null) };
        let message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] != "room" {
            return Some(message);
        }
        let (seq, last) = (message["seq"].as_u64().unwrap(), self.state["seq"].as_u64().unwrap());
        assert!(seq >= last, "shown seq {seq} after {last}");
        self.shared.seen[self.room].fetch_max(seq, SeqCst);
        if let Some(id) = message["match"].as_str() {
            let position = digest(&message);
            let first = *self.observed.positions.entry((id.into(), seq)).or_insert(position);
            assert_eq!(first, position, "shown two positions as seq {seq}");
            let places = message["outcome"].get("places");
            self.observed.results.extend(places.map(|places| (id.into(), places.clone())));
        }
        self.state = message;
        Some(Value::Null)
    }
}
