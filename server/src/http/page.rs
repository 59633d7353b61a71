//! Serving the browser client: compressed, never stale, and confined to this server.

use axum::extract::Path;
use axum::http::header::*;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use headers::{HeaderMapExt, IfNoneMatch};

use super::NOT_FOUND;
use super::files::{File, PAGE_VERSION};

/// This allows nothing from elsewhere, nothing inline, and no string that becomes markup or script.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

pub async fn index(request: HeaderMap) -> Response {
    respond("index.html", &request)
}

pub async fn file(Path(path): Path<String>, request: HeaderMap) -> Response {
    respond(&path, &request)
}

fn respond(path: &str, request: &HeaderMap) -> Response {
    let Some(file) = File::at(path) else { return NOT_FOUND.into_response() };
    // It is weak, since it stands for both encodings.
    let tag = format!("W/\"{}\"", *PAGE_VERSION);
    let known = request.typed_get::<IfNoneMatch>().zip(tag.parse().ok());
    let headers = [
        (ETAG, &*tag),
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let kind = [(CONTENT_TYPE, file.content_type())];
    if known.is_some_and(|(known, tag)| !known.precondition_passes(&tag)) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if accepts_gzip(request) {
        (headers, kind, [(CONTENT_ENCODING, "gzip")], file.gzipped()).into_response()
    } else {
        (headers, kind, file.plain()).into_response()
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let lines = request.get_all(ACCEPT_ENCODING).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, q)| q.trim().parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}
