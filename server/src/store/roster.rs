//! The part of a store with which a host manages people.

use async_trait::async_trait;
use turnhall_engine::Id;

use super::{Player, Result};

#[async_trait]
pub trait Roster: Send + Sync {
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
    pub host: Option<Id>,
    pub is_banned: bool,
    pub is_name_fixed: bool,
}
