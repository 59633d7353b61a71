//! A private certificate authority, and a certificate from it for this machine.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

/// The paths of PEM files, which last until this is dropped.
pub struct Authority {
    /// The authority's own certificate, for clients to trust.
    pub root: String,
    /// A certificate for `localhost` and `127.0.0.1`.
    pub cert: String,
    /// Its key.
    pub key: String,
    pub(crate) connector: TlsConnector,
    _directory: TempDir,
}

impl Authority {
    /// Makes one that nothing trusts yet.
    pub fn generate() -> Self {
        Self::try_generate().expect("certificates can be made")
    }

    /// The flags that make a server use the certificate.
    pub fn flags(&self) -> [&str; 4] {
        ["--tls-cert", &self.cert, "--tls-key", &self.key]
    }

    fn try_generate() -> Result<Self, Box<dyn std::error::Error>> {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "Test authority");
        let root = CertifiedIssuer::self_signed(params, KeyPair::generate()?)?;
        let (key, names) = (KeyPair::generate()?, ["localhost", "127.0.0.1"].map(String::from));
        let cert = CertificateParams::new(names)?.signed_by(&key, &root)?;

        let mut roots = RootCertStore::empty();
        roots.add(root.der().clone())?;
        #[expect(deprecated, reason = "it is the provider that the server uses")]
        let client = ClientConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();

        let directory = TempDir::new()?;
        let write = |name, pem| {
            let path = directory.path().join(name);
            std::fs::write(&path, pem).map(|()| path.display().to_string())
        };
        Ok(Self {
            root: write("root.pem", root.pem())?,
            cert: write("cert.pem", cert.pem())?,
            key: write("key.pem", key.serialize_pem())?,
            connector: Arc::new(client).into(),
            _directory: directory,
        })
    }
}
