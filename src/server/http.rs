//! The routes: the socket, the health check and the browser build.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::watch;
use tower_http::services::ServeDir;

use super::address::{Address, is_proxy};
use super::connection::{self, LARGEST_MESSAGE};
use super::hub::Hub;
use super::origin;

/// The machine at the other end of the TCP connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

const NO_PAGE: &str = "This is a Stackmate server with no browser build. \
                       Paste your link into the desktop game.\n";

pub fn router(hub: Hub, stopping: watch::Receiver<()>) -> Router {
    let services = Arc::clone(&hub.services);
    let online = ([(header::CONTENT_TYPE, "application/json")], r#"{"online":true}"#);
    let routes = Router::new()
        .route("/ws", get(socket))
        .route("/healthz", get(health))
        .route("/server.json", get(online));
    let routes = match &services.config.web {
        Some(web) => {
            routes.fallback_service(ServeDir::new(web).precompressed_br().precompressed_gzip())
        }
        None => routes.route("/", get(NO_PAGE)),
    };
    routes.layer(middleware::from_fn(add_headers)).with_state((hub, stopping))
}

type Context = State<(Hub, watch::Receiver<()>)>;

async fn socket(
    State((hub, stopping)): Context,
    Extension(Peer(peer)): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let config = &hub.services.config;
    let is_private = config.listen.ip().is_loopback() && !is_proxy(peer, &config.trust_proxy);
    if !origin::is_allowed(&headers, &config.allow_origin, is_private) {
        tracing::debug!(origin = ?headers.get(header::ORIGIN), "refused another site's page");
        let why = "Pages of that site may not connect. The server's owner can allow them with \
                   --allow-origin, or name a reverse proxy with --trust-proxy.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let address = Address::of_request(peer, &headers, &config.trust_proxy);
    upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        // The default of 128 KiB for each would be most of the server's memory.
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .on_upgrade(move |socket| connection::serve(socket, address, hub, stopping))
}

async fn health(State((hub, _)): Context) -> (StatusCode, &'static str) {
    match hub.services.store.is_healthy() {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written\n"),
    }
}

async fn add_headers(request: Request, next: Next) -> Response {
    // A folder of the build that is named for its contents never changes.
    let is_hashed = request.uri().path().strip_prefix("/app-").is_some_and(|it| it.contains('/'));
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching =
        if is_hashed && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
        (header::REFERRER_POLICY, "no-referrer"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
