//! Bowling bots. They choose a throw as a person would, and the lane treats it like any other.

use turnhall_protocol::Level;
use turnhall_protocol::bowling::{Pins, Throw, View};

use super::lane::{self, Oil, aim};
use crate::Rng;

/// This goes straight at the pocket, so it needs no reading of the oil.
const BEGINNERS_LINE: Throw = Throw::new(18.0, 18.0, 6.5, 0.0);

pub fn throw(view: &View, level: Level, rng: &mut Rng) -> Option<Throw> {
    let lane = view.lane.as_ref()?;
    let oil = Oil { length: lane.oil_length, levels: lane.oil.clone() };
    let mut throw = match (view.standing?, level) {
        (Pins::ALL, Level::Easy) => BEGINNERS_LINE,
        (Pins::ALL, _) => aim::at_pocket(&oil),
        (leave, _) => aim::at_spare(leave, &oil),
    };
    // This is the standard deviation of the bot's aim, in boards at the arrows.
    let misjudgement = match level {
        Level::Easy => 2.0,
        Level::Medium => 0.85,
        Level::Hard => 0.2,
    };
    throw.target = lane::varied(throw.target, misjudgement, Throw::BOARDS, rng);
    Some(throw)
}
