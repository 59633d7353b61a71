//! The upgrade from HTTP to WebSocket.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::connection;
use crate::hall::Hall;

pub async fn upgrade(State(hall): State<Arc<Hall>>, mut request: Request) -> Response {
    if !hall.origins.admit(request.headers()) {
        let sentence = "A page from another site may not connect, unless the server is started \
            with --allow-origin for it.\n";
        return (StatusCode::FORBIDDEN, sentence).into_response();
    }
    let response = create_response_with_body(&request, Body::empty);
    let (Ok(response), Some(ticket)) = (response, request.extensions_mut().remove()) else {
        return (StatusCode::BAD_REQUEST, "This address is for WebSocket.\n").into_response();
    };
    let upgraded = hyper::upgrade::on(&mut request);
    hall.services.tasks.clone().spawn(async move {
        // The bare socket needs no indirection, and lets the HTTP buffers go.
        let parts = upgraded.await.ok().and_then(|io| io.downcast::<TokioIo<TcpStream>>().ok());
        let Some((stream, read)) = parts.map(|it| (it.io.into_inner(), it.read_buf.to_vec()))
        else {
            return;
        };
        connection::serve(stream, read, hall, ticket).await;
    });
    response
}
