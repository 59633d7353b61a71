//! What a scorekeeper can take back: each ball, each correction of a frame, and an early end.

use turnhall_protocol::bowling::{Change, Undo};
use turnhall_protocol::build;

use crate::games::moved_up;

/// The changes that take them back, with the latest last.
#[derive(Debug, Default)]
pub struct UndoStack(Vec<Undo>);

impl UndoStack {
    pub fn latest(&self) -> Option<&Undo> {
        self.0.last()
    }

    /// Notes that a frame was written. Writing back what the latest change replaced is its undoing.
    pub fn note_frame(&mut self, seat: usize, frame: usize, old: &str, new: &str) {
        let rewrite = |was: &str, balls: &str| {
            let (frame, was, balls) = (Some(frame), Some(was.into()), Some(balls.into()));
            build!(Undo { seat, change: build!(Change { frame, was, balls }) })
        };
        if self.0.pop_if(|latest| *latest == rewrite(old, new)).is_none() {
            self.0.push(rewrite(new, old));
        }
    }

    pub fn note_end(&mut self, ended: bool) {
        self.0.retain(|undo| undo.change.end.is_none());
        self.0.extend(ended.then(|| build!(Undo { change: build!(Change { end: Some(false) }) })));
    }

    pub fn take_off(&mut self, seat: usize) {
        self.0.retain_mut(|undo| moved_up(undo.seat, seat).map(|now| undo.seat = now).is_some());
    }
}
