//! Who someone is: new players, and the tokens that bring them back.

use sha2::{Digest, Sha256};
use turnhall_protocol::{ErrorCode, Refusal};

use crate::services::{Services, entropy};
use crate::store::{Player, TokenHash};

/// Adds a player, and gives their token.
pub async fn register(services: &Services, name: String) -> Result<(Player, String), Refusal> {
    let (player, token) = (Player { id: services.new_id(), name }, new_token());
    services.store.add_player(player.clone(), hash(&token)).await?;
    tracing::info!(player = %player.id, "new player");
    Ok((player, token))
}

/// Finds the player whom a token proves, and renames them if they give another name.
pub async fn recognise(
    services: &Services,
    token: &str,
    name: Option<String>,
) -> Result<Player, Refusal> {
    let player = services.store.player_by_token(hash(token)).await?.ok_or_else(|| {
        ErrorCode::BadToken.because("This server does not know that token. Say hello without it.")
    })?;
    rename(services, player, name).await
}

/// Gives the player the name from a `hello`, if it has one.
pub async fn rename(
    services: &Services,
    mut player: Player,
    name: Option<String>,
) -> Result<Player, Refusal> {
    if let Some(name) = name.filter(|name| *name != player.name) {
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
