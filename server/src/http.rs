//! The HTTP side of the one port: its routes, and the upgrade to WebSocket.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use turnhall_protocol::SCHEMA;

use crate::admission::Ticket;
use crate::hall::Hall;
use crate::{connection, limits};

pub fn routes(hall: Arc<Hall>) -> Router {
    Router::new()
        .route("/", get(front_door))
        .route("/r/{code}", get(front_door))
        .route("/ws", get(upgrade))
        .route("/healthz", get("ok\n"))
        .route("/schema.json", get(([("content-type", "application/json")], SCHEMA)))
        .route("/api/server", get(Json(hall.info.clone())))
        .with_state(hall)
}

/// For a connection that there is no place for.
pub fn refusal() -> Router {
    let sentence = "The server has as many connections as it can take. Try again shortly.\n";
    Router::new().fallback((StatusCode::SERVICE_UNAVAILABLE, [("retry-after", "5")], sentence))
}

/// Serves one socket until it closes or becomes a WebSocket.
pub async fn serve(stream: TcpStream, routes: Router, ticket: Option<Ticket>) {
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

async fn front_door() -> &'static str {
    "This is a Turnhall server. To play, give this address to the terminal client:\n\n    \
     turnhall --server ADDRESS\n    turnhall join ROOM_LINK\n"
}

async fn upgrade(State(hall): State<Arc<Hall>>, mut request: Request) -> Response {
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
