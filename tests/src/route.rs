//! Opening a connection to a server: plain or by TLS, and from any loopback address.

use std::net::{IpAddr, SocketAddr};

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpSocket;
use tokio_rustls::TlsConnector;

use crate::{Authority, soon};

/// An open connection.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + Sync {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send + Sync> Stream for T {}

/// A server's address, and the TLS, source address and headers with which to connect to it.
#[derive(Clone)]
pub struct Route {
    pub(crate) address: String,
    pub(crate) headers: Vec<(&'static str, String)>,
    tls: Option<TlsConnector>,
    source: Option<IpAddr>,
}

impl Route {
    /// Plain TCP to an IP address and port.
    pub fn to(address: &str) -> Self {
        Self { address: address.to_owned(), headers: Vec::new(), tls: None, source: None }
    }

    /// Uses TLS, trusting only this authority.
    pub fn trusting(self, authority: &Authority) -> Self {
        Self { tls: Some(authority.connector.clone()), ..self }
    }

    /// Connects from another of this machine's addresses, such as 127.0.0.2.
    pub fn from(self, source: &str) -> Self {
        Self { source: Some(source.parse().expect("an IP address")), ..self }
    }

    /// Adds a header to every request.
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    /// Opens a connection.
    pub async fn open(&self) -> std::io::Result<Box<dyn Stream>> {
        let address: SocketAddr = self.address.parse().expect("an IP address and a port");
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        self.source.map(|source| socket.bind((source, 0).into())).transpose()?;
        let stream = socket.connect(address).await?;
        stream.set_nodelay(true)?;
        let Some(tls) = &self.tls else { return Ok(Box::new(stream)) };
        Ok(Box::new(soon("the handshake", tls.connect(address.ip().into(), stream)).await?))
    }
}
