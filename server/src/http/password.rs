//! Asking HTTP requests for the server's password.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::middleware::Next;
use axum::response::Response;
use headers::authorization::Basic;
use headers::{Authorization, HeaderMapExt};
use turnhall_protocol::history::TOKEN_HEADER;

use super::api::Refused;
use crate::net::Permit;
use crate::players::password;
use crate::state::AppState;

/// A refusal has no `WWW-Authenticate`, at which a browser would open a dialog over the page.
pub async fn guard(
    State(app): State<Arc<AppState>>,
    Extension(permit): Extension<Arc<Permit>>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let given = offered(request.headers());
    let token = request.headers().get(TOKEN_HEADER).and_then(|token| token.to_str().ok());
    password::check(
        app.password.as_ref(),
        app.services.store.players(),
        &permit,
        given.as_deref(),
        token,
    )
    .await?;
    Ok(next.run(request).await)
}

/// The password in `Authorization`, under any user name.
fn offered(request: &HeaderMap) -> Option<String> {
    if let Some(basic) = request.typed_get::<Authorization<Basic>>() {
        return Some(basic.password().to_owned());
    }
    // The `headers` crate would refuse a bearer password that is not ASCII.
    let (scheme, password) =
        str::from_utf8(request.get(AUTHORIZATION)?.as_bytes()).ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| password.trim_start_matches(' ').to_owned())
}
