//! How events change a bowling match. No physics is run here, so no score depends on it.

use turnhall_protocol::bowling::{Change, Sheet};
use turnhall_protocol::build;

use super::event::{Event, Fall};
use super::{BallEntry, Bowler, Bowling, Shot, lane};
use crate::Damaged;
use crate::games::moved_up;

impl Bowling {
    pub(super) fn apply_event(&mut self, event: Event) -> Result<(), Damaged> {
        self.changed_by = event.by();
        match event {
            Event::Entered { seat, turn, fall, .. } => {
                let sheet = &self.bowler(seat)?.sheet;
                let frame = sheet.frames_done() + 1;
                let old = sheet.frame_notation(frame);
                self.add_ball(seat, turn, fall)?.away = false;
                self.note_frame(seat, frame, &old);
            }
            Event::Thrown { seat, turn, asked, delivered, fall, wear } => {
                let rack = self.bowler(seat)?.sheet.rack();
                let bowler = self.add_ball(seat, turn, fall)?;
                bowler.timeouts = 0;
                if rack.is_some_and(|rack| rack.fresh) {
                    bowler.line = Some(asked.into());
                }
                let oil = self.oil.as_mut().ok_or_else(|| Damaged::new("a throw with no lane"))?;
                let throw = delivered.into();
                lane::check(&throw).map_err(Damaged::new)?;
                self.shot = Some(Shot { throw, oil: oil.clone() });
                oil.wear(&wear);
            }
            Event::Lapsed { seat, turn } => {
                self.add_ball(seat, turn, Fall::Count(0))?.timeouts += 1;
                self.shot = None;
            }
            Event::Corrected { seat, frame, falls, .. } => {
                let old = self.bowler(seat)?.sheet.frame_notation(frame);
                self.correct(seat, frame, &falls)?;
                self.note_frame(seat, frame, &old);
            }
            Event::Handicapped { seat, pins, .. } => {
                let old = std::mem::replace(&mut self.bowler(seat)?.handicap, pins);
                let [made, opposite] =
                    [pins, old].map(|pins| build!(Change { handicap: Some(pins) }));
                self.undo.note_passing(seat, made, opposite);
            }
            Event::Skipped { seat, away, .. } => {
                self.bowler(seat)?.away = away;
                let [made, opposite] =
                    [away, !away].map(|away| build!(Change { away: Some(away) }));
                self.undo.note_passing(seat, made, opposite);
            }
            Event::Gone { seat, gone, .. } => {
                let bowler = self.bowler(seat)?;
                (bowler.gone, bowler.away) = (gone, false);
                let [made, opposite] =
                    [gone, !gone].map(|gone| build!(Change { gone: Some(gone) }));
                self.undo.note_passing(seat, made, opposite);
            }
            Event::Ended { ended, .. } => {
                self.is_ended = ended;
                self.undo.note_end(ended);
            }
        }
        Ok(())
    }

    pub(super) fn remove_bowler(&mut self, seat: usize) {
        let moved = |other: Option<usize>| moved_up(other?, seat);
        self.bowlers.remove(seat);
        self.order.retain(|ball| ball.seat != seat);
        for ball in &mut self.order {
            (ball.seat, ball.by) = (moved_up(ball.seat, seat).unwrap_or(seat), moved(ball.by));
        }
        self.changed_by = None;
        self.undo.take_off(seat);
    }

    fn note_frame(&mut self, seat: usize, frame: usize, old: &str) {
        self.undo.note_frame(seat, frame, old, &self.bowlers[seat].sheet.frame_notation(frame));
    }

    fn bowler(&mut self, seat: usize) -> Result<&mut Bowler, Damaged> {
        self.bowlers.get_mut(seat).ok_or_else(|| Damaged::new("no such bowler"))
    }

    fn add_ball(&mut self, seat: usize, turn: u64, fall: Fall) -> Result<&mut Bowler, Damaged> {
        let sheet = &mut self.bowler(seat)?.sheet;
        fall.write_on(sheet)?;
        let frame = sheet.frames().len();
        self.order.push(BallEntry { seat, frame, turn, by: self.changed_by });
        self.bowler(seat)
    }

    fn correct(&mut self, seat: usize, frame: usize, falls: &[Fall]) -> Result<(), Damaged> {
        let old = std::mem::take(&mut self.bowler(seat)?.sheet);
        let kept = |frames: Option<&[Vec<_>]>| {
            frames.unwrap_or_default().concat().into_iter().map(Fall::from).collect::<Vec<_>>()
        };
        let (before, after) =
            (old.frames().get(..frame.saturating_sub(1)), old.frames().get(frame..));
        let mut sheet = Sheet::default();
        for fall in [&kept(before), falls, &kept(after)].concat() {
            fall.write_on(&mut sheet)?;
        }
        self.bowler(seat)?.sheet = sheet;

        // The frame's balls keep their places in the order, and any new ones follow them.
        let is_of_frame = |ball: &BallEntry| (ball.seat, ball.frame) == (seat, frame);
        let mut count = 0;
        self.order.retain(|ball| {
            count += usize::from(is_of_frame(ball));
            !is_of_frame(ball) || count <= falls.len()
        });
        let index = self.order.iter().rposition(is_of_frame).map_or(self.order.len(), |at| at + 1);
        let added =
            (count..falls.len()).map(|_| BallEntry { seat, frame, turn: 0, by: self.changed_by });
        self.order.splice(index..index, added);
        Ok(())
    }
}
