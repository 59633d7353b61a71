//! Registering new players, and recognising them by their tokens.

use turnhall_engine::Time;
use turnhall_protocol::{ErrorCode, Refusal};

use crate::runtime::new_id;
use crate::secret::{hash, new_token};
use crate::store::{Player, PlayerStore};

/// Adds a player, and gives their token.
pub async fn register(
    players: &dyn PlayerStore,
    name: String,
    now: Time,
) -> Result<(Player, String), Refusal> {
    let (player, token) = (Player { id: new_id(now), name }, new_token());
    players.add_player(player.clone(), hash(&token)).await?;
    tracing::info!(player = %player.id, "new player");
    Ok((player, token))
}

/// Finds the player whom a token proves, and renames them if they give another name.
pub async fn recognise(
    players: &dyn PlayerStore,
    token: &str,
    name: Option<String>,
) -> Result<Player, Refusal> {
    let player = players.player_by_token(hash(token)).await?.ok_or_else(|| {
        ErrorCode::BadToken.because("This server does not know that token. Say hello without it.")
    })?;
    admit(players, player, name).await
}

/// Lets a known player in unless they are banned, under the name from their `hello` if they may.
pub async fn admit(
    players: &dyn PlayerStore,
    mut player: Player,
    name: Option<String>,
) -> Result<Player, Refusal> {
    let account = players.account(player.id).await?;
    if account.as_ref().is_some_and(|account| account.is_banned) {
        return Err(ErrorCode::NotAllowed.because("The host has banned you from this server."));
    }
    let may_rename = account.is_none_or(|account| !account.is_name_fixed);
    if let Some(name) = name.filter(|name| may_rename && *name != player.name) {
        player.name = name;
        players.rename_player(player.clone()).await?;
    }
    Ok(player)
}
