//! Reaching a server, to ask who it is or open a WebSocket, and naming the likely cause of failure.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error as SocketError;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use turnhall_protocol::ServerInfo;

use crate::{Address, Error, LinkError};

/// For each of the look-up, one address and the handshake: enough for two lost packets.
const STEP_TIMEOUT: Duration = Duration::from_secs(6);
/// Far above any room or page of rooms, and far below the default of 64 MiB.
const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// The default of 128 KiB adds up in a program that runs many clients.
const READ_BUFFER_BYTES: usize = 4096;
/// Far above a server's description of itself, with whatever headers a proxy adds.
const MAX_INFO_BYTES: u64 = 1 << 16;
const MAX_HEADERS: usize = 100;

impl Address {
    /// Asks the server here who it is, and sends no secret. Any server can claim any id.
    pub async fn server_info(&self) -> Result<ServerInfo, Error> {
        let info = async { read_info(&fetch_info(self).await?) };
        info.await.map_err(|cause| Error::Unreachable { address: self.clone(), cause })
    }
}

async fn fetch_info(address: &Address) -> Result<Vec<u8>, LinkError> {
    let mut stream = reach(address).await?;
    // A reply to HTTP/1.0 is never chunked, and ends when the connection does.
    let request = format!("GET /api/server HTTP/1.0\r\nHost: {}\r\n\r\n", address.authority());
    let mut response = Vec::new();
    let exchange = async {
        stream.write_all(request.as_bytes()).await?;
        stream.take(MAX_INFO_BYTES).read_to_end(&mut response).await
    };
    match timeout(STEP_TIMEOUT, exchange).await {
        _ if !response.is_empty() => Ok(response),
        Ok(_) => Err(LinkError::Closed),
        Err(_) => Err(LinkError::Silent),
    }
}

fn read_info(response: &[u8]) -> Result<ServerInfo, LinkError> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut head = httparse::Response::new(&mut headers);
    match (head.parse(response), head.code) {
        (Ok(httparse::Status::Complete(body)), Some(200)) => {
            serde_json::from_slice(&response[body..]).map_err(|_| LinkError::NotTurnhall)
        }
        (_, Some(status)) if is_busy(status) => Err(LinkError::Busy),
        _ => Err(LinkError::NotTurnhall),
    }
}

fn is_busy(status: u16) -> bool {
    matches!(status, 429 | 502..=504)
}

pub(crate) async fn dial(address: &Address) -> Result<WebSocketStream<TcpStream>, LinkError> {
    let stream = reach(address).await?;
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
async fn reach(address: &Address) -> Result<TcpStream, LinkError> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_servers_description_passes_for_one() {
        let read = |text: &str| read_info(text.as_bytes()).map(|info| info.id);
        let body = r#"{"id":"7","name":"Hall","version":"9","new":1}"#;
        assert_eq!(read(&format!("HTTP/1.0 200 OK\r\nA: b\r\n\r\n{body}")), Ok("7".into()));
        assert_eq!(read("HTTP/1.0 503 Busy\r\n\r\n"), Err(LinkError::Busy));
        for other in ["HTTP/1.0 200 OK\r\n\r\n{}", "HTTP/1.0 200 OK\r\nA", "SSH-2.0\r\n"] {
            assert_eq!(read(other), Err(LinkError::NotTurnhall));
        }
    }
}
