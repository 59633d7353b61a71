//! Who someone is: new players, and the tokens that bring them back.

use sha2::{Digest, Sha256};
use turnhall_protocol::{ErrorCode, Refusal};

use crate::rooms::RoomServices;
use crate::runtime::entropy;
use crate::store::{Player, TokenHash};

/// Adds a player, and gives their token.
pub async fn register(services: &RoomServices, name: String) -> Result<(Player, String), Refusal> {
    let (player, token) = (Player { id: services.new_id(), name }, new_token());
    services.store.add_player(player.clone(), hash(&token)).await?;
    tracing::info!(player = %player.id, "new player");
    Ok((player, token))
}

/// Finds the player whom a token proves, and renames them if they give another name.
pub async fn recognise(
    services: &RoomServices,
    token: &str,
    name: Option<String>,
) -> Result<Player, Refusal> {
    let player = services.store.player_by_token(hash(token)).await?.ok_or_else(|| {
        ErrorCode::BadToken.because("This server does not know that token. Say hello without it.")
    })?;
    admit(services, player, name).await
}

/// Lets a known player in unless they are banned, under the name from their `hello` if they may.
pub async fn admit(
    services: &RoomServices,
    mut player: Player,
    name: Option<String>,
) -> Result<Player, Refusal> {
    let account = services.store.roster().account(player.id).await?;
    if account.as_ref().is_some_and(|account| account.is_banned) {
        return Err(ErrorCode::NotAllowed.because("The host has banned you from this server."));
    }
    let may_rename = account.is_none_or(|account| !account.is_name_fixed);
    if let Some(name) = name.filter(|name| may_rename && *name != player.name) {
        player.name = name;
        services.store.rename_player(player.clone()).await?;
    }
    Ok(player)
}

pub fn new_token() -> String {
    hex::encode(entropy())
}

/// A token is 256 random bits, so a plain hash is as hard to reverse as a slow one. A transfer
/// code's can be reversed, but only a copy of the store from its few minutes is worth the work.
pub fn hash(secret: &str) -> TokenHash {
    Sha256::digest(secret).into()
}
