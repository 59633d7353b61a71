//! The ways that a run can fail, and the exit code of each.

use std::io;
use std::process::ExitCode;

use crate::console;

/// What a shell reports for a program whose reader has gone.
const BROKEN_PIPE: u8 = 141;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Client(#[from] turnhall::Error),
    /// A failure, and lines on what to do about it.
    #[error("{0}")]
    Advised(turnhall::Error, Vec<String>),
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
        if let Self::Advised(_, advice) = self {
            advice.iter().for_each(|line| console::warn(line));
        }
        ExitCode::FAILURE
    }
}
