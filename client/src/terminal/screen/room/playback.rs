//! Which state is on the screen. Newer ones wait while the way to them is shown, so that a sheet
//! never tells a result before the pins have fallen.

use std::collections::VecDeque;
use std::time::Duration;

use turnhall_protocol::Phase;

use crate::terminal::games::{Board, Interlude, Response, Table, board_for};
use crate::terminal::ui::Press;

const FRAME: Duration = Duration::from_millis(33);
/// With more states waiting, the oldest are passed over.
const MAX_BEHIND: usize = 16;

pub struct Playback {
    table: Table,
    board: Box<dyn Board>,
    coming: VecDeque<Table>,
    /// How far the way to the first coming state has been shown.
    elapsed: Duration,
    is_skipping: bool,
    should_ring: bool,
}

impl Playback {
    pub fn new(table: Table) -> Self {
        let mut board = board_for(table.room.view.as_ref());
        board.show(&table);
        let (coming, elapsed) = Default::default();
        Self { table, board, coming, elapsed, is_skipping: false, should_ring: false }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn board(&self) -> &dyn Board {
        self.board.as_ref()
    }

    pub fn press(&mut self, press: Press) -> Response {
        self.board.press(press, &self.table)
    }

    pub fn interlude(&self) -> Option<Interlude<'_>> {
        self.coming.front().map(|next| Interlude { next, elapsed: self.elapsed })
    }

    pub fn push(&mut self, table: Table) {
        self.coming.push_back(table);
    }

    /// Makes the next [`Self::pass`] catch up, and says whether there is anything to skip.
    pub fn skip(&mut self) -> bool {
        self.is_skipping = !self.coming.is_empty();
        self.is_skipping
    }

    /// Lets time pass, and shows `turned` each state that goes with the one that follows it.
    pub fn pass(&mut self, elapsed: Duration, mut turned: impl FnMut(&Table, &Table)) {
        self.coming.iter_mut().chain([&mut self.table]).for_each(|table| table.run_clocks(elapsed));
        // It hurries when others have played on meanwhile.
        let moves = self.coming.iter().zip(self.coming.iter().skip(1));
        let behind = moves.filter(|(earlier, later)| earlier.room.seq != later.room.seq).count();
        self.elapsed += elapsed * (2 + behind as u32) / 2;
        while let Some(next) = self.take_due() {
            turned(&self.table, &next);
            self.show(next);
        }
        if self.coming.is_empty() {
            (self.elapsed, self.is_skipping) = (Duration::ZERO, false);
        }
    }

    fn take_due(&mut self) -> Option<Table> {
        let is_hurried = self.is_skipping || self.coming.len() > MAX_BEHIND;
        self.coming.pop_front_if(|next| {
            let is_same_match = next.room.match_id == self.table.room.match_id;
            is_hurried || !is_same_match || self.elapsed >= self.board.interlude(&self.table, next)
        })
    }

    fn show(&mut self, next: Table) {
        let is_new_match = next.room.match_id != self.table.room.match_id;
        if is_new_match {
            self.board = board_for(next.room.view.as_ref());
        }
        self.should_ring |= next.own_turn().is_some() && self.table.own_turn().is_none();
        self.board.show(&next);
        (self.table, self.elapsed) = (next, Duration::ZERO);
    }

    pub fn take_ring(&mut self) -> bool {
        std::mem::take(&mut self.should_ring)
    }

    /// When the picture next changes by itself: at the next frame, or as a clock's second turns.
    pub fn next_tick(&self) -> Option<Duration> {
        if !self.coming.is_empty() {
            return Some(FRAME);
        }
        let ms_left =
            self.ms_left().filter(|&ms| ms > 0 && self.table.room.phase == Phase::Playing)?;
        Some(Duration::from_millis((ms_left - 1) % 1000 + 1))
    }

    /// What is left on the clock that matters most here.
    pub fn ms_left(&self) -> Option<u64> {
        self.table.own_turn().or_else(|| self.table.awaited().next())?.ms_left
    }
}
