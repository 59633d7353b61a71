//! The host's routes. Each asks for proof in a header or the body, and none reads a cookie, so another
//! site's page cannot give an order through the host's browser.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_LENGTH, CONTENT_TYPE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use tokio_util::io::ReaderStream;
use turnhall_protocol::admin::{self as wire, DeskKey, JoinLink, Overview, Reply};
use turnhall_protocol::{ErrorCode, Refusal, build};

use super::api::{Refused, json_body};
use crate::limits;
use crate::net::{Permit, Qr, lan};
use crate::ops::admin;
use crate::state::AppState;

/// Lets only the host through.
pub async fn guard(
    State(app): State<Arc<AppState>>,
    Extension(permit): Extension<Arc<Permit>>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let header = request.headers().get(AUTHORIZATION);
    let proof = header.and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
    if !proof.is_some_and(|proof| app.host.admits(proof, app.services.clock.now())) {
        return refuse(&permit, "That needs this server's host token.").await;
    }
    Ok(next.run(request).await)
}

/// The host's secrets cannot be guessed, so only a wrong one meets the limit on guesses, and a
/// neighbour's wrong guesses do not lock the host out.
async fn refuse<T>(permit: &Permit, why: &str) -> Result<T, Refused> {
    Ok(permit.guess(async { Err(ErrorCode::BadToken.because(why)) }).await?)
}

fn malformed(cause: String) -> Refusal {
    ErrorCode::BadRequest.because(format!("That is malformed: {cause}."))
}

#[derive(Deserialize)]
struct Key {
    key: String,
}

#[derive(Serialize)]
pub struct Session {
    session: String,
}

pub async fn open_desk(
    State(app): State<Arc<AppState>>,
    Extension(permit): Extension<Arc<Permit>>,
    body: Body,
) -> Result<Json<Session>, Refused> {
    let Key { key } = json_body(body, limits::HTTP_BODY_BYTES).await.map_err(malformed)?;
    let Some(session) = app.host.open_session(&key, app.services.clock.now()) else {
        return refuse(&permit, "That key is wrong, used or too old.").await;
    };
    tracing::info!(address = %permit.address(), "the host's desk was opened");
    Ok(Json(Session { session }))
}

pub async fn request(State(app): State<Arc<AppState>>, body: Body) -> Result<Json<Reply>, Refused> {
    Ok(Json(match json_body(body, limits::MESSAGE_BYTES).await.map_err(malformed)? {
        wire::Request::Overview => Reply::Overview(overview(&app)),
        wire::Request::DeskKey => {
            let key = app.host.new_key(app.services.clock.now());
            Reply::DeskKey(build!(DeskKey { key, ms_left: limits::DESK_KEY_LIFE }))
        }
        other => {
            admin::handle(&app.lobby, &app.tournaments, &app.broadcaster, &app.presence, other)
                .await?
        }
    }))
}

pub async fn backup(State(app): State<Arc<AppState>>) -> Result<Response, Refused> {
    let file = app.downloads.make().await?;
    // With its length, a download that is cut short fails and is not taken for a backup.
    let unreadable = |error| ErrorCode::Unavailable.because(format!("Cannot back up: {error}."));
    let length = file.metadata().map_err(unreadable)?.len().to_string();
    let headers = [
        (CONTENT_TYPE, "application/vnd.sqlite3"),
        (CONTENT_LENGTH, &length),
        (CACHE_CONTROL, "no-store"),
    ];
    let body = Body::from_stream(ReaderStream::new(tokio::fs::File::from_std(file)));
    Ok((headers, body).into_response())
}

fn overview(app: &AppState) -> Overview {
    let site = &app.site;
    let key = app.password_in_links.as_ref().map(|it| format!("/{}", it.fragment()));
    let link = |origin: String, network| {
        let link = origin + key.as_deref().unwrap_or_default();
        Some(build!(JoinLink { qr: Qr::new(&link)?.svg(), link, network }))
    };
    let on_lan = |it: lan::Interface| {
        let address = SocketAddr::new(it.ip, site.address.port());
        link(format!("{}://{address}", site.scheme), Some(it.name))
    };
    let links = match &site.public_url {
        Some(url) => Vec::from_iter(link(url.clone(), None)),
        None => {
            let offered = lan::offered(site.address.ip()).into_iter();
            offered.take(limits::LINKS_LISTED).filter_map(on_lan).collect()
        }
    };
    let own = Vec::from_iter(lan::interfaces().iter().map(|it| it.ip));
    build!(Overview {
        name: app.info.name.clone(),
        listening: site.address.to_string(),
        password: app.password_in_links.as_ref().map(|it| it.text().to_owned()),
        links,
        devices: app.admission.other_devices(&own),
        online: app.presence.count(),
        backups: app.downloads.are_offered(),
    })
}
