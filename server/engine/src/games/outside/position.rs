//! One state of an outside game, and what its rules say of it. All but [`guarded`] run the author's
//! code, and panic at a mistake in it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use serde_json::json;

use super::{Chance, Illegal, Outcome, Rules};
use crate::games::ViewPart;

/// A view and a scene may each have this many bytes of JSON.
const MOST_BYTES: usize = 64 * 1024;

/// Runs an author's code, and gives `None` if it panics. That code works on copies, so no state is left
/// half changed.
pub fn guarded<R: Rules, T>(code: impl FnOnce() -> T) -> Option<T> {
    let result = catch_unwind(AssertUnwindSafe(code)).ok();
    if result.is_none() {
        tracing::error!(game = R::NAME, "a game's own code has panicked");
    }
    result
}

/// What one viewer is sent: the view, and an object with the field `scene`.
#[derive(Clone)]
pub struct Shown {
    pub view: ViewPart,
    pub scene: ViewPart,
}

pub struct Position<R> {
    pub state: R,
    pub seats: usize,
    pub to_move: Vec<usize>,
    /// Once the match is over: how, and each seat's rank.
    pub outcome: Option<(Outcome, Vec<u32>)>,
    /// What each seat is shown, and then a spectator. A match that is loaded draws only its last state.
    shown: Vec<OnceLock<Shown>>,
}

impl<R: Rules> Position<R> {
    pub fn of(state: R, seats: usize) -> Self {
        let outcome = state.outcome().map(|outcome| (outcome.clone(), outcome.ranks(seats)));
        let mut to_move = if outcome.is_none() { state.to_move() } else { Vec::new() };
        to_move.sort_unstable();
        to_move.dedup();
        assert!(
            outcome.is_some() || !to_move.is_empty(),
            "nobody is on move, and there is no outcome"
        );
        assert!(to_move.last() < Some(&seats), "a seat that is on move is not in the match");
        Self { state, seats, to_move, outcome, shown: vec![OnceLock::new(); seats + 1] }
    }

    pub fn after(
        &self,
        seat: usize,
        action: R::Action,
        chance: &mut Chance,
    ) -> Result<Self, Illegal> {
        let mut state = self.state.clone();
        state.play(seat, action, chance)?;
        Ok(Self::of(state, self.seats))
    }

    pub fn without(&self, seat: usize, chance: &mut Chance) -> Self {
        let mut state = self.state.clone();
        state.resign(seat, chance);
        Self::of(state, self.seats)
    }

    /// Draws it for every viewer, so that a state that cannot be shown is never stored.
    pub fn drawn(self) -> Self {
        for seat in (0..self.seats).map(Some).chain([None]) {
            self.shown(seat, true);
        }
        self
    }

    /// A seat that is on move cannot act once it has forfeited, or the match has ended early.
    pub fn shown(&self, seat: Option<usize>, may_act: bool) -> Shown {
        let is_on_move = seat.is_some_and(|seat| self.to_move.contains(&seat));
        if is_on_move && !may_act {
            return self.draw(seat, false);
        }
        self.shown[seat.unwrap_or(self.seats)].get_or_init(|| self.draw(seat, is_on_move)).clone()
    }

    fn draw(&self, seat: Option<usize>, may_act: bool) -> Shown {
        let view = self.state.view(seat);
        let scene = R::scene(&view, seat).into_wire(self.seats, may_act);
        let [view, scene] =
            [json!({ "custom": view }), json!({ "scene": scene })].map(|it| it.to_string());
        assert!(view.len().max(scene.len()) <= MOST_BYTES, "a view or a scene is over 64 KiB");
        Shown { view: view.into(), scene: scene.into() }
    }
}
