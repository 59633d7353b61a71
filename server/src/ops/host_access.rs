//! What proves that someone is the host: the host token, or a session of the desk. A browser gets a
//! session for a one-time key, so the token itself never has to be in a link.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use turnhall_engine::Time;

use crate::limits;
use crate::secret::{Secret, new_token};

pub struct HostAccess {
    token: Secret,
    /// The keys that have not been used, newest first, and when each expires.
    keys: Mutex<VecDeque<(Secret, Time)>>,
}

impl HostAccess {
    pub fn new(token: Secret) -> Self {
        Self { token, keys: Mutex::default() }
    }

    /// Whether this is the host token, or a session that has not expired.
    pub fn admits(&self, proof: &str, now: Time) -> bool {
        let expiry = proof.split('.').nth(1).and_then(|it| it.parse().ok());
        let session = expiry.filter(|&at| now < at).map(|at| Secret::new(&self.session(at)));
        self.token.is(proof) || session.is_some_and(|session| session.is(proof))
    }

    pub fn new_key(&self, now: Time) -> String {
        // Half of a token is as hard to guess, and keeps the link on one line of a terminal.
        let key = new_token()[..32].to_owned();
        let mut keys = self.keys();
        keys.push_front((Secret::new(&key), now + limits::DESK_KEY_LIFE));
        keys.truncate(limits::DESK_KEYS);
        key
    }

    /// Gives a session for a key, which is then spent, or for the host token.
    pub fn open_session(&self, key: &str, now: Time) -> Option<String> {
        let mut keys = self.keys();
        let found = keys.iter().position(|(it, expiry)| it.is(key) && now < *expiry);
        let is_host = found.and_then(|index| keys.remove(index)).is_some() || self.token.is(key);
        is_host.then(|| self.session(now + limits::DESK_SESSION_LIFE))
    }

    /// A session is signed and not stored, so it outlasts a restart and is good on every node. A new
    /// host token ends them all.
    fn session(&self, expiry: Time) -> String {
        let claim = format!("desk.{expiry}");
        format!("{claim}.{}", self.token.sign(&claim))
    }

    fn keys(&self) -> MutexGuard<'_, VecDeque<(Secret, Time)>> {
        self.keys.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn access(token: &str) -> HostAccess {
        HostAccess::new(Secret::new(token))
    }

    #[test]
    fn a_key_expires_and_the_oldest_make_way_for_new_ones() {
        let access = access("token");
        let keys = Vec::from_iter((0..=limits::DESK_KEYS).map(|_| access.new_key(0)));
        assert!(access.open_session(&keys[0], 0).is_none());
        assert!(access.open_session(&keys[1], limits::DESK_KEY_LIFE).is_none());
        assert!(access.open_session(&keys[2], limits::DESK_KEY_LIFE - 1).is_some());
    }

    #[test]
    fn a_session_ends_with_its_time_or_its_token_and_cannot_be_stretched() {
        let (life, session) =
            (limits::DESK_SESSION_LIFE, access("a").open_session("a", 0).unwrap());
        assert!(access("a").admits(&session, life - 1));
        assert!(!access("a").admits(&session, life));
        assert!(!access("b").admits(&session, 0));
        let stretched = session.replace(&life.to_string(), &(life * 2).to_string());
        assert!(stretched != session && !access("a").admits(&stretched, 0));
        assert!(access("a").open_session(&session, 0).is_none());
    }
}
