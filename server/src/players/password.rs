//! The password that keeps strangers out.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use turnhall_protocol::{ErrorCode, Refusal};

use super::identity::recognise;
use crate::limits;
use crate::net::{Guesser, Permit};
use crate::secret::{Secret, hash, secret_setting};
use crate::store::PlayerStore;

secret_setting! {
    /// A server's password, as the host gave it. `Debug` does not show it.
    Password
}

impl Password {
    /// The error is a sentence for the host. It is not clap's, which would repeat the password.
    pub(crate) fn secret(&self) -> Result<Secret, String> {
        let most = limits::PASSWORD_BYTES;
        if self.0.trim().is_empty() {
            Err("The password is empty: give --password one, or leave it out.".into())
        } else if self.0.len() > most {
            Err(format!("The password is over {most} bytes: give --password a shorter one."))
        } else if self.0.contains(char::is_control) {
            Err("The password has a control character: give --password one to type.".into())
        } else {
            Ok(Secret::new(&self.0))
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    /// Gives the end of a link that lets a guest in. A browser sends a fragment to no server.
    pub(crate) fn fragment(&self) -> String {
        const ESCAPED: &percent_encoding::AsciiSet =
            &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'~');
        format!("#password={}", utf8_percent_encode(&self.0, ESCAPED))
    }
}

/// Passes if the server has no password, or `given` is it. It changes nothing but the count of
/// wrong guesses, and the `token` only chooses which count that is.
pub async fn check(
    password: Option<&Secret>,
    players: &dyn PlayerStore,
    permit: &Permit,
    given: Option<&str>,
    token: Option<&str>,
) -> Result<(), Refusal> {
    let Some(password) = password else { return Ok(()) };
    let Some(given) = given.filter(|given| !given.is_empty()) else {
        return Err(ErrorCode::BadPassword.because("This server needs a password. Ask its host."));
    };
    let guesser = match token {
        Some(token) if recognise(players, token).await.is_ok() => Guesser::Player,
        _ => Guesser::Stranger,
    };
    let wrong = || ErrorCode::BadPassword.because("That is not this server's password.");
    let check = password.is(given).then_some(()).ok_or_else(wrong);
    permit.guess_password(guesser, hash(given), check).await
}
