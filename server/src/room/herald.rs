//! Telling the lobby whose own rooms have changed.

use turnhall_engine::{Room, Summary};

use crate::lobby::Directory;

pub struct Herald {
    directory: Directory,
    last: Option<Summary>,
}

impl Herald {
    pub fn new(directory: Directory) -> Self {
        Self { directory, last: None }
    }

    /// Looks at a room that agrees with the store. A change concerns those who went, too.
    pub fn observe(&mut self, room: &Room) {
        // No list shows whether a bot is on move, and that changes with every move.
        let now = Summary { unattended: false, ..room.summary() };
        if let Some(last) = self.last.as_ref().filter(|&last| *last != now || room.is_closed()) {
            self.directory.refresh(last.members().chain(now.members()));
        }
        self.last = Some(now);
    }
}
