//! What can go wrong, each as a sentence for a person.

use turnhall_protocol::{ErrorCode, Refusal};

use crate::Address;

/// Why connecting or a request failed.
///
/// Its text may quote the server, so filter it as you would any other text from there.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no connection to the server, and the client has stopped trying for one.
    #[error("Cannot connect to {address}: {cause}.")]
    Unreachable {
        /// Where the server was sought.
        address: Address,
        /// What went wrong on the last try.
        cause: LinkError,
    },
    /// The server said no.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The request is larger than a server accepts, and was not sent.
    #[error("That is too long to send.")]
    TooLong,
    /// A token or a value cannot be written in an HTTP request, which was not sent.
    #[error("That cannot be sent: it is too long, or a token holds a control character.")]
    Unsendable,
    /// The connection broke each time that the request was sent. It may have taken effect.
    #[error("The connection broke each time that the request was sent.")]
    Unanswered,
    /// The reply was not of a kind that this version knows for the request.
    #[error("The server's reply was not understood. It may need a newer client.")]
    NotUnderstood,
    /// The client has stopped, for the reason given in [`Update::Closed`](crate::Update::Closed).
    #[error("The connection to the server has ended.")]
    Closed,
}

impl Error {
    /// The kind of refusal, if the server refused.
    pub fn code(&self) -> Option<ErrorCode> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }
}

/// Why a connection could not be made, or broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The host's name has no address.
    #[error("that host name was not found")]
    NameNotFound,
    /// Nothing listens on the port.
    #[error("the connection was refused, so no server is running there or the port is wrong")]
    Refused,
    /// The host did not answer.
    #[error("it timed out; the host may be off, on another network or behind a firewall")]
    TimedOut,
    /// Some other program listens on the port.
    #[error("what answers there is not a Turnhall server")]
    NotTurnhall,
    /// The address is encrypted, and the server is not.
    #[error("what answers there does not speak TLS; try http:// in place of https://")]
    NotEncrypted,
    /// No authority among the [`Roots`](crate::Roots) vouches for the server's certificate.
    #[error("its certificate is from an authority that is not trusted here")]
    UnknownIssuer,
    /// Something else is wrong with the server's certificate.
    #[error("its certificate {0}")]
    Certificate(String),
    /// The answer is far larger than any that a server gives.
    #[error("its answer is too large")]
    TooLarge,
    /// The server takes no more connections for now.
    #[error("the server is full or not ready; try again soon")]
    Busy,
    /// The server is shutting down, and asks its clients to come back.
    #[error("the server is restarting")]
    Restarting,
    /// The other end closed the connection.
    #[error("the connection was closed")]
    Closed,
    /// The connection is open, but nothing comes.
    #[error("the server is not answering")]
    Silent,
    /// Any other failure, as the system reports it.
    #[error("{0}")]
    Other(String),
}
