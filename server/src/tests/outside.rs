//! An outside game whose code panics, on a running server.

use super::*;
use crate::game::*;

/// It cannot start with three, and its one move panics unless it is 1.
#[derive(Clone)]
struct Brittle(bool);

#[rustfmt::skip]
impl Rules for Brittle {
    const NAME: &str = "brittle";
    const TITLE: &str = "Brittle";
    const SEATS: RangeInclusive<usize> = 2..=3;
    type Action = u8;
    type View = bool;

    fn start(setup: &Setup, _: &mut Chance) -> Self { assert_eq!(setup.seats(), 2); Self(false) }
    fn to_move(&self) -> Vec<usize> { vec![0] }
    fn play(&mut self, _: usize, action: u8, _: &mut Chance) -> Result<(), Illegal> { self.0 = true; assert_eq!(action, 1); Ok(()) }
    fn view(&self, _: Option<usize>) -> bool { self.0 }
    fn scene(_: &bool, _: Option<usize>) -> Scene<u8> { Scene::new() }
    fn outcome(&self) -> Option<Outcome> { self.0.then(|| Outcome::winner(0)) }
}

#[tokio::test]
async fn a_panic_refuses_one_request_and_leaves_the_room_as_it_was_stored() {
    let data = TempDir::new().unwrap();
    let listen = Some(([127, 0, 0, 1], 0).into());
    let config =
        Config { listen, data: Some(data.path().into()), no_announce: true, ..Config::default() };
    let server = Server::start_with(config, Catalogue::empty().with::<Brittle>()).await.unwrap();
    let address = server.address().to_string();
    tokio::spawn(server.serve_until(std::future::pending()));
    let player = async |name| Peer::greeted(&address, json!({"name": name})).await;
    let (mut ada, mut bob, mut cy) = tokio::join!(player("Ada"), player("Bob"), player("Cy"));

    ada.refused("bad_request", json!({"type": "create", "game": "words"})).await;
    ada.ok(json!({"type": "create", "game": "brittle", "seats": 3})).await;
    bob.enter("join", &ada).await;
    let why = cy.refused("not_allowed", json!({"type": "join", "room": ada.entered["room"]})).await;
    assert!(why.starts_with("Brittle has a fault, so the match cannot start."), "{why}");
    ada.ok(json!({"type": "start"})).await;
    assert_eq!(ada.room["seats"].as_array().unwrap().len(), 2);

    ada.refused("illegal_action", json!({"type": "play", "turn": 1, "action": 2})).await;
    assert_eq!(ada.room["view"], json!({"custom": false}));
    ada.play(0, json!(1)).await;
    bob.until(|room| room["outcome"]["places"] == json!([1, 2])).await;
}
