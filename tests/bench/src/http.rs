//! GET requests over one connection.

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::Result;

/// A connection that is kept alive.
pub struct Http(BufReader<TcpStream>);

impl Http {
    /// Connects to a host and port.
    pub async fn connect(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    /// The body at a path. Any status but 200 is an error.
    pub async fn get(&mut self, path: &str) -> Result<Vec<u8>> {
        let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n");
        self.0.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") && self.0.read_line(&mut head).await? > 0 {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let length = length.filter(|_| head.starts_with("HTTP/1.1 200"));
        let mut body = vec![0; length.ok_or_else(|| format!("{path} got {head:?}"))?.parse()?];
        self.0.read_exact(&mut body).await?;
        Ok(body)
    }
}
