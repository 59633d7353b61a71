//! What a monitor asks: `/readyz` and `/metrics`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;
use turnhall_protocol::ErrorCode;

use crate::state::AppState;

pub async fn ready(State(app): State<Arc<AppState>>) -> (StatusCode, &'static str) {
    match !app.services.lease().has_lapsed()
        && app.readiness.check(app.services.store.clone()).await
    {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "The store cannot be written.\n"),
    }
}

pub async fn metrics(State(app): State<Arc<AppState>>) -> impl IntoResponse {
    let metrics = &app.services.metrics;
    metrics.rooms.set(app.lobby.router.registry.loaded() as i64);
    metrics.tasks.set(Handle::current().metrics().num_alive_tasks() as i64);
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], metrics.text())
}

pub async fn count_refusal(State(app): State<Arc<AppState>>, response: Response) -> Response {
    if let Some(&code) = response.extensions().get::<ErrorCode>() {
        app.services.metrics.count_refusal(code);
    }
    response
}
