//! `POST /api/remember`: keeps a browser's player in a cookie. Safari drops what a page stores after
//! seven days without a visit, but not a cookie that the server has set.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use headers::{Cookie, HeaderMapExt};
use serde_json::json;
use turnhall_protocol::history::TOKEN_HEADER;

use super::peer::ForwardedScheme;
use crate::state::AppState;
use crate::{limits, players};

pub const PATH: &str = "/api/remember";

/// Remembers the player whose token is in the header, or else the one in the cookie, and answers with
/// them. No other route reads the cookie, and no other site's page can read the answer.
pub async fn remember(
    State(app): State<Arc<AppState>>,
    forwarded: Option<Extension<ForwardedScheme>>,
    request: HeaderMap,
) -> Response {
    // Cookies ignore ports, so two servers on one machine need two names.
    let (name, cookies) = (format!("turnhall-{}", app.info.id), request.typed_get::<Cookie>());
    let given = request.get(TOKEN_HEADER).and_then(|token| token.to_str().ok());
    let token = given.or_else(|| cookies.as_ref()?.get(&name)).unwrap_or_default();
    let Ok(account) = players::recognise(app.services.store.players(), token).await else {
        return Json(json!({})).into_response();
    };
    let scheme = forwarded.map_or(app.site.scheme, |Extension(ForwardedScheme(scheme))| scheme);
    let secure = if scheme == "https" { "; Secure" } else { "" };
    let seconds = limits::REMEMBERED_FOR / 1000;
    let cookie = format!(
        "{name}={token}; Path={PATH}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"
    );
    let player = account.player;
    let answer = json!({"player": player.id.to_string(), "name": player.name, "token": token});
    ([(SET_COOKIE, cookie)], Json(answer)).into_response()
}
