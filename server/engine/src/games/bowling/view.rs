//! What everyone sees of a bowling match.

use turnhall_protocol::bowling::{LastBall, Mode, Sheet, SheetView, View};
use turnhall_protocol::build;

use super::{Bowler, Bowling, lane};

impl Bowling {
    pub(super) fn show(&self, over: bool) -> View {
        let up = self.up().filter(|_| !over);
        let rack = up.and_then(|seat| self.bowlers[seat].sheet.rack());
        build!(View {
            mode: if self.oil.is_some() { Mode::Lane } else { Mode::Scorekeeper },
            sheets: self.bowlers.iter().map(|bowler| self.sheet(bowler)).collect(),
            up,
            pins_left: rack.map_or(0, |rack| rack.count),
            standing: rack.and_then(|rack| rack.standing),
            last: self.last_ball(),
            lane: self.oil.as_ref().map(lane::view),
            undo: self.undo.latest().cloned(),
            changed_by: self.changed_by,
        })
    }

    fn last_ball(&self) -> Option<LastBall> {
        let last = self.order.last()?;
        let bowler = &self.bowlers[last.seat];
        let mut balls = bowler.sheet.frames().concat();
        let ball = balls.pop()?;
        let mut earlier = Sheet::default();
        balls.into_iter().try_for_each(|ball| earlier.roll(ball)).ok()?;
        let before = earlier.rack()?.standing;
        let standing = if ball.pins() == 0 { before } else { ball.left() };

        let delivery = self.shot.as_ref().zip(before.zip(standing)).map(|(shot, (rack, left))| {
            let again = || lane::delivery(&shot.throw, &shot.oil, rack, left);
            self.delivery.get_or((self.order.len(), shot.throw), again)
        });
        Some(build!(LastBall {
            seat: last.seat,
            turn: last.turn,
            pins: ball.pins(),
            mark: bowler.sheet.marks().pop()?.pop()?,
            before,
            standing,
            timed_out: bowler.timeouts > 0,
            by: last.by,
            delivery,
        }))
    }

    fn sheet(&self, bowler: &Bowler) -> SheetView {
        let mut view = SheetView::from(&bowler.sheet);
        (view.handicap, view.away, view.line) = (bowler.handicap, bowler.away, bowler.line);
        (view.gone, view.out, view.kept) = (bowler.gone, bowler.is_out(), self.kept(bowler));
        view
    }
}
