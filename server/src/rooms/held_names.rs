//! The names that rooms keep for people who may not chat, who could otherwise talk by renaming.
//! They outlast a room's stay in memory, but are not stored.

use std::collections::HashMap;

use dashmap::DashMap;
use turnhall_engine::{Id, Room};

use crate::limits;
use crate::store::Player;

/// The names are by room, and then by person.
#[derive(Default)]
pub struct HeldNames(DashMap<Id, HashMap<Id, String>>);

impl HeldNames {
    pub fn get(&self, room: Id, person: Id) -> Option<String> {
        self.0.get(&room)?.get(&person).cloned()
    }

    /// Does nothing for someone who may chat, or whose name is already held.
    pub fn hold(&self, room: &Room, person: Id, name: &str) {
        if room.check_voice(person).is_err() {
            let mut names = self.0.entry(room.settings().id).or_default();
            if names.len() < limits::NAMES_HELD || room.muted().contains(&person) {
                names.entry(person).or_insert_with(|| name.into());
            }
        }
    }

    /// Releases the names of those who may chat again, and returns whether there were any.
    pub fn release(&self, room: &Room) -> bool {
        let mut has_released = false;
        self.0.remove_if_mut(&room.settings().id, |_, names| {
            let before = names.len();
            names.retain(|&person, _| !room.is_closed() && room.check_voice(person).is_err());
            has_released = names.len() < before;
            names.is_empty()
        });
        has_released
    }

    /// A name that the host gives replaces a held one.
    pub fn replace(&self, Player { id, name }: &Player) {
        for mut names in self.0.iter_mut() {
            names.entry(*id).and_modify(|held| held.clone_from(name));
        }
    }

    pub fn forget(&self, room: Id) {
        self.0.remove(&room);
    }
}
