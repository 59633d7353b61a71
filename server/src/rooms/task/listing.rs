//! Telling the listing when a room has changed, and which players that affects.

use std::collections::HashMap;

use turnhall_engine::{Id, Summary};

use super::stored_room::StoredRoom;
use crate::rooms::listing::{AffectedPlayers, RoomList};

pub struct ListingUpdater {
    room_list: RoomList,
    last: Option<Summary>,
    /// The room's id, while the listing has names that it holds.
    holder: Option<Id>,
}

impl ListingUpdater {
    pub fn new(room_list: RoomList) -> Self {
        Self { room_list, last: None, holder: None }
    }

    /// Compares a stored room with how it was last time. A change also affects those who have left.
    pub fn observe(&mut self, stored: &StoredRoom) {
        let (current, held) = (stored.summary(), stored.held_names());
        if self.holder.is_some() || !held.is_empty() {
            let room = stored.room.settings().id;
            self.holder = (!held.is_empty()).then_some(room);
            if self.room_list.hold_names(room, held) {
                self.room_list.refresh_here(&AffectedPlayers::of(current.members()));
            }
        }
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
}

impl Drop for ListingUpdater {
    fn drop(&mut self) {
        if let Some(room) = self.holder {
            self.room_list.hold_names(room, &HashMap::new());
        }
    }
}
