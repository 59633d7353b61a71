//! Rate limits and caps: on connections, for one address and for one player.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Instant;

use dashmap::{DashMap, DashSet};
use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};
use turnhall_engine::Id;
use turnhall_protocol::{ErrorCode, Refusal, Request};

use super::rate::RateLimiter;
use crate::limits;
use crate::secret::TokenHash;

pub struct Admission {
    slots: Arc<Semaphore>,
    overflow: Arc<Semaphore>,
    addresses: Arc<DashMap<IpAddr, Address>>,
    /// These cover all of a player's connections, so that opening another gains nothing.
    players: DashMap<Id, PlayerRates>,
    /// The addresses that have ever connected, up to a limit.
    seen: DashSet<IpAddr>,
    limited: bool,
}

#[derive(Default)]
struct PlayerRates {
    chat: RateLimiter,
    lobby_requests: RateLimiter,
}

#[derive(Default)]
struct Address {
    connections: usize,
    new_players: RateLimiter,
    new_rooms: RateLimiter,
    /// It is locked while a guess is checked, so that parallel guesses are all counted.
    wrong_guesses: Arc<Mutex<WrongGuesses>>,
}

#[derive(Default)]
struct WrongGuesses {
    /// One for each kind of [`Guesser`].
    limiters: [RateLimiter; 2],
    /// The hashes of the latest wrong passwords.
    passwords: VecDeque<TokenHash>,
}

/// Each kind has its own rate limit at an address, so that a stranger cannot lock out the players
/// there. A limit for each player would reward whoever has collected tokens.
#[derive(Clone, Copy)]
pub enum Guesser {
    Stranger,
    /// Someone with a valid token.
    Player,
}

impl Address {
    fn is_idle(&self, now: Instant) -> bool {
        self.connections == 0
            && self.new_players.is_unused(now)
            && self.new_rooms.is_unused(now)
            && self
                .wrong_guesses
                .try_lock()
                .is_ok_and(|wrong| wrong.limiters.iter().all(|it| it.is_unused(now)))
    }
}

/// One socket's share of the cap on connections. It is free again when the last copy is dropped.
pub type Slot = Arc<OwnedSemaphorePermit>;

/// A client's use of a slot, which counts against their address until this is dropped.
pub struct Permit {
    _slot: Slot,
    addresses: Arc<DashMap<IpAddr, Address>>,
    address: IpAddr,
    limited: bool,
}

impl Admission {
    pub fn new(connections: usize, limited: bool) -> Self {
        let [slots, overflow] = [connections, limits::OVERFLOW_CONNECTIONS.min(connections)]
            .map(|most| Arc::new(Semaphore::new(most)));
        let (addresses, players, seen) = Default::default();
        Self { slots, overflow, addresses, players, seen, limited }
    }

    /// Raises the limit on open files as far as it can, and gives the number of connections that
    /// fit.
    pub fn most_connections() -> usize {
        let wanted = limits::CONNECTIONS + limits::SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |n| n as usize);
        files.min(wanted).saturating_sub(limits::SPARE_FILES.min(files / 2))
    }

    pub fn slot(&self) -> Option<Slot> {
        self.slots.clone().try_acquire_owned().ok().map(Arc::new)
    }

    /// A slot that is good only for being told that the server is full.
    pub fn overflow(&self) -> Option<Slot> {
        self.overflow.clone().try_acquire_owned().ok().map(Arc::new)
    }

    pub fn admit(&self, slot: Slot, address: IpAddr) -> Option<Permit> {
        if !self.seen.contains(&address.to_canonical()) && self.seen.len() < limits::DEVICES_COUNTED
        {
            self.seen.insert(address.to_canonical());
        }
        let address = counted_as(address);
        let mut entry = self.addresses.entry(address).or_default();
        if self.limited && entry.connections >= limits::CONNECTIONS_PER_ADDRESS {
            return None;
        }
        entry.connections += 1;
        Some(Permit {
            _slot: slot,
            addresses: self.addresses.clone(),
            address,
            limited: self.limited,
        })
    }

    /// How many addresses have connected, besides these of the machine's own.
    pub fn other_devices(&self, own: &[IpAddr]) -> usize {
        self.seen.iter().filter(|ip| !ip.is_loopback() && !own.contains(ip)).count()
    }

    /// Counts a request against its player and their address, if it is of a kind that does.
    pub fn count(&self, request: &Request, player: Id, permit: &Permit) -> Result<(), Refusal> {
        use Request::{
            Chat, Create, CreateTournament, Hello, Join, JoinTournament, LeaveTournament, Lobby,
            Quick, Transfer, Watch, WatchTournament,
        };
        let rates = || self.players.entry(player).or_default();
        match request {
            Chat(_) => rates().chat.spend(limits::CHAT, Instant::now(), "chat lines")?,
            Lobby | Create(_) | Join(_) | Watch(_) | Quick(_) | Hello(_) | Transfer
            | CreateTournament(_) | JoinTournament(_) | WatchTournament(_) | LeaveTournament(_) => {
                rates().lobby_requests.spend(
                    limits::LOBBY_REQUESTS,
                    Instant::now(),
                    "requests of that kind",
                )?
            }
            _ => {}
        }
        if let Create(_) | Quick(_) | CreateTournament(_) = request {
            let mut address = self.addresses.entry(permit.address).or_default();
            address.new_rooms.spend(
                limits::NEW_ROOMS,
                Instant::now(),
                "new rooms at this address",
            )?;
        }
        Ok(())
    }

    /// Forgets the addresses and players that have nothing counted against them.
    pub fn sweep(&self) {
        let now = Instant::now();
        self.addresses.retain(|_, it| !it.is_idle(now));
        self.players.retain(|_, it| !(it.chat.is_unused(now) && it.lobby_requests.is_unused(now)));
    }
}

