//! The part of a store that holds players, their guests, tokens and transfer codes.

use std::collections::HashMap;

use async_trait::async_trait;
use turnhall_engine::{Id, Time};

use super::{Player, Result};
use crate::secret::TokenHash;

#[async_trait]
pub trait PlayerStore: Send + Sync {
    async fn add_player(&self, player: Player, token: TokenHash) -> Result<()>;
    async fn player_by_token(&self, token: TokenHash) -> Result<Option<Player>>;
    async fn rename_player(&self, player: Player) -> Result<()>;
    /// Keeps a transfer code in place of the player's last.
    async fn offer_transfer(&self, player: Id, code: TokenHash, expires_at: Time) -> Result<()>;
    /// Trades a code that has not expired for a further token of its player's, all or nothing.
    async fn spend_transfer(
        &self,
        code: TokenHash,
        now: Time,
        token: TokenHash,
    ) -> Result<Option<Player>>;
    /// The host's guest of this name, or else their first whose name differs only in letter case.
    /// If there is none, the guest is added as given.
    async fn guest(&self, guest_of: Id, guest: Player) -> Result<Player>;
    async fn names(&self, people: Vec<Id>) -> Result<HashMap<Id, String>>;

    async fn account(&self, id: Id) -> Result<Option<Account>>;
    /// Lists, newest first, those whose name holds `search` or whose id ends with it, in any letter
    /// case.
    async fn accounts(
        &self,
        search: String,
        before: Option<Id>,
        most: usize,
    ) -> Result<Vec<Account>>;
    async fn set_banned(&self, id: Id, is_banned: bool) -> Result<()>;
    /// Gives a name that its bearer cannot change.
    async fn fix_name(&self, player: Player) -> Result<()>;
    /// Gives a player and their guests this name, and ends their tokens and codes. Returns them all.
    async fn erase(&self, player: Player) -> Result<Vec<Id>>;
}

#[derive(Debug, PartialEq)]
pub struct Account {
    pub player: Player,
    /// This is set for a guest.
    pub guest_of: Option<Id>,
    pub is_banned: bool,
    pub is_name_fixed: bool,
}

impl Account {
    pub fn new(player: Player) -> Self {
        Self { player, guest_of: None, is_banned: false, is_name_fixed: false }
    }
}
