//! The upgrade from HTTP to WebSocket.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::SEC_WEBSOCKET_VERSION;
use axum::response::{IntoResponse, Response};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::cluster::relay;
use crate::net::{Permit, TlsStream, Transport};
use crate::rooms::Socket;
use crate::state::AppState;
use crate::ws;

pub async fn upgrade(State(app): State<Arc<AppState>>, mut request: Request) -> Response {
    if !app.site.origins.admit(request.headers()) {
        let sentence = "A page from another site may not connect, unless the server is started \
            with --allow-origin for it.\n";
        return (StatusCode::FORBIDDEN, sentence).into_response();
    }
    let response = create_response_with_body(&request, Body::empty);
    let (Ok(response), Some(permit)) = (response, request.extensions_mut().remove()) else {
        let (version, sentence) =
            ([(SEC_WEBSOCKET_VERSION, "13")], "This address is for WebSocket.\n");
        return (StatusCode::BAD_REQUEST, version, sentence).into_response();
    };
    let upgraded = hyper::upgrade::on(&mut request);
    app.services.tasks.clone().spawn(async move {
        let Ok(upgraded) = upgraded.await else { return };
        let _ = hand_over::<TcpStream>(upgraded, &app, &permit)
            .or_else(|upgraded| hand_over::<Box<TlsStream>>(upgraded, &app, &permit));
    });
    response
}

/// Upgrades a link from another node of the cluster.
pub async fn node_link(State(app): State<Arc<AppState>>, mut request: Request) -> Response {
    let reply_key =
        app.lobby.router.cluster.as_ref().and_then(|it| it.node_info.recognise(request.headers()));
    let (Some(reply_key), Ok(response)) =
        (reply_key, create_response_with_body(&request, Body::empty))
    else {
        return (StatusCode::FORBIDDEN, "This address is for the nodes of a cluster.\n")
            .into_response();
    };
    let (upgraded, registry) =
        (hyper::upgrade::on(&mut request), app.lobby.router.registry.clone());
    app.services.spawn(async move {
        if let Ok(upgraded) = upgraded.await {
            relay::serve(TokioIo::new(upgraded), registry).await;
        }
    });
    (reply_key, response).into_response()
}

/// If the socket is an `S`, unwraps it and spawns its task. So plain TCP pays nothing for TLS, and
/// the HTTP buffers are freed.
fn hand_over<S: Transport>(
    upgraded: Upgraded,
    app: &Arc<AppState>,
    permit: &Arc<Permit>,
) -> Result<(), Upgraded> {
    let parts = upgraded.downcast::<TokioIo<S>>()?;
    let (socket, read) = (Socket::new(parts.io.into_inner()), parts.read_buf.to_vec());
    app.services.tasks.spawn(ws::serve(socket, read, app.clone(), permit.clone()));
    Ok(())
}