/// On the internet, whoever has one IPv6 address has its whole /64.
fn counted_as(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(global) if global.segments()[0] >> 13 == 1 => {
            Ipv6Addr::from_bits(global.to_bits() >> 64 << 64).into()
        }
        other => other,
    }
}

impl Permit {
    pub fn address(&self) -> IpAddr {
        self.address
    }

    pub fn count_new_player(&self) -> Result<(), Refusal> {
        if !self.limited {
            return Ok(());
        }
        let mut entry = self.addresses.entry(self.address).or_default();
        entry.new_players.spend(limits::NEW_PLAYERS, Instant::now(), "new players at this address")
    }

    /// Runs the check of a secret, unless this address has been wrong too often. Only a wrong
    /// guess counts.
    pub async fn guess<T>(
        &self,
        check: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        self.wrong_guesses().lock().await.judge(self, Guesser::Stranger, check).await
    }

    /// Counts a password like any other guess. But one that is known to be wrong at this address
    /// teaches a guesser nothing, so it is always refused as wrong and never counted. Devices that
    /// still have the old password then cost one guess between them, and each is told to ask for
    /// the new one.
    pub async fn guess_password(
        &self,
        guesser: Guesser,
        password: TokenHash,
        check: Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let guesses = self.wrong_guesses();
        let mut guesses = guesses.lock().await;
        if guesses.passwords.contains(&password) {
            return check;
        }
        let judged = guesses.judge(self, guesser, async { check }).await;
        if judged.as_ref().is_err_and(|refusal| refusal.code == ErrorCode::BadPassword) {
            guesses.passwords.push_front(password);
            guesses.passwords.truncate(limits::WRONG_PASSWORDS_KEPT);
        }
        judged
    }

    fn wrong_guesses(&self) -> Arc<Mutex<WrongGuesses>> {
        self.addresses.entry(self.address).or_default().wrong_guesses.clone()
    }
}

impl WrongGuesses {
    async fn judge<T>(
        &mut self,
        permit: &Permit,
        guesser: Guesser,
        check: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        if !permit.limited {
            return check.await;
        }
        let limiter = &mut self.limiters[guesser as usize];
        let mut if_wrong = limiter.clone();
        if_wrong.spend(limits::WRONG_GUESSES, Instant::now(), "wrong guesses from this address")?;
        check.await.inspect_err(|refusal| {
            if matches!(refusal.code, ErrorCode::BadToken | ErrorCode::BadPassword) {
                tracing::info!(address = %permit.address, "wrong guess");
                *limiter = if_wrong;
            }
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.addresses.entry(self.address).and_modify(|entry| entry.connections -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(admission: &Admission, address: IpAddr) -> Option<Permit> {
        admission.admit(admission.slot()?, address)
    }

    #[test]
    fn a_global_ipv6_network_is_one_address_and_a_lan_is_not() {
        let counted = |text: &str| counted_as(text.parse().unwrap()).to_string();
        assert_eq!(counted("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
        assert_eq!(counted("fd00::5"), "fd00::5");
        assert_eq!(counted("::ffff:10.0.0.5"), "10.0.0.5");
    }

    #[test]
    fn a_device_counts_once_and_this_machine_never() {
        let admission = Admission::new(1, true);
        for address in ["::1", "::ffff:127.0.0.1", "::ffff:10.0.0.1", "10.0.0.5", "::ffff:10.0.0.5"]
        {
            admit(&admission, address.parse().unwrap());
        }
        assert_eq!(admission.other_devices(&[[10, 0, 0, 1].into()]), 1);
    }

    #[test]
    fn one_address_cannot_take_every_place() {
        let admission = Admission::new(limits::CONNECTIONS_PER_ADDRESS + 1, true);
        let [greedy, other, late] = [1, 2, 3].map(|host| IpAddr::from([127, 0, 0, host]));
        let mut tickets: Vec<_> = std::iter::from_fn(|| admit(&admission, greedy)).collect();
        assert_eq!(tickets.len(), limits::CONNECTIONS_PER_ADDRESS);
        let _last_slot = admit(&admission, other).unwrap();
        assert!(admit(&admission, late).is_none());
        tickets.pop();
        assert!(admit(&admission, greedy).is_some());
    }

    #[tokio::test]
    async fn wrong_guesses_outlast_the_connection_and_count_for_one_address() {
        let admission = Admission::new(9, true);
        let guess = async |host| {
            let permit = admit(&admission, [127, 0, 0, host].into()).unwrap();
            let wrong = async { Err::<(), _>(ErrorCode::BadToken.because("No.")) };
            permit.guess(wrong).await.unwrap_err().code
        };
        for _ in 0..100 {
            guess(1).await;
            admission.sweep();
        }
        assert_eq!((guess(1).await, guess(2).await), (ErrorCode::RateLimited, ErrorCode::BadToken));
    }
}
