//! The JSON routes: history, tournaments and the games.

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;
use turnhall_engine::read_json;
use turnhall_protocol::catalogue::{self, Games, WordList};
use turnhall_protocol::history::{History, Replay, Standings, TOKEN_HEADER};
use turnhall_protocol::tournament::Tournaments;
use turnhall_protocol::{ErrorCode, Message, Refusal, SCHEMA, build};

use crate::state::AppState;
use crate::{history, limits, players};

type Answer<T> = Result<Json<T>, Refused>;
type HistoryQuery = Result<Query<history::Query>, QueryRejection>;

/// A refusal as JSON, under the status that suits its code.
pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<QueryRejection> for Refused {
    fn from(rejection: QueryRejection) -> Self {
        Self(ErrorCode::BadRequest.because(format!("{rejection}.")))
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            ErrorCode::BadToken | ErrorCode::BadPassword => StatusCode::UNAUTHORIZED,
            ErrorCode::NotAllowed => StatusCode::FORBIDDEN,
            ErrorCode::NotFound | ErrorCode::NoSuchRoom => StatusCode::NOT_FOUND,
            ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::Unavailable | ErrorCode::ServerFull => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Extension(self.0.code), Json(self.0)).into_response()
    }
}

pub async fn matches(
    State(app): State<Arc<AppState>>,
    query: HistoryQuery,
    headers: HeaderMap,
) -> Answer<History> {
    let asker = match headers.get(TOKEN_HEADER).map(|token| token.to_str().unwrap_or_default()) {
        Some(token) => {
            Some(players::recognise(app.services.store.players(), token).await?.player.id)
        }
        None => None,
    };
    Ok(Json(app.history.matches(&query?.0, asker).await?))
}

pub async fn replay(
    State(app): State<Arc<AppState>>,
    Path(id): Path<String>,
    query: HistoryQuery,
) -> Answer<Replay> {
    Ok(Json(app.history.replay(&id, &query?.0).await?))
}

pub async fn standings(
    State(app): State<Arc<AppState>>,
    Path(game): Path<String>,
    query: HistoryQuery,
) -> Answer<Standings> {
    Ok(Json(app.history.standings(&game, &query?.0).await?))
}

#[derive(Deserialize)]
pub struct Page {
    after: Option<String>,
}

pub async fn tournaments(
    State(app): State<Arc<AppState>>,
    page: Result<Query<Page>, QueryRejection>,
) -> Answer<Tournaments> {
    Ok(Json(app.tournaments.list(page?.after.as_deref()).await?))
}

pub async fn tournament(
    State(app): State<Arc<AppState>>,
    Path(name): Path<String>,
) -> Answer<Message> {
    Ok(Json(Message::Tournament(app.tournaments.record(&name).await?.into())))
}

pub async fn word_list(State(app): State<Arc<AppState>>) -> Answer<WordList> {
    let none = || ErrorCode::NotFound.because("This server has no word game.");
    Ok(Json(build!(WordList { words: app.services.catalogue.word_list().ok_or_else(none)? })))
}

/// An outside game's actions and options are its own, so with one here the schema admits any.
pub fn schema(Games { games, .. }: &Games) -> Bytes {
    let standard = catalogue::standard();
    if games.iter().all(|game| standard.contains(game)) {
        return SCHEMA.into();
    }
    let mut schema: Value = SCHEMA.parse().unwrap_or_default();
    for name in ["GameAction", "GameOptions"] {
        schema["$defs"][name] = json!({"description": "It depends on the room's game."});
    }
    schema.to_string().into()
}

/// Reads a body of at most this size. The error is a phrase that names the cause.
pub async fn json_body<T: DeserializeOwned>(body: Body, most: usize) -> Result<T, String> {
    let body = timeout(*limits::HANDSHAKE, to_bytes(body, most)).await;
    let body = body.ok().and_then(Result::ok).ok_or("the body is too long or too slow")?;
    read_json(&serde_json::from_slice(&body).map_err(|error| error.to_string())?)
}
