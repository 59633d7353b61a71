//! Telling the listing when a room has changed, and which players that affects.

use turnhall_engine::Summary;

use super::stored_room::StoredRoom;
use crate::rooms::listing::{AffectedPlayers, RoomList};

pub struct ListingUpdater {
    room_list: RoomList,
    last: Option<Summary>,
}

impl ListingUpdater {
    pub fn new(room_list: RoomList) -> Self {
        Self { room_list, last: None }
    }

    /// Compares a stored room with how it was last time. A change also affects those who have left.
    pub fn observe(&mut self, stored: &StoredRoom) {
        let current = stored.summary();
        if let Some(last) = &mut self.last {
            // No list shows whether a bot is on move, and that changes with every move.
            last.unattended = current.unattended;
            if last == current && !stored.room.is_closed() {
                return;
            }
            self.room_list.refresh(AffectedPlayers::of(last.members().chain(current.members())));
        }
        self.last = Some(current.clone());
    }

    /// Has the room listed afresh, after a change that its summary does not show.
    pub fn refresh(&self, stored: &StoredRoom) {
        self.room_list.refresh(AffectedPlayers::of(stored.summary().members()));
    }
}
