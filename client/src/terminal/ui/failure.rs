//! The ways that a run can fail, and the exit code of each.

use std::io;
use std::process::ExitCode;

use turnhall_protocol::ErrorCode;

use super::console::{can_ask, warn};
use crate::{Error, LinkError};

/// A shell reports this for a program whose reader has gone.
const BROKEN_PIPE: u8 = 141;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Client(#[from] Error),
    /// The lines say what to do about the error.
    #[error("{0}")]
    Advised(Error, Vec<String>),
    #[error("Cannot write the output: {0}.")]
    Output(io::Error),
    #[error("{0}")]
    Explained(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Explained(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Explained(message.into())
    }
}

impl Failure {
    /// Signing in again helps if the password or the token was refused, and a person is there to
    /// ask.
    pub fn needs_sign_in(&self) -> bool {
        let Self::Client(error) = self else { return false };
        matches!(error.code(), Some(ErrorCode::BadPassword | ErrorCode::BadToken)) && can_ask()
    }

    /// Prints the error and any advice to standard error, and returns the exit code.
    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return BROKEN_PIPE.into();
        }
        warn(&self.to_string());
        match self {
            Self::Advised(_, advice) => advice.iter().for_each(|line| warn(line)),
            Self::Client(Error::Unreachable { cause: LinkError::UnknownIssuer, .. }) => {
                warn("If the host has a private one, give its certificate with --ca FILE.");
            }
            Self::Client(Error::Unreachable { address, cause: LinkError::NotTurnhall })
                if !address.is_encrypted() =>
            {
                warn(&format!("If it uses TLS, its address is https://{address}."));
            }
            _ => {}
        }
        ExitCode::FAILURE
    }
}
