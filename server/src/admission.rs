//! Who gets in: the caps on connections, and on new players from one address.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use turnhall_protocol::Refusal;

use crate::limits;
use crate::rate::Allowance;

pub struct Admission {
    places: Arc<Semaphore>,
    addresses: Arc<DashMap<IpAddr, Address>>,
    limited: bool,
}

#[derive(Default)]
struct Address {
    connections: usize,
    new_players: Allowance,
}

/// One connection's place, which is free again when this is dropped.
pub struct Ticket {
    _place: OwnedSemaphorePermit,
    addresses: Arc<DashMap<IpAddr, Address>>,
    address: IpAddr,
}

impl Admission {
    pub fn new(connections: usize, limited: bool) -> Self {
        Self { places: Arc::new(Semaphore::new(connections)), addresses: Arc::default(), limited }
    }

    /// As many connections as the system allows, after asking it for all the open files it gives.
    pub fn most_connections() -> usize {
        let wanted = limits::CONNECTIONS + limits::SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |n| n as usize);
        files.min(wanted).saturating_sub(limits::SPARE_FILES.min(files / 2))
    }

    pub fn admit(&self, address: IpAddr) -> Option<Ticket> {
        let address = address.to_canonical();
        let place = self.places.clone().try_acquire_owned().ok()?;
        let mut entry = self.addresses.entry(address).or_default();
        if self.limited && entry.connections >= limits::CONNECTIONS_PER_ADDRESS {
            return None;
        }
        entry.connections += 1;
        Some(Ticket { _place: place, addresses: self.addresses.clone(), address })
    }

    /// Forgets the addresses that have nothing counted against them.
    pub fn sweep(&self) {
        let now = Instant::now();
        self.addresses.retain(|_, it| it.connections > 0 || !it.new_players.is_whole(now));
    }
}

impl Ticket {
    pub fn count_new_player(&self) -> Result<(), Refusal> {
        let mut entry = self.addresses.entry(self.address).or_default();
        entry.new_players.spend(limits::NEW_PLAYERS, Instant::now(), "new players at this address")
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.addresses.entry(self.address).and_modify(|entry| entry.connections -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_place() {
        let admission = Admission::new(limits::CONNECTIONS_PER_ADDRESS + 1, true);
        let [greedy, other, late] = [1, 2, 3].map(|host| IpAddr::from([127, 0, 0, host]));
        let mut tickets: Vec<_> = std::iter::from_fn(|| admission.admit(greedy)).collect();
        assert_eq!(tickets.len(), limits::CONNECTIONS_PER_ADDRESS);
        let _last_place = admission.admit(other).unwrap();
        assert!(admission.admit(late).is_none());
        tickets.pop();
        assert!(admission.admit(greedy).is_some());
    }
}
