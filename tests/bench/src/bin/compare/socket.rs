//! The generator's connections.

use futures_util::StreamExt;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use turnhall_bench::Result;

pub type Socket = WebSocketStream<TcpStream>;

pub async fn connect(address: &str, path: &str) -> Result<Socket> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(2048);
    Ok(client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?.0)
}

/// The next frame that holds data. Pings are answered on the way.
pub async fn receive(socket: &mut Socket) -> Result<Message> {
    loop {
        match socket.next().await.ok_or("the server closed a connection")?? {
            Message::Ping(_) | Message::Pong(_) => {}
            frame => return Ok(frame),
        }
    }
}

/// Posts to a peer's matchmaking. An HTTP/1.0 response has no chunks, and ends with the connection.
pub async fn post(address: &str, path: &str, body: &Value) -> Result<Value> {
    let (mut stream, body) = (TcpStream::connect(address).await?, body.to_string());
    let head = format!("POST {path} HTTP/1.0\r\nHost: {address}\r\nContent-Type: application/json");
    stream
        .write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes())
        .await?;
    let mut response = String::new();
    stream.read_to_string(&mut response).await?;
    let body = response.split_once("\r\n\r\n").unwrap_or_default().1;
    serde_json::from_str(body).map_err(|_| format!("{path} got {response:?}").into())
}
