//! Hides each game's types behind JSON, so that a room can hold any game.
//!
//! A live match applies the same text that is stored, so it cannot differ from its replay.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde_json::Value;
use turnhall_protocol::catalogue::GameInfo;
use turnhall_protocol::{Level, View};

use super::{Feats, Game, Lineup, Mover, RoomRules, Scorer, Timeout, ViewPart, Viewer};
use crate::json::{Json, read_json};
use crate::{Damaged, Rng, Time};

/// Works out a bot's action.
pub(crate) type Thinker = Box<dyn FnOnce(&mut Rng) -> Value + Send>;

/// The part of a [`Game`] that needs no match.
pub(crate) trait AnyGame: Any + Debug + Send + Sync {
    fn name(&self) -> &'static str;
    fn info(&self) -> GameInfo;
    fn quick_seconds(&self) -> u32;
    fn bot_pause_ms(&self) -> Time;
    fn check_resources(&self, options: &Value) -> Result<(), String>;
    /// Checks options, and gives them back without unknown fields.
    fn rules(&self, options: &Value) -> Result<(RoomRules, Value), String>;
    fn set_up(
        &self,
        options: &Value,
        lineup: &Lineup,
        previous: Option<&dyn AnyMatch>,
        rng: &mut Rng,
    ) -> Result<Json, String>;
    fn start(self: Arc<Self>, setup: &Json, seats: usize) -> Result<Box<dyn AnyMatch>, Damaged>;
    /// An action in the form in which it is stored and compared, if it is well formed.
    fn canonical(&self, action: &Value) -> Option<Json>;
}

/// A match of any game. The methods with a body are those that an outside game has no use for.
pub(crate) trait AnyMatch: Any + Debug + Send + Sync {
    fn to_move(&self) -> Vec<usize>;
    /// Gives the action in its canonical form, and the event.
    fn judge(&self, mover: Mover, action: &Value, rng: &mut Rng) -> Result<(Json, Json), String>;
    fn time_out(&self, mover: Mover, rng: &mut Rng) -> Timeout<Json>;
    fn advance(&self, rng: &mut Rng) -> Option<Json>;
    fn apply(&mut self, event: &Json) -> Result<(), Damaged>;
    fn resign(&mut self, seat: usize);
    fn is_cut_short(&self) -> bool;
    fn view(&self, viewer: Viewer) -> View;
    fn own_part(&self, viewer: Viewer) -> ViewPart;
    /// For an outside game, an object with the field `scene`.
    fn scene(&self, viewer: Viewer) -> Option<ViewPart>;
    fn scores(&self) -> Option<Vec<u32>>;
    fn feats(&self, seat: usize) -> Feats;
    fn bot(&self, seat: usize, level: Level) -> Thinker;

    fn pause_ms(&self) -> Option<Time> {
        None
    }
    fn amend(&self, _seat: usize, _change: &Value, _by: Scorer) -> Result<Option<Json>, String> {
        Ok(None)
    }
    fn admit(&mut self) {}
    fn take_off(&mut self, _seat: usize) {}
    fn excuse(&self, _seat: usize) -> Option<Json> {
        None
    }
    fn has_gone(&self, _seat: usize) -> bool {
        false
    }
    fn animation_ms(&self) -> Time {
        0
    }
    fn shared_parts(&self, _over: bool) -> Vec<ViewPart> {
        Vec::new()
    }
}

/// A game with the resources that the host gave it.
pub(crate) struct Configured<G: Game>(pub G::Resources);

impl<G: Game> Debug for Configured<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(G::NAME)
    }
}

#[derive(Debug)]
struct TypedMatch<G: Game> {
    game: Arc<Configured<G>>,
    state: G,
}

