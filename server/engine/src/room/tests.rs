//! A room with a faulty game, which the public catalogue cannot hold.

use std::sync::Arc;

use rand::SeedableRng;
use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Create, Level, Phase, View, build};

use crate::games::{Configured, Game, Lineup, Mover, RoomRules, Timeout, Viewer};
use crate::{Catalogue, Context, Damaged, Id, Presence, Rng, Room, Time};

/// A faulty game, which always has another event due.
#[derive(Debug)]
struct Endless;

#[rustfmt::skip]
impl Game for Endless {
    const NAME: &str = "endless";
    const QUICK_SECONDS: u32 = 1;
    const BOT_PAUSE_MS: Time = 0;
    const ACTION_HINT: &str = "";
    type Resources = ();
    type Options = serde_json::Value;
    type Action = u8;
    type View = View;
    type Setup = u8;
    type Event = u8;

    fn advance(&self, (): &(), _: &mut Rng) -> Option<u8> { Some(0) }
    fn rules(_: &Self::Options) -> Result<RoomRules, String> { Ok(RoomRules::new(&Self::info())) }
    fn info() -> GameInfo { build!(GameInfo { seats: [1, 1] }) }
    fn set_up(_: &Self::Options, _: &Lineup, _: Option<&Self>, _: &mut Rng) -> u8 { 0 }
    fn start(_: u8, _: usize) -> Result<Self, Damaged> { Ok(Self) }
    fn to_move(&self) -> Vec<usize> { Vec::new() }
    fn judge(&self, _: Mover, _: &u8, (): &(), _: &mut Rng) -> Result<u8, String> { Ok(0) }
    fn time_out(&self, _: Mover) -> Timeout<u8> { Timeout { event: None, forfeits: true } }
    fn apply(&mut self, _: u8) -> Result<(), Damaged> { Ok(()) }
    fn resign(&mut self, _: usize) {}
    fn view(&self, _: Viewer) -> View { View::Unknown(0.into()) }
    fn scores(&self) -> Option<Vec<u32>> { None }
    fn bot(_: &View, _: usize, _: Level, (): &(), _: &mut Rng) -> u8 { 0 }
}

#[test]
fn a_match_whose_events_never_stop_is_abandoned() {
    let games = Catalogue { games: vec![Arc::new(Configured::<Endless>(()))] };
    let (rng, presence) = (&mut Rng::seed_from_u64(1), Presence::new(0));
    let create = build!(Create { game: "endless".into(), seats: Some(1) });
    let (ada, context) = (Id::new(0, rng), &mut Context::new(0, &presence, rng));
    let (room, change) = Room::open(&games, ada, &create, false, "B".into(), context).unwrap();
    assert_eq!((room.phase(), change.entries.len()), (Phase::Finished, 10_001));
}
