//! How nodes reach and recognise each other. Each keeps its address and keys in the database, so
//! whoever can read that is a node, and a link needs no set-up.

use std::error::Error;
use std::sync::Arc;

use axum::http::HeaderMap;
use serde::{Deserialize, Serialize};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_tungstenite::tungstenite::ClientRequestBuilder;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::wire;
use crate::net::{CertVerifier, Tls, Transport};
use crate::secret::{Secret, new_token};

pub const PATH: &str = "/cluster";
const KEY: &str = "turnhall-key";
const REPLY_KEY: &str = "turnhall-countersign";

/// This is stored as JSON. It has no `Debug`, since it holds secrets.
#[derive(Clone, Serialize, Deserialize)]
pub struct NodeInfo {
    /// A host and a port.
    pub address: String,
    /// What a caller must show.
    key: String,
    /// What the node shows in return.
    #[serde(rename = "countersign")]
    reply_key: String,
    /// The node's certificate in hex, if its port has TLS. It is accepted whatever name it is for.
    certificate: Option<String>,
}

impl NodeInfo {
    pub fn new(address: String, tls: Option<&Tls>) -> Self {
        let certificate = tls.map(|tls| hex::encode(&tls.certificate));
        Self { address, key: new_token(), reply_key: new_token(), certificate }
    }

    /// The header to answer a caller with, if it is a node.
    pub fn recognise(&self, request: &HeaderMap) -> Option<[(&'static str, String); 1]> {
        has_secret(request, KEY, &self.key).then(|| [(REPLY_KEY, self.reply_key.clone())])
    }

    /// `from` is the caller's own address, which is only for whoever reads a proxy's log.
    pub async fn dial(
        &self,
        from: &str,
    ) -> Result<WebSocketStream<Box<dyn Transport>>, Box<dyn Error + Send + Sync>> {
        let plain = TcpStream::connect(&self.address).await?;
        plain.set_nodelay(true)?;
        let stream: Box<dyn Transport> = match &self.certificate {
            None => Box::new(plain),
            Some(certificate) => {
                let verifier = CertVerifier::signed_by(vec![hex::decode(certificate)?.into()]);
                let connector = TlsConnector::from(Arc::new(verifier.client_config(b"http/1.1")));
                Box::new(connector.connect(plain.peer_addr()?.ip().into(), plain).await?)
            }
        };
        let request = ClientRequestBuilder::new(format!("ws://{}{PATH}", self.address).parse()?)
            .with_header("user-agent", format!("turnhall-node ({from})"))
            .with_header(KEY, &self.key);
        let (socket, response) =
            client_async_with_config(request, stream, Some(wire::config())).await?;
        match has_secret(response.headers(), REPLY_KEY, &self.reply_key) {
            true => Ok(socket),
            false => Err("what answers there is not that node".into()),
        }
    }
}

fn has_secret(headers: &HeaderMap, name: &str, secret: &str) -> bool {
    headers.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| Secret::new(secret).is(it))
}
