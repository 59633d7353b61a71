//! Registering new players, and recognising them by their tokens.

use turnhall_engine::Time;
use turnhall_protocol::{ErrorCode, Refusal};

use crate::runtime::new_id;
use crate::secret::{hash, new_token};
use crate::store::{Account, Player, PlayerStore};

/// Adds a player, and gives their token.
pub async fn register(
    players: &dyn PlayerStore,
    name: String,
    now: Time,
) -> Result<(Account, String), Refusal> {
    let (player, token) = (Player { id: new_id(now), name }, new_token());
    players.add_player(player.clone(), hash(&token)).await?;
    tracing::info!(player = %player.id, "new player");
    Ok((Account::new(player), token))
}

/// Finds the player whom a token proves, unless they are banned.
pub async fn recognise(players: &dyn PlayerStore, token: &str) -> Result<Account, Refusal> {
    let player = players.player_by_token(hash(token)).await?.ok_or_else(|| {
        ErrorCode::BadToken.because("This server does not know that token. Say hello without it.")
    })?;
    admit(players, player).await
}

/// Lets a known player in unless they are banned.
pub async fn admit(players: &dyn PlayerStore, player: Player) -> Result<Account, Refusal> {
    match players.account(player.id).await? {
        Some(Account { is_banned: true, .. }) => {
            Err(ErrorCode::NotAllowed.because("The host has banned you from this server."))
        }
        account => Ok(account.unwrap_or_else(|| Account::new(player))),
    }
}
