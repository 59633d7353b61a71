//! The ways that a run can fail, and the exit code of each.

use std::io;
use std::process::ExitCode;

use turnhall_protocol::ErrorCode;

use super::console::can_ask;
use crate::{Error, LinkError};

/// What a shell reports for a program whose reader has gone.
const BROKEN_PIPE: u8 = 141;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Client(#[from] Error),
    /// A failure, and lines on what to do about it.
    #[error("{0}")]
    Advised(Error, Vec<String>),
    #[error("Cannot write the output: {0}.")]
    Output(io::Error),
    /// Sentences that say what happened, and what to do about it.
    #[error("{0}")]
    Explained(String),
}

impl Failure {
    /// Whether the server no longer takes the password or the token, and a person is there to help.
    pub fn calls_for_signing_in(&self) -> bool {
        let Self::Client(error) = self else { return false };
        matches!(error.code(), Some(ErrorCode::BadPassword | ErrorCode::BadToken)) && can_ask()
    }

    /// What to say, and the exit code.
    pub fn report(self) -> (Vec<String>, ExitCode) {
        let mut lines = vec![self.to_string()];
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return (Vec::new(), BROKEN_PIPE.into());
            }
            Self::Advised(_, advice) => lines.extend(advice),
            Self::Client(Error::Unreachable { cause: LinkError::UnknownIssuer, .. }) => {
                lines.push(
                    "If the host has a private one, give its certificate with --ca FILE.".into(),
                );
            }
            Self::Client(Error::Unreachable { address, cause: LinkError::NotTurnhall })
                if !address.is_encrypted() =>
            {
                lines.push(format!("If it uses TLS, its address is https://{address}."));
            }
            _ => {}
        }
        (lines, ExitCode::FAILURE)
    }
}
