//! The ways that a run can fail, and the exit code of each.

use std::io;
use std::process::ExitCode;

use turnhall::{Error, LinkError};

use crate::console;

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
    pub fn report(self) -> ExitCode {
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return BROKEN_PIPE.into();
        }
        console::warn(&self.to_string());
        match self {
            Self::Advised(_, advice) => advice.iter().for_each(|line| console::warn(line)),
            Self::Client(Error::Unreachable { cause: LinkError::UnknownIssuer, .. }) => {
                console::warn(
                    "If the host has a private one, give its certificate with --ca FILE.",
                );
            }
            Self::Client(Error::Unreachable { address, cause: LinkError::NotTurnhall })
                if !address.is_encrypted() =>
            {
                console::warn(&format!("If it uses TLS, its address is https://{address}."));
            }
            _ => {}
        }
        ExitCode::FAILURE
    }
}
