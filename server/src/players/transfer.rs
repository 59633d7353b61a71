//! Moving a player to another device, by a code that is good once.

use turnhall_engine::{Id, Time, room_code};
use turnhall_protocol::{ErrorCode, Refusal, TransferCode, build};

use super::identity::admit;
use crate::limits;
use crate::runtime::fresh_rng;
use crate::secret::{hash, new_token};
use crate::store::{Account, PlayerStore};

/// This gives about 33 bits, which is enough only with [`limits::WRONG_GUESSES`].
const LETTERS: usize = 8;

/// Makes a code in place of the player's last.
pub async fn offer(
    players: &dyn PlayerStore,
    player: Id,
    now: Time,
) -> Result<TransferCode, Refusal> {
    // The start of a private room's code is as easy to read out, and as safe to show.
    let letters = &room_code(true, 0, &mut fresh_rng())[..LETTERS];
    let ms_left = limits::TRANSFER_MS;
    players.offer_transfer(player, hash(letters), now + ms_left).await?;
    let (first, second) = letters.split_at(LETTERS / 2);
    Ok(build!(TransferCode { code: format!("{first}-{second}"), ms_left }))
}

/// Spends a code on a new token for its player.
pub async fn accept(
    players: &dyn PlayerStore,
    code: &str,
    now: Time,
) -> Result<(Account, String), Refusal> {
    // Phones turn a typed hyphen into other dashes, so all punctuation goes.
    let letters = code.replace(|c: char| !c.is_alphanumeric(), "").to_ascii_uppercase();
    let token = new_token();
    let player = players.spend_transfer(hash(&letters), now, hash(&token)).await?;
    let player = player.ok_or_else(|| {
        ErrorCode::BadToken
            .because("That code is wrong, used or expired. Get a new one on the other device.")
    })?;
    tracing::info!(player = %player.id, "player on another device");
    Ok((admit(players, player).await?, token))
}
