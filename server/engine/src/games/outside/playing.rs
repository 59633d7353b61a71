//! A match of an outside game, as its room holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turnhall_protocol::{Level, View};

use super::position::{Position, Shown, guarded};
use super::scene::as_json;
use super::{Chance, Illegal, Rules, search};
use crate::cache::Cache;
use crate::games::{AnyMatch, Feats, Mover, Thinker, Timeout, ViewPart, Viewer};
use crate::json::{Json, reworded};
use crate::{Damaged, Rng};

/// A match is stopped after this many events, since bots would play an endless one for ever.
const MOST_EVENTS: usize = 10_000;

pub struct OutsideMatch<R> {
    position: Arc<Position<R>>,
    /// The seats that have forfeited, in order, and how many of them the rules have been told of.
    out: Vec<usize>,
    told: usize,
    events: usize,
    is_stopped: bool,
    /// Where the event that was judged last leads, so that applying it cannot fail.
    judged: Cache<Json, Arc<Position<R>>>,
}

/// What happened in a match. It is stored.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Event {
    Acted {
        seat: usize,
        action: Value,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        drawn: Vec<usize>,
    },
    /// The rules took out a seat that had forfeited.
    Removed { seat: usize, drawn: Vec<usize> },
    /// The rules failed to take it out, and so were left as they were.
    NotRemoved,
    /// The match could not go on.
    Stopped,
}

/// Tells a player that the game's code has failed. The cause stays in the log, since it may hold secrets.
pub fn fault<R: Rules>(consequence: &str) -> String {
    format!(
        "{} has a fault, so {consequence}. The server's log has more, for its author.",
        R::TITLE
    )
}

pub fn cannot_replay<R: Rules>() -> Damaged {
    Damaged::for_want_of_game(format!(
        "The game {} has changed since that was played, and its version has not.",
        R::NAME
    ))
}

pub fn read_action<R: Rules>(action: &Value) -> Result<R::Action, Illegal> {
    let explain =
        |error: serde_json::Error| format!("That is not a move: {}.", reworded(&error.to_string()));
    Ok(R::Action::deserialize(action).map_err(explain)?)
}

impl<R: Rules> OutsideMatch<R> {
    pub fn new(position: Position<R>) -> Self {
        let (out, told, events, is_stopped, judged) = Default::default();
        Self { position: position.into(), out, told, events, is_stopped, judged }
    }

    /// Whether the rules take an action. It draws nothing, and does not catch a panic.
    pub fn try_out(&self, seat: usize, action: &Value, rng: &mut Rng) -> Result<(), Illegal> {
        self.position.after(seat, read_action::<R>(action)?, &mut Chance::recorded(rng)).map(drop)
    }

    /// Panics if the rules would fail at a resignation or a time-out now, which a server would contain.
    pub fn try_out_mishaps(&self, rng: &mut Rng) {
        let still_in =
            Vec::from_iter((0..self.position.seats).filter(|seat| !self.out.contains(seat)));
        for &seat in still_in.iter().filter(|_| still_in.len() > 2) {
            let resigning = || _ = self.position.without(seat, &mut Chance::recorded(rng));
            assert!(
                guarded::<R, _>(resigning).is_some(),
                "`resign` fails if seat {seat} resigns now"
            );
        }
        for (seat, action) in self
            .to_move()
            .into_iter()
            .filter_map(|it| Some((it, self.position.state.time_out(it)?)))
        {
            let tried = self.try_out(seat, &as_json(&action), rng);
            tried.unwrap_or_else(|why| {
                panic!("the action for seat {seat}'s time-out is refused: {why}")
            });
        }
    }

    /// Gives an action as it is stored, and its event. This runs the author's code.
    fn act(&self, seat: usize, action: &R::Action, rng: &mut Rng) -> Result<(Json, Json), Illegal> {
        // The action is read back from its JSON, as it will be in a replay.
        let (action, mut chance) = (as_json(action), Chance::recorded(rng));
        let next = self.position.after(seat, read_action::<R>(&action)?, &mut chance)?;
        let stored = Json::of(&action);
        Ok((
            stored,
            self.leading_to(next, &Event::Acted { seat, action, drawn: chance.into_numbers() }),
        ))
    }

    /// Plays an action that the game has chosen itself, if it has one and that is legal.
    fn act_for(
        &self,
        seat: usize,
        rng: &mut Rng,
        choose: impl FnOnce(&mut Rng) -> Option<R::Action>,
    ) -> Option<Json> {
        guarded::<R, _>(|| Some(self.act(seat, &choose(rng)?, rng).ok()?.1))?
    }

    fn leading_to(&self, next: Position<R>, event: &Event) -> Json {
        let event = Json::of(event);
        self.judged.set(event.clone(), next.drawn().into());
        event
    }

