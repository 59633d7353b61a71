//! Reaching a server, for HTTP or a WebSocket, and naming the likely cause of failure.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error as SocketError;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::{Address, LinkError, Roots};

/// This bounds each step: the look-up, connecting, and a handshake. It allows two lost packets.
pub(crate) const STEP_TIMEOUT: Duration = Duration::from_secs(6);
/// This is far above any room or page of rooms, and far below the default of 64 MiB.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// The default of 128 KiB adds up in a program that runs many clients.
const READ_BUFFER_BYTES: usize = 4096;

pub(crate) trait Transport: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Transport for T {}

pub(crate) type Stream = Box<dyn Transport>;

pub(crate) fn is_busy(status: u16) -> bool {
    matches!(status, 429 | 502..=504)
}

pub(crate) async fn open(address: &Address, roots: &Roots) -> Result<Stream, LinkError> {
    let stream = connect_any(address).await?;
    if !address.is_encrypted() {
        return Ok(Box::new(stream));
    }
    let encrypted = timeout(STEP_TIMEOUT, roots.encrypt(address.bare_host(), stream)).await;
    Ok(Box::new(encrypted.map_err(|_| LinkError::Silent)??))
}

pub(crate) async fn dial(
    address: &Address,
    roots: &Roots,
) -> Result<WebSocketStream<Stream>, LinkError> {
    let stream = open(address, roots).await?;
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES))
        .max_write_buffer_size(MAX_MESSAGE_BYTES);
    let handshake = client_async_with_config(address.socket_url(), stream, Some(config));
    match timeout(STEP_TIMEOUT, handshake).await.map_err(|_| LinkError::Silent)? {
        Ok((socket, _)) => Ok(socket),
        Err(SocketError::Http(response)) if is_busy(response.status().as_u16()) => {
            Err(LinkError::Busy)
        }
        Err(SocketError::Io(_)) => Err(LinkError::Closed),
        Err(_) => Err(LinkError::NotTurnhall),
    }
}

/// Tries each of the host's addresses in turn.
async fn connect_any(address: &Address) -> Result<TcpStream, LinkError> {
    let mut failure = LinkError::NameNotFound;
    let found = timeout(STEP_TIMEOUT, lookup_host((address.host(), address.port()))).await;
    for candidate in found.into_iter().flatten().flatten() {
        match connect(candidate).await {
            Ok(stream) => return Ok(stream),
            // A refusal shows that the host is there, which says more than a dead second address.
            Err(_) if failure == LinkError::Refused => {}
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

async fn connect(to: SocketAddr) -> Result<TcpStream, LinkError> {
    let connected = timeout(STEP_TIMEOUT, TcpStream::connect(to)).await;
    (connected.map_err(|_| LinkError::TimedOut)?)
        .and_then(|stream| stream.set_nodelay(true).map(|()| stream))
        .map_err(|error| match error.kind() {
            ErrorKind::ConnectionRefused => LinkError::Refused,
            ErrorKind::TimedOut => LinkError::TimedOut,
            _ => LinkError::Other(error.to_string()),
        })
}
