//! `serve`: the server for online play.

use std::io::{IsTerminal, Write, stderr};

use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use super::Failure;
pub use crate::server::Config as Args;

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Failure> {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    let log = tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(stderr)
        .with_ansi(stderr().is_terminal())
        .finish();
    // Not `init`, which takes in the `log` crate too. There tungstenite traces whole messages,
    // and with them the seats' secrets.
    tracing::subscriber::set_global_default(log).map_err(Failure::input)?;
    crate::server::serve(args, |address| {
        // The server is of use even if nobody reads this.
        let _ = writeln!(out, "Listening on http://{address}/").and_then(|()| out.flush());
    })
    .map_err(Failure::input)
}
