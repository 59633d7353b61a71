//! A client that knows nothing but WebSocket and JSON.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::{Route, Stream, WAIT_LIMIT, soon};

/// One connection to a server.
pub struct Peer {
    /// The socket, for tests that misuse it.
    pub socket: WebSocketStream<Box<dyn Stream>>,
    /// The `welcome` message.
    pub welcome: Value,
    /// The last `entered` message.
    pub entered: Value,
    /// The last `room` message.
    pub room: Value,
    /// The last `tournament` message.
    pub tournament: Value,
    /// Every message received, in order.
    pub received: Vec<Value>,
    route: Route,
    last_id: i64,
}

impl Peer {
    /// The socket's settings. The default buffer of 128 KiB is cleared for each read, which would
    /// be most of the work of a test with many connections.
    pub fn config() -> WebSocketConfig {
        WebSocketConfig::default().read_buffer_size(4096)
    }

    /// Connects without saying hello.
    pub async fn connect(address: &str) -> Self {
        Self::connect_by(&Route::to(address)).await
    }

    /// Connects by a route, without saying hello.
    pub async fn connect_by(route: &Route) -> Self {
        let stream = route.open().await.expect("the server accepts");
        let url = format!("ws://{}/ws", route.address).parse().expect("a URL");
        let mut request = ClientRequestBuilder::new(url);
        for (name, value) in &route.headers {
            request = request.with_header(*name, value);
        }
        let upgrade = client_async_with_config(request, stream, Some(Self::config()));
        let (socket, _) = soon("the upgrade", upgrade).await.expect("the server upgrades");
        let [welcome, entered, room, tournament] = Default::default();
        let (received, route) = (Vec::new(), route.clone());
        Self { socket, welcome, entered, room, tournament, received, route, last_id: 0 }
    }

    /// Connects, and says hello with these fields.
    pub async fn greeted(address: &str, hello: Value) -> Self {
        Self::greeted_by(&Route::to(address), hello).await
    }

    /// Connects by a route, and says hello with these fields.
    pub async fn greeted_by(route: &Route, mut hello: Value) -> Self {
        let mut peer = Self::connect_by(route).await;
        (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
        peer.ok(hello).await;
        peer
    }

    /// Another connection of the same player.
    pub async fn again(&self) -> Self {
        Self::greeted_by(&self.route, json!({"token": self.welcome["token"]})).await
    }

    /// Another connection of the same player, back in the same room.
    pub async fn back(&self) -> Self {
        let (mut peer, entered) = (self.again().await, &self.entered);
        peer.ok(json!({"type": "join", "room": entered["room"], "room_id": entered["room_id"]}))
            .await;
        peer
    }

    /// Sends `join` or `watch` for the room that another is in.
    pub async fn enter(&mut self, how: &str, with: &Self) -> Value {
        self.ok(json!({"type": how, "room": with.entered["room"]})).await
    }

    /// Sends a text frame.
    pub async fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).await.expect("the socket is open");
    }

    /// The next message.
    pub async fn next(&mut self) -> Value {
        let message: Value = match self.frame().await {
            Message::Text(text) => serde_json::from_str(&text).expect("the server sends JSON"),
            other => panic!("expected a message, not {other:?}"),
        };
        match message["type"].as_str() {
            Some("welcome") => self.welcome = message.clone(),
            Some("entered") => self.entered = message.clone(),
            Some("room") => self.room = message.clone(),
            Some("patch") => apply_patch(&mut self.room, &message["ops"]),
            Some("tournament") => self.tournament = message.clone(),
            Some("tournament_patch") => apply_patch(&mut self.tournament, &message["ops"]),
            _ => {}
        }
        self.received.push(message.clone());
        message
    }

    /// Reads until a message is as wanted, and gives it.
    pub async fn next_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await;
            if wanted(&message) {
                return message;
            }
        }
    }

    /// Reads until a message of this type comes, and gives it.
    pub async fn next_of_type(&mut self, kind: &str) -> Value {
        self.next_where(|message| message["type"] == kind).await
    }

    /// Sends a request, and gives its reply less the id.
    pub async fn ask(&mut self, mut request: Value) -> Value {
        self.last_id += 1;
        request["id"] = json!(self.last_id);
        self.send(&request.to_string()).await;
        loop {
            let mut message = self.next().await;
            if let Some(id) = message.as_object_mut().and_then(|fields| fields.remove("id")) {
                assert_eq!(id, request["id"], "a reply that nothing asked for: {message}");
                return message;
            }
        }
    }

    /// Sends a request that must not be refused.
    pub async fn ok(&mut self, request: Value) -> Value {
        let reply = self.ask(request.clone()).await;
        assert_ne!(reply["type"], "error", "{request} got {reply}");
        reply
    }

    /// Sends a request that must be refused with this code, and gives the sentence.
    pub async fn refused(&mut self, code: &str, request: Value) -> String {
        let reply = self.ask(request.clone()).await;
        assert_eq!(reply["code"], code, "{request} got {reply}");
        reply["message"].as_str().expect("a refusal has a message").to_owned()
    }

    /// Reads until the room's state is as wanted.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> &Value {
        while !wanted(&self.room) {
            self.next().await;
        }
        &self.room
    }

    /// Reads until the tournament's state is as wanted.
    pub async fn until_tournament(&mut self, wanted: impl Fn(&Value) -> bool) -> &Value {
        while !wanted(&self.tournament) {
            self.next().await;
        }
        &self.tournament
    }

    /// The first seat that is on move in a room's state, and which of these players holds it.
    pub fn mover<'a>(players: &'a mut [Self], room: &Value) -> Option<(u64, &'a mut Self)> {
        let seat = room["to_move"][0]["seat"].as_u64()?;
        let holder = &room["seats"][seat as usize]["player"];
        let mover = players.iter_mut().find(|player| player.welcome["player"] == *holder);
        Some((seat, mover.expect("one of them holds the seat")))
    }

    /// Waits until a seat is on move, and gives the request that would play this action for it.
    pub async fn request_for(&mut self, seat: u64, action: Value) -> Value {
        let turn = |room: &Value| {
            let open = room["to_move"].as_array()?.iter().find(|open| open["seat"] == seat)?;
            Some(open["turn"].clone())
        };
        let turn = turn(self.until(|room| turn(room).is_some()).await);
        json!({"type": "play", "turn": turn, "action": action})
    }

    /// Plays an action for a seat once it is on move, and gives the request that did it.
    pub async fn play(&mut self, seat: u64, action: Value) -> Value {
        let request = self.request_for(seat, action).await;
        self.ok(request.clone()).await;
        request
    }

    /// Reads until the server closes the connection, and gives the close code.
    pub async fn closed(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.frame().await {
                return frame.expect("a close has a code").code.into();
            }
        }
    }

    async fn frame(&mut self) -> Message {
        let frame = async {
            loop {
                match self.socket.next().await.expect("the socket is open").expect("a frame") {
                    Message::Ping(_) | Message::Pong(_) => {}
                    frame => return frame,
                }
            }
        };
        // `soon` would need the room's state as text for every frame, which is slow.
        let frame = tokio::time::timeout(WAIT_LIMIT, frame).await;
        frame.unwrap_or_else(|_| {
            panic!("gave up waiting for a message after {} and {}", self.room, self.tournament)
        })
    }
}

/// Applies the operations of RFC 6902, which must fit.
pub fn apply_patch(state: &mut Value, ops: &Value) {
    let ops: json_patch::Patch = serde_json::from_value(ops.clone()).expect("they are operations");
    json_patch::patch(state, &ops).expect("the patch fits");
}
