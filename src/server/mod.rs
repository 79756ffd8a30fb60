//! `stackmate serve`: sessions behind WebSockets. `docs/hosting.md` is its manual.
//!
//! ```text
//! listener -> http -> connection -> room -> store
//!                     one for each  one for each game in use:   one thread
//!                     socket        its referee and audience
//! ```
//!
//! Each is a task that owns its state, and they talk through channels. A room handles one message
//! at a time, and tells nobody of an event before the store has it on disk.

mod address;
mod audience;
mod config;
mod connection;
mod http;
mod hub;
mod listener;
mod origin;
mod quota;
mod referee;
mod room;
mod services;
mod store;
mod uptime;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;

pub use config::Config;
use hub::Hub;
use services::Services;

/// How long a stopping server waits for its connections to say goodbye.
const FAREWELL: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use the data folder {0}: {1}")]
    Data(PathBuf, store::Error),
    #[error("this user has no home folder; name a folder for the games with --data")]
    NoHome,
    #[error("{0} has no index.html; scripts/web makes the browser build")]
    Web(PathBuf),
    #[error("cannot start the server: {0}")]
    Start(#[from] io::Error),
}

/// Serves until the process is told to stop. `on_ready` is given the address that it listens on.
pub fn serve(config: Config, on_ready: impl FnOnce(SocketAddr)) -> Result<(), Error> {
    if let Some(web) = config.web.as_ref().filter(|web| !web.join("index.html").is_file()) {
        return Err(Error::Web(web.clone()));
    }
    tokio::runtime::Runtime::new()?.block_on(async {
        let listen = config.listen;
        let listener = TcpListener::bind(listen).await.map_err(|it| Error::Listen(listen, it))?;
        let data = config.data_folder().ok_or(Error::NoHome)?;
        let services = Services::open(config, &data).map_err(|it| Error::Data(data.clone(), it))?;
        let hub = Hub::new(Arc::new(services));
        let stop_signal = stop_signal()?;
        let address = listener.local_addr()?;
        tracing::info!(%address, data = %data.display(), "serving");
        on_ready(address);

        let (stop, stopping) = watch::channel(());
        tokio::select! {
            () = listener::accept(listener, hub.clone(), stopping) => {}
            () = hub.keep_time() => {}
            () = hub.expire_games() => {}
            () = stop_signal => {}
        }
        hub.services.uptime.stop();
        stop.send_replace(());
        let _ = tokio::time::timeout(FAREWELL, stop.closed()).await;
        hub.services.store.close().await;
        tracing::info!("stopped");
        Ok(())
    })
}

/// The handlers are in place when this returns, so that no signal after `on_ready` is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
