//! `POST /api/link`: a page's link as other people's phones need it, and its QR code.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};

use super::api::json_body;
use super::peer::ForwardedScheme;
use crate::limits;
use crate::net::{Host, Qr, Site, lan};
use crate::state::AppState;

#[derive(Deserialize)]
struct LinkRequest {
    path: String,
}

#[derive(Serialize)]
pub struct SharedLink {
    link: String,
    qr: String,
}

pub async fn share_link(
    State(app): State<Arc<AppState>>,
    forwarded: Option<Extension<ForwardedScheme>>,
    request: HeaderMap,
    body: Body,
) -> Result<Json<SharedLink>, (StatusCode, String)> {
    let refuse = |cause: &str| (StatusCode::BAD_REQUEST, format!("{cause}\n"));
    let path = read_path(body).await.map_err(|cause| refuse(&cause))?;
    let scheme = forwarded.map_or(app.site.scheme, |Extension(ForwardedScheme(scheme))| scheme);
    let site = app.site.public_url.clone().or_else(|| requested_site(&app.site, scheme, &request));
    let link = site.ok_or_else(|| refuse("The Host is missing or malformed."))? + &path;
    let qr = Qr::new(&link).ok_or_else(|| refuse("That link is too long for a QR code."))?.svg();
    Ok(Json(SharedLink { link, qr }))
}

/// Gives the origin that the request was sent to, or the LAN address if that is only this
/// machine's.
fn requested_site(site: &Site, scheme: &str, request: &HeaderMap) -> Option<String> {
    let host = Host::of(request)?;
    let lan = if host.is_local() { lan::addresses(site.address) } else { Vec::new() };
    Some(match lan.first() {
        Some(address) => format!("{}://{address}", site.scheme),
        None => format!("{scheme}://{host}"),
    })
}

async fn read_path(body: Body) -> Result<String, String> {
    let LinkRequest { path } = (json_body(body, limits::HTTP_BODY_BYTES).await)
        .map_err(|error| format!(r#"Send JSON such as {{"path":"/r/KXQT"}}: {error}."#))?;
    // A browser reads a backslash as a slash.
    if path.strip_prefix('/').is_none_or(|rest| rest.starts_with(['/', '\\'])) {
        return Err("The path must begin with one slash.".into());
    }
    let (page, fragment) = path.split_once('#').unwrap_or((&path, ""));
    let (most, more) = (limits::PATH_CHARS, limits::FRAGMENT_CHARS);
    if page.len() > most || fragment.len() > more || !path.chars().all(|c| c.is_ascii_graphic()) {
        return Err(format!(
            "The path must be at most {most} visible ASCII characters, and its fragment {more}."
        ));
    }
    Ok(path)
}
