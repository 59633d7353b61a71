//! One HTTP exchange of JSON, bounded in size and time.

use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::Bytes;
use hyper::client::conn::http1;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;
use turnhall_protocol::Refusal;

use crate::LinkError;
use crate::dial::{Stream, is_busy};

/// This is far above any page that a server sends.
const MAX_BODY_BYTES: usize = 4 << 20;
/// This is far above a server's headers, with whatever a proxy adds.
const MAX_HEAD_BYTES: usize = 1 << 16;

pub(crate) async fn exchange(
    stream: Stream,
    request: Request<Full<Bytes>>,
    time_limit: Duration,
) -> Result<(StatusCode, Bytes), LinkError> {
    let broken = |error: hyper::Error| match error.is_parse() {
        true => LinkError::NotTurnhall,
        false => LinkError::Closed,
    };
    let exchange = async {
        let mut builder = http1::Builder::new();
        let handshake = builder.max_buf_size(MAX_HEAD_BYTES).handshake(TokioIo::new(stream));
        let (mut sender, connection) = handshake.await.map_err(broken)?;
        let _connection = AbortOnDropHandle::new(tokio::spawn(connection));
        let (head, body) = sender.send_request(request).await.map_err(broken)?.into_parts();
        match Limited::new(body, MAX_BODY_BYTES).collect().await {
            Ok(body) => Ok((head.status, body.to_bytes())),
            Err(error) if error.is::<LengthLimitError>() => Err(LinkError::TooLarge),
            Err(_) => Err(LinkError::Closed),
        }
    };
    timeout(time_limit, exchange).await.map_err(|_| LinkError::Silent)?
}

/// The outer error means that the response is not from a Turnhall server that is ready.
pub(crate) fn read<T: DeserializeOwned>(
    status: StatusCode,
    body: &[u8],
) -> Result<Result<T, Refusal>, LinkError> {
    let read = match status {
        StatusCode::OK => serde_json::from_slice(body).map(Ok),
        _ => serde_json::from_slice(body).map(Err),
    };
    read.map_err(
        |_| if is_busy(status.as_u16()) { LinkError::Busy } else { LinkError::NotTurnhall },
    )
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};
    use turnhall_protocol::ServerInfo;

    use super::*;

    /// Reads the id from a server that sends this response and then stays silent.
    async fn answered(response: String) -> Result<String, LinkError> {
        let (near, mut far) = duplex(4096);
        tokio::spawn(async move {
            far.read_u8().await.unwrap();
            let _ = far.write_all(response.as_bytes()).await;
            std::future::pending::<()>().await;
        });
        let (status, body) =
            exchange(Box::new(near), Request::default(), Duration::from_secs(6)).await?;
        Ok(read::<ServerInfo>(status, &body)?.unwrap().id)
    }

    fn response(status: u16, body: &str) -> String {
        format!("HTTP/1.1 {status} Status\r\nContent-Length: {}\r\n\r\n{body}", body.len())
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_servers_description_passes_for_one() {
        let body = r#"{"id":"7","name":"Hall","version":"9","new":1}"#;
        assert_eq!(answered(response(200, body)).await, Ok("7".into()));
        assert_eq!(answered(response(503, "")).await, Err(LinkError::Busy));
        for other in [response(200, "{}"), response(404, "No."), "SSH-2.0\r\n".into()] {
            assert_eq!(answered(other).await, Err(LinkError::NotTurnhall));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_response_that_stalls_or_is_too_large_is_given_up() {
        assert_eq!(answered("HTTP/1.1 200 OK\r\nA".into()).await, Err(LinkError::Silent));
        let large = response(200, &" ".repeat(MAX_BODY_BYTES + 1));
        assert_eq!(answered(large).await, Err(LinkError::TooLarge));
    }
}
