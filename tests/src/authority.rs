//! A private certificate authority, and a certificate from it for this machine.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use x509_cert::der::pem::LineEnding;
use x509_cert::der::{DecodePem, EncodePem};
use x509_cert::{Certificate, Version};

/// The PEM files of an authority and of one server. They are removed when this is dropped.
pub struct Authority {
    /// The authority's own certificate, for clients to trust.
    pub root: String,
    /// A server's certificate.
    pub cert: String,
    /// That server's private key.
    pub key: String,
    pub(crate) connector: TlsConnector,
    _directory: TempDir,
}

impl Authority {
    /// Makes one that nothing trusts yet, with a certificate for `localhost` and `127.0.0.1`.
    pub fn generate() -> Self {
        Self::naming(&["localhost", "127.0.0.1"])
    }

    /// Makes one with a certificate for these names and addresses.
    pub fn naming(names: &[&str]) -> Self {
        Self::try_generate(names.iter().map(|&name| name.into()).collect())
            .expect("certificates can be made")
    }

    /// Turns the certificate into one of X.509 version 1, as older guides have `openssl` make. Its
    /// signature no longer holds, which matters only to those who check it.
    pub fn downgrade(&self) {
        let pem = std::fs::read(&self.cert).expect("it is there");
        let mut cert = Certificate::from_pem(pem).expect("it is a certificate");
        (cert.tbs_certificate.version, cert.tbs_certificate.extensions) = (Version::V1, None);
        let pem = cert.to_pem(LineEnding::LF).expect("it can be written");
        std::fs::write(&self.cert, pem).expect("it can be replaced");
    }

    /// The flags that make a server use the certificate.
    pub fn flags(&self) -> [&str; 4] {
        ["--tls-cert", &self.cert, "--tls-key", &self.key]
    }

    fn try_generate(names: Vec<String>) -> Result<Self, Box<dyn std::error::Error>> {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, "Test authority");
        let root = CertifiedIssuer::self_signed(params, KeyPair::generate()?)?;
        let key = KeyPair::generate()?;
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