impl<G: Game> AnyGame for Configured<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn info(&self) -> GameInfo {
        G::info()
    }

    fn quick_seconds(&self) -> u32 {
        G::QUICK_SECONDS
    }

    fn bot_pause_ms(&self) -> Time {
        G::BOT_PAUSE_MS
    }

    fn check_resources(&self, options: &Value) -> Result<(), String> {
        G::check_resources(&read_json(options)?, &self.0)
    }

    fn rules(&self, options: &Value) -> Result<(RoomRules, Value), String> {
        let options: G::Options = read_json(options)
            .map_err(|cause| format!("Those are not options for {}: {cause}.", G::NAME))?;
        Ok((G::rules(&options)?, serde_json::to_value(options).unwrap_or_default()))
    }

    fn set_up(
        &self,
        options: &Value,
        lineup: &Lineup,
        previous: Option<&dyn AnyMatch>,
        rng: &mut Rng,
    ) -> Result<Json, String> {
        let previous = previous.and_then(|m| (m as &dyn Any).downcast_ref::<TypedMatch<G>>());
        let options = read_json(options)?;
        Ok(Json::of(&G::set_up(&options, lineup, previous.map(|m| &m.state), rng)))
    }

    fn start(self: Arc<Self>, setup: &Json, seats: usize) -> Result<Box<dyn AnyMatch>, Damaged> {
        Ok(Box::new(TypedMatch { state: G::start(setup.read()?, seats)?, game: self }))
    }

    fn canonical(&self, action: &Value) -> Option<Json> {
        read_json::<G::Action>(action).ok().map(|action| Json::of(&action))
    }
}

impl<G: Game> AnyMatch for TypedMatch<G> {
    fn to_move(&self) -> Vec<usize> {
        self.state.to_move()
    }

    fn judge(&self, mover: Mover, action: &Value, rng: &mut Rng) -> Result<(Json, Json), String> {
        let action: G::Action = read_json(action)
            .map_err(|cause| format!("That is not a move: {cause}. {}", G::ACTION_HINT))?;
        let event = self.state.judge(mover, &action, &self.game.0, rng)?;
        Ok((Json::of(&action), Json::of(&event)))
    }

    fn time_out(&self, mover: Mover, _: &mut Rng) -> Timeout<Json> {
        let Timeout { event, forfeits } = self.state.time_out(mover);
        Timeout { event: event.as_ref().map(Json::of), forfeits }
    }

    fn advance(&self, rng: &mut Rng) -> Option<Json> {
        self.state.advance(&self.game.0, rng).as_ref().map(Json::of)
    }

    fn pause_ms(&self) -> Option<Time> {
        self.state.pause_ms()
    }

    fn amend(&self, seat: usize, change: &Value, by: Scorer) -> Result<Option<Json>, String> {
        Ok(self.state.amend(seat, change, by)?.as_ref().map(Json::of))
    }

    fn apply(&mut self, event: &Json) -> Result<(), Damaged> {
        self.state.apply(event.read()?)
    }

    fn resign(&mut self, seat: usize) {
        self.state.resign(seat);
    }

    fn admit(&mut self) {
        self.state.admit();
    }

    fn take_off(&mut self, seat: usize) {
        self.state.take_off(seat);
    }

    fn excuse(&self, seat: usize) -> Option<Json> {
        self.state.excuse(seat).as_ref().map(Json::of)
    }

    fn has_gone(&self, seat: usize) -> bool {
        self.state.has_gone(seat)
    }

    fn is_cut_short(&self) -> bool {
        self.state.is_cut_short()
    }

    fn animation_ms(&self) -> Time {
        self.state.animation_ms()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.state.view(viewer).into()
    }

    fn shared_parts(&self, over: bool) -> Vec<ViewPart> {
        self.state.shared_parts(over)
    }

    fn own_part(&self, viewer: Viewer) -> ViewPart {
        self.state.own_part(viewer)
    }

    fn scene(&self, _: Viewer) -> Option<ViewPart> {
        None
    }

    fn scores(&self) -> Option<Vec<u32>> {
        self.state.scores()
    }

    fn feats(&self, seat: usize) -> Feats {
        self.state.feats(seat)
    }

    fn bot(&self, seat: usize, level: Level) -> Thinker {
        let view = self.state.view(Viewer { seat: Some(seat), over: false, is_replay: false });
        let game = self.game.clone();
        Box::new(move |rng| serde_json::json!(G::bot(&view, seat, level, &game.0, rng)))
    }
}
