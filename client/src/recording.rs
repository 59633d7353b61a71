//! A finished match as a server sent it, from which any step is worked out when it is wanted.

use serde::Deserialize;
use serde_json::Value;
use turnhall_protocol::history::{PastMatch, Step, StepPatch};

use crate::patch;

/// A finished match, and its steps. Unlike a `Replay` with every state in it, its size grows only
/// with the number of moves.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// The match.
    pub past: PastMatch,
    steps: Vec<Stored>,
    /// The number of the step that was worked out last, and its state.
    cursor: Option<(usize, Value)>,
}

/// One answer of `/api/matches/ID`. Its states stay JSON, for the patches to apply to.
#[derive(Deserialize)]
pub(crate) struct Page {
    #[serde(flatten)]
    past: PastMatch,
    steps: Vec<WholeStep>,
    #[serde(default)]
    patches: Vec<StepPatch>,
    pub next: Option<usize>,
}

#[derive(Clone, Debug, Deserialize)]
struct WholeStep {
    at: u64,
    room: Value,
}

#[derive(Clone, Debug)]
enum Stored {
    Whole(WholeStep),
    Patch(StepPatch),
}

impl Recording {
    /// How many steps there are.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// A step, counted from 0, or `None` if there is no such step or it makes no sense. Going
    /// forwards is quickest.
    pub fn step(&mut self, number: usize) -> Option<Step> {
        let (Stored::Whole(WholeStep { at, .. }) | Stored::Patch(StepPatch { at, .. })) =
            *self.steps.get(number)?;
        let whole = (0..=number).rfind(|&it| matches!(self.steps[it], Stored::Whole(_)))?;
        let (from, mut room) = match self.cursor.take() {
            Some((last, room)) if (whole..=number).contains(&last) => (last + 1, room),
            _ => (whole, Value::Null),
        };
        for stored in &self.steps[from..=number] {
            match stored {
                Stored::Whole(step) => room = step.room.clone(),
                Stored::Patch(step) => patch::apply(&mut room, &step.ops)?,
            }
        }
        let room = Deserialize::deserialize(&self.cursor.insert((number, room)).1).ok()?;
        Some(turnhall_protocol::build!(Step { at, room }))
    }

    pub(crate) fn add(&mut self, page: Page) {
        self.past = page.past;
        self.steps.extend(page.steps.into_iter().map(Stored::Whole));
        self.steps.extend(page.patches.into_iter().map(Stored::Patch));
    }
}
