//! Serving HTTP on one socket, plain or with TLS.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::admission::Ticket;
use crate::connection::Transport;
use crate::limits;
use crate::tls::{Opening, Tls};

/// Serves one socket until it closes or becomes a WebSocket.
pub async fn serve(stream: impl Transport, routes: Router, ticket: Option<Ticket>) {
    let (routes, ticket) = (TowerToHyperService::new(routes), ticket.map(Arc::new));
    let service = service_fn(|mut request: Request<hyper::body::Incoming>| {
        ticket.clone().and_then(|ticket| request.extensions_mut().insert(ticket));
        routes.call(request)
    });
    // An error here is the client's, and ends only its own connection.
    let _ = hyper::server::conn::http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HANDSHAKE)
        .max_buf_size(limits::HTTP_HEAD_BYTES)
        .keep_alive(ticket.is_some())
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await;
}

/// The same after a handshake.
pub async fn serve_tls(tls: Tls, stream: TcpStream, routes: Router, ticket: Option<Ticket>) {
    match timeout(limits::HANDSHAKE, tls.accept(stream)).await {
        Ok(Ok(Opening::Secure(stream))) => serve(stream, routes, ticket).await,
        Ok(Ok(Opening::Plain(stream))) => {
            let sentence = "This server uses TLS: begin its address with https://.\n";
            serve(stream, Router::new().fallback((StatusCode::BAD_REQUEST, sentence)), ticket).await
        }
        Ok(Err(error)) => tracing::debug!(error = error.to_string(), "a TLS handshake failed"),
        Err(_) => tracing::debug!("a TLS handshake took too long"),
    }
}