    fn replay(&self, event: Event) -> Option<Arc<Position<R>>> {
        let (seat, action, drawn) = match event {
            Event::Acted { seat, action, drawn } => (seat, Some(action), drawn),
            Event::Removed { seat, drawn } => (seat, None, drawn),
            Event::NotRemoved | Event::Stopped => return Some(self.position.clone()),
        };
        let mut chance = Chance::stored(drawn);
        let next = guarded::<R, _>(|| match action {
            Some(_) if !self.position.to_move.contains(&seat) => None,
            Some(action) => {
                self.position.after(seat, read_action::<R>(&action).ok()?, &mut chance).ok()
            }
            None => Some(self.position.without(seat, &mut chance)),
        });
        next?.filter(|_| chance.into_numbers().is_empty()).map(Arc::new)
    }

    /// A stored state may fail to be drawn by code that has changed since.
    fn shown(&self, Viewer { seat, over, .. }: Viewer) -> Shown {
        let may_act = !over && seat.is_some_and(|seat| !self.out.contains(&seat));
        guarded::<R, _>(|| self.position.shown(seat, may_act)).unwrap_or_else(|| {
            let text = json!({"type": "text", "text": fault::<R>("this cannot be shown")});
            let [view, scene] =
                [json!({"custom": null}), json!({"scene": [text]})].map(|it| it.to_string().into());
            Shown { view, scene }
        })
    }
}

impl<R: Rules> std::fmt::Debug for OutsideMatch<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} after {} events", R::NAME, self.events)
    }
}

impl<R: Rules> AnyMatch for OutsideMatch<R> {
    fn to_move(&self) -> Vec<usize> {
        self.position.to_move.iter().copied().filter(|seat| !self.out.contains(seat)).collect()
    }

    fn judge(&self, mover: Mover, action: &Value, rng: &mut Rng) -> Result<(Json, Json), String> {
        let judged = guarded::<R, _>(|| self.act(mover.seat, &read_action::<R>(action)?, rng));
        judged.ok_or_else(|| fault::<R>("that move was not made"))?.map_err(|why| why.to_string())
    }

    fn time_out(&self, Mover { seat, .. }: Mover, rng: &mut Rng) -> Timeout<Json> {
        let event = self.act_for(seat, rng, |_| self.position.state.time_out(seat));
        Timeout { forfeits: event.is_none(), event }
    }

    fn advance(&self, rng: &mut Rng) -> Option<Json> {
        let stopped = || Json::of(&Event::Stopped);
        if let Some(&seat) = self.out.get(self.told) {
            let mut chance = Chance::recorded(rng);
            let removed = guarded::<R, _>(|| {
                let next = self.position.without(seat, &mut chance);
                self.leading_to(next, &Event::Removed { seat, drawn: chance.into_numbers() })
            });
            return Some(removed.unwrap_or_else(|| Json::of(&Event::NotRemoved)));
        }
        if self.events >= MOST_EVENTS {
            return Some(stopped());
        }
        let &seat = self.position.to_move.iter().find(|seat| self.out.contains(seat))?;
        let choose = |rng: &mut Rng| search::choose(&self.position, seat, Level::Easy, rng);
        Some(self.act_for(seat, rng, choose).unwrap_or_else(stopped))
    }

    fn apply(&mut self, json: &Json) -> Result<(), Damaged> {
        let event = json.read()?;
        self.events += 1;
        self.told += usize::from(matches!(event, Event::Removed { .. } | Event::NotRemoved));
        self.is_stopped |= matches!(event, Event::Stopped);
        let next = self.judged.take(json).or_else(|| self.replay(event));
        self.position = next.ok_or_else(cannot_replay::<R>)?;
        Ok(())
    }

    fn resign(&mut self, seat: usize) {
        self.out.extend((!self.out.contains(&seat)).then_some(seat));
    }

    fn is_cut_short(&self) -> bool {
        self.is_stopped
    }

    fn view(&self, viewer: Viewer) -> View {
        View::Custom(serde_json::from_str(&self.shown(viewer).view).unwrap_or_default())
    }

    fn own_part(&self, viewer: Viewer) -> ViewPart {
        self.shown(viewer).view
    }

    fn scene(&self, viewer: Viewer) -> Option<ViewPart> {
        Some(self.shown(viewer).scene)
    }

    fn scores(&self) -> Option<Vec<u32>> {
        let ranks = self.position.outcome.as_ref().map(|(_, ranks)| ranks.clone());
        ranks.or_else(|| self.is_stopped.then(Vec::new))
    }

    fn feats(&self, seat: usize) -> Feats {
        let outcome = self.position.outcome.as_ref().filter(|_| !self.out.contains(&seat));
        outcome.map(|(outcome, _)| outcome.feats(seat)).unwrap_or_default()
    }

    fn bot(&self, seat: usize, level: Level) -> Thinker {
        let position = self.position.clone();
        Box::new(move |rng| {
            let chosen = guarded::<R, _>(|| {
                search::choose(&position, seat, level, rng).as_ref().map(as_json)
            });
            chosen.flatten().unwrap_or_default()
        })
    }
}
