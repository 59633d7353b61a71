//! Secrets that clients must show, and the host token's file.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use turnhall_protocol::admin::TOKEN_FILE;

use crate::runtime::entropy;

/// What a token or a transfer code hashes to. The secret itself is never stored.
pub type TokenHash = [u8; 32];

/// Defines a public type for a setting that holds a secret, whose `Debug` does not show it.
macro_rules! secret_setting {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(String);

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self(text)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}(..)", stringify!($name))
            }
        }
    };
}
pub(crate) use secret_setting;

pub fn new_token() -> String {
    hex::encode(entropy())
}

/// A token is 256 random bits, so a plain hash is as hard to reverse as a slow one. A transfer
/// code's hash can be reversed, but the code is worthless after a few minutes.
pub fn hash(secret: &str) -> TokenHash {
    Sha256::digest(secret).into()
}

/// Only its hash is kept, so neither its length nor its text can leak.
pub struct Secret(TokenHash);

impl Secret {
    pub fn new(text: &str) -> Self {
        Self(hash(text))
    }

    /// It takes the same time however much of a guess is right.
    pub fn is(&self, guess: &str) -> bool {
        self.0.ct_eq(&hash(guess)).into()
    }

    /// A signature that only a holder of the secret can make, and that does not give it away.
    pub fn sign(&self, text: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("a key may have any length");
        hex::encode(mac.chain_update(text).finalize().into_bytes())
    }
}

/// The host token of a data directory, made if there is none. The error is a sentence.
pub fn host_token(directory: &Path) -> Result<String, String> {
    match std::fs::read_to_string(directory.join(TOKEN_FILE)) {
        Ok(token) if !token.trim().is_empty() => Ok(token.trim().to_owned()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(explain(directory, error)),
        _ => {
            let token = new_token();
            replace_host_token(directory, &token).map(|()| token)
        }
    }
}

pub fn replace_host_token(directory: &Path, token: &str) -> Result<(), String> {
    let write = || {
        std::fs::create_dir_all(directory)?;
        // It is private to its owner.
        let mut file = tempfile::NamedTempFile::new_in(directory)?;
        writeln!(file, "{token}")?;
        file.persist(directory.join(TOKEN_FILE))?.sync_all()
    };
    write().map_err(|error| explain(directory, error))
}

fn explain(directory: &Path, error: io::Error) -> String {
    format!("Cannot use {} ({error}): mend or delete it.", directory.join(TOKEN_FILE).display())
}
