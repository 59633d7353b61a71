//! Serving the browser client: compressed, never stale, and confined to this server.

use axum::extract::Path;
use axum::http::header::*;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use super::NOT_FOUND;
use super::files::{File, PAGE_VERSION};

/// Nothing from elsewhere, nothing inline, and no string that becomes markup or script.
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
    let tag = format!("\"{}\"", *PAGE_VERSION);
    let headers = [
        // Weak, since it stands for both encodings.
        (ETAG, &*format!("W/{tag}")),
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding"),
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let kind = [(CONTENT_TYPE, file.content_type())];
    if items(request, IF_NONE_MATCH).any(|it| it == "*" || it.trim_start_matches("W/") == tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if accepts_gzip(request) {
        (headers, kind, [(CONTENT_ENCODING, "gzip")], file.gzipped()).into_response()
    } else {
        (headers, kind, file.plain()).into_response()
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, q)| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// The items of a header that is a list.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
