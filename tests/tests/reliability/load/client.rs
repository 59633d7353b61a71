//! One client, which comes back and repeats its request until it has an answer.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use turnhall_tests::{Route, Stream};

use super::*;

const RETRY_AFTER: Duration = Duration::from_millis(50);
const LONGEST_THOUGHT_MS: u64 = 60;

type Socket = WebSocketStream<Box<dyn Stream>>;

/// All that one client was told.
#[derive(Default)]
pub struct Told {
    pub player: String,
    /// The action of each turn that was answered `ok`.
    pub acknowledged: BTreeMap<u64, Value>,
    /// By match and `seq`, a digest of the position.
    pub positions: BTreeMap<(String, u64), u64>,
    /// The places in each match that it saw end.
    pub results: BTreeMap<String, Value>,
    /// How often it sent a move again, and how often that move had counted already.
    pub repeats: (usize, usize),
}

pub struct Actor {
    stage: Arc<Stage>,
    room: usize,
    seat: Option<usize>,
    hello: Value,
    entry: Value,
    state: Value,
    /// The request that has had no final answer.
    pending: Option<Value>,
    told: Told,
    rng: Rng,
}

/// What every viewer of a state must agree on.
pub fn digest(room: &Value) -> u64 {
    let mut view = room["view"].as_object().unwrap().clone();
    view.retain(|field, _| !["letters", "words", "running_total"].contains(&&**field));
    let turns = room["to_move"].as_array().unwrap().iter().map(|it| (&it["seat"], &it["turn"]));
    let mut hasher = DefaultHasher::new();
    (view, Vec::from_iter(turns), &room["outcome"]).hash(&mut hasher);
    hasher.finish()
}

impl Actor {
    pub fn new(stage: Arc<Stage>, room: usize, seat: Option<usize>, peer: &Peer, rng: Rng) -> Self {
        let (welcome, entered) = (&peer.welcome, &peer.entered);
        let how = if seat.is_some() { "join" } else { "watch" };
        Self {
            stage,
            room,
            seat,
            hello: json!({"type": "hello", "protocol": 1, "token": welcome["token"]}),
            entry: json!({"type": how, "room": entered["room"], "room_id": entered["room_id"]}),
            state: peer.room.clone(),
            pending: None,
            told: Told { player: welcome["player"].as_str().unwrap().into(), ..Told::default() },
            rng,
        }
    }

    pub async fn perform(mut self, peer: Peer) -> Told {
        let mut socket = Some(peer.socket);
        loop {
            if let Some(socket) = &mut socket
                && self.play(socket).await.is_some()
            {
                return self.told;
            }
            drop(socket);
            sleep(RETRY_AFTER).await;
            socket = self.come_back().await;
        }
    }

    async fn come_back(&mut self) -> Option<Socket> {
        let address = self.stage.addresses.choose(&mut self.rng).unwrap();
        let stream = Route::to(address).open().await.ok()?;
        let (mut socket, _) =
            client_async_with_config(format!("ws://{address}/ws"), stream, Some(Peer::config()))
                .await
                .ok()?;
        let known = self.stage.seen[self.room].load(SeqCst);
        for request in [self.hello.clone(), self.entry.clone()] {
            self.ask(&mut socket, request).await?.then_some(())?;
        }
        let shown = self.state["seq"].as_u64().unwrap();
        assert!(shown >= known, "shown seq {shown} on entering, after someone saw {known}");
        Some(socket)
    }

    /// Plays until the curtain, or gives `None` when the link breaks.
    async fn play(&mut self, socket: &mut Socket) -> Option<()> {
        loop {
            if let Some(request) = self.pending.clone() {
                if request["type"] == "play" {
                    self.told.repeats.0 += 1;
                    self.told.repeats.1 += usize::from(self.own_turn() != Some(&request["turn"]));
                }
                self.send_pending(socket).await?;
            } else if self.stage.curtain.is_cancelled() {
                return Some(());
            } else if self.stage.addresses.len() > 1 && self.rng.random_ratio(1, 200) {
                // Or a node that has been restarted would have no clients.
                return None;
            } else if let Some(request) = self.next_request() {
                self.pending = Some(request);
                sleep(Duration::from_millis(self.rng.random_range(0..LONGEST_THOUGHT_MS))).await;
                self.send_pending(socket).await?;
            } else {
                let curtain = self.stage.curtain.clone();
                curtain
                    .run_until_cancelled(self.hear(socket))
                    .await
                    .unwrap_or(Some(Value::Null))?;
            }
        }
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
        Some(json!({"type": "play", "turn": turn, "action": action(state, seat, &mut self.rng)}))
    }

    async fn send_pending(&mut self, socket: &mut Socket) -> Option<()> {
        if !self.ask(socket, self.pending.clone()?).await? {
            sleep(RETRY_AFTER).await;
        } else if let Some(play) = self.pending.take().filter(|it| it["type"] == "play") {
            let turn = play["turn"].as_u64().unwrap();
            let earlier = self.told.acknowledged.insert(turn, play["action"].clone());
            assert_eq!(earlier, None, "turn {turn} was acknowledged, and then was open again");
            self.stage.acknowledged.send_modify(|moves| *moves += 1);
        }
        Some(())
    }

    /// Whether it was granted. Every request is legal, so the only refusal is `unavailable`.
    async fn ask(&mut self, socket: &mut Socket, mut request: Value) -> Option<bool> {
        request["id"] = json!(1);
        socket.send(Message::text(request.to_string())).await.ok()?;
        loop {
            let reply = self.hear(socket).await?;
            if reply["id"] == 1 {
                let is_granted = reply["type"] != "error";
                assert!(is_granted || reply["code"] == "unavailable", "{request} got {reply}");
                return Some(is_granted);
            }
        }
    }

    async fn hear(&mut self, socket: &mut Socket) -> Option<Value> {
        let Message::Text(text) = socket.next().await?.ok()? else { return Some(Value::Null) };
        let message: Value = serde_json::from_str(&text).unwrap();
        if message["type"] != "room" {
            return Some(message);
        }
        let (seq, last) = (message["seq"].as_u64().unwrap(), self.state["seq"].as_u64().unwrap());
        assert!(seq >= last, "shown seq {seq} after {last}");
        self.stage.seen[self.room].fetch_max(seq, SeqCst);
        if let Some(id) = message["match"].as_str() {
            let position = *self.told.positions.entry((id.into(), seq)).or_insert(digest(&message));
            assert_eq!(position, digest(&message), "shown two positions as seq {seq}");
            let places = message["outcome"].get("places");
            self.told.results.extend(places.map(|places| (id.into(), places.clone())));
        }
        self.state = message;
        Some(Value::Null)
    }
}
