//! Whose certificate to believe, when the server is itself the client: of a database or of a node.

use std::sync::Arc;

use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{self, CryptoProvider};
use tokio_rustls::rustls::pki_types::{
    CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime,
};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use webpki::RawPublicKeyEntity;
use x509_cert::Certificate;
use x509_cert::der::{Decode, Encode};

type Certificates = Vec<CertificateDer<'static>>;

#[derive(Debug)]
pub struct CertVerifier {
    /// If there is no list, any certificate will do.
    known: Option<Certificates>,
    checks_name: bool,
    provider: Arc<CryptoProvider>,
}

impl CertVerifier {
    /// Accepts any certificate.
    pub fn anyone() -> Self {
        #[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds anywhere")]
        let provider = crypto::ring::default_provider().into();
        Self { known: None, checks_name: false, provider }
    }

    /// Accepts these very certificates, and any that one of them has signed.
    pub fn signed_by(known: Certificates) -> Self {
        Self { known: Some(known), ..Self::anyone() }
    }

    /// Accepts what [`Self::signed_by`] does, if it is for the host that was asked for.
    pub fn named_by(known: Certificates) -> Self {
        Self { checks_name: true, ..Self::signed_by(known) }
    }

    pub fn client_config(self, protocol: &[u8]) -> ClientConfig {
        let mut config = ClientConfig::builder_with_provider(self.provider.clone())
            .with_safe_default_protocol_versions()
            .expect("ring has the usual versions")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(self))
            .with_no_client_auth();
        config.alpn_protocols = vec![protocol.into()];
        config
    }
}

impl ServerCertVerifier for CertVerifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        // It is parsed only for a check, since an X.509 v1 certificate cannot be, and libpq takes
        // those.
        let parsed = || ParsedCertificate::try_from(own);
        if let Some(known) = self.known.as_ref().filter(|known| !known.contains(own)) {
            let (mut roots, all) =
                (RootCertStore::empty(), self.provider.signature_verification_algorithms.all);
            roots.add_parsable_certificates(known.iter().cloned());
            verify_server_cert_signed_by_trust_anchor(&parsed()?, &roots, chain, now, all)?;
        }
        if self.checks_name {
            verify_server_name(&parsed()?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        own: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // Rustls can check a bare key's signature only for TLS 1.3.
        let (key, schemes) = (public_key(own)?, self.provider.signature_verification_algorithms);
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let algorithms = schemes.mapping.iter().filter(|(scheme, _)| *scheme == signature.scheme);
        let is_valid = (algorithms.flat_map(|(_, algorithms)| *algorithms)).any(|&algorithm| {
            key.verify_signature(algorithm, message, signature.signature()).is_ok()
        });
        Ok(is_valid
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature)?)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        own: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature_with_raw_key(
            message,
            &public_key(own)?,
            signature,
            &self.provider.signature_verification_algorithms,
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.provider.signature_verification_algorithms.supported_schemes()
    }
}

/// The key in a certificate of any version.
fn public_key(own: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let key = Certificate::from_der(own)
        .and_then(|certificate| certificate.tbs_certificate.subject_public_key_info.to_der());
    Ok(key.map_err(|_| CertificateError::BadEncoding)?.into())
}
