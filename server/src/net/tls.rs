//! TLS: the host's certificate, and the handshake.

use std::path::Path;
use std::sync::Arc;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::{self, PemObject};
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{Error, ServerConfig};

/// The type of the record with which every TLS client begins.
const HANDSHAKE_RECORD: u8 = 0x16;

pub type TlsStream = tokio_rustls::server::TlsStream<TcpStream>;

/// A socket, with or without TLS.
pub trait Transport: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Transport for S {}

#[derive(Clone)]
pub struct Tls {
    acceptor: TlsAcceptor,
    pub certificate: Arc<[u8]>,
}

/// How a client opened its connection to a TLS port.
pub enum Opening {
    Secure(Box<TlsStream>),
    /// The client speaks no TLS, most likely because someone typed `http://`.
    Plain(TcpStream),
}

impl Tls {
    /// Reads two PEM files. The error is a sentence for the host.
    pub fn load(cert: &Path, key: &Path) -> Result<Self, String> {
        let chain = CertificateDer::pem_file_iter(cert)
            .and_then(Iterator::collect::<Result<Vec<_>, _>>)
            .and_then(|it| if it.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(it) })
            .map_err(|error| unreadable("--tls-cert", cert, "certificate", error))?;
        let secret = PrivateKeyDer::from_pem_file(key)
            .map_err(|error| unreadable("--tls-key", key, "unencrypted private key", error))?;

        let certificate = chain[0].as_ref().into();
        let (cert, key) = (cert.display(), key.display());
        #[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
        let mut config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, secret))
            .map_err(|error| match error {
                Error::InconsistentKeys(_) => format!(
                    "{key} is not the key of the first certificate in {cert}: give --tls-cert and \
                     --tls-key a pair."
                ),
                _ => format!("Cannot use --tls-cert {cert} with --tls-key {key}: {error}."),
            })?;
        config.alpn_protocols = vec![b"http/1.1".into()];
        Ok(Self { acceptor: Arc::new(config).into(), certificate })
    }

    pub async fn accept(&self, stream: TcpStream) -> std::io::Result<Opening> {
        let mut first = [0];
        stream.peek(&mut first).await?;
        Ok(match first {
            [HANDSHAKE_RECORD] => Opening::Secure(self.acceptor.accept(stream).await?.into()),
            _ => Opening::Plain(stream),
        })
    }
}

fn unreadable(flag: &str, path: &Path, what: &str, error: pem::Error) -> String {
    let cause = match error {
        pem::Error::Io(error) => error.to_string(),
        // The parser's own words can quote the file, which may be a key.
        _ => format!("it holds no {what} in PEM form"),
    };
    format!("Cannot use {flag} {}: {cause}.", path.display())
}
