//! Encrypted connections: whose certificates are trusted, and why one was not.

use std::io;
use std::sync::{Arc, OnceLock};

use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tokio_rustls::rustls::{self, CertificateError, ClientConfig, RootCertStore, crypto};

use crate::LinkError;

/// The authorities whose certificates are trusted: the system's, and any private ones.
///
/// The system's are read at the first encrypted connection, and shared among clones.
#[derive(Clone, Debug, Default)]
pub struct Roots {
    private: Vec<CertificateDer<'static>>,
    config: Arc<OnceLock<Arc<ClientConfig>>>,
}

/// Why some text gives no authority to trust.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RootsError {
    /// There is no certificate in it.
    #[error("it holds no certificate in PEM form")]
    Empty,
    /// A certificate in it cannot be read.
    #[error("a certificate in it is damaged")]
    Damaged,
}

impl Roots {
    /// The system's authorities, and those in this PEM text.
    pub fn with_pem(pem: &[u8]) -> Result<Self, RootsError> {
        let read = |found: Result<CertificateDer<'static>, _>| {
            let is_valid = |it: &CertificateDer| RootCertStore::empty().add(it.clone()).is_ok();
            found.ok().filter(is_valid).ok_or(RootsError::Damaged)
        };
        let private: Vec<_> =
            CertificateDer::pem_slice_iter(pem).map(read).collect::<Result<_, _>>()?;
        if private.is_empty() {
            Err(RootsError::Empty)
        } else {
            Ok(Self { private, ..Self::default() })
        }
    }

    pub(crate) async fn encrypt(
        &self,
        host: &str,
        stream: TcpStream,
    ) -> Result<TlsStream<TcpStream>, LinkError> {
        let name = ServerName::try_from(host.to_owned()).map_err(|_| LinkError::NameNotFound)?;
        let config = self.config().map_err(|error| LinkError::Other(error.to_string()))?;
        TlsConnector::from(config).connect(name, stream).await.map_err(cause)
    }

    fn config(&self) -> Result<Arc<ClientConfig>, rustls::Error> {
        if let Some(config) = self.config.get() {
            return Ok(config.clone());
        }
        let mut store = RootCertStore::empty();
        // A system that has no roots, or a few bad ones, can still use the others.
        store.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        store.add_parsable_certificates(self.private.clone());
        // The provider is named here, since the one for the whole process is the program's to
        // choose.
        #[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
        let config = ClientConfig::builder_with_provider(crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(store)
            .with_no_client_auth();
        Ok(self.config.get_or_init(|| config.into()).clone())
    }
}

fn cause(error: io::Error) -> LinkError {
    use CertificateError::*;
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(problem)) => LinkError::Certificate(match problem {
            UnknownIssuer => return LinkError::UnknownIssuer,
            NotValidForName | NotValidForNameContext { .. } => "is for another host name".into(),
            Expired | ExpiredContext { .. } => "has expired".into(),
            NotValidYet | NotValidYetContext { .. } => "is not valid yet by this clock".into(),
            BadSignature => "does not bear its authority's signature".into(),
            // Rustls has no variant for this, the usual fault of a self-signed certificate.
            Other(other) if other.to_string().contains("CaUsedAsEndEntity") => {
                "is an authority's own (CA:TRUE), which a server cannot use".into()
            }
            other => format!("was refused: {other}"),
        }),
        Some(rustls::Error::InvalidMessage(_)) => LinkError::NotEncrypted,
        Some(other) => LinkError::Other(format!("the TLS handshake failed: {other}")),
        None => LinkError::Closed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_without_a_sound_certificate_is_refused() {
        let damaged = b"-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
        assert_eq!(Roots::with_pem(b"hello").unwrap_err(), RootsError::Empty);
        assert_eq!(Roots::with_pem(damaged).unwrap_err(), RootsError::Damaged);
    }
}
