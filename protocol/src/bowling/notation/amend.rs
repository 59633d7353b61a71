//! Correcting a sheet by writing one of its frames again.

use super::write_frame;
use crate::bowling::sheet::FRAMES;
use crate::bowling::{Ball, Sheet, SheetError};

impl Sheet {
    /// The sheet with one frame, counted from 1, written again from notation.
    ///
    /// It may be any frame begun, or the next if all before it are complete. Only the last may be
    /// left unfinished, or empty, which removes it. Leading balls that are unchanged keep the pins
    /// that they were known to leave, and so any split that those pins prove.
    ///
    /// ```
    /// use turnhall_protocol::bowling::Sheet;
    ///
    /// let sheet: Sheet = "X 72 9".parse()?;
    /// assert_eq!(sheet.with_frame(2, "7/")?.to_string(), "X 7/ 9");
    /// assert_eq!(sheet.with_frame(3, "")?.to_string(), "X 72");
    /// # Ok::<(), turnhall_protocol::bowling::SheetError>(())
    /// ```
    pub fn with_frame(&self, frame: usize, balls: &str) -> Result<Sheet, SheetError> {
        let refuse = |cause: String| Err(SheetError { frame, cause });
        let next = self.frames_done() + 1;
        if !(1..=FRAMES).contains(&frame) {
            return refuse(format!("There is no such frame. They are numbered 1 to {FRAMES}."));
        } else if frame > next {
            return refuse(format!("Frame {next} must be finished first."));
        }

        let mut written = self.first_frames(frame - 1);
        let result = written.read(balls);
        if written.frames().len() > frame || result.as_ref().is_err_and(|e| e.frame > frame) {
            return refuse("That is more than one frame holds.".into());
        }
        result?;
        let later = self.frames().get(frame..).unwrap_or_default();
        if written.frames_done() < frame && !later.is_empty() {
            return refuse("Later frames follow, so this one needs all its balls.".into());
        }

        let (old, new) = (self.balls_of(frame), written.balls_of(frame));
        let kept = old.iter().zip(new).take_while(|&(&old, &new)| is_unchanged(old, new)).count();
        let mut balls = old[..kept].iter().chain(&new[kept..]).chain(later.iter().flatten());
        let mut sheet = self.first_frames(frame - 1);
        balls.try_for_each(|&ball| sheet.roll(ball))?;
        Ok(sheet)
    }

    /// The frame and notation for [`Sheet::with_frame`] that take back the last ball.
    pub fn without_last_ball(&self) -> Option<(usize, String)> {
        let (_, earlier) = self.frames().last()?.split_last()?;
        Some((self.frames().len(), write_frame(earlier)))
    }

    /// One frame, counted from 1, as [`Sheet::with_frame`] reads it. It is empty if not begun.
    pub fn frame_notation(&self, frame: usize) -> String {
        write_frame(self.balls_of(frame))
    }

    fn balls_of(&self, frame: usize) -> &[Ball] {
        self.frames().get(frame.wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }
}

fn is_unchanged(old: Ball, new: Ball) -> bool {
    let is_proven_split = old.is_split() && old.left().is_some();
    (old.pins(), old.is_foul()) == (new.pins(), new.is_foul())
        && (old.is_split() == new.is_split() || is_proven_split)
}
