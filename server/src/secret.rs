//! Secrets that clients must show, and the host token's file.

use std::io::{ErrorKind, Write};
use std::path::Path;

use subtle::ConstantTimeEq;
use turnhall_protocol::admin::TOKEN_FILE;

use crate::players::{hash, new_token};
use crate::store::TokenHash;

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

    /// The host token of a data directory, made if there is none. The error is a sentence.
    pub fn host_token(directory: &Path) -> Result<Self, String> {
        let path = directory.join(TOKEN_FILE);
        let token = match std::fs::read_to_string(&path) {
            Ok(token) if !token.trim().is_empty() => Ok(token),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => write_token(&path),
        };
        let explain =
            |error| format!("Cannot use {} ({error}): mend or delete it.", path.display());
        token.map(|token| Self::new(token.trim())).map_err(explain)
    }
}

fn write_token(path: &Path) -> std::io::Result<String> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let (mut file, token) = (options.create(true).write(true).open(path)?, new_token());
    writeln!(file, "{token}")?;
    file.sync_all().map(|()| token)
}
