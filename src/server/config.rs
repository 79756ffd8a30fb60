//! The server's settings, which are also its command line.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::origin::Origin;

#[derive(Debug, clap::Args)]
pub struct Config {
    /// Where to listen. Other machines can connect only if this is not a loopback address
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,
    /// The folder for the games [default: `server` in Stackmate's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The browser build to serve
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// A reverse proxy whose X-Forwarded-For is believed. May be repeated
    #[arg(long, value_name = "IP")]
    pub trust_proxy: Vec<IpAddr>,
    /// Another site whose pages may connect, such as https://example.org. May be repeated
    #[arg(long, value_name = "ORIGIN")]
    pub allow_origin: Vec<Origin>,
    #[command(flatten)]
    pub limits: Limits,
}

impl Config {
    pub fn data_folder(&self) -> Option<PathBuf> {
        self.data.clone().or_else(|| {
            let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(folders.data_dir().join("stackmate").join("server"))
        })
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Open connections in all
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_connections: u32,
    /// Open connections from one address
    #[arg(long, value_name = "N", default_value_t = 256)]
    pub max_connections_per_address: u32,
    /// New connections from one address
    #[arg(long, value_name = "N", default_value_t = 600)]
    pub max_connects_per_minute: u32,
    /// New games from one address
    #[arg(long, value_name = "N", default_value_t = 120)]
    pub max_games_per_hour: u32,
    /// Messages on one connection, with bursts of five times as many
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub max_messages_per_second: u32,
    /// Watchers of one game
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub max_watchers: usize,
    /// Moves of both sides in one game, with those taken back
    #[arg(long, value_name = "N", default_value_t = 3000)]
    pub max_moves: usize,
    /// Offers by one side in one game
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub max_offers: usize,
    /// Legal moves in one position, which is what the position costs to judge
    #[arg(long, value_name = "N", default_value_t = 2000)]
    pub max_legal_moves: usize,
    /// The size of the database
    #[arg(long, value_name = "KIB", default_value_t = 4 << 20)]
    pub max_data_kib: u32,
    /// How long a game is kept after the last thing happened in it
    #[arg(long, value_name = "DAYS", default_value_t = 90)]
    pub keep_days: u16,
    /// How long a player must be away from a timed game before the other may claim it
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub claim_wait: Duration,
    /// The most lag that one move is forgiven
    #[arg(long, value_name = "SECONDS", default_value = "0.5", value_parser = seconds)]
    pub max_lag: Duration,
    /// How long the clocks stand still after a restart, while players reconnect
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub restart_grace: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0 to 86400")
}
