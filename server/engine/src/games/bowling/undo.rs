//! What a scorekeeper can take back: each ball, each correction of a frame, an early end, and any other
//! change for as long as it is the latest.

use turnhall_protocol::bowling::{Change, Undo};
use turnhall_protocol::build;

use crate::games::moved_up;

#[derive(Debug, Default)]
pub struct UndoStack {
    /// The changes that take them back, with the latest last.
    kept: Vec<Undo>,
    /// The change that takes back a handicap or an absence, until anything else happens.
    passing: Option<Undo>,
}

impl UndoStack {
    pub fn latest(&self) -> Option<&Undo> {
        self.passing.as_ref().or(self.kept.last())
    }

    /// Notes a change of handicap or presence, which may itself be the undoing of one.
    pub fn note_passing(&mut self, seat: usize, made: Change, opposite: Change) {
        let is_undoing = self.passing == Some(build!(Undo { seat, change: made }));
        self.passing = (!is_undoing).then(|| build!(Undo { seat, change: opposite }));
    }

    /// Notes that a frame was written. Writing back what the latest change replaced is its undoing.
    pub fn note_frame(&mut self, seat: usize, frame: usize, old: &str, new: &str) {
        let rewrite = |was: &str, balls: &str| {
            let (frame, was, balls) = (Some(frame), Some(was.into()), Some(balls.into()));
            build!(Undo { seat, change: build!(Change { frame, was, balls }) })
        };
        self.passing = None;
        if self.kept.pop_if(|latest| *latest == rewrite(old, new)).is_none() {
            self.kept.push(rewrite(new, old));
        }
    }

    pub fn note_end(&mut self, ended: bool) {
        self.passing = None;
        self.kept.retain(|undo| undo.change.end.is_none());
        self.kept
            .extend(ended.then(|| build!(Undo { change: build!(Change { end: Some(false) }) })));
    }

    pub fn take_off(&mut self, seat: usize) {
        self.passing = None;
        self.kept.retain_mut(|undo| moved_up(undo.seat, seat).map(|now| undo.seat = now).is_some());
    }
}
