//! Tournaments over the wire. Their rules are tested in the engine, and kills in `reliability`.

mod evening;
mod heats;
mod host;
mod rounds;

use serde_json::{Value, json};
use turnhall_tests::{Launch, Peer, Server};

use crate::play::play_squares;
use crate::requests::*;

/// A tournament's owner, who does not play, and its entrants in the order of entry.
struct Hall {
    server: Server,
    host: Peer,
    players: Vec<Peer>,
}

fn launch() -> Launch {
    Launch::unlimited().timeout_ms("TOURNAMENT_UPDATE", 20)
}

fn swiss() -> Value {
    tournament("tic-tac-toe", "swiss")
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// These fields of each item of a list.
fn fields(list: &Value, names: &[&str]) -> Value {
    items(list)
        .iter()
        .map(|item| Value::from_iter(names.iter().map(|name| item[name].clone())))
        .collect()
}

impl Hall {
    async fn open(create: Value, entrants: usize) -> Self {
        Self::open_on(launch().two_letter_words().start().await, create, entrants).await
    }

    async fn open_on(server: Server, create: Value, entrants: usize) -> Self {
        let mut host = server.player("Host").await;
        host.ok(create).await;
        let mut hall = Self { server, host, players: Vec::new() };
        for _ in 0..entrants {
            hall.enter().await;
        }
        hall
    }

    /// Entrants are called P0, P1 and so on, and are sent patches.
    async fn enter(&mut self) {
        let hello = json!({"name": format!("P{}", self.players.len()), "patches": true});
        let mut player = Peer::greeted(&self.server.address, hello).await;
        player.ok(about("join", &self.host.tournament)).await;
        self.players.push(player);
    }

    async fn started(create: Value, entrants: usize) -> Self {
        let mut hall = Self::open(create, entrants).await;
        hall.start().await;
        hall
    }

    async fn start(&mut self) {
        self.order(json!({"do": "start"})).await;
        self.round(1).await;
    }

    async fn order(&mut self, order: Value) {
        self.host.ok(direct(&self.host.tournament, order)).await;
    }

    async fn refuses(&mut self, code: &str, order: Value) -> String {
        self.host.refused(code, direct(&self.host.tournament, order)).await
    }

    /// Waits for a round, and gives its pairings.
    async fn round(&mut self, round: usize) -> Vec<Value> {
        items(&self.host.until_tournament(|it| it["round"] == round).await["pairings"]).into()
    }

    async fn finished(&mut self) -> Value {
        self.host.until_tournament(|it| it["phase"] == "finished").await.clone()
    }

    async fn record(&self) -> Value {
        self.server
            .json(&format!("/api/tournaments/{}", self.host.tournament["code"].as_str().unwrap()))
            .await
    }

    fn id(&self, player: usize) -> Value {
        self.players[player].welcome["player"].clone()
    }

    /// Which players a pairing has, in the order of their seats.
    fn seats(&self, pairing: &Value) -> Vec<usize> {
        let number = |id: &Value| (0..self.players.len()).find(|&it| self.id(it) == *id).unwrap();
        items(&pairing["entrants"]).iter().map(number).collect()
    }

    /// Takes a player to the room that they are told of.
    async fn go(&mut self, player: usize, pairing: &Value) {
        let player = &mut self.players[player];
        player.until_tournament(|it| it["your_room"] == pairing["room"]).await;
        player.ok(json!({"type": "join", "room": pairing["room"]})).await;
    }

    async fn gather(&mut self, pairing: &Value) -> Vec<usize> {
        let seats = self.seats(pairing);
        for &player in &seats {
            self.go(player, pairing).await;
        }
        seats
    }

    /// Plays a pairing's one match of tic-tac-toe, which the earlier entrant wins.
    async fn play(&mut self, pairing: &Value) {
        if let [first, second] = self.gather(pairing).await[..] {
            let squares: &[u8] =
                if first < second { &[0, 3, 1, 4, 2] } else { &[0, 3, 1, 4, 8, 5] };
            play_squares(self.players.get_disjoint_mut([first, second]).unwrap(), squares).await;
        }
    }

    async fn play_round(&mut self, round: usize) {
        for pairing in self.round(round).await.iter().filter(|it| it["room"].is_string()) {
            self.play(pairing).await;
        }
    }

    /// Gives a pairing to its earlier entrant, as the owner.
    async fn settle(&mut self, pairing: &Value) {
        let places = if self.seats(pairing).is_sorted() { [1, 2] } else { [2, 1] };
        self.order(json!({"do": "set_result", "pairing": pairing["id"], "places": places})).await;
    }

    async fn settle_round(&mut self, round: usize) {
        for pairing in self.round(round).await.iter().filter(|it| it["room"].is_string()) {
            self.settle(pairing).await;
        }
    }
}
