//! Which state is on the screen. Newer ones wait for the animation that leads to them, so that a
//! sheet never shows a result before the pins have fallen.

use std::collections::VecDeque;
use std::time::Duration;

use turnhall_protocol::Phase;

use crate::terminal::games::{Board, Response, RoomView, Transition, board_for};
use crate::terminal::ui::Press;

const FRAME: Duration = Duration::from_millis(33);
/// With more states waiting, the oldest are passed over.
const MAX_BEHIND: usize = 16;

pub struct Playback {
    room: RoomView,
    board: Box<dyn Board>,
    queued: VecDeque<RoomView>,
    /// The animation to the first queued state has run this long.
    elapsed: Duration,
    is_skipping: bool,
    is_bell_due: bool,
}

impl Playback {
    pub fn new(room: RoomView) -> Self {
        let mut board = board_for(room.state.view.as_ref());
        board.show(&room);
        let (queued, elapsed) = Default::default();
        Self { room, board, queued, elapsed, is_skipping: false, is_bell_due: false }
    }

    pub fn room(&self) -> &RoomView {
        &self.room
    }

    pub fn board(&self) -> &dyn Board {
        self.board.as_ref()
    }

    pub fn press(&mut self, press: Press) -> Response {
        self.board.press(press, &self.room)
    }

    pub fn transition(&self) -> Option<Transition<'_>> {
        self.queued.front().map(|next| Transition { next, elapsed: self.elapsed })
    }

    pub fn push(&mut self, room: RoomView) {
        self.queued.push_back(room);
    }

    /// Makes the next [`Self::tick`] catch up, and says whether there is anything to skip.
    pub fn skip(&mut self) -> bool {
        self.is_skipping = !self.queued.is_empty();
        self.is_skipping
    }

    /// Lets time pass, and calls `on_step` with the old and the new state at each change.
    pub fn tick(&mut self, elapsed: Duration, mut on_step: impl FnMut(&RoomView, &RoomView)) {
        self.queued.iter_mut().chain([&mut self.room]).for_each(|room| room.count_down(elapsed));
        // The animation speeds up when others have played on meanwhile.
        let moves = self.queued.iter().zip(self.queued.iter().skip(1));
        let behind = moves.filter(|(earlier, later)| earlier.state.seq != later.state.seq).count();
        self.elapsed += elapsed * (2 + behind as u32) / 2;
        while let Some(next) = self.take_due() {
            on_step(&self.room, &next);
            self.show(next);
        }
        if self.queued.is_empty() {
            (self.elapsed, self.is_skipping) = (Duration::ZERO, false);
        }
    }

    fn take_due(&mut self) -> Option<RoomView> {
        let must_catch_up = self.is_skipping || self.queued.len() > MAX_BEHIND;
        self.queued.pop_front_if(|next| {
            let is_same_match = next.state.match_id == self.room.state.match_id;
            must_catch_up
                || !is_same_match
                || self.elapsed >= self.board.transition(&self.room, next)
        })
    }

    fn show(&mut self, mut next: RoomView) {
        next.follow(&self.room);
        let is_new_match = next.state.match_id != self.room.state.match_id;
        if is_new_match {
            self.board = board_for(next.state.view.as_ref());
        }
        self.is_bell_due |= next.own_turn().is_some() && self.room.own_turn().is_none();
        self.board.show(&next);
        (self.room, self.elapsed) = (next, Duration::ZERO);
    }

    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.is_bell_due)
    }

    /// The screen changes by itself at an animation's next frame, or as a clock's second turns.
    pub fn next_tick(&self) -> Option<Duration> {
        if !self.queued.is_empty() {
            return Some(FRAME);
        }
        let ms_left =
            self.ms_left().filter(|&ms| ms > 0 && self.room.state.phase == Phase::Playing)?;
        Some(Duration::from_millis((ms_left - 1) % 1000 + 1))
    }

    pub fn ms_left(&self) -> Option<u64> {
        let turn = self.room.own_turn().or_else(|| self.room.awaited().next());
        turn.map_or(self.room.state.pause_ms_left, |turn| self.room.ms_left(turn))
    }
}
