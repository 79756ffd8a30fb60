//! Accepts TCP connections, and limits them until they become sockets. `axum::serve` would not.

use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::address::is_proxy;
use super::http::{Peer, router};
use super::hub::Hub;
use super::quota::Slots;

/// For a request's head, and so also for an idle connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// Enough to download the browser build over a poor link. A socket is not bound by it.
const HTTP_TIMEOUT: Duration = Duration::from_secs(900);
const HTTP_BUFFER: usize = 16 << 10;
/// Room above the limits on sockets, so that one too many still gets far enough to be told so.
const SPARE: u32 = 16;
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
                      content-length: 22\r\n\r\nToo many connections.\n";

/// Goes on for ever.
pub async fn accept(listener: TcpListener, hub: Hub, stopping: watch::Receiver<()>) {
    let config = &hub.services.config;
    let slots = Slots::new(
        config.limits.max_connections.saturating_add(SPARE),
        config.limits.max_connections_per_address.saturating_add(SPARE),
    );
    let router = TowerToHyperService::new(router(hub.clone(), stopping.clone()));
    loop {
        let (mut stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(error) => {
                // Most likely the process has run out of files, and trying at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let address = (!is_proxy(peer, &config.trust_proxy)).then(|| peer.into());
        let Some(slot) = slots.take(address) else {
            tokio::spawn(async move { timeout(HEADER_TIMEOUT, stream.write_all(BUSY)).await });
            continue;
        };
        let (router, stopping) = (router.clone(), stopping.clone());
        tokio::spawn(async move {
            serve(stream, Peer(peer), router, stopping).await;
            drop(slot);
        });
    }
}

async fn serve(
    stream: TcpStream,
    peer: Peer,
    router: TowerToHyperService<axum::Router>,
    mut stopping: watch::Receiver<()>,
) {
    // Without this, a move can wait for the acknowledgement of the message before it.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(HTTP_BUFFER)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::select! {
        _ = timeout(HTTP_TIMEOUT, connection) => {}
        _ = stopping.changed() => {}
    }
}
