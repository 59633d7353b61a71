//! A result that a room or a game keeps so as not to work it out twice.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One value, and the key that it was worked out for. It is no part of a room's state: a room that
/// is loaded again starts without it, and must show the same.
pub struct Cache<K, V>(Mutex<Option<(K, V)>>);

impl<K: PartialEq, V: Clone> Cache<K, V> {
    pub fn get_or(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        let mut kept = self.lock();
        kept.take_if(|(had, _)| *had != key);
        kept.get_or_insert_with(|| (key, work_out())).1.clone()
    }

    pub fn set(&self, key: K, value: V) {
        *self.lock() = Some((key, value));
    }

    /// Empties it, and gives the value if it was for this key.
    pub fn take(&mut self, key: &K) -> Option<V> {
        self.lock().take().filter(|(had, _)| had == key).map(|(_, value)| value)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn lock(&self) -> MutexGuard<'_, Option<(K, V)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K, V> std::fmt::Debug for Cache<K, V> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Cache")
    }
}
