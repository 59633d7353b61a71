//! The HTTP side of the one port, and its routes.

mod api;
mod files;
mod gate;
mod host;
mod link;
mod origin;
mod page;
mod socket;
mod upgrade;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use axum::{Json, Router};
use turnhall_protocol::{SCHEMA, admin};

pub use self::origin::Origins;
pub use self::socket::{serve, serve_tls};
use crate::hall::Hall;

const NOT_FOUND: (StatusCode, &str) =
    (StatusCode::NOT_FOUND, "There is nothing at this address.\n");

pub fn routes(hall: Arc<Hall>) -> Router {
    let guarded = Router::new()
        .route("/schema.json", get(([("content-type", "application/json")], SCHEMA)))
        .route("/api/link", post(link::link))
        .route("/api/matches", get(api::matches))
        .route("/api/matches/{id}", get(api::replay))
        .route("/api/standings/{game}", get(api::standings))
        .route_layer(from_fn_with_state(hall.clone(), gate::guard));
    Router::new()
        .route("/", get(page::index))
        .route("/r/{code}", get(page::index))
        .route("/screen", get(page::index))
        .route("/history", get(page::index))
        .route("/standings/{game}", get(page::index))
        .route("/m/{id}", get(page::index))
        .route("/web/{*path}", get(page::file))
        .route("/ws", get(upgrade::upgrade))
        .route("/healthz", get("ok\n"))
        .route("/api/server", get(Json(hall.info.clone())))
        .route(admin::PATH, post(api::admin))
        .merge(guarded)
        .fallback(NOT_FOUND)
        .with_state(hall)
}

/// For a connection that there is no place for.
pub fn refusal() -> Router {
    let sentence = "The server has as many connections as it can take. Try again shortly.\n";
    Router::new().fallback((StatusCode::SERVICE_UNAVAILABLE, [("retry-after", "5")], sentence))
}
