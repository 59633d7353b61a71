//! Telling the lobby that a room has changed, and whose it is.

use turnhall_engine::Summary;

use super::stored_room::Ledger;
use crate::rooms::listing::{Directory, Whose};

pub struct Herald {
    directory: Directory,
    last: Option<Summary>,
}

impl Herald {
    pub fn new(directory: Directory) -> Self {
        Self { directory, last: None }
    }

    /// Looks at a room that agrees with the store. A change concerns those who went, too.
    pub fn observe(&mut self, ledger: &Ledger) {
        let now = ledger.summary();
        if let Some(last) = &mut self.last {
            // No list shows whether a bot is on move, and that changes with every move.
            last.unattended = now.unattended;
            if last == now && !ledger.room.is_closed() {
                return;
            }
            self.directory.refresh(Whose::of(last.members().chain(now.members())));
        }
        self.last = Some(now.clone());
    }
}
