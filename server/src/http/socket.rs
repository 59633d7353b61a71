//! Serving HTTP on one socket, plain or with TLS.

use std::future::ready;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use futures_util::future::Either;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::Peer;
use crate::limits;
use crate::net::{Opening, Tls, Transport};

/// Serves one socket until it closes or becomes a WebSocket.
pub async fn serve(stream: impl Transport, routes: Router, peer: Peer) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<hyper::body::Incoming>| {
        let Some(permit) = peer.permit(request.headers()) else {
            return Either::Left(ready(Ok(full())));
        };
        request.extensions_mut().insert(permit.clone());
        peer.scheme(request.headers()).map(|scheme| request.extensions_mut().insert(scheme));
        // A handler drops the extensions as it begins, and the permit must count until it ends.
        Either::Right(routes.call(request).inspect(|_| drop(permit)))
    });
    // An error here is the client's, and ends only its own connection.
    let _ = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(*limits::HANDSHAKE)
        .max_buf_size(limits::HTTP_HEAD_BYTES)
        .keep_alive(!matches!(peer, Peer::OverCapacity { .. }))
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await;
}

/// Serves one socket after a TLS handshake.
pub async fn serve_tls(tls: Tls, stream: TcpStream, routes: Router, peer: Peer) {
    match timeout(*limits::HANDSHAKE, tls.accept(stream)).await {
        Ok(Ok(Opening::Secure(stream))) => serve(stream, routes, peer).await,
        Ok(Ok(Opening::Plain(stream))) => {
            let sentence = "This server uses TLS: begin its address with https://.\n";
            serve(stream, Router::new().fallback((StatusCode::BAD_REQUEST, sentence)), peer).await
        }
        Ok(Err(error)) => tracing::debug!(error = error.to_string(), "a TLS handshake failed"),
        Err(_) => tracing::debug!("a TLS handshake took too long"),
    }
}

fn full() -> Response {
    let sentence = "The server has as many connections as it can take. Try again shortly.\n";
    (StatusCode::SERVICE_UNAVAILABLE, [("retry-after", "5")], sentence).into_response()
}
