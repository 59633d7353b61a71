//! The HTTP routes on the server's one port: the page, the JSON API, monitoring, and the upgrade to
//! WebSocket.

mod admin;
mod api;
mod files;
mod link;
mod monitor;
mod page;
mod password;
mod peer;
mod remember;
mod socket;
mod upgrade;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn_with_state, map_response_with_state};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use turnhall_protocol::catalogue::Games;
use turnhall_protocol::{self as protocol, build};

pub use self::peer::Peer;
pub use self::socket::{serve, serve_tls};
use crate::cluster;
use crate::runtime::LowPriority;
use crate::state::AppState;

const NOT_FOUND: (StatusCode, &str) =
    (StatusCode::NOT_FOUND, "There is nothing at this address.\n");

/// The page's addresses besides `/`. Each may end with a slash.
const PAGES: [&str; 11] = [
    "/host",
    "/host/{tab}",
    "/r/{code}",
    "/t/{code}",
    "/tournaments",
    "/screen",
    "/screen/{code}",
    "/history",
    "/standings",
    "/standings/{game}",
    "/m/{id}",
];

pub fn routes(app: Arc<AppState>) -> Router {
    let games = build!(Games { games: app.services.catalogue.describe() });
    let for_host = Router::new()
        .route(protocol::admin::PATH, post(admin::request))
        .route(protocol::admin::BACKUP_PATH, post(admin::backup))
        .route_layer(from_fn_with_state(app.clone(), admin::guard))
        .route("/api/desk", post(admin::open_desk));
    let api = Router::new()
        .route("/api/matches", get(api::matches))
        .route("/api/matches/{id}", get(api::replay))
        .route("/api/standings/{game}", get(api::standings))
        .route("/api/tournaments", get(api::tournaments))
        .route("/api/tournaments/{id}", get(api::tournament))
        .route("/api/link", post(link::share_link))
        .route("/api/words", get(api::word_list))
        .route_layer(from_fn_with_state(app.services.low_priority.clone(), at_low_priority))
        .route("/schema.json", get(([("content-type", "application/json")], api::schema(&games))))
        .route("/api/games", get(Json(games)))
        .route("/metrics", get(monitor::metrics))
        .route_layer(from_fn_with_state(app.clone(), password::guard))
        // These are added after the guard, since they ask for secrets of their own.
        .merge(for_host)
        .route(remember::PATH, post(remember::remember))
        .route_layer(map_response_with_state(app.clone(), monitor::count_refusal));
    let with_page = |router: Router<_>, path: &str| {
        router.route(path, get(page::index)).route(&format!("{path}/"), get(page::index))
    };
    (PAGES.into_iter().fold(Router::new(), with_page))
        .route("/", get(page::index))
        .route("/web/{*path}", get(page::file))
        .route("/ws", get(upgrade::upgrade))
        .route(cluster::PATH, get(upgrade::node_link))
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(monitor::ready))
        .route("/api/server", get(Json(app.info.clone())))
        .merge(api)
        .fallback(NOT_FOUND)
        .with_state(app)
}

/// Answers a request on the low-priority thread, down to writing its JSON.
async fn at_low_priority(
    State(thread): State<LowPriority>,
    request: Request,
    next: Next,
) -> Result<Response, StatusCode> {
    thread.run(next.run(request)).await.ok_or(StatusCode::SERVICE_UNAVAILABLE)
}
